//! The Discord front: interactions in, the outbox's posts out.

mod clicks;
mod commands;
mod connect;
mod control;
mod courier;
mod duties;
mod events;
mod message;
mod monitor;
mod pace;
mod pages;
mod panel;
mod permissions;
mod posts;
mod request;
mod throttle;

use std::num::NonZeroUsize;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use lru::LruCache;
use serenity::all::Http;
use tokio_util::task::TaskTracker;

pub use connect::run;

use crate::record::InteractionId;
use crate::table::{NewGame, Table};

const MOST_THREAD_OFFERS: NonZeroUsize = NonZeroUsize::new(256).unwrap();

/// What every handler shares.
struct Bot {
    table: Arc<Table>,
    downloads: reqwest::Client,
    /// For requests made with an interaction's token. Discord limits each token apart, but serenity's limiter would
    /// count them all in one bucket, so this client has none.
    exempt: Http,
    edit_tokens: pace::EditTokens,
    throttle: throttle::Throttle,
    monitor: monitor::Monitor,
    /// Work in hand, which a shutdown waits for.
    tasks: TaskTracker,
    /// Games that were refused a busy channel, kept in case their caller takes the offer of a thread.
    thread_offers: Mutex<LruCache<InteractionId, NewGame>>,
}

impl Bot {
    fn new(table: Table, downloads: reqwest::Client, exempt: Http) -> Self {
        Self {
            table: Arc::new(table),
            downloads,
            exempt,
            edit_tokens: Default::default(),
            throttle: Default::default(),
            monitor: Default::default(),
            tasks: TaskTracker::new(),
            thread_offers: Mutex::new(LruCache::new(MOST_THREAD_OFFERS)),
        }
    }
}

/// Locks what a panic cannot leave half changed.
fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

type Context<'a> = poise::ApplicationContext<'a, Arc<Bot>, anyhow::Error>;
type Command = poise::Command<Arc<Bot>, anyhow::Error>;

/// One of Discord's ids as the table stores it.
fn stored(id: impl Into<u64>) -> i64 {
    id.into().cast_signed()
}

/// A stored id as Discord's type for it.
fn snowflake<T: From<u64>>(id: i64) -> T {
    T::from(id.cast_unsigned())
}
