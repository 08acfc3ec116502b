//! An interaction of any kind, and the one way that it is answered.

use std::time::{Duration, Instant};

use serenity::all::{
    Builder, ChannelType, CommandInteraction, ComponentInteraction, CreateInteractionResponse,
    CreateInteractionResponseMessage, CreateModal, Http, Member, MessageFlags, ModalInteraction, Permissions,
};

use super::message::Message;
use super::{Bot, Context, permissions, stored};
use crate::record::{ChannelId, GameId, GuildId, InteractionId, MessageId, RoleId, UserId, Venue};
use crate::table::{Answer, Caller, Refusal, Table, User, contained};

/// Discord allows three seconds for the first response, the network included.
const DEFER_AFTER: Duration = Duration::from_millis(1200);
/// A larger upload might not arrive within them.
const MOST_BYTES_AT_ONCE: usize = 500_000;

const FAILED: &str = "Something went wrong on my side. Check /status, and try again in a minute if nothing happened.";

pub enum Reply {
    /// For the caller alone. It takes the place of a private message whose control was used.
    Private(Message),
    Public(Message),
    /// In place of the public message whose control was used.
    Rewrite(Message),
    Form(CreateModal),
}

/// A private reply of plain text.
pub fn say(text: &str) -> Answer<Reply> {
    Ok(Reply::Private(Message::of_plain(text)))
}

pub struct Request<'a> {
    pub bot: &'a Bot,
    pub table: &'a Table,
    pub http: &'a Http,
    pub caller: Caller,
    /// The bytes that one file may have here.
    pub upload_limit: usize,
    /// What the bot lacks to post here, in one line.
    pub shortfall: Option<String>,
    id: serenity::all::InteractionId,
    token: &'a str,
    from_private_message: bool,
    /// The first response is spent, so the reply must follow it up.
    acknowledged: bool,
}

pub fn user(user: &serenity::all::User) -> User {
    User { id: UserId(stored(user.id)), name: user.display_name().to_owned() }
}

/// Serenity's three kinds of interaction have the same fields and no trait in common.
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
        let mut user = user(&interaction.user);
        user.name = member.and_then(|member| member.nick.clone()).unwrap_or(user.name);
        let granted = interaction.app_permissions.filter(|_| interaction.guild_id.is_some());
        Request {
            bot: $bot,
            table: &$bot.table,
            http: $http,
            caller: Caller {
                user,
                venue: Venue {
                    guild: interaction.guild_id.map(|guild| GuildId(stored(guild))),
                    channel: ChannelId(stored(interaction.channel_id)),
                    parent: thread.and_then(|thread| thread.parent_id).map(|parent| ChannelId(stored(parent))),
                },
                game: None,
                interaction: InteractionId(stored(interaction.id)),
                roles: member.iter().flat_map(|member| &member.roles).map(|&role| RoleId(stored(role))).collect(),
                manages_channel: may(Permissions::MANAGE_CHANNELS),
                manages_server: may(Permissions::MANAGE_GUILD),
            },
            upload_limit: interaction.attachment_size_limit as usize,
            shortfall: granted.and_then(|granted| permissions::shortfall(granted, thread.is_some())),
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

    /// Answers with what `work` comes to, in time however long it takes and even if it panics.
    pub async fn answer(&self, work: impl Future<Output = Answer<Reply>>) {
        let (_in_hand, began, channel) = (self.bot.tasks.token(), Instant::now(), self.caller.venue.channel);
        let mut work = std::pin::pin!(contained(async {
            let _admitted = self.bot.throttle.admit(self.caller.user.id, began)?;
            work.await
        }));
        let (outcome, deferred) = match tokio::time::timeout(DEFER_AFTER, &mut work).await {
            Ok(outcome) => (outcome, false),
            Err(_) if self.acknowledged => (work.await, false),
            // Together, since the work may be holding the database.
            Err(_) => (tokio::join!(work, self.defer(true)).0, true),
        };
        if let Err(Refusal::Failed(error) | Refusal::Unsaved(_, error)) = &outcome {
            tracing::error!("a request in channel {channel} failed: {error:#}");
        }
        let private = |text: &str| Reply::Private(Message::of_plain(text));
        let (verdict, reply) = match outcome {
            Ok(reply) => ("done", self.with_shortfall(reply)),
            Err(Refusal::Repeated) => return,
            Err(Refusal::Failed(_)) => ("failed", private(FAILED)),
            Err(fault @ (Refusal::Unsaved(..) | Refusal::Panicked)) => ("failed", private(&fault.to_string())),
            Err(refusal) => ("refused", private(&refusal.to_string())),
        };
        if let Err(error) = self.send(reply, deferred).await {
            tracing::warn!("an answer in channel {channel} was not delivered: {error}");
        }
        self.bot.monitor.count_answer(verdict, began.elapsed());
        if let Err(failure) = self.note_signs_of_life().await {
            tracing::error!("releasing channel {channel} failed: {failure}");
        }
    }

    /// An interaction shows that the server has the bot, and whether held posts would now get through.
    async fn note_signs_of_life(&self) -> Answer<()> {
        if let Some(guild) = self.caller.venue.guild {
            self.table.guild_present(guild).await?;
        }
        if self.shortfall.is_none() { self.table.release(self.caller.venue.channel).await } else { Ok(()) }
    }

    fn with_shortfall(&self, reply: Reply) -> Reply {
        match (reply, &self.shortfall) {
            (Reply::Private(mut message), Some(shortfall)) => {
                message.content = format!("⚠️ {shortfall}\n{}", message.content);
                Reply::Private(message)
            }
            (reply, _) => reply,
        }
    }

    async fn respond(&self, response: CreateInteractionResponse) -> serenity::Result<()> {
        response.execute(&self.bot.exempt, (self.id, self.token)).await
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
            return message.into_private_follow_up().execute(&self.bot.exempt, (None, self.token)).await.map(drop);
        }
        if deferred || message.upload_bytes() > MOST_BYTES_AT_ONCE {
            if !deferred {
                self.defer(is_private).await?;
            }
            return message.into_late_response().execute(&self.bot.exempt, self.token).await.map(drop);
        }
        self.respond(match rewrites {
            true => CreateInteractionResponse::UpdateMessage(message.into_response()),
            false => CreateInteractionResponse::Message(message.into_response().ephemeral(is_private)),
        })
        .await
    }
}
