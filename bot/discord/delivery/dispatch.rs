//! Working through the outbox, and deciding what becomes of a post that fails.
//! Posts go in order within a lane, and no lane holds up another.

use std::sync::Arc;

use serenity::all::Http;
use tokio::sync::Semaphore;
use tokio_util::sync::CancellationToken;

use super::send_error::SendError;
use super::sender::Sender;
use crate::discord::bot::Bot;
use crate::error::{Result, catch_panic};
use crate::record::{Lane, Post};
use crate::scheduler::run_queues;

/// These two limits bound how many maps wait in memory to be sent.
const MAX_IN_FLIGHT: usize = 32;

const MAX_IN_FLIGHT_LOW_PRIORITY: usize = 8;

/// A post that the bot fails to compose this many times is dropped, so that those behind it are sent.
const MAX_TRIES_TO_COMPOSE: u32 = 4;

struct Dispatcher {
    bot: Arc<Bot>,
    sender: Sender,
    in_flight: Semaphore,
    in_flight_low_priority: Semaphore,
}

pub async fn deliver_posts(bot: Arc<Bot>, http: Arc<Http>, stop: CancellationToken) {
    let dispatcher = Arc::new(Dispatcher {
        bot: bot.clone(),
        sender: Sender::new(bot.clone(), http),
        in_flight: Semaphore::new(MAX_IN_FLIGHT),
        in_flight_low_priority: Semaphore::new(MAX_IN_FLIGHT_LOW_PRIORITY),
    });
    let deliver_next = move |lane| {
        let dispatcher = dispatcher.clone();
        async move { dispatcher.deliver_next(lane).await }
    };
    run_queues(bot.app.services.changes(), &stop, || bot.app.outbox.ready_lanes(), deliver_next).await;
}

impl Dispatcher {
    /// Tries a lane's first post, and says whether there was one.
    #[tracing::instrument(name = "post", level = "error", skip_all, fields(channel = %lane.channel, game, step))]
    async fn deliver_next(&self, lane: Lane) -> Result<bool> {
        let (app, channel) = (&self.bot.app, lane.channel);
        let slots = if lane.low_priority { &self.in_flight_low_priority } else { &self.in_flight };
        let _slot = slots.acquire().await.map_err(anyhow::Error::from)?;
        let Some(delivery) = app.outbox.next_delivery(lane).await? else { return Ok(false) };
        tracing::Span::current().record("game", delivery.game.id.0).record("step", delivery.game.revision);
        let post_ids = delivery.game.post_ids;
        let sent = catch_panic(async { Ok(self.sender.send_or_recover(&delivery).await) }).await;
        let sent = sent.unwrap_or_else(|panic| Err(panic.into()));
        self.bot.metrics.count_post(if sent.is_ok() { "sent" } else { "failed" });
        match sent {
            Ok((post_ids, next)) => app.outbox.delivered(&delivery, post_ids, next).await?,
            Err(SendError::Temporary(error)) => {
                tracing::warn!(%error, "a post will be tried again");
                app.outbox.retry_later(&delivery, 0).await?;
            }
            Err(SendError::NotComposed(error)) if delivery.compose_failures() < MAX_TRIES_TO_COMPOSE => {
                tracing::error!(%error, "a post could not be composed");
                app.outbox.retry_composing(&delivery).await?;
            }
            Err(SendError::Forbidden) if !matches!(delivery.post, Post::RemoveButtons(_)) => {
                tracing::warn!(
                    "not allowed to post in this channel: unlock it, or give the bot View Channel, Send Messages, \
                     Embed Links and Attach Files there; its posts go out at the next command"
                );
                app.outbox.hold(&delivery).await?;
            }
            Err(SendError::ChannelGone) => {
                app.servers.channel_deleted(channel).await?;
                app.outbox.delivered(&delivery, post_ids, None).await?;
            }
            Err(failure) => {
                if let SendError::Rejected(error) = &failure {
                    tracing::error!(%error, "Discord rejected a post");
                }
                app.outbox.dropped(&delivery).await?;
            }
        }
        Ok(true)
    }
}
