//! All that the stand-in's Discord holds.

use std::collections::{BTreeMap, HashMap, VecDeque};
use std::time::{Duration, Instant};

use bytes::Bytes;
use serde_json::{Value, json};

use super::ids::{APPLICATION, GUILD};
use super::session::Session;

pub mod permission {
    pub const MANAGE_CHANNELS: u64 = 1 << 4;
    pub const MANAGE_GUILD: u64 = 1 << 5;
    pub const VIEW_CHANNEL: u64 = 1 << 10;
    pub const SEND_MESSAGES: u64 = 1 << 11;
    pub const EMBED_LINKS: u64 = 1 << 14;
    pub const ATTACH_FILES: u64 = 1 << 15;
    pub const CREATE_PUBLIC_THREADS: u64 = 1 << 35;
    pub const SEND_MESSAGES_IN_THREADS: u64 = 1 << 38;
    /// Those of a bot that plays in threads and posts maps, Read Message History included.
    pub const USUAL: u64 = 309_237_763_072;
}

pub const EPHEMERAL: u64 = 1 << 6;

#[derive(Clone, Debug, Default)]
pub struct Channel {
    /// The channel that holds this one, if it is a thread.
    pub parent: Option<u64>,
    pub name: String,
    pub archived: bool,
    pub locked: bool,
    /// The bot's permissions. A thread has those of its parent.
    pub permissions: u64,
    pub last_interaction: Option<Instant>,
    /// When a map that all can see last arrived.
    pub last_map: Option<Instant>,
}

#[derive(Clone, Debug)]
pub struct File {
    pub name: String,
    pub alt_text: Option<String>,
    pub bytes: Bytes,
}

#[derive(Clone, Debug, Default)]
pub struct Message {
    pub id: u64,
    pub channel: u64,
    pub flags: u64,
    pub content: String,
    pub embeds: Vec<Value>,
    pub rows: Vec<Value>,
    pub files: Vec<File>,
    pub nonce: Option<String>,
    /// Whom it notified when it was posted. 0 stands for everyone or a role.
    pub pinged: Vec<u64>,
    pub edits: u32,
}

impl Message {
    pub fn is_private(&self) -> bool {
        self.flags & EPHEMERAL != 0
    }

    /// All its words.
    pub fn text(&self) -> String {
        let parts =
            self.embeds.iter().flat_map(|embed| [&embed["title"], &embed["description"], &embed["footer"]["text"]]);
        [self.content.as_str()].into_iter().chain(parts.filter_map(Value::as_str)).collect::<Vec<_>>().join("\n")
    }

    pub fn controls(&self) -> impl Iterator<Item = &Value> {
        self.rows.iter().flat_map(|row| row["components"].as_array().into_iter().flatten())
    }

    /// The labels of its buttons and of its menus' options.
    pub fn labels(&self) -> Vec<&str> {
        let with_options =
            self.controls().flat_map(|c| [c].into_iter().chain(c["options"].as_array().into_iter().flatten()));
        with_options.filter_map(|control| control["label"].as_str()).collect()
    }

    pub fn file(&self, ending: &str) -> &File {
        self.files
            .iter()
            .find(|file| file.name.ends_with(ending))
            .unwrap_or_else(|| panic!("no {ending} in {}", self.text()))
    }

    pub(super) fn json(&self) -> Value {
        json!({
            "id": self.id.to_string(), "channel_id": self.channel.to_string(), "author": user_json(APPLICATION),
            "content": self.content, "timestamp": "2026-01-01T00:00:00Z", "tts": false, "mention_everyone": false,
            "mentions": [], "mention_roles": [], "attachments": [], "embeds": [], "pinned": false, "type": 0,
            "flags": self.flags, "components": self.rows,
        })
    }
}

pub(super) fn user_json(id: u64) -> Value {
    json!({ "id": id.to_string(), "username": format!("player{id}"), "discriminator": "0", "bot": id == APPLICATION })
}

