//! Keeping within the 50 requests a second that Discord allows a bot.

use std::sync::Arc;
use std::time::{Duration, SystemTime};

use serenity::all::Http;
use tokio::time::{Interval, MissedTickBehavior};
use tokio_util::sync::CancellationToken;

use super::bot::Bot;
use crate::record::Lane;

/// This makes under 48 a second, which leaves room for requests that reach Discord in a bunch.
const REQUEST_GAP: Duration = Duration::from_millis(21);

const PRUNE_EVERY: Duration = Duration::from_secs(30);

pub struct RateLimiter {
    ticks: tokio::sync::Mutex<Interval>,
    /// Only the holder of this may queue for a tick with a low-priority post, so turn messages go first.
    low_priority_queue: tokio::sync::Mutex<()>,
}

impl RateLimiter {
    pub fn new() -> Self {
        let mut ticks = tokio::time::interval(REQUEST_GAP);
        ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
        Self { ticks: ticks.into(), low_priority_queue: ().into() }
    }

    /// Waits until a request may be made for a post.
    pub async fn wait(&self, lane: Lane) {
        let _first_in_queue = if lane.low_priority { Some(self.low_priority_queue.lock().await) } else { None };
        self.wait_for_tick().await;
    }

    /// Waits until any other request may be made with the bot's token.
    pub async fn wait_for_tick(&self) {
        self.ticks.lock().await.tick().await;
    }
}

/// Drops serenity's idle rate-limit buckets from time to time. It would keep one for every route that it ever used.
pub async fn prune_buckets(bot: Arc<Bot>, stop: CancellationToken) {
    while stop.run_until_cancelled(tokio::time::sleep(PRUNE_EVERY)).await.is_some() {
        forget_idle_buckets(&bot.http).await;
    }
}

async fn forget_idle_buckets(http: &Http) {
    let Some(limiter) = &http.ratelimiter else { return };
    limiter.routes().write().await.retain(|_, bucket| {
        let is_running = |reset: Option<SystemTime>| reset.is_some_and(|reset| reset > SystemTime::now());
        Arc::strong_count(bucket) > 1 || bucket.try_lock().is_ok_and(|bucket| is_running(bucket.reset()))
    });
}
