//! Delivering the outbox: in order within a lane, and with no lane holding up another.

use std::sync::Arc;

use privateer_rules::text::shorten;
use serenity::all::{AutoArchiveDuration, Builder, CreateThread, EditThread, Http, HttpError, StatusCode};
use tokio::sync::Semaphore;
use tokio_util::sync::CancellationToken;

use super::duties::Lanes;
use super::message::{Edit, Message};
use super::pace::Pace;
use super::posts::Writer;
use super::{Bot, snowflake, stored};
use crate::record::{ChannelId, Lane, MessageId, Notice, Post, Posted};
use crate::table::{Answer, Delivery, Refusal, contained};

/// These bound the maps that wait in memory for their turn to be sent.
const MOST_IN_FLIGHT: usize = 32;
const MOST_IN_FLIGHT_ASIDE: usize = 8;
/// A post that the bot itself keeps failing to write is given up, so that those behind it get out.
const MOST_TRIES_TO_WRITE: u32 = 4;

/// Discord's error codes.
mod code {
    pub const UNKNOWN_CHANNEL: isize = 10003;
    pub const UNKNOWN_GUILD: isize = 10004;
    pub const UNKNOWN_MESSAGE: isize = 10008;
    pub const SLOW_DOWN: [isize; 3] = [20016, 20028, 20029];
    pub const EDITED_TOO_OFTEN: isize = 30046;
    pub const THREAD_ARCHIVED: isize = 50083;
    pub const HAS_THREAD: isize = 160_004;
    pub const THREAD_LOCKED: isize = 160_005;
}

/// Why a post did not go out, by what can be done about it.
#[derive(Debug)]
enum Trouble {
    /// The network, or Discord itself.
    Passing(String),
    ChannelGone,
    MessageGone,
    Archived,
    HasThread,
    Forbidden,
    /// Discord will never take it.
    Rejected(String),
    Unwritten(Refusal),
}

impl From<Refusal> for Trouble {
    fn from(refusal: Refusal) -> Self {
        Self::Unwritten(refusal)
    }
}

impl From<serenity::Error> for Trouble {
    fn from(error: serenity::Error) -> Self {
        let response = match &error {
            serenity::Error::Http(HttpError::UnsuccessfulRequest(response)) => response,
            serenity::Error::Model(_) => return Self::Rejected(error.to_string()),
            _ => return Self::Passing(error.to_string()),
        };
        match (response.error.code, response.status_code) {
            (code::UNKNOWN_CHANNEL | code::UNKNOWN_GUILD, _) => Self::ChannelGone,
            (code::UNKNOWN_MESSAGE | code::EDITED_TOO_OFTEN, _) => Self::MessageGone,
            (code::THREAD_ARCHIVED, _) => Self::Archived,
            (code::HAS_THREAD, _) => Self::HasThread,
            (code, _) if code::SLOW_DOWN.contains(&code) => Self::Passing(error.to_string()),
            (code::THREAD_LOCKED, _) | (_, StatusCode::FORBIDDEN) => Self::Forbidden,
            (_, StatusCode::BAD_REQUEST | StatusCode::NOT_FOUND | StatusCode::PAYLOAD_TOO_LARGE) => {
                Self::Rejected(error.to_string())
            }
            _ => Self::Passing(error.to_string()),
        }
    }
}

/// Where the game's posts now are, and a post that must follow at once.
type Sent = (Posted, Option<Post>);

struct Courier {
    bot: Arc<Bot>,
    http: Arc<Http>,
    pace: Pace,
    in_flight: Semaphore,
    in_flight_aside: Semaphore,
}

pub async fn run(bot: Arc<Bot>, http: Arc<Http>, stop: CancellationToken) {
    let (in_flight, in_flight_aside) = (Semaphore::new(MOST_IN_FLIGHT), Semaphore::new(MOST_IN_FLIGHT_ASIDE));
    let courier = Arc::new(Courier { bot: bot.clone(), http, pace: Pace::new(), in_flight, in_flight_aside });
    let deliver_next = move |lane| {
        let courier = courier.clone();
        async move { courier.deliver_next(lane).await }
    };
    Lanes::run(&bot, &stop, || bot.table.lanes_with_post(), deliver_next).await;
}

