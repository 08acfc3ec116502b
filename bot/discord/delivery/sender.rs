//! The requests that send one post.

use std::sync::Arc;

use privateer_rules::text::shorten;
use serenity::all::{AutoArchiveDuration, Builder, CreateThread, EditThread, Http};

use super::send_error::SendError;
use crate::discord::bot::Bot;
use crate::discord::ids::{discord_channel, discord_id, stored_id};
use crate::discord::message::{Edit, Message};
use crate::discord::posts::PostWriter;
use crate::discord::rate_limit::RateLimiter;
use crate::error::Result;
use crate::outbox::Delivery;
use crate::record::{ChannelId, MessageId, Notice, Post, PostIds};

/// Where the game's posts now are, and a post that must follow at once.
pub type Sent = (PostIds, Option<Post>);

pub struct Sender {
    bot: Arc<Bot>,
    http: Arc<Http>,
    limiter: RateLimiter,
}

impl Sender {
    pub fn new(bot: Arc<Bot>, http: Arc<Http>) -> Self {
        Self { bot, http, limiter: RateLimiter::new() }
    }

    /// Sends a post. It works around an archived thread, a deleted message and a log thread that cannot be used.
    pub async fn send_or_recover(&self, delivery: &Delivery) -> Result<Sent, SendError> {
        let (game, post) = (&delivery.game, &delivery.post);
        let (home, post_ids) = (game.venue.channel, game.post_ids);
        let is_for_thread = *post == Post::OpenLog || (post.is_log() && game.log_thread().is_some());
        match (self.send(delivery).await, post) {
            (
                Err(SendError::ChannelGone | SendError::MessageGone | SendError::Forbidden | SendError::Rejected(_)),
                _,
            ) if is_for_thread => self.move_log_to_channel(delivery).await,
            (Err(SendError::Archived), _) => {
                self.limiter.wait(delivery.lane).await;
                discord_channel(home).edit_thread(&self.http, EditThread::new().archived(false)).await?;
                self.send(delivery).await
            }
            (Err(SendError::MessageGone), Post::Card) if game.state.is_none() && game.ending().is_none() => {
                Ok((PostIds { card_message: None, ..post_ids }, Some(Post::Card)))
            }
            (Err(SendError::MessageGone), &Post::Refresh(view)) => {
                Ok((post_ids, Some(Post::Turn { view, ping: Vec::new() })))
            }
            (sent, _) => sent,
        }
    }

    /// Makes the game's own channel its log, and says so there.
    async fn move_log_to_channel(&self, delivery: &Delivery) -> Result<Sent, SendError> {
        let home = delivery.game.venue.channel;
        self.post(delivery, home, self.writer(delivery).log_in_place(), format!("{}h", delivery.nonce())).await?;
        let unsent = matches!(delivery.post, Post::Log { .. }).then(|| delivery.post.clone());
        Ok((PostIds { log_channel: Some(home), ..delivery.game.post_ids }, unsent))
    }

    fn writer<'a>(&'a self, delivery: &'a Delivery) -> PostWriter<'a> {
        PostWriter { app: &self.bot.app, game: &delivery.game, now: delivery.now }
    }

    async fn send(&self, delivery: &Delivery) -> Result<Sent, SendError> {
        let (game, writer, nonce) = (&delivery.game, self.writer(delivery), delivery.nonce());
        let (home, mut post_ids) = (game.venue.channel, game.post_ids);
        let log = post_ids.log_channel.unwrap_or(home);
        let mut next = None;
        match &delivery.post {
            Post::Card => match post_ids.card_message {
                Some(card) => self.edit(delivery, card, Edit::Replace(writer.card().await?)).await?,
                None => post_ids.card_message = Some(self.post(delivery, home, writer.card().await?, nonce).await?),
            },
            Post::OpenLog => {
                match post_ids.card_message.filter(|_| game.venue.guild.is_some() && game.venue.parent.is_none()) {
                    None => return self.move_log_to_channel(delivery).await,
                    Some(card) => {
                        post_ids.log_channel = Some(self.open_thread(delivery, card).await?);
                        next = Some(Post::Notice(Notice::LogOpened));
                    }
                }
            }
            &Post::Log { from, to } => {
                // In the game's own channel the log needs no map, as the next turn message has the same one.
                let entry = writer.log(&self.bot.app.archive.steps(game, from..=to).await?, log != home).await?;
                self.post(delivery, log, entry.silent(), nonce).await?;
            }
            Post::Turn { view, ping } => {
                let new = self.post(delivery, home, writer.turn(*view, ping).await?, nonce).await?;
                next = post_ids.turn_message.replace(new).map(Post::RemoveButtons);
            }
            Post::Refresh(view) => {
                let current = post_ids.turn_message.ok_or(SendError::MessageGone)?;
                self.edit(delivery, current, Edit::Replace(writer.turn(*view, &[]).await?)).await?;
            }
            Post::RemoveButtons(old) => self.edit(delivery, *old, Edit::RemoveButtons).await?,
            Post::Notice(notice) => {
                let channel = if *notice == Notice::LogOpened { log } else { home };
                self.post(delivery, channel, writer.notice(notice).await?, nonce).await?;
            }
            Post::GameOver { since, ping } => {
                self.post(delivery, home, writer.game_over(*since, ping).await?, nonce).await?;
                next = post_ids.turn_message.take().map(Post::RemoveButtons);
            }
        }
        Ok((post_ids, next))
    }

    /// Makes the log's thread. A thread that starts from a message has that message's id, so a retry can find it.
    async fn open_thread(&self, delivery: &Delivery, card: MessageId) -> Result<ChannelId, SendError> {
        let scenario = &delivery.game.scenario;
        let name = format!("Log of {}: {}", scenario.title().name, scenario.name());
        let thread = CreateThread::new(shorten(&name, 100)).auto_archive_duration(AutoArchiveDuration::OneWeek);
        self.limiter.wait(delivery.lane).await;
        let home = discord_channel(delivery.game.venue.channel);
        match home
            .create_thread_from_message(&self.http, discord_id::<u64>(card.0), thread)
            .await
            .map_err(SendError::from)
        {
            Ok(thread) => Ok(ChannelId(stored_id(thread.id))),
            Err(SendError::HasThread) => Ok(ChannelId(card.0)),
            Err(other) => Err(other),
        }
    }

    async fn post(
        &self,
        delivery: &Delivery,
        channel: ChannelId,
        message: Message,
        nonce: String,
    ) -> Result<MessageId, SendError> {
        self.limiter.wait(delivery.lane).await;
        Ok(MessageId(stored_id(discord_channel(channel).send_message(&self.http, message.into_post(nonce)).await?.id)))
    }

    async fn edit(&self, delivery: &Delivery, message: MessageId, edit: Edit) -> Result<(), SendError> {
        if let Some(token) = self.bot.edit_tokens.get(message) {
            if edit.clone().for_token().execute(&self.bot.interaction_http, &token).await.is_ok() {
                return Ok(());
            }
            self.bot.edit_tokens.forget(message);
        }
        self.limiter.wait(delivery.lane).await;
        let home = discord_channel(delivery.lane.channel);
        home.edit_message(&self.http, discord_id::<u64>(message.0), edit.for_channel()).await?;
        Ok(())
    }
}
