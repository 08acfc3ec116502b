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
    pub const READ_MESSAGE_HISTORY: u64 = 1 << 16;
    pub const CONNECT: u64 = 1 << 20;
    pub const MANAGE_THREADS: u64 = 1 << 34;
    pub const CREATE_PUBLIC_THREADS: u64 = 1 << 35;
    pub const SEND_MESSAGES_IN_THREADS: u64 = 1 << 38;
    /// Those of a bot that plays in threads and posts maps, Read Message History included.
    pub const USUAL: u64 = 309_237_763_072;
}

pub mod channel_kind {
    pub const TEXT: u8 = 0;
    pub const VOICE: u8 = 2;
    pub const CATEGORY: u8 = 4;
    pub const ANNOUNCEMENTS: u8 = 5;
    pub const ANNOUNCEMENT_THREAD: u8 = 10;
    pub const PUBLIC_THREAD: u8 = 11;
    pub const PRIVATE_THREAD: u8 = 12;
    pub const FORUM: u8 = 15;
}

pub const EPHEMERAL: u64 = 1 << 6;

#[derive(Clone, Debug, Default)]
pub struct Channel {
    /// One of [`channel_kind`]. A text channel that has a parent is taken to be a public thread.
    pub kind: u8,
    /// The channel that holds this one, if it is a thread.
    pub parent: Option<u64>,
    pub name: String,
    pub archived: bool,
    /// Whether a post to it while it is archived is refused, and does not wake it.
    pub sleeps_deeply: bool,
    pub locked: bool,
    /// Whether it is a private thread that the bot has not been added to.
    pub lacks_bot: bool,
    /// Whether its members are only those with a role of their own, which no test's user has.
    pub is_hidden: bool,
    /// The bot's permissions. A thread has those of its parent.
    pub permissions: u64,
    pub last_interaction: Option<Instant>,
    /// When a map that all can see last arrived.
    pub last_map: Option<Instant>,
}

impl Channel {
    pub(super) fn kind_of_thread(&self) -> u8 {
        match self.kind {
            channel_kind::ANNOUNCEMENTS => channel_kind::ANNOUNCEMENT_THREAD,
            _ => channel_kind::PUBLIC_THREAD,
        }
    }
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
    /// For whom it is highlighted. An edit of its content works that out again.
    pub highlighted: Vec<u64>,
    pub edits: u32,
}

impl Message {
    pub fn is_private(&self) -> bool {
        self.flags & EPHEMERAL != 0
    }

    /// An entry of a game's log has no words outside its embeds but a round's heading.
    pub fn is_log_entry(&self) -> bool {
        (self.content.is_empty() || self.content.starts_with("## Round")) && self.text().contains("Round ")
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

/// What goes wrong with one of the bot's requests.
#[derive(Clone, Copy, Debug)]
pub enum Fault {
    ServerError,
    RateLimited,
    /// The route is closed for so many seconds.
    LongRateLimit(u32),
    /// A status with Discord's error code.
    Refused(u16, u32),
    /// Cloudflare answers 403, with a page of HTML.
    Blocked,
    /// The request is carried out, and answered with JSON of a shape that the bot does not know.
    StrangeAnswer,
    /// The request is carried out, and the connection drops before the answer.
    LostAnswer,
    /// The request is carried out, and never answered.
    Silence,
}

/// What the Developer Portal holds.
#[derive(Default)]
pub struct Portal {
    pub interactions_endpoint: Option<String>,
    pub requires_code_grant: bool,
    pub allows_user_installs: bool,
    pub forbids_server_installs: bool,
    pub token_was_reset: bool,
}

#[derive(Default)]
pub struct World {
    pub portal: Portal,
    /// How far Discord's clock is ahead of this machine's.
    pub clock_ahead: jiff::SignedDuration,
    pub logins_a_day: u64,
    pub heartbeat_interval_ms: u64,
    /// The code with which the gateway closes each connection that identifies.
    pub closes_logins_with: Option<u16>,
    /// How many more connections the gateway takes, if there is a limit.
    pub connections_left: Option<u32>,
    /// Whether interactions come through a user's own install of the app.
    pub through_user_install: bool,
    /// How long ago each new interaction was made, as with those that a resume replays.
    pub interaction_age: Option<Duration>,
    /// How long a request with a file takes to arrive in a channel.
    pub upload_time: Duration,
    /// The users whose direct messages are closed.
    pub takes_no_messages: Vec<u64>,
    pub nicknames: HashMap<u64, String>,
    /// Each fault waits for a request with its method and last word, as in `POST threads`.
    pub route_faults: Vec<(&'static str, Fault)>,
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
    pub ignores_nonces: bool,
    pub interactions: HashMap<u64, Interaction>,
    pub(super) uploads: HashMap<String, Bytes>,
    /// A member's permissions and roles, where they have any.
    pub members: HashMap<u64, (u64, Vec<u64>)>,
    /// Each fault waits for the next request to a channel.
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
        Self {
            gateway_url,
            shards: 1,
            logins_a_day: 1000,
            heartbeat_interval_ms: 41_250,
            in_guild: true,
            last_id: 1_000_000,
            ..Self::default()
        }
    }

    pub fn new_id(&mut self) -> u64 {
        self.last_id += 1;
        self.last_id
    }

    pub fn add_channel(&mut self) -> u64 {
        self.add_channel_of(channel_kind::TEXT, None)
    }

    pub fn add_channel_of(&mut self, kind: u8, parent: Option<u64>) -> u64 {
        let id = self.new_id();
        self.channels.insert(id, Channel { kind, parent, permissions: permission::USUAL, ..Channel::default() });
        id
    }

    pub fn channel(&mut self, id: u64) -> &mut Channel {
        self.channels.get_mut(&id).expect("the channel exists")
    }

    pub(super) fn permissions_in(&self, channel: u64) -> u64 {
        let own = self.channels.get(&channel);
        own.and_then(|own| self.channels.get(&own.parent?)).or(own).map_or(0, |channel| channel.permissions)
    }

    pub fn channel_json(&self, id: u64) -> Value {
        let channel = self.channels.get(&id).cloned().unwrap_or_default();
        json!({
            "id": id.to_string(), "guild_id": GUILD.to_string(), "name": channel.name,
            "type": match (channel.kind, channel.parent) {
                (channel_kind::TEXT, Some(_)) => channel_kind::PUBLIC_THREAD,
                (kind, _) => kind,
            },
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
