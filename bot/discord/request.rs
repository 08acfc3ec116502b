//! An interaction of any kind, and the one way that it is answered.

use std::pin::Pin;
use std::time::Instant;

use serenity::all::{
    AuthorizingIntegrationOwner, AuthorizingIntegrationOwners, ChannelType, CommandInteraction, ComponentInteraction,
    Member, MessageFlags, ModalInteraction, Permissions,
};
use tokio_util::sync::CancellationToken;

use super::bot::{Bot, Context};
use super::control::{Action, Control, EventAction, SandboxAction};
use super::ids::{discord_channel, stored_id};
use super::message::Message;
use super::permissions::{Access, Purpose, is_thread};
pub use super::response::Reply;
use super::response::{Deferral, ReplyKind, Responder};
use super::rest;
use super::send_error::SendError;
use super::way_on::way_on;
use crate::app::App;
use crate::caller::{Caller, User};
use crate::error::{Error, RequestRefusal, Result, catch_panic, refuse};
use crate::record::{ChannelId, GameId, GuildId, InteractionId, MessageId, RoleId, UserId, Venue};
use crate::shares::Share;

/// A private reply of plain text.
pub fn reply_privately(text: &str) -> Result<Reply> {
    Ok(Reply::Private(Message::of_plain(text)))
}

pub struct Request<'a> {
    pub bot: &'a Bot,
    pub app: &'a App,
    pub caller: Caller,
    /// The caller as a member of this server.
    pub member: Option<&'a Member>,
    /// The largest file that may be sent here, in bytes.
    pub upload_limit: usize,
    /// What the bot may do here. It is `None` outside a server, where there are no permissions.
    pub access: Option<Access>,
    /// Whether it came through a user's own copy of the app, in a place where the bot is not.
    bot_is_absent: bool,
    responder: Responder<'a>,
    expected_reply: ReplyKind,
    /// It is cancelled once the work has said that it may take seconds.
    hope_of_quick_reply: CancellationToken,
    /// The first response, if it was sent before the work began.
    deferred: Option<Deferral>,
}

/// Logs an error that is the bot's fault and not the caller's, and gives its outcome for the metrics.
fn log_if_failure(error: &Error) -> &'static str {
    match error {
        Error::Outage(_, cause) => tracing::error!(error = %cause, "a request failed"),
        Error::Internal(_) | Error::Panicked => tracing::error!(%error, "a request failed"),
        _ => return "refused",
    }
    "failed"
}

pub fn user_from(user: &serenity::all::User) -> User {
    User { id: UserId(stored_id(user.id)), name: user.display_name().to_owned() }
}

fn is_user_install(owners: &AuthorizingIntegrationOwners) -> bool {
    !owners.0.is_empty() && !owners.0.iter().any(|owner| matches!(owner, AuthorizingIntegrationOwner::GuildInstall(_)))
}

fn is_private(message: &serenity::all::Message) -> bool {
    message.flags.is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL))
}

/// The kind of reply that a control gives when it is not refused.
fn reply_kind_of(custom_id: &str) -> ReplyKind {
    match Control::parse(custom_id) {
        Some(Control::Game(_, Action::Answer { .. })) => ReplyKind::Rewrite,
        Some(Control::Game(_, Action::Report | Action::Notes | Action::Sandbox(SandboxAction::Dice))) => {
            ReplyKind::Form
        }
        Some(Control::Event(_, EventAction::Write(_))) => ReplyKind::Form,
        Some(Control::Event(_, EventAction::Nudge)) => ReplyKind::Public,
        _ => ReplyKind::Private,
    }
}

