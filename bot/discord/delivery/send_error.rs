//! Sorting Discord's errors by what can be done about them.

use serenity::all::{HttpError, StatusCode};

use crate::error::Error;

/// Discord's error codes.
mod code {
    pub const UNKNOWN_CHANNEL: isize = 10003;
    pub const UNKNOWN_GUILD: isize = 10004;
    pub const UNKNOWN_MESSAGE: isize = 10008;
    pub const SLOW_DOWN: [isize; 3] = [20016, 20028, 20029];
    pub const EDITED_TOO_OFTEN: isize = 30046;
    pub const THREAD_ARCHIVED: isize = 50083;
    pub const HAS_THREAD: isize = 160_004;
    pub const THREAD_LOCKED: isize = 160_005;
}

/// Why a post was not sent. Each kind has its own remedy.
#[derive(Debug)]
pub enum SendError {
    /// The network or Discord failed, and a later try may work.
    Temporary(String),
    ChannelGone,
    MessageGone,
    Archived,
    HasThread,
    Forbidden,
    /// Discord will never accept this post.
    Rejected(String),
    /// The bot itself failed to make the message.
    NotComposed(Error),
}

impl From<Error> for SendError {
    fn from(error: Error) -> Self {
        Self::NotComposed(error)
    }
}

impl From<serenity::Error> for SendError {
    fn from(error: serenity::Error) -> Self {
        let response = match &error {
            serenity::Error::Http(HttpError::UnsuccessfulRequest(response)) => response,
            serenity::Error::Model(_) => return Self::Rejected(error.to_string()),
            _ => return Self::Temporary(error.to_string()),
        };
        match (response.error.code, response.status_code) {
            (code::UNKNOWN_CHANNEL | code::UNKNOWN_GUILD, _) => Self::ChannelGone,
            (code::UNKNOWN_MESSAGE | code::EDITED_TOO_OFTEN, _) => Self::MessageGone,
            (code::THREAD_ARCHIVED, _) => Self::Archived,
            (code::HAS_THREAD, _) => Self::HasThread,
            (code, _) if code::SLOW_DOWN.contains(&code) => Self::Temporary(error.to_string()),
            (code::THREAD_LOCKED, _) | (_, StatusCode::FORBIDDEN) => Self::Forbidden,
            (_, StatusCode::BAD_REQUEST | StatusCode::NOT_FOUND | StatusCode::PAYLOAD_TOO_LARGE) => {
                Self::Rejected(error.to_string())
            }
            _ => Self::Temporary(error.to_string()),
        }
    }
}
