//! Sorting the failures of requests to Discord by what can be done about them.

use std::error::Error as _;
use std::time::Duration;

use serenity::all::{ErrorResponse, HttpError, StatusCode};

use crate::error::{Error, NoThread};

/// Discord's error codes.
mod code {
    pub const UNKNOWN_CHANNEL: isize = 10003;
    pub const UNKNOWN_GUILD: isize = 10004;
    pub const UNKNOWN_MESSAGE: isize = 10008;
    pub const SLOW_DOWN: [isize; 3] = [20016, 20028, 20029];
    pub const EDITED_TOO_OFTEN: isize = 30046;
    pub const NO_ACCESS: isize = 50001;
    pub const DIRECT_MESSAGES_CLOSED: [isize; 2] = [50007, 50278];
    pub const MISSING_PERMISSION: isize = 50013;
    pub const WRONG_CHANNEL_KIND: isize = 50024;
    pub const INTERACTION_TOKEN_EXPIRED: isize = 50027;
    pub const THREAD_ARCHIVED: isize = 50083;
    pub const HAS_THREAD: isize = 160_004;
    pub const THREAD_LOCKED: isize = 160_005;
    pub const THREAD_CAP: isize = 160_006;
    pub const BLOCKED_BY_MODERATION: [isize; 3] = [200_000, 200_001, 240_000];
}

/// Why a request came to nothing. Each kind has its own remedy.
#[derive(Debug, thiserror::Error)]
pub enum SendError {
    /// The network or Discord failed, and a later try may work.
    #[error("{0}")]
    Temporary(String),
    #[error("Discord did not answer in time")]
    TimedOut,
    #[error("Discord asks for a wait of {} s", .0.as_secs())]
    RateLimited(Duration),
    #[error("the channel does not exist")]
    ChannelGone,
    #[error("the message is gone, or can be edited no more")]
    MessageGone,
    #[error("the thread is archived")]
    Archived,
    #[error("the message has a thread already")]
    HasThread,
    #[error("the server has too many active threads")]
    ThreadCap,
    #[error("this kind of channel does not allow it")]
    WrongChannelKind,
    /// Only someone in the server can put this right.
    #[error("the bot lacks a permission there, or the thread is locked")]
    Forbidden,
    #[error("Discord refused the bot's token")]
    TokenRefused,
    /// The request was carried out, so it must not be made again.
    #[error("Discord's answer could not be read ({0})")]
    UnreadableAnswer(String),
    /// Discord will never accept this request.
    #[error("{0}")]
    Rejected(String),
    /// The bot itself failed to make the message.
    #[error(transparent)]
    NotComposed(#[from] Error),
}

impl SendError {
    /// Why a thread cannot be used, if this failure is one that will not pass by itself.
    pub fn rules_out_thread(&self) -> Option<NoThread> {
        match self {
            Self::ChannelGone | Self::MessageGone => Some(NoThread::Deleted),
            Self::ThreadCap => Some(NoThread::ServerAtCap),
            Self::WrongChannelKind => Some(NoThread::KindOfChannel),
            Self::Forbidden => Some(NoThread::Forbidden),
            Self::Rejected(_) | Self::Archived => Some(NoThread::Refused),
            _ => None,
        }
    }

    fn of_response(response: &ErrorResponse, error: &serenity::Error) -> Self {
        let words = match response.error.code {
            // The body was not Discord's JSON, so it came from something on the way, such as Cloudflare.
            ..0 => format!("HTTP {}, from a server in front of Discord", response.status_code),
            code => format!("HTTP {}, code {code}: {error}", response.status_code),
        };
        match (response.error.code, response.status_code) {
            (code::UNKNOWN_CHANNEL | code::UNKNOWN_GUILD, _) => Self::ChannelGone,
            (code::UNKNOWN_MESSAGE | code::EDITED_TOO_OFTEN, _) => Self::MessageGone,
            (code::THREAD_ARCHIVED, _) => Self::Archived,
            (code::HAS_THREAD, _) => Self::HasThread,
            (code::THREAD_CAP, _) => Self::ThreadCap,
            (code::WRONG_CHANNEL_KIND, _) => Self::WrongChannelKind,
            (code::NO_ACCESS | code::MISSING_PERMISSION | code::THREAD_LOCKED, _) => Self::Forbidden,
            (code, _) if code::DIRECT_MESSAGES_CLOSED.contains(&code) => Self::Forbidden,
            (code, _) if code::SLOW_DOWN.contains(&code) => Self::Temporary(words),
            (code, _) if code::BLOCKED_BY_MODERATION.contains(&code) => Self::Rejected(words),
            (code::INTERACTION_TOKEN_EXPIRED, _) => Self::Rejected(words),
            (0.., StatusCode::UNAUTHORIZED) => Self::TokenRefused,
            (0.., StatusCode::BAD_REQUEST | StatusCode::NOT_FOUND) | (_, StatusCode::PAYLOAD_TOO_LARGE) => {
                Self::Rejected(words)
            }
            _ => Self::Temporary(words),
        }
    }
}

impl From<serenity::Error> for SendError {
    fn from(error: serenity::Error) -> Self {
        match &error {
            serenity::Error::Http(HttpError::UnsuccessfulRequest(response)) => Self::of_response(response, &error),
            serenity::Error::Http(HttpError::Request(network)) => Self::Temporary(network_cause(network)),
            serenity::Error::Json(cause) => Self::UnreadableAnswer(cause.to_string()),
            serenity::Error::Model(_) => Self::Rejected(error.to_string()),
            _ => Self::Temporary(error.to_string()),
        }
    }
}

/// The causes of a network error. Its own words are left out, because they hold the address, which may hold a token.
pub fn network_cause(error: &reqwest::Error) -> String {
    let causes = std::iter::successors(error.source(), |&cause| cause.source()).map(ToString::to_string);
    causes.reduce(|outer, inner| format!("{outer}: {inner}")).unwrap_or_else(|| "the request failed".to_owned())
}