impl Courier {
    /// Says whether there was a post to try.
    async fn deliver_next(&self, lane: Lane) -> Answer<bool> {
        let (table, channel) = (&self.bot.table, lane.channel);
        let places = if lane.aside { &self.in_flight_aside } else { &self.in_flight };
        let _place = places.acquire().await.map_err(anyhow::Error::from)?;
        let Some(delivery) = table.next_delivery(lane).await? else { return Ok(false) };
        let (game, posted) = (delivery.game.id, delivery.game.posted);
        let sent = contained(async { Ok(self.send_or_mend(&delivery).await) }).await;
        let sent = sent.unwrap_or_else(|panic| Err(panic.into()));
        self.bot.monitor.count_post(if sent.is_ok() { "sent" } else { "failed" });
        match sent {
            Ok((posted, next)) => table.delivered(&delivery, posted, next).await?,
            Err(Trouble::Passing(why)) => {
                tracing::warn!("a post of game {game} will be tried again: {why}");
                table.retry_later(&delivery).await?;
            }
            Err(Trouble::Unwritten(failure)) if delivery.attempts() < MOST_TRIES_TO_WRITE => {
                tracing::error!("a post of game {game} could not be written: {failure}");
                table.retry_later(&delivery).await?;
            }
            Err(Trouble::Forbidden) if !matches!(delivery.post, Post::Retire(_)) => {
                tracing::warn!(
                    "not allowed to post in channel {channel}: unlock it, or give the bot View Channel, Send Messages, \
                     Embed Links and Attach Files there; its posts go out at the next command"
                );
                table.hold(&delivery).await?;
            }
            Err(Trouble::ChannelGone) => {
                table.channel_deleted(channel).await?;
                table.delivered(&delivery, posted, None).await?;
            }
            Err(trouble) => {
                if let Trouble::Rejected(why) = &trouble {
                    tracing::error!("Discord rejected a post of game {game}: {why}");
                }
                table.delivered(&delivery, posted, None).await?;
            }
        }
        Ok(true)
    }

    /// Sends a post, getting round an archived thread, a deleted message and an unusable log thread.
    async fn send_or_mend(&self, delivery: &Delivery) -> Result<Sent, Trouble> {
        let (game, post) = (&delivery.game, &delivery.post);
        let (home, posted) = (game.venue.channel, game.posted);
        let is_for_thread = *post == Post::OpenLog || (post.is_log() && game.log_thread().is_some());
        match (self.send(delivery).await, post) {
            (Err(Trouble::ChannelGone | Trouble::MessageGone | Trouble::Forbidden | Trouble::Rejected(_)), _)
                if is_for_thread =>
            {
                self.move_log_home(delivery).await
            }
            (Err(Trouble::Archived), _) => {
                self.pace.wait(delivery.lane).await;
                discord_channel(home).edit_thread(&self.http, EditThread::new().archived(false)).await?;
                self.send(delivery).await
            }
            (Err(Trouble::MessageGone), Post::Card) if game.state.is_none() && game.ending().is_none() => {
                Ok((Posted { card_message: None, ..posted }, Some(Post::Card)))
            }
            (Err(Trouble::MessageGone), &Post::Refresh(view)) => {
                Ok((posted, Some(Post::Turn { view, ping: Vec::new() })))
            }
            (sent, _) => sent,
        }
    }

    async fn move_log_home(&self, delivery: &Delivery) -> Result<Sent, Trouble> {
        let home = delivery.game.venue.channel;
        self.post(delivery, home, self.writer(delivery).log_in_place(), format!("{}h", delivery.nonce())).await?;
        let unsent = matches!(delivery.post, Post::Log { .. }).then(|| delivery.post.clone());
        Ok((Posted { log_channel: Some(home), ..delivery.game.posted }, unsent))
    }

    fn writer<'a>(&'a self, delivery: &'a Delivery) -> Writer<'a> {
        Writer { table: &self.bot.table, game: &delivery.game, now: delivery.now }
    }