/// Makes a request. This is a macro because serenity's three kinds of interaction
/// have the same fields and no trait in common.
macro_rules! request {
    ($bot:expr, $interaction:expr, $member:expr) => {{
        let (interaction, member): (_, Option<&Member>) = ($interaction, $member);
        let kind = interaction.channel.as_ref().map_or(ChannelType::Text, |channel| channel.kind);
        let thread = interaction.channel.as_ref().filter(|channel| is_thread(channel.kind));
        let may = |permission| {
            member
                .and_then(|member| member.permissions)
                .is_some_and(|held| held.intersects(permission | Permissions::ADMINISTRATOR))
        };
        let mut user = user_from(&interaction.user);
        user.name = member.and_then(|member| member.nick.clone()).unwrap_or(user.name);
        let granted = interaction.app_permissions.filter(|_| interaction.guild_id.is_some());
        Request {
            bot: $bot,
            app: &$bot.app,
            caller: Caller {
                user,
                venue: Venue {
                    guild: interaction.guild_id.map(|guild| GuildId(stored_id(guild))),
                    channel: ChannelId(stored_id(interaction.channel_id)),
                    parent: thread.and_then(|thread| thread.parent_id).map(|parent| ChannelId(stored_id(parent))),
                },
                game: None,
                interaction: InteractionId(stored_id(interaction.id)),
                roles: member.iter().flat_map(|member| &member.roles).map(|&role| RoleId(stored_id(role))).collect(),
                manages_channel: may(Permissions::MANAGE_CHANNELS),
                manages_server: may(Permissions::MANAGE_GUILD),
            },
            member,
            upload_limit: interaction.attachment_size_limit as usize,
            access: granted.map(|granted| Access { kind, granted }),
            bot_is_absent: false,
            responder: Responder::new(&$bot.interaction_http, interaction.id, &interaction.token),
            expected_reply: ReplyKind::Private,
            hope_of_quick_reply: CancellationToken::new(),
            deferred: None,
        }
    }};
}

impl<'a> Request<'a> {
    pub fn of(context: Context<'a>) -> Self {
        Self::of_command(context.framework.user_data, context.interaction)
    }

    pub fn of_command(bot: &'a Bot, command: &'a CommandInteraction) -> Self {
        let bot_is_absent = is_user_install(&command.authorizing_integration_owners);
        Self { bot_is_absent, ..request!(bot, command, command.member.as_deref()) }
    }

    pub fn of_click(bot: &'a Bot, click: &'a ComponentInteraction) -> Self {
        let mut request = request!(bot, click, click.member.as_ref());
        request.bot_is_absent = is_user_install(&click.authorizing_integration_owners);
        request.responder.from_private_message = is_private(&click.message);
        request.expecting(reply_kind_of(&click.data.custom_id))
    }

    pub fn of_form(bot: &'a Bot, form: &'a ModalInteraction) -> Self {
        let mut request = request!(bot, form, form.member.as_ref());
        request.responder.from_private_message = form.message.as_deref().is_some_and(is_private);
        request
    }

    /// Says what kind of reply the work will give if it succeeds. Unless this is called, that is a private one.
    pub fn expecting(self, expected_reply: ReplyKind) -> Self {
        Self { expected_reply, ..self }
    }

    /// Says that the work may take seconds, so that the caller is told at once that the bot is thinking.
    pub fn expect_delay(&self) {
        self.hope_of_quick_reply.cancel();
    }

