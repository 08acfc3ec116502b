//! Where the gateway is, and how often the bot may still log in to it.

use std::time::Duration;

use serenity::all::Http;

use super::rest;
use super::send_error::SendError;

/// Discord resets the token of a bot that logs in too often, so the bot stops this far short of the limit.
const SPARE_LOGINS: u64 = 10;

pub struct Gateway {
    pub url: String,
    pub shards: u32,
    pub logins_left: u64,
    logins_renewed_in: Duration,
}

impl Gateway {
    pub async fn find(http: &Http) -> Result<Self, SendError> {
        let found = rest::call(http.get_bot_gateway()).await?;
        Ok(Self {
            url: found.url,
            shards: found.shards.max(1),
            logins_left: found.session_start_limit.remaining,
            logins_renewed_in: Duration::from_millis(found.session_start_limit.reset_after),
        })
    }

    /// How long the bot must wait before it logs in, if it has too few logins left.
    pub fn wait_for_logins(&self) -> Option<Duration> {
        (self.logins_left < u64::from(self.shards) + SPARE_LOGINS).then_some(self.logins_renewed_in)
    }
}