    async fn send(&self, delivery: &Delivery) -> Result<Sent, Trouble> {
        let (game, writer, nonce) = (&delivery.game, self.writer(delivery), delivery.nonce());
        let (home, mut posted) = (game.venue.channel, game.posted);
        let log = posted.log_channel.unwrap_or(home);
        let mut next = None;
        match &delivery.post {
            Post::Card => match posted.card_message {
                Some(card) => self.edit(delivery, card, Edit::Replace(writer.card())).await?,
                None => posted.card_message = Some(self.post(delivery, home, writer.card(), nonce).await?),
            },
            Post::OpenLog => {
                match posted.card_message.filter(|_| game.venue.guild.is_some() && game.venue.parent.is_none()) {
                    None => return self.move_log_home(delivery).await,
                    Some(card) => {
                        posted.log_channel = Some(self.open_thread(delivery, card).await?);
                        next = Some(Post::Notice(Notice::LogOpened));
                    }
                }
            }
            &Post::Log { from, to } => {
                // In place, the turn message that follows has the same map.
                let entry = writer.log(&self.bot.table.steps(game, from..=to).await?, log != home).await?;
                self.post(delivery, log, entry.silent(), nonce).await?;
            }
            Post::Turn { view, ping } => {
                let new = self.post(delivery, home, writer.turn(*view, ping).await?, nonce).await?;
                next = posted.turn_message.replace(new).map(Post::Retire);
            }
            Post::Refresh(view) => {
                let current = posted.turn_message.ok_or(Trouble::MessageGone)?;
                self.edit(delivery, current, Edit::Replace(writer.turn(*view, &[]).await?)).await?;
            }
            Post::Retire(old) => self.edit(delivery, *old, Edit::Retire).await?,
            Post::Notice(notice) => {
                let channel = if *notice == Notice::LogOpened { log } else { home };
                self.post(delivery, channel, writer.notice(notice).await?, nonce).await?;
            }
            Post::Finale { since, ping } => {
                self.post(delivery, home, writer.finale(*since, ping).await?, nonce).await?;
                next = posted.turn_message.take().map(Post::Retire);
            }
        }
        Ok((posted, next))
    }

    /// A thread made from a message takes its id, so a second try finds the first's thread.
    async fn open_thread(&self, delivery: &Delivery, card: MessageId) -> Result<ChannelId, Trouble> {
        let scenario = &delivery.game.scenario;
        let name = format!("Log of {}: {}", scenario.title().name, scenario.name());
        let thread = CreateThread::new(shorten(&name, 100)).auto_archive_duration(AutoArchiveDuration::OneWeek);
        self.pace.wait(delivery.lane).await;
        let home = discord_channel(delivery.game.venue.channel);
        match home.create_thread_from_message(&self.http, snowflake::<u64>(card.0), thread).await.map_err(Trouble::from)
        {
            Ok(thread) => Ok(ChannelId(stored(thread.id))),
            Err(Trouble::HasThread) => Ok(ChannelId(card.0)),
            Err(trouble) => Err(trouble),
        }
    }

    async fn post(
        &self,
        delivery: &Delivery,
        channel: ChannelId,
        message: Message,
        nonce: String,
    ) -> Result<MessageId, Trouble> {
        self.pace.wait(delivery.lane).await;
        Ok(MessageId(stored(discord_channel(channel).send_message(&self.http, message.into_post(nonce)).await?.id)))
    }

    async fn edit(&self, delivery: &Delivery, message: MessageId, edit: Edit) -> Result<(), Trouble> {
        if let Some(token) = self.bot.edit_tokens.get(message) {
            if edit.clone().for_token().execute(&self.bot.exempt, &token).await.is_ok() {
                return Ok(());
            }
            self.bot.edit_tokens.forget(message);
        }
        self.pace.wait(delivery.lane).await;
        let home = discord_channel(delivery.lane.channel);
        home.edit_message(&self.http, snowflake::<u64>(message.0), edit.for_channel()).await?;
        Ok(())
    }
}

pub fn discord_channel(channel: ChannelId) -> serenity::all::ChannelId {
    snowflake(channel.0)
}
