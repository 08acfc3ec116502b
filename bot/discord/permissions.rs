//! The permissions that the bot needs, which depend on the kind of channel.

use serenity::all::{ApplicationId, ChannelType, Permissions};

/// Serenity has no name for this kind, which is a forum of pictures.
const MEDIA: ChannelType = ChannelType::Unknown(16);

/// The kinds of channel that games can be played in, or in the threads of, with their names.
const KINDS: [(ChannelType, &str); 9] = [
    (ChannelType::Text, "a text channel"),
    (ChannelType::News, "an announcement channel"),
    (ChannelType::Voice, "a voice channel's chat"),
    (ChannelType::Stage, "a stage's chat"),
    (ChannelType::Forum, "a forum"),
    (MEDIA, "a media channel"),
    (ChannelType::PublicThread, "a thread"),
    (ChannelType::NewsThread, "a thread"),
    (ChannelType::PrivateThread, "a private thread"),
];

pub fn playable_kinds() -> Vec<ChannelType> {
    KINDS.iter().map(|&(kind, _)| kind).collect()
}

pub fn is_thread(kind: ChannelType) -> bool {
    matches!(kind, ChannelType::PublicThread | ChannelType::PrivateThread | ChannelType::NewsThread)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// No game can be played without it.
    Turns,
    /// Without it no game can have a thread of its own, and logs go in the channel.
    Threads,
    /// Without it logs go in the channel.
    LogThreads,
}

#[derive(Clone, Copy, Debug)]
pub struct Need {
    permission: Permissions,
    /// As Discord's settings show it.
    pub name: &'static str,
    pub purpose: Purpose,
}

/// A channel's kind, and what the bot is allowed there.
#[derive(Clone, Copy, Debug)]
pub struct Access {
    pub kind: ChannelType,
    pub granted: Permissions,
}

impl Access {
    /// What the channel is, or `None` if no game could be played in it.
    pub fn kind_name(self) -> Option<&'static str> {
        KINDS.iter().find(|&&(kind, _)| kind == self.kind).map(|&(_, name)| name)
    }

    /// Whether the channel holds only threads, which Discord calls posts there.
    pub fn is_forum(self) -> bool {
        matches!(self.kind, ChannelType::Forum | MEDIA)
    }

    /// The kind of public thread that can be made in this channel or, from a thread, beside it.
    pub fn kind_of_new_thread(self) -> Option<ChannelType> {
        match self.kind {
            ChannelType::Text | ChannelType::PublicThread | ChannelType::PrivateThread => {
                Some(ChannelType::PublicThread)
            }
            ChannelType::News | ChannelType::NewsThread => Some(ChannelType::NewsThread),
            _ => None,
        }
    }

    pub fn needs(self) -> Vec<Need> {
        use Permissions as P;
        let in_thread = is_thread(self.kind) || self.is_forum();
        let is_voice = matches!(self.kind, ChannelType::Voice | ChannelType::Stage);
        let makes_threads = self.kind_of_new_thread().is_some();
        let sending_in_threads = if in_thread { Purpose::Turns } else { Purpose::Threads };
        let all = [
            (true, P::VIEW_CHANNEL, "View Channel", Purpose::Turns),
            (is_voice, P::CONNECT, "Connect", Purpose::Turns),
            (!in_thread, P::SEND_MESSAGES, "Send Messages", Purpose::Turns),
            (true, P::EMBED_LINKS, "Embed Links", Purpose::Turns),
            (true, P::ATTACH_FILES, "Attach Files", Purpose::Turns),
            (in_thread || makes_threads, P::SEND_MESSAGES_IN_THREADS, "Send Messages in Threads", sending_in_threads),
            (makes_threads, P::CREATE_PUBLIC_THREADS, "Create Public Threads", Purpose::Threads),
            (makes_threads && !in_thread, P::READ_MESSAGE_HISTORY, "Read Message History", Purpose::LogThreads),
        ];
        let applying = all.into_iter().filter(|&(applies, ..)| applies);
        applying.map(|(_, permission, name, purpose)| Need { permission, name, purpose }).collect()
    }

    pub fn has(self, need: Need) -> bool {
        self.granted.contains(need.permission) || self.granted.administrator()
    }

    /// The names of the permissions that the bot lacks for a purpose.
    pub fn missing(self, purpose: Purpose) -> Vec<&'static str> {
        let lacking = self.needs().into_iter().filter(|&need| need.purpose == purpose && !self.has(need));
        lacking.map(|need| need.name).collect()
    }
}

impl Purpose {
    /// What follows when a permission for this purpose is missing.
    pub fn when_missing(self) -> &'static str {
        match self {
            Self::Turns => "no game can be played",
            Self::Threads => "no game or log can have a new thread",
            Self::LogThreads => "logs go in the channel and not in a thread",
        }
    }
}

pub fn invite_link(application: ApplicationId) -> String {
    let needs = Access { kind: ChannelType::Text, granted: Permissions::empty() }.needs();
    let needed = needs.iter().map(|need| need.permission).collect::<Permissions>().bits();
    format!(
        "https://discord.com/oauth2/authorize?client_id={application}&scope=bot+applications.commands&permissions={needed}"
    )
}
