//! An interaction of any kind, and the one way that it is answered.

use std::time::{Duration, Instant};

use serenity::all::{
    Builder, ChannelType, CommandInteraction, ComponentInteraction, CreateInteractionResponse,
    CreateInteractionResponseMessage, CreateModal, Http, Member, MessageFlags, ModalInteraction, Permissions,
};

use super::bot::{Bot, Context};
use super::ids::stored_id;
use super::message::Message;
use super::permissions;
use super::way_on::way_on;
use crate::app::App;
use crate::caller::{Caller, User};
use crate::error::{Error, RequestRefusal, Result, catch_panic, refuse};
use crate::record::{ChannelId, GameId, GuildId, InteractionId, MessageId, RoleId, UserId, Venue};

/// Discord allows three seconds for the first response, the network included.
const DEFER_AFTER: Duration = Duration::from_millis(1200);
/// A larger upload might not arrive in that time, so its reply is deferred.
const MAX_BYTES_AT_ONCE: usize = 500_000;

pub enum Reply {
    /// Only the caller sees it. It takes the place of a private message whose control was used.
    Private(Message),
    Public(Message),
    /// It takes the place of the public message whose control was used.
    Rewrite(Message),
    Form(CreateModal),
}

/// A private reply of plain text.
pub fn reply_privately(text: &str) -> Result<Reply> {
    Ok(Reply::Private(Message::of_plain(text)))
}

pub struct Request<'a> {
    pub bot: &'a Bot,
    pub app: &'a App,
    pub http: &'a Http,
    pub caller: Caller,
    /// The largest file that may be sent here, in bytes.
    pub upload_limit: usize,
    /// The names of the permissions that the bot lacks to post here.
    missing_permissions: Vec<&'static str>,
    id: serenity::all::InteractionId,
    token: &'a str,
    from_private_message: bool,
    /// Whether the first response has been sent, so that the reply must be a follow-up.
    acknowledged: bool,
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

/// Makes a request. This is a macro because serenity's three kinds of interaction
/// have the same fields and no trait in common.
macro_rules! request {
    ($bot:expr, $http:expr, $interaction:expr, $member:expr) => {{
        let (interaction, member): (_, Option<&Member>) = ($interaction, $member);
        let is_thread =
            |kind| matches!(kind, ChannelType::PublicThread | ChannelType::PrivateThread | ChannelType::NewsThread);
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
            http: $http,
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
            upload_limit: interaction.attachment_size_limit as usize,
            missing_permissions: granted
                .map(|granted| permissions::missing(granted, thread.is_some()))
                .unwrap_or_default(),
            id: interaction.id,
            token: &interaction.token,
            from_private_message: false,
            acknowledged: false,
        }
    }};
}

impl<'a> Request<'a> {
    pub fn of(context: Context<'a>) -> Self {
        Self::of_command(context.framework.user_data, &context.framework.serenity_context.http, context.interaction)
    }

    pub fn of_command(bot: &'a Bot, http: &'a Http, command: &'a CommandInteraction) -> Self {
        request!(bot, http, command, command.member.as_deref())
    }

