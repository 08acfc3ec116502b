//! The tokens of recent taps on turn messages. Each can edit its message or follow it with another, and Discord's
//! global rate limit counts neither.

use std::num::NonZeroUsize;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use lru::LruCache;

use crate::lock::lock;
use crate::record::MessageId;

/// Discord honours a token for 15 minutes, and this leaves one to spare.
const TOKEN_LIFETIME: Duration = Duration::from_secs(14 * 60);

const MAX_TOKENS: NonZeroUsize = NonZeroUsize::new(8192).unwrap();

pub struct EditTokens(Mutex<LruCache<MessageId, (String, Instant)>>);

impl Default for EditTokens {
    fn default() -> Self {
        Self(LruCache::new(MAX_TOKENS).into())
    }
}

impl EditTokens {
    pub fn keep(&self, message: MessageId, token: &str) {
        lock(&self.0).put(message, (token.to_owned(), Instant::now()));
    }

    pub fn get(&self, message: MessageId) -> Option<String> {
        lock(&self.0).get(&message).filter(|(_, made)| made.elapsed() < TOKEN_LIFETIME).map(|(token, _)| token.clone())
    }

    pub fn forget(&self, message: MessageId) {
        lock(&self.0).pop(&message);
    }
}