pub struct Interaction {
    pub kind: u8,
    pub channel: u64,
    pub sent: Instant,
    /// The message whose control was used.
    pub source: Option<u64>,
    pub callback: Option<Value>,
    pub answered_after: Option<Duration>,
    /// The message that `@original` means.
    pub original: Option<u64>,
    pub follow_up: Option<u64>,
    /// The answer is whole, not merely deferred.
    pub finished: bool,
    pub token_expired: bool,
}

/// What goes wrong with the bot's next request to a channel.
#[derive(Clone, Copy, Debug)]
pub enum Fault {
    ServerError,
    RateLimited,
    /// The request is carried out, and the connection drops before the answer.
    LostAnswer,
    /// The request is carried out, and never answered.
    Silence,
}

#[derive(Default)]
pub struct World {
    pub(super) gateway_url: String,
    pub shards: u64,
    pub(super) sessions: HashMap<u64, Session>,
    pub identifies: u64,
    pub resumes: u64,
    /// Whether the bot is in the one server.
    pub in_guild: bool,
    pub commands: Vec<Value>,
    pub channels: HashMap<u64, Channel>,
    pub messages: BTreeMap<u64, Message>,
    /// The message that each nonce made, while Discord remembers it.
    pub nonces: HashMap<String, u64>,
    pub interactions: HashMap<u64, Interaction>,
    pub(super) uploads: HashMap<String, Bytes>,
    /// A member's permissions and roles, where they have any.
    pub members: HashMap<u64, (u64, Vec<u64>)>,
    pub faults: VecDeque<Fault>,
    /// Requests answered 401, 403 or 404.
    pub refusals: u32,
    /// Requests that count towards the global rate limit, and those of them that were over it.
    pub counted: u32,
    pub over_the_limit: u32,
    pub at_thread_cap: bool,
    /// For a long run: files are not kept, and lateness is measured instead of failing the run.
    pub under_load: bool,
    pub breaches: Vec<String>,
    pub(super) recent_requests: VecDeque<Instant>,
    /// For each route: when its window opened, and the requests made in it.
    pub(super) buckets: HashMap<String, (Instant, u32)>,
    pub last_id: u64,
    /// The id of the next interaction, for a test that must know the dice that it rolls.
    pub next_interaction: Option<u64>,
}

impl World {
    pub(super) fn new(gateway_url: String) -> Self {
        Self { gateway_url, shards: 1, in_guild: true, last_id: 1_000_000, ..Self::default() }
    }

    pub fn new_id(&mut self) -> u64 {
        self.last_id += 1;
        self.last_id
    }

    pub fn add_channel(&mut self) -> u64 {
        let id = self.new_id();
        self.channels.insert(id, Channel { permissions: permission::USUAL, ..Channel::default() });
        id
    }

    pub(super) fn permissions_in(&self, channel: u64) -> u64 {
        let own = self.channels.get(&channel);
        own.and_then(|own| self.channels.get(&own.parent?)).or(own).map_or(0, |channel| channel.permissions)
    }

    pub fn channel_json(&self, id: u64) -> Value {
        let channel = self.channels.get(&id).cloned().unwrap_or_default();
        json!({
            "id": id.to_string(), "guild_id": GUILD.to_string(), "name": channel.name,
            "type": if channel.parent.is_some() { 11 } else { 0 },
            // A text channel's parent is its category.
            "parent_id": channel.parent.unwrap_or(9).to_string(),
        })
    }

    /// What everyone can see in a channel, oldest first.
    pub fn posts(&self, channel: u64) -> Vec<Message> {
        self.messages.values().filter(|message| message.channel == channel && !message.is_private()).cloned().collect()
    }

    pub fn threads_of(&self, channel: u64) -> Vec<u64> {
        let mut threads: Vec<_> =
            self.channels.iter().filter(|(_, c)| c.parent == Some(channel)).map(|(&id, _)| id).collect();
        threads.sort_unstable();
        threads
    }

    /// Sends an event on the shard that the server belongs to.
    pub fn dispatch(&mut self, event: &str, data: Value) {
        self.sessions.get_mut(&((GUILD >> 22) % self.shards)).expect("the bot has connected").dispatch(event, data);
    }
}
