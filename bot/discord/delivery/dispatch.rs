//! Working through the outbox, and deciding what becomes of a post that fails.
//! Posts go in order within a lane, and no lane holds up another.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{Semaphore, SemaphorePermit};
use tokio_util::sync::CancellationToken;

use super::sender::{Sender, Sent, is_for_log_thread};
use crate::discord::bot::Bot;
use crate::discord::send_error::SendError;
use crate::error::{Result, catch_panic};
use crate::outbox::Delivery;
use crate::record::{Lane, Post};
use crate::scheduler::{Urgency, run_queues};

/// These two limits bound how many maps wait in memory to be sent.
const MAX_IN_FLIGHT: usize = 32;

const MAX_IN_FLIGHT_LOW_PRIORITY: usize = 8;

const MAX_REPLAYS_IN_FLIGHT: usize = 2;

/// A post that the bot fails to compose this many times is dropped, so that those behind it are sent.
const MAX_TRIES_TO_COMPOSE: u32 = 4;

const RECORD_AGAIN_AFTER: Duration = Duration::from_secs(2);

/// What is to become of a post that has been tried.
enum Verdict {
    Sent(Sent),
    /// Try it again, after so long at least.
    Retry(Duration),
    ComposeAgain,
    /// Keep it until something shows that the bot may post there again.
    Hold,
    Drop,
    ChannelGone,
}

struct Dispatcher {
    bot: Arc<Bot>,
    sender: Sender,
    in_flight: Semaphore,
    in_flight_low_priority: Semaphore,
    replays: Semaphore,
    stop: CancellationToken,
}

pub async fn deliver_posts(bot: Arc<Bot>, stop: CancellationToken) {
    let dispatcher = Arc::new(Dispatcher {
        bot: bot.clone(),
        sender: Sender::new(bot.clone()),
        in_flight: Semaphore::new(MAX_IN_FLIGHT),
        in_flight_low_priority: Semaphore::new(MAX_IN_FLIGHT_LOW_PRIORITY),
        replays: Semaphore::new(MAX_REPLAYS_IN_FLIGHT),
        stop: stop.clone(),
    });
    let deliver_next = move |lane| {
        let dispatcher = dispatcher.clone();
        async move { dispatcher.deliver_next(lane).await }
    };
    let (services, outbox) = (&bot.app.services, &bot.app.outbox);
    tokio::join!(
        run_queues(services.changes(), Urgency::Prompt, &stop, || outbox.ready_main_lanes(), deliver_next.clone()),
        run_queues(services.changes(), Urgency::Prompt, &stop, || outbox.ready_low_priority_lanes(), deliver_next),
    );
}

impl Dispatcher {
    /// Tries a lane's first post, and says whether there was one.
    #[tracing::instrument(name = "post", level = "error", skip_all, fields(channel = %lane.channel, game, step))]
    async fn deliver_next(&self, lane: Lane) -> Result<bool> {
        let slots = if lane.low_priority { &self.in_flight_low_priority } else { &self.in_flight };
        let slot = slots.acquire().await.map_err(anyhow::Error::from)?;
        // Many lanes may wait for a slot, and the box keeps each from holding the memory that sending takes.
        Box::pin(self.deliver_in(slot, lane)).await
    }

    async fn deliver_in<'a>(&'a self, mut slot: SemaphorePermit<'a>, lane: Lane) -> Result<bool> {
        let Some(delivery) = self.bot.app.outbox.next_delivery(lane).await? else { return Ok(false) };
        tracing::Span::current().record("game", delivery.game.id.0).record("step", delivery.game.revision);
        if matches!(delivery.post, Post::Replay { last_turn: None, .. }) {
            // A replay takes seconds to draw, so it must not keep a slot from the log.
            drop(slot);
            slot = self.replays.acquire().await.map_err(anyhow::Error::from)?;
        }
        let sent = catch_panic(async { Ok(self.sender.send_or_recover(&delivery).await) }).await;
        let sent = sent.unwrap_or_else(|panic| Err(panic.into()));
        drop(slot);
        self.bot.metrics.count_post(if sent.is_ok() { "sent" } else { "failed" });
        let verdict = match sent {
            Ok(sent) => Verdict::Sent(sent),
            Err(SendError::TokenRefused) => {
                self.bot.token_refused.cancel();
                self.stop.cancelled().await;
                return Ok(false);
            }
            Err(error) => judge(&delivery, &error),
        };
        self.record_until_stored(&delivery, &verdict).await;
        Ok(true)
    }

    /// The lane waits here while the database refuses writes, because going on would send the same post again.
    async fn record_until_stored(&self, delivery: &Delivery, verdict: &Verdict) {
        let Err(error) = self.record(delivery, verdict).await else { return };
        tracing::error!(%error, "what became of a post cannot be stored, so its channel waits until it can be");
        while self.stop.run_until_cancelled(tokio::time::sleep(RECORD_AGAIN_AFTER)).await.is_some() {
            if self.record(delivery, verdict).await.is_ok() {
                return;
            }
        }
    }

    async fn record(&self, delivery: &Delivery, verdict: &Verdict) -> Result<()> {
        let outbox = &self.bot.app.outbox;
        match verdict {
            Verdict::Sent((post_ids, next)) => outbox.delivered(delivery, *post_ids, next.clone()).await,
            Verdict::Retry(wait) => {
                outbox.retry_later(delivery, wait.as_secs_f64().ceil() as i64).await?;
                // Nobody waits for a log in a thread, so the game's other posts should not wait behind it.
                if is_for_log_thread(delivery) && !delivery.lane.low_priority {
                    outbox.set_log_aside(delivery).await?;
                }
                Ok(())
            }
            Verdict::ComposeAgain => outbox.retry_composing(delivery).await,
            Verdict::Hold => outbox.hold(delivery).await,
            Verdict::Drop => outbox.dropped(delivery).await,
            Verdict::ChannelGone => {
                self.bot.app.servers.channel_deleted(delivery.lane.channel).await?;
                outbox.dropped(delivery).await
            }
        }
    }
}

/// Decides what becomes of a post that failed, and logs it.
fn judge(delivery: &Delivery, error: &SendError) -> Verdict {
    let (post, is_tidying) = (&delivery.post, delivery.post.is_low_priority());
    match error {
        SendError::TimedOut if matches!(post, Post::Replay { last_turn: None, .. }) => {
            tracing::warn!("an upload was too slow, so the result goes without its replay");
            Verdict::Drop
        }
        SendError::Temporary(_) | SendError::TimedOut | SendError::RateLimited(_) => {
            tracing::warn!(%error, "a post will be tried again");
            Verdict::Retry(if let SendError::RateLimited(wait) = error { *wait } else { Duration::ZERO })
        }
        SendError::NotComposed(_) if delivery.compose_failures() < MAX_TRIES_TO_COMPOSE => {
            tracing::error!(%error, "a post could not be composed, and will be tried again");
            Verdict::ComposeAgain
        }
        SendError::Forbidden | SendError::Archived if !is_tidying => {
            tracing::warn!(%error, "posts are held until that changes; `privateer doctor --channel` names what is missing");
            Verdict::Hold
        }
        SendError::ChannelGone => {
            tracing::warn!("the channel is gone, so its game is called off and its posts are dropped");
            Verdict::ChannelGone
        }
        SendError::MessageGone | SendError::Forbidden | SendError::Archived => {
            tracing::info!(%error, ?post, "an edit is dropped");
            Verdict::Drop
        }
        _ => {
            tracing::error!(%error, ?post, "a post is dropped");
            Verdict::Drop
        }
    }
}
