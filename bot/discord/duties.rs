//! The work that nobody asks for: the computer's turns, the clock, and tidying up.

use std::collections::HashSet;
use std::fmt::Display;
use std::hash::Hash;
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use serenity::all::{ConnectionStage, Http, ShardManager};
use tokio::task::JoinSet;
use tokio_util::sync::CancellationToken;

use super::Bot;
use crate::record::{Clock, HOUR, SystemClock};
use crate::table::{Answer, Refusal, contained};

const LOOK_EVERY: Duration = Duration::from_secs(1);
/// So that a busy bot looks once for several commits.
const LEAST_BETWEEN_LOOKS: Duration = Duration::from_millis(20);
const REST_AFTER_FAILURE: Duration = Duration::from_secs(10);
/// In seconds. A crash charges the players this much of the outage less, never more.
const MARK_UP_EVERY: i64 = 30;

/// Runs queues of work side by side, each in its own order.
pub struct Lanes;

impl Lanes {
    /// Whenever the table changes, starts a lane for each key that `waiting` lists. A lane repeats `step` until that
    /// says there was nothing to do.
    pub async fn run<K, Waiting, Step>(
        bot: &Bot,
        stop: &CancellationToken,
        waiting: impl Fn() -> Waiting,
        step: impl Fn(K) -> Step + Clone + Send + 'static,
    ) where
        K: Copy + Display + Eq + Hash + Send + Sync + 'static,
        Waiting: Future<Output = Answer<Vec<K>>>,
        Step: Future<Output = Answer<bool>> + Send + 'static,
    {
        let (mut changes, mut lanes, mut busy) = (bot.table.changes(), JoinSet::new(), HashSet::new());
        while !stop.is_cancelled() {
            let keys = waiting().await.inspect_err(|failure| tracing::error!("looking for work failed: {failure}"));
            for key in keys.unwrap_or_default().into_iter().filter(|&key| busy.insert(key)) {
                lanes.spawn(Self::lane(key, step.clone(), stop.clone()));
            }
            tokio::time::sleep(LEAST_BETWEEN_LOOKS).await;
            tokio::select! {
                Some(Ok(key)) = lanes.join_next() => drop(busy.remove(&key)),
                _ = changes.changed() => {}
                () = tokio::time::sleep(LOOK_EVERY) => {}
                () = stop.cancelled() => {}
            }
            while let Some(Ok(key)) = lanes.try_join_next() {
                busy.remove(&key);
            }
        }
        lanes.join_all().await;
    }

    async fn lane<K: Copy + Display, Step>(key: K, step: impl Fn(K) -> Step, stop: CancellationToken) -> K
    where
        Step: Future<Output = Answer<bool>>,
    {
        while !stop.is_cancelled() {
            match contained(step(key)).await {
                Ok(true) => {}
                Ok(false) => break,
                Err(failure) => {
                    tracing::error!("work on {key} failed: {failure}");
                    stop.run_until_cancelled(tokio::time::sleep(REST_AFTER_FAILURE)).await;
                    break;
                }
            }
        }
        key
    }
}

pub async fn play_computers(bot: Arc<Bot>, stop: CancellationToken) {
    let table = bot.table.clone();
    let play = move |game| {
        let table = table.clone();
        async move {
            let played = contained(table.play_computer(game)).await;
            if played.as_ref().is_err_and(|failure| !matches!(failure, Refusal::Unsaved(..))) {
                table.postpone(game).await?;
            }
            played
        }
    };
    Lanes::run(&bot, &stop, || bot.table.games_for_computer(), play).await;
}

pub async fn keep_time(bot: Arc<Bot>, http: Arc<Http>, shards: Arc<ShardManager>, stop: CancellationToken) {
    let (mut marked, mut tidied, mut was_connected) = (SystemClock.now(), 0, false);
    while stop.run_until_cancelled(tokio::time::sleep(LOOK_EVERY)).await.is_some() {
        let stages: Vec<_> = shards.runners.lock().await.values().map(|runner| runner.stage).collect();
        let connected = !stages.is_empty() && stages.iter().all(|&stage| stage == ConnectionStage::Connected);
        let now = SystemClock.now();
        bot.monitor.connected.set(connected.into());
        let round = async {
            if now - marked >= MARK_UP_EVERY || connected != was_connected || bot.monitor.cannot_write.get() == 1 {
                // Players cannot move while the bot is cut off from Discord or its disk, or while its machine sleeps.
                let noted = bot.table.mark_up(!was_connected || now - marked > 3 * MARK_UP_EVERY).await;
                bot.monitor.cannot_write.set(noted.is_err().into());
                noted?;
                (marked, was_connected) = (now, connected);
                forget_idle_buckets(&http).await;
            }
            if now - tidied >= HOUR && connected {
                bot.table.tidy().await?;
                tidied = now;
            }
            if connected { bot.table.tick().await } else { Ok(()) }
        };
        if let Err(failure) = contained(round).await {
            tracing::error!("keeping time failed: {failure}");
        }
    }
}

/// Serenity keeps a rate-limit bucket for every interaction that it ever answered.
async fn forget_idle_buckets(http: &Http) {
    let Some(limiter) = &http.ratelimiter else { return };
    limiter.routes().write().await.retain(|_, bucket| {
        let is_running = |reset: Option<SystemTime>| reset.is_some_and(|reset| reset > SystemTime::now());
        Arc::strong_count(bucket) > 1 || bucket.try_lock().is_ok_and(|bucket| is_running(bucket.reset()))
    });
}