    pub fn of_click(bot: &'a Bot, http: &'a Http, click: &'a ComponentInteraction) -> Self {
        let from_private_message = click.message.flags.is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL));
        Self { from_private_message, ..request!(bot, http, click, click.member.as_ref()) }
    }

    pub fn of_form(bot: &'a Bot, http: &'a Http, form: &'a ModalInteraction) -> Self {
        request!(bot, http, form, form.member.as_ref())
    }

    /// Refuses if the bot lacks a permission that it needs to post here.
    pub fn check_permissions(&self) -> Result<()> {
        if self.missing_permissions.is_empty() {
            return Ok(());
        }
        refuse(RequestRefusal::MissingPermissions(self.missing_permissions.clone()))
    }

    /// The caller, asking about one game in particular.
    pub fn about(&self, game: Option<GameId>) -> Caller {
        Caller { game, ..self.caller.clone() }
    }

    /// Acknowledges a tap on a public message silently, which makes its token one that edits that message.
    pub async fn claim_message(&mut self, message: MessageId) -> serenity::Result<()> {
        if !self.from_private_message {
            self.respond(CreateInteractionResponse::Acknowledge).await?;
            self.acknowledged = true;
            self.bot.edit_tokens.keep(message, self.token);
        }
        Ok(())
    }

    /// Answers with the result of `work`. Discord gets a response in time, even if the work is slow or panics.
    #[tracing::instrument(name = "request", level = "error", skip_all, fields(channel = %self.caller.venue.channel))]
    pub async fn answer(&self, work: impl Future<Output = Result<Reply>>) {
        let _delays_shutdown = self.bot.tasks.token();
        let began = Instant::now();
        let mut work = std::pin::pin!(catch_panic(async {
            let _admitted = self.bot.throttle.admit(self.caller.user.id, began)?;
            if let Err(error) = self.app.users.update_name(&self.caller).await {
                tracing::warn!(%error, "a new name was not saved");
            }
            work.await
        }));
        let (outcome, deferred) = match tokio::time::timeout(DEFER_AFTER, &mut work).await {
            Ok(outcome) => (outcome, false),
            Err(_) if self.acknowledged => (work.await, false),
            // The work goes on during the deferral, because it may be holding the database.
            Err(_) => (tokio::join!(work, self.defer(true)).0, true),
        };
        let (verdict, reply) = match outcome {
            Ok(reply) => ("done", self.with_permission_warning(reply)),
            Err(Error::Repeated) => return,
            Err(error) => (log_if_failure(&error), Reply::Private(Message::of_plain(&error.for_player()))),
        };
        let reply = self.with_way_on(reply).await;
        if let Err(error) = self.send(reply, deferred).await {
            tracing::warn!(%error, "an answer was not delivered");
        }
        self.bot.metrics.count_answer(verdict, began.elapsed());
        if let Err(error) = self.resume_posting().await {
            tracing::error!(%error, "releasing the channel's posts failed");
        }
    }

    /// An interaction shows that the server has the bot, and whether held posts would now get through.
    async fn resume_posting(&self) -> Result<()> {
        if let Some(guild) = self.caller.venue.guild {
            self.app.servers.guild_present(guild).await?;
        }
        if self.missing_permissions.is_empty() {
            self.app.outbox.release(self.caller.venue.channel).await
        } else {
            Ok(())
        }
    }

    /// A private reply is the newest thing that its reader sees, so if it is their move it must lead to their orders.
    async fn with_way_on(&self, reply: Reply) -> Reply {
        match reply {
            Reply::Private(message) if message.lacks_way_on() => {
                let game = self.app.table.game(&self.caller).await.ok();
                Reply::Private(message.buttons(game.and_then(|game| way_on(&game, self.caller.user.id))))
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

    async fn respond(&self, response: CreateInteractionResponse) -> serenity::Result<()> {
        response.execute(&self.bot.interaction_http, (self.id, self.token)).await
    }

    async fn defer(&self, private: bool) -> serenity::Result<()> {
        self.respond(match private && self.from_private_message {
            true => CreateInteractionResponse::Acknowledge,
            false => CreateInteractionResponse::Defer(CreateInteractionResponseMessage::new().ephemeral(private)),
        })
        .await
    }

    async fn send(&self, reply: Reply, deferred: bool) -> serenity::Result<()> {
        let is_private = !matches!(reply, Reply::Public(_));
        let rewrites = matches!(reply, Reply::Rewrite(_)) || (is_private && self.from_private_message);
        let message = match reply {
            Reply::Form(form) if !deferred => return self.respond(CreateInteractionResponse::Modal(form)).await,
            Reply::Form(_) => Message::of_plain("I was too slow to open the form. Please try again."),
            Reply::Private(message) | Reply::Public(message) | Reply::Rewrite(message) => message,
        };
        if self.acknowledged {
            return message
                .into_private_follow_up()
                .execute(&self.bot.interaction_http, (None, self.token))
                .await
                .map(drop);
        }
        if deferred || message.upload_bytes() > MAX_BYTES_AT_ONCE {
            if !deferred {
                self.defer(is_private).await?;
            }
            return message.into_late_response().execute(&self.bot.interaction_http, self.token).await.map(drop);
        }
        self.respond(match rewrites {
            true => CreateInteractionResponse::UpdateMessage(message.into_response()),
            false => CreateInteractionResponse::Message(message.into_response().ephemeral(is_private)),
        })
        .await
    }
}
