//! What every handler shares.

use std::collections::HashMap;
use std::num::NonZeroUsize;
use std::sync::{Arc, Mutex};

use lru::LruCache;
use serenity::all::Http;
use tokio::task::AbortHandle;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use super::club::Places;
use super::edit_tokens::EditTokens;
use super::metrics::Metrics;
use super::rate_limit::RateLimiter;
use super::rest;
use crate::app::App;
use crate::lock::lock;
use crate::record::{InteractionId, UserId};
use crate::table::NewGame;
use crate::throttle::Throttle;

const MAX_THREAD_OFFERS: NonZeroUsize = NonZeroUsize::new(256).unwrap();

/// What every handler shares.
pub struct Bot {
    pub app: App,
    pub downloads: reqwest::Client,
    /// The client for requests made with the bot's token. It is not the gateway's, because serenity takes over the
    /// rate-limit callback of that one.
    pub http: Http,
    /// The client for requests made with an interaction's token.
    pub interaction_http: Arc<Http>,
    pub edit_tokens: EditTokens,
    pub limiter: RateLimiter,
    pub places: Places,
    /// A server's searches for a game take turns at one of these.
    pub seeking: [tokio::sync::Mutex<()>; 32],
    pub throttle: Throttle,
    pub metrics: Metrics,
    /// The work in progress, which a shutdown waits for.
    pub tasks: TaskTracker,
    /// It is cancelled when Discord stops accepting the bot's token, which stops the bot.
    pub token_refused: CancellationToken,
    /// The games that were refused a busy channel, kept in case their caller accepts the offer of a thread.
    pub thread_offers: Mutex<LruCache<InteractionId, NewGame>>,
    /// For each user, the task that keeps their latest slow reply up to date.
    followers: Mutex<HashMap<UserId, AbortHandle>>,
}

impl Bot {
    pub fn new(app: App, token: &str, web: reqwest::Client) -> Self {
        Self {
            app,
            http: rest::bot_client(token, &web),
            interaction_http: Arc::new(rest::interaction_client(token, &web)),
            downloads: web,
            edit_tokens: Default::default(),
            limiter: RateLimiter::new(),
            places: Places::default(),
            seeking: Default::default(),
            throttle: Default::default(),
            metrics: Default::default(),
            tasks: TaskTracker::new(),
            token_refused: CancellationToken::new(),
            thread_offers: Mutex::new(LruCache::new(MAX_THREAD_OFFERS)),
            followers: Mutex::default(),
        }
    }

    /// Starts a task for a user, in place of any that they had.
    pub fn follow(&self, user: UserId, task: impl Future<Output = ()> + Send + 'static) {
        let mut followers = lock(&self.followers);
        followers.retain(|_, follower| !follower.is_finished());
        if let Some(earlier) = followers.insert(user, tokio::spawn(task).abort_handle()) {
            earlier.abort();
        }
    }
}

pub type Context<'a> = poise::ApplicationContext<'a, Arc<Bot>, anyhow::Error>;
pub type Command = poise::Command<Arc<Bot>, anyhow::Error>;
pub type Failure<'a> = poise::FrameworkError<'a, Arc<Bot>, anyhow::Error>;
