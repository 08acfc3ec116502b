//! Stopping a loop of logins. Serenity answers most closed connections by logging in again, for ever, and Discord
//! resets the token of a bot that logs in 1,000 times in a day.

use std::time::Duration;

use anyhow::anyhow;
use serenity::all::Http;
use tokio::sync::Mutex;

use super::gateway::Gateway;
use super::health::Health;
use super::rest::WRONG_TOKEN;
use super::send_error::SendError;

const LOOK_EVERY: Duration = Duration::from_secs(5);
/// While all is well, Discord is asked for its count of logins at only one look in so many.
const LOOKS_BETWEEN_COUNTS: u32 = 12;
/// More logins than this for each shard, with no calm between them, are a loop.
const MAX_LOGINS_IN_A_ROW: u64 = 3;
const FIRST_PAUSE: Duration = Duration::from_mins(1);
const LONGEST_PAUSE: Duration = Duration::from_mins(15);

/// Slows the logins down while they fail, and returns only when no login could work.
/// Serenity locks `address` for each new connection, so holding that lock holds them all back.
pub async fn watch_logins(http: &Http, health: &Health, address: &Mutex<String>, at_start: &Gateway) -> anyhow::Error {
    let (mut logins_left, mut in_a_row, mut pause) = (at_start.logins_left, 0, FIRST_PAUSE);
    loop {
        let connected = stays_connected(health).await;
        let gateway = match Gateway::find(http).await {
            Ok(gateway) => gateway,
            Err(SendError::TokenRefused) => return anyhow!(WRONG_TOKEN),
            Err(_) => continue,
        };
        let new_logins = logins_left.saturating_sub(gateway.logins_left);
        (logins_left, in_a_row) = (gateway.logins_left, in_a_row + new_logins);
        if connected && new_logins == 0 {
            (in_a_row, pause) = (0, FIRST_PAUSE);
        }
        let is_loop = new_logins > 0 && in_a_row > MAX_LOGINS_IN_A_ROW * u64::from(at_start.shards);
        if is_loop && gateway.shards > at_start.shards {
            return anyhow!("Discord wants {} shards now. Start the bot again, and it will use them.", gateway.shards);
        }
        let wait = match gateway.wait_for_logins().filter(|_| is_loop || !connected) {
            Some(until_renewed) => until_renewed,
            None if is_loop => pause,
            None => continue,
        };
        let _holds_logins_back = address.lock().await;
        tracing::warn!(logins_left, ?wait, "Discord keeps closing the connection, so the bot waits to log in again");
        tokio::time::sleep(wait).await;
        pause = (pause * 2).min(LONGEST_PAUSE);
    }
}

/// Waits until it is time to count the logins, which is sooner if a shard is not connected.
async fn stays_connected(health: &Health) -> bool {
    for _ in 0..LOOKS_BETWEEN_COUNTS {
        tokio::time::sleep(LOOK_EVERY).await;
        if !health.is_connected().await {
            return false;
        }
    }
    true
}
