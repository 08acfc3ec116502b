//! The requests that send one post.

use std::sync::Arc;

use serenity::all::{Builder, EditThread};

use crate::discord::bot::Bot;
use crate::discord::ids::{discord_channel, discord_id, stored_id};
use crate::discord::message::{Edit, Message, new_thread};
use crate::discord::pages::review_summary;
use crate::discord::posts::PostWriter;
use crate::discord::rest;
use crate::discord::send_error::SendError;
use crate::error::{NoThread, Result};
use crate::outbox::Delivery;
use crate::record::{ChannelId, MessageId, Notice, ParticipantId, Post, PostIds};
use crate::reviews::ReviewState;

/// Where the game's posts now are, and a post that must follow at once.
pub type Sent = (PostIds, Option<Post>);

/// The id of a new message, unless Discord's answer cannot be read.
type Posted = Result<Option<MessageId>, SendError>;

pub struct Sender {
    bot: Arc<Bot>,
}

/// Whether a post makes the log's thread, or goes in it.
pub fn is_for_log_thread(delivery: &Delivery) -> bool {
    let (game, venue) = (&delivery.game, delivery.game.venue);
    match &delivery.post {
        Post::OpenLog => venue.guild.is_some() && venue.parent.is_none(),
        post => post.is_log() && game.log_thread().is_some(),
    }
}

fn id_of(answer: Result<serenity::all::Message, SendError>) -> Posted {
    match answer {
        Err(error @ SendError::UnreadableAnswer(_)) => {
            tracing::warn!(%error, "a post was sent, but cannot be edited later");
            Ok(None)
        }
        answer => Ok(Some(MessageId(stored_id(answer?.id)))),
    }
}

impl Sender {
    pub fn new(bot: Arc<Bot>) -> Self {
        Self { bot }
    }

    /// Sends a post. It works around an archived thread, a deleted message and a log thread that cannot be used.
    pub async fn send_or_recover(&self, delivery: &Delivery) -> Result<Sent, SendError> {
        let (game, post) = (&delivery.game, &delivery.post);
        let (post_ids, is_for_thread) = (game.post_ids, is_for_log_thread(delivery));
        let mut sent = Box::pin(self.send(delivery)).await;
        if matches!(sent, Err(SendError::Archived)) {
            let asleep = game.log_thread().filter(|_| is_for_thread).unwrap_or(game.venue.channel);
            sent = async {
                self.wake(delivery, asleep).await?;
                Box::pin(self.send(delivery)).await
            }
            .await;
        }
        if let Some(why) = sent.as_ref().err().filter(|_| is_for_thread).and_then(SendError::rules_out_thread) {
            return self.move_log_to_channel(delivery, &why).await;
        }
        // Discord's limit on editing an old message comes as a rate limit, and a new message need not wait for it.
        match (sent, post) {
            (Err(SendError::MessageGone | SendError::RateLimited(_)), Post::Card)
                if post_ids.card_message.is_some() =>
            {
                let is_lobby = game.state.is_none() && game.ending().is_none();
                let again = (PostIds { card_message: None, ..post_ids }, Some(Post::Card));
                if is_lobby { Ok(again) } else { Err(SendError::MessageGone) }
            }
            (Err(SendError::MessageGone | SendError::RateLimited(_)), &Post::Refresh(view)) => {
                Ok((post_ids, Some(Post::Turn { view, ping: Vec::new() })))
            }
            (sent, _) => sent,
        }
    }

    async fn wake(&self, delivery: &Delivery, thread: ChannelId) -> Result<(), SendError> {
        self.bot.limiter.wait(delivery.lane).await;
        let unarchive = discord_channel(thread).edit_thread(&self.bot.http, EditThread::new().archived(false));
        rest::ignore_answer(rest::call(unarchive).await)
    }

