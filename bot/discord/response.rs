//! Getting a reply to Discord. The first response is due in three seconds, and fixes who will see the reply.

use std::time::Duration;

use serenity::all::{
    Builder, CreateInteractionResponse, CreateInteractionResponseMessage, CreateModal, Http, InteractionId,
};

use super::message::Message;
use super::rest;
use super::send_error::SendError;

/// Discord allows three seconds for the first response, the network included.
const DEFER_AFTER: Duration = Duration::from_millis(1200);
/// A larger upload might not arrive in that time, so its reply is deferred.
const MAX_BYTES_AT_ONCE: usize = 500_000;
/// No interaction arrives later than this. One that seems to shows only that the host's clock is wrong.
const MAX_AGE: Duration = Duration::from_mins(15);
/// The Unix time, in milliseconds, from which Discord's ids count.
const DISCORD_EPOCH: i64 = 1_420_070_400_000;

pub enum Reply {
    /// Only the caller sees it. It takes the place of a private message whose control was used.
    Private(Message),
    Public(Message),
    /// It takes the place of the public message whose control was used.
    Rewrite(Message),
    Form(CreateModal),
}

/// The kinds of [`Reply`]. A request says beforehand which it expects to give, in case it must be deferred.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReplyKind {
    Private,
    Public,
    Rewrite,
    Form,
}

/// A first response that leaves the reply for later.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deferral {
    /// It shows nothing, and lets the tapped message be edited.
    Silent,
    /// It shows the caller that the bot is thinking.
    Private,
    /// It shows everyone that the bot is thinking.
    Public,
}

pub struct Responder<'a> {
    http: &'a Http,
    id: InteractionId,
    pub token: &'a str,
    /// Whether the interaction is a tap on a message that only the caller sees.
    pub from_private_message: bool,
}

impl<'a> Responder<'a> {
    pub fn new(http: &'a Http, id: InteractionId, token: &'a str) -> Self {
        Self { http, id, token, from_private_message: false }
    }

    /// How long the reply may take before it must be deferred. A resumed gateway brings interactions that have no time.
    pub fn time_left(&self) -> Duration {
        let made_at = DISCORD_EPOCH + (self.id.get() >> 22).cast_signed();
        let age = u64::try_from(jiff::Timestamp::now().as_millisecond() - made_at).map(Duration::from_millis);
        DEFER_AFTER.saturating_sub(age.ok().filter(|&age| age < MAX_AGE).unwrap_or_default())
    }

    /// The deferral that a reply of this kind can take the place of.
    pub fn deferral_for(&self, kind: ReplyKind) -> Deferral {
        match kind {
            ReplyKind::Public => Deferral::Public,
            ReplyKind::Private | ReplyKind::Form if !self.from_private_message => Deferral::Private,
            _ => Deferral::Silent,
        }
    }

    pub async fn defer(&self, deferral: Deferral) -> Result<(), SendError> {
        let thinking = CreateInteractionResponseMessage::new().ephemeral(deferral == Deferral::Private);
        self.respond(match deferral {
            Deferral::Silent => CreateInteractionResponse::Acknowledge,
            Deferral::Private | Deferral::Public => CreateInteractionResponse::Defer(thinking),
        })
        .await
    }

    /// Sends the reply. `deferred` is the first response, if one has been sent.
    pub async fn send(&self, reply: Reply, mut deferred: Option<Deferral>) -> Result<(), SendError> {
        let (kind, message) = match reply {
            Reply::Form(form) if deferred.is_none() => {
                return self.respond(CreateInteractionResponse::Modal(form)).await;
            }
            Reply::Form(_) => {
                (ReplyKind::Private, Message::of_plain("I was too slow to open the form. Please try again."))
            }
            Reply::Private(message) => (ReplyKind::Private, message),
            Reply::Public(message) => (ReplyKind::Public, message),
            Reply::Rewrite(message) => (ReplyKind::Rewrite, message),
        };
        let (fitting, bytes) = (self.deferral_for(kind), message.upload_bytes());
        if deferred.is_none() && bytes > MAX_BYTES_AT_ONCE {
            self.defer(fitting).await?;
            deferred = Some(fitting);
        }
        let is_private = kind != ReplyKind::Public;
        let sent = match deferred {
            None if fitting == Deferral::Silent => {
                return self.respond(CreateInteractionResponse::UpdateMessage(message.into_response())).await;
            }
            None => {
                return self
                    .respond(CreateInteractionResponse::Message(message.into_response().ephemeral(is_private)))
                    .await;
            }
            Some(deferral) if deferral == fitting => {
                rest::upload(bytes, message.into_late_response().execute(self.http, self.token)).await
            }
            Some(deferral) => {
                // A follow-up would take the place of "thinking", and be seen by whoever sees that.
                if deferral != Deferral::Silent {
                    rest::call(self.http.delete_original_interaction_response(self.token)).await?;
                }
                rest::upload(
                    bytes,
                    message.into_follow_up().ephemeral(is_private).execute(self.http, (None, self.token)),
                )
                .await
            }
        };
        rest::ignore_answer(sent)
    }

    async fn respond(&self, response: CreateInteractionResponse) -> Result<(), SendError> {
        rest::call(response.execute(self.http, (self.id, self.token))).await
    }
}