    /// Waits for the caller's turn at work that takes seconds.
    pub async fn take_bulk_share(&self) -> Result<Share<'a>> {
        self.expect_delay();
        self.app.services.bulk_shares.take(self.caller.user.id).await
    }

    /// Refuses if the bot lacks a permission that it needs to post here.
    pub fn check_permissions(&self) -> Result<()> {
        match self.access.map(|access| access.missing(Purpose::Turns)) {
            Some(missing) if !missing.is_empty() => refuse(RequestRefusal::MissingPermissions(missing)),
            _ => Ok(()),
        }
    }

    /// Refuses if a game's posts could not appear here.
    pub async fn check_can_post(&self) -> Result<()> {
        self.check_permissions()?;
        if self.access.is_none_or(|access| access.kind != ChannelType::PrivateThread) {
            return Ok(());
        }
        self.bot.limiter.wait_for_tick().await;
        // Permissions do not show whether the bot is in a private thread. Joining does, and is harmless if it is.
        match rest::call(self.bot.http.join_thread_channel(discord_channel(self.caller.venue.channel))).await {
            Err(SendError::Forbidden | SendError::ChannelGone) => refuse(RequestRefusal::NotInPrivateThread),
            _ => Ok(()),
        }
    }

    /// The token that edits the reply.
    pub fn token(&self) -> &str {
        self.responder.token
    }

    /// The caller, asking about one game in particular.
    pub fn about(&self, game: Option<GameId>) -> Caller {
        Caller { game, ..self.caller.clone() }
    }

    /// Acknowledges a tap on a public message silently, which makes its token one that edits that message.
    pub async fn claim_message(&mut self, message: MessageId) -> Result<(), SendError> {
        if !self.responder.from_private_message {
            self.responder.defer(Deferral::Silent).await?;
            self.deferred = Some(Deferral::Silent);
            self.bot.edit_tokens.keep(message, self.responder.token);
        }
        Ok(())
    }

    /// Answers with the result of `work`. Discord gets a response in time, even if the work is slow or panics.
    pub async fn answer(&self, work: impl Future<Output = Result<Reply>>) {
        // The work is large, and each future that wrapped it unboxed would put another copy of it on the stack.
        self.answer_boxed(Box::pin(work)).await;
    }

    #[tracing::instrument(name = "request", level = "error", skip_all, fields(channel = %self.caller.venue.channel))]
    async fn answer_boxed(&self, work: Pin<Box<impl Future<Output = Result<Reply>>>>) {
        let _delays_shutdown = self.bot.tasks.token();
        let began = Instant::now();
        let work = catch_panic(async {
            let _admitted = self.bot.throttle.admit(self.caller.user.id, began)?;
            if self.bot_is_absent {
                return refuse(RequestRefusal::BotIsAbsent);
            }
            if let Err(error) = self.app.users.update_name(&self.caller).await {
                tracing::warn!(%error, "a new name was not saved");
            }
            work.await
        });
        let (outcome, deferred) = match self.defer_if_slow(work).await {
            Ok(done) => done,
            Err(error) => {
                return tracing::warn!(%error, "an interaction came too late to answer, and was not carried out");
            }
        };
        let (verdict, reply) = match outcome {
            Ok(reply) => ("done", self.with_permission_warning(reply)),
            Err(Error::Repeated) => return,
            Err(error) => (log_if_failure(&error), Reply::Private(Message::of_plain(&error.for_player()))),
        };
        let reply = self.with_way_on(reply).await;
        if let Err(error) = self.responder.send(reply, deferred).await {
            tracing::warn!(%error, "an answer was not delivered");
        }
        self.bot.metrics.count_answer(verdict, began.elapsed());
        if let Err(error) = self.resume_posting().await {
            tracing::error!(%error, "releasing the channel's posts failed");
        }
    }

    /// Does the work, and gives its result with the deferral that was sent, if one was.
    /// It fails without starting the work if Discord has already told the caller that the bot did not respond.
    async fn defer_if_slow<T>(&self, work: impl Future<Output = T>) -> Result<(T, Option<Deferral>), SendError> {
        let (time_left, deferral) = (self.responder.time_left(), self.responder.deferral_for(self.expected_reply));
        // A form cannot follow a deferral, and opening one changes nothing.
        if self.deferred.is_some() || self.expected_reply == ReplyKind::Form {
            return Ok((work.await, self.deferred));
        }
        if time_left.is_zero() {
            self.responder.defer(deferral).await?;
            return Ok((work.await, Some(deferral)));
        }
        let mut work = std::pin::pin!(work);
        let while_quick = self.hope_of_quick_reply.run_until_cancelled(&mut work);
        Ok(match tokio::time::timeout(time_left, while_quick).await {
            Ok(Some(outcome)) => (outcome, None),
            // The work goes on during the deferral, because it may be holding the database.
            _ => (tokio::join!(work, self.responder.defer(deferral)).0, Some(deferral)),
        })
    }

    /// An interaction shows whether the channel's held posts would now get through.
    async fn resume_posting(&self) -> Result<()> {
        if self.bot_is_absent || self.check_permissions().is_err() {
            return Ok(());
        }
        self.app.outbox.release(self.caller.venue.channel).await
    }

    /// A private reply is the newest thing that its reader sees, so if it is their move it must lead to their orders.
    async fn with_way_on(&self, reply: Reply) -> Reply {
        match reply {
            Reply::Private(message) if message.lacks_way_on() => {
                // The reply may be about a panic in this very game.
                let found = async { Ok(way_on(&self.app.table.game(&self.caller).await?, self.caller.user.id)) };
                Reply::Private(message.buttons(catch_panic(found).await.unwrap_or_default()))
            }
            reply => reply,
        }
    }

    fn with_permission_warning(&self, reply: Reply) -> Reply {
        match (reply, self.check_permissions()) {
            (Reply::Private(mut message), Err(refusal)) => {
                message.content = format!("⚠️ {refusal}\n{}", message.content);
                Reply::Private(message)
            }
            (reply, _) => reply,
        }
    }
}