    /// Makes the game's own channel its log, and says so there.
    async fn move_log_to_channel(&self, delivery: &Delivery, why: &NoThread) -> Result<Sent, SendError> {
        let home = delivery.game.venue.channel;
        self.post(delivery, home, self.writer(delivery).log_in_place(why), format!("{}h", delivery.nonce())).await?;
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
                None => post_ids.card_message = self.post(delivery, home, writer.card().await?, nonce).await?,
            },
            Post::OpenLog if !is_for_log_thread(delivery) => {
                return self.move_log_to_channel(delivery, &NoThread::KindOfChannel).await;
            }
            Post::OpenLog => {
                let card = post_ids.card_message.ok_or(SendError::MessageGone)?;
                post_ids.log_channel = Some(self.open_thread(delivery, card).await?);
                next = Some(Post::Notice(Notice::LogOpened));
            }
            &Post::Log { from, to } => {
                // In the game's own channel the log needs no map, as the next turn message has the same one.
                let steps = self.bot.app.archive.steps(game, from..=to).await?;
                let mut entry = writer.log(&steps, log != home).await?;
                if log != home {
                    entry.content = writer.round_heading(&steps).await?;
                }
                post_ids.new_log_message = self.post(delivery, log, entry.silent(), nonce).await?;
            }
            Post::Review => {
                if let ReviewState::Ready(review) = self.bot.app.reviews.state(game.id).await? {
                    self.post(delivery, log, review_summary(&self.bot.app, game, &review).await?.silent(), nonce)
                        .await?;
                }
            }
            Post::Turn { view, ping } => {
                let new = self.post_turn(delivery, writer.turn(*view, ping).await?, nonce).await?;
                // An edit by token is free, so it need not wait behind the log until the token has run out.
                if let Some(old) = std::mem::replace(&mut post_ids.turn_message, new)
                    && !self.edit_by_token(old, &Edit::RemoveButtons).await
                {
                    next = Some(Post::RemoveButtons(old));
                }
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
            &Post::DirectReminder(player) => match self.remind_directly(delivery, player).await {
                Ok(()) => {}
                Err(SendError::TokenRefused) => return Err(SendError::TokenRefused),
                Err(_) => next = Some(Post::Notice(Notice::Reminder { to: vec![player] })),
            },
            &Post::GameOver { since, ref ping } => {
                let posted = self.post(delivery, home, writer.game_over(since, ping).await?, nonce).await?;
                let last_turn = post_ids.turn_message.take();
                next = posted
                    .map(|result| Post::Replay { result, since, last_turn })
                    .or(last_turn.map(Post::RemoveButtons));
            }
            &Post::Replay { result, since, last_turn: Some(old) } => {
                match self.edit(delivery, old, Edit::RemoveButtons).await {
                    Ok(()) | Err(SendError::MessageGone) => {
                        next = Some(Post::Replay { result, since, last_turn: None })
                    }
                    Err(other) => return Err(other),
                }
            }
            &Post::Replay { result, since, last_turn: None } => {
                self.edit(delivery, result, Edit::Replace(writer.game_over_with_replay(since).await?)).await?;
            }
        }
        Ok((post_ids, next))
    }

    async fn remind_directly(&self, delivery: &Delivery, player: ParticipantId) -> Result<(), SendError> {
        let Some(person) = delivery.game.person(player) else { return Ok(()) };
        self.bot.limiter.wait(delivery.lane).await;
        let user: serenity::all::UserId = discord_id(person.user.0);
        let channel = ChannelId(stored_id(rest::call(user.create_dm_channel(&self.bot.http)).await?.id));
        let message = self.writer(delivery).direct_reminder();
        self.post(delivery, channel, message, format!("{}d", delivery.nonce())).await.map(drop)
    }

    /// Makes the log's thread. A thread that starts from a message has that message's id, so a retry can find it.
    async fn open_thread(&self, delivery: &Delivery, card: MessageId) -> Result<ChannelId, SendError> {
        let scenario = &delivery.game.scenario;
        let name = format!("Log of {}: {}", scenario.title().name, scenario.name());
        self.bot.limiter.wait(delivery.lane).await;
        let home = discord_channel(delivery.game.venue.channel);
        let made = home.create_thread_from_message(&self.bot.http, discord_id::<u64>(card.0), new_thread(&name));
        match rest::ignore_answer(rest::call(made).await) {
            Ok(()) | Err(SendError::HasThread) => Ok(ChannelId(card.0)),
            Err(other) => Err(other),
        }
    }

    /// Posts a turn message. To spare a request, it may go as a follow-up to a tap on the last one, which the global
    /// rate limit does not count. That is not the usual way, as a follow-up has no nonce.
    async fn post_turn(&self, delivery: &Delivery, message: Message, nonce: String) -> Posted {
        let tapped = delivery.game.post_ids.turn_message.filter(|_| delivery.spares_requests);
        let Some(token) = tapped.and_then(|old| self.bot.edit_tokens.get(old)) else {
            return self.post(delivery, delivery.game.venue.channel, message, nonce).await;
        };
        let bytes = message.upload_bytes();
        let request = message.into_follow_up().execute(&self.bot.interaction_http, (None, &token));
        // The token may be at fault, so what a refusal means is left to the next try, which goes the usual way.
        id_of(rest::upload(bytes, request).await).map_err(|error| SendError::Temporary(error.to_string()))
    }

    async fn post(&self, delivery: &Delivery, channel: ChannelId, message: Message, nonce: String) -> Posted {
        self.bot.limiter.wait(delivery.lane).await;
        let bytes = message.upload_bytes();
        id_of(
            rest::upload(bytes, discord_channel(channel).send_message(&self.bot.http, message.into_post(nonce))).await,
        )
    }

    /// Edits a message with the token of a recent tap on it, and says whether it could.
    async fn edit_by_token(&self, message: MessageId, edit: &Edit) -> bool {
        let Some(token) = self.bot.edit_tokens.get(message) else { return false };
        let request = edit.clone().for_token().execute(&self.bot.interaction_http, &token);
        let is_edited = rest::ignore_answer(rest::upload(edit.upload_bytes(), request).await).is_ok();
        if !is_edited {
            self.bot.edit_tokens.forget(message);
        }
        is_edited
    }

    async fn edit(&self, delivery: &Delivery, message: MessageId, edit: Edit) -> Result<(), SendError> {
        if self.edit_by_token(message, &edit).await {
            return Ok(());
        }
        let bytes = edit.upload_bytes();
        self.bot.limiter.wait(delivery.lane).await;
        let home = discord_channel(delivery.lane.channel);
        let by_channel = home.edit_message(&self.bot.http, discord_id::<u64>(message.0), edit.for_channel());
        rest::ignore_answer(rest::upload(bytes, by_channel).await)
    }
}
