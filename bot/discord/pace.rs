//! Keeping within the 50 requests a second that Discord allows a bot.

use std::num::NonZeroUsize;
use std::time::{Duration, Instant};

use lru::LruCache;
use tokio::sync::Mutex;
use tokio::time::{Interval, MissedTickBehavior};

use super::lock;
use crate::record::{Lane, MessageId};

/// 45 a second, which leaves room for the requests that commands make themselves.
const REQUEST_GAP: Duration = Duration::from_millis(22);
/// A minute short of a token's life.
const TOKEN_LIFE: Duration = Duration::from_secs(14 * 60);
const MOST_TOKENS: NonZeroUsize = NonZeroUsize::new(8192).unwrap();

pub struct Pace {
    beat: Mutex<Interval>,
    /// Only one post from the second lanes queues for the beat at a time, so turns go first.
    side_door: Mutex<()>,
}

impl Pace {
    pub fn new() -> Self {
        let mut beat = tokio::time::interval(REQUEST_GAP);
        beat.set_missed_tick_behavior(MissedTickBehavior::Delay);
        Self { beat: Mutex::new(beat), side_door: Mutex::new(()) }
    }

    /// Waits until a request may be made.
    pub async fn wait(&self, lane: Lane) {
        let _in_the_door = if lane.aside { Some(self.side_door.lock().await) } else { None };
        self.beat.lock().await.tick().await;
    }
}

/// The tokens of recent taps on turn messages. Each can edit its message, and such edits are outside the limit.
pub struct EditTokens(std::sync::Mutex<LruCache<MessageId, (String, Instant)>>);

impl Default for EditTokens {
    fn default() -> Self {
        Self(LruCache::new(MOST_TOKENS).into())
    }
}

impl EditTokens {
    pub fn keep(&self, message: MessageId, token: &str) {
        lock(&self.0).put(message, (token.to_owned(), Instant::now()));
    }

    pub fn get(&self, message: MessageId) -> Option<String> {
        lock(&self.0).get(&message).filter(|(_, made)| made.elapsed() < TOKEN_LIFE).map(|(token, _)| token.clone())
    }

    pub fn forget(&self, message: MessageId) {
        lock(&self.0).pop(&message);
    }
}
