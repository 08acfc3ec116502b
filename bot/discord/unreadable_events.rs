//! The events that serenity cannot parse, as happens when Discord changes one. It would drop them without a word.

use std::sync::Arc;

use serde::Deserialize;
use serenity::all::{Context, Event, InteractionId, InteractionType, RawEventHandler, UnknownEvent};

use super::bot::Bot;
use super::ids::stored_id;
use super::message::Message;
use super::response::{Reply, Responder};
use crate::error::RequestRefusal;
use crate::record::GuildId;

/// The events that the bot acts on. Discord also sends kinds that it has never documented, and those are no news.
const NEEDED: [&str; 13] = [
    "READY",
    "INTERACTION_CREATE",
    "GUILD_CREATE",
    "GUILD_DELETE",
    "GUILD_ROLE_UPDATE",
    "GUILD_ROLE_DELETE",
    "GUILD_MEMBER_UPDATE",
    "CHANNEL_UPDATE",
    "CHANNEL_DELETE",
    "THREAD_CREATE",
    "THREAD_UPDATE",
    "THREAD_DELETE",
    "THREAD_MEMBERS_UPDATE",
];

pub struct UnreadableEvents(pub Arc<Bot>);

/// As much of an interaction as it takes to answer it.
#[derive(Deserialize)]
struct BareInteraction {
    id: InteractionId,
    token: String,
    #[serde(rename = "type")]
    kind: InteractionType,
}

#[derive(Deserialize)]
struct BareGuild {
    id: serenity::all::GuildId,
    #[serde(default)]
    unavailable: bool,
}

#[serenity::async_trait]
impl RawEventHandler for UnreadableEvents {
    async fn raw_event(&self, _: Context, event: Event) {
        let Event::Unknown(event) = event else { return };
        // Only the kind is logged, because the rest may hold a token.
        if !NEEDED.contains(&event.kind.as_str()) {
            return tracing::debug!(event.kind, "an event of an unknown kind was ignored");
        }
        tracing::warn!(event.kind, "an event from Discord could not be read; a newer Privateer may read it");
        if let Err(error) = self.salvage(&event).await {
            tracing::warn!(event.kind, %error, "nothing could be done with the event");
        }
    }
}

impl UnreadableEvents {
    /// Does what can be done with the few fields that never change.
    async fn salvage(&self, event: &UnknownEvent) -> anyhow::Result<()> {
        match event.kind.as_str() {
            "INTERACTION_CREATE" => {
                let BareInteraction { id, token, kind } = BareInteraction::deserialize(&event.value)?;
                if kind != InteractionType::Autocomplete {
                    let refusal = Message::of_plain(&RequestRefusal::UnreadableInteraction.to_string());
                    Responder::new(&self.0.interaction_http, id, &token).send(Reply::Private(refusal), None).await?;
                }
            }
            "GUILD_CREATE" => {
                if let BareGuild { id, unavailable: false } = BareGuild::deserialize(&event.value)? {
                    self.0.app.servers.guild_present(GuildId(stored_id(id))).await?;
                }
            }
            _ => {}
        }
        Ok(())
    }
}
