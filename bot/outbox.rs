//! The posts that wait to be sent, and their retries.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use crate::changes::Change;
use crate::error::{Error, Result};
use crate::load::load_game;
use crate::record::{ChannelId, Game, GuildId, Lane, Now, Post, PostIds, Stage};
use crate::services::Services;
use crate::store::{Db, OutboxRow, ReadyLane};
use crate::table::{Fate, Table};

const MAX_BACK_OFF_SECONDS: i64 = 300;

/// This is more lanes than are ever sent at once, and few enough that a backlog costs neither time nor memory.
const LANES_AT_ONCE: u32 = 64;
const REPLAYS_AT_ONCE: usize = 4;
/// Past this, games end faster than their replays can be drawn, and the oldest result goes without. `/replay` still gives it.
const MAX_WAITING_REPLAYS: u32 = 64;

/// The oldest of the low-priority lanes that are ready. Replays are kept apart, or the logs would wait behind them.
struct Backlog {
    logs: Vec<ReadyLane>,
    replays: Vec<ReadyLane>,
}

impl Backlog {
    async fn of(db: &mut Db, now: i64) -> Result<Self> {
        // Replays pass their limit while one is being drawn, and must not then crowd the logs out of the count.
        let lanes = db.ready_lanes(true, now, LANES_AT_ONCE + 2 * MAX_WAITING_REPLAYS).await?;
        let (replays, logs) = lanes.into_iter().partition(|lane| lane.draws_replay);
        Ok(Self { logs, replays })
    }

    fn has_too_many_logs(&self) -> bool {
        self.logs.len() >= LANES_AT_ONCE as usize
    }

    fn has_too_many_replays(&self) -> bool {
        self.replays.len() > MAX_WAITING_REPLAYS as usize
    }
}

/// The first post waiting in a lane.
pub struct Delivery {
    row: OutboxRow,
    may_start_clock: bool,
    /// Whether this is the first try at a turn message while the logs are far behind, and need every request.
    pub spares_requests: bool,
    pub lane: Lane,
    pub post: Post,
    /// The game, with the deadline that it will have if this post is delivered now.
    pub game: Game,
    pub now: Now,
}

impl Delivery {
    /// An id that is the same each time this post is tried, and different for every other post.
    pub fn nonce(&self) -> String {
        format!("{}{:x}", &self.game.seed.hash()[..8], self.row.id)
    }

    /// How often the bot has failed to make this message. Discord's failures are not counted.
    pub fn compose_failures(&self) -> u32 {
        self.row.compose_failures
    }
}

/// The queue of posts. The table fills it, and a front empties it.
/// What the front reports of each post also starts and stops its game's clock.
#[derive(Clone)]
pub struct Outbox {
    services: Arc<Services>,
    table: Table,
    /// What the last look at the low-priority lanes found.
    logs_are_behind: Arc<AtomicBool>,
}

impl Outbox {
    pub fn new(services: Arc<Services>, table: Table) -> Self {
        Self { services, table, logs_are_behind: Arc::default() }
    }

    /// Notes that any waiting log entry may have been on its way when the bot last stopped.
    pub async fn resume(&self) -> Result<()> {
        let mut db = self.services.store.write().await?;
        db.count_low_priority_as_tried().await?;
        Ok(db.commit().await?)
    }

    /// The lanes of turns and notices to work on now, which are those that have waited longest.
    pub async fn ready_main_lanes(&self) -> Result<Vec<Lane>> {
        let (mut db, now) = (self.services.store.read().await?, self.services.clock.now());
        Ok(db.ready_lanes(false, now, LANES_AT_ONCE).await?.into_iter().map(|lane| Lane::main(lane.channel)).collect())
    }

    /// The same for logs, and for replays.
    pub async fn ready_low_priority_lanes(&self) -> Result<Vec<Lane>> {
        let backlog = Backlog::of(&mut self.services.store.read().await?, self.services.clock.now()).await?;
        self.logs_are_behind.store(backlog.has_too_many_logs(), Relaxed);
        let Backlog { logs, replays } = backlog;
        let lanes = logs.into_iter().take(LANES_AT_ONCE as usize).chain(replays.into_iter().take(REPLAYS_AT_ONCE));
        Ok(lanes.map(|lane| Lane { channel: lane.channel, low_priority: true }).collect())
    }

    /// The first post of a lane, if it may be sent now. Outdated reminders, unreadable posts and a glut of replays are
    /// dropped, and a log entry is joined by those that wait behind it.
    pub async fn next_delivery(&self, lane: Lane) -> Result<Option<Delivery>> {
        let mut may_join = true;
        loop {
            let mut db = self.services.store.read().await?;
            let now = self.services.now_in(&mut db).await?;
            let Some(row) = db.next_post(lane, now.unix).await? else { return Ok(None) };
            // A post that has been tried may have arrived, and its nonce would then hide whatever was added to it.
            if lane.low_priority && row.attempts == 0 && may_join && db.log_after(&row).await?.is_some() {
                drop(db);
                let mut db = self.services.store.write().await?;
                while db.join_next_log(&row).await? {}
                db.commit().await?;
                may_join = false;
                continue;
            }
            match (row.post(), load_game(&mut db, row.game).await) {
                (Ok(post), Ok(game)) if game.has_outdated(&post) => {}
                (Ok(Post::Replay { last_turn: None, .. }), _)
                    if Backlog::of(&mut db, now.unix).await?.has_too_many_replays() =>
                {
                    tracing::warn!(game = %row.game, "too many replays wait, so a result goes without its own");
                }
                (Ok(post), Ok(mut game)) => {
                    let may_start_clock = game.table_state.clock.waits_for_post();
                    if game.table_state.stage == Stage::Playing {
                        game.update_clock(now, false);
                    }
                    let is_new_turn = matches!(post, Post::Turn { .. }) && row.attempts == 0;
                    let spares_requests = is_new_turn && self.logs_are_behind.load(Relaxed);
                    return Ok(Some(Delivery { row, may_start_clock, spares_requests, lane, post, game, now }));
                }
                (_, Err(failure @ (Error::Internal(_) | Error::Outage(..)))) => return Err(failure),
                _ => tracing::error!(game = %row.game, "a post cannot be read, and is dropped"),
            }
            let mut db = self.services.store.write().await?;
            db.remove_post(&row).await?;
            self.table.commit_delivery(db, row.game, Fate::Unsent).await?;
        }
    }

    /// Finishes a delivery, noting where it went. `next` is sent straight after it.
    pub async fn delivered(&self, delivery: &Delivery, post_ids: PostIds, next: Option<Post>) -> Result<()> {
        let mut db = self.services.store.write().await?;
        if let (&Post::Log { from, .. }, Some(message)) = (&delivery.post, post_ids.new_log_message) {
            db.save_log_message(delivery.game.id, from, message).await?;
        } else if post_ids != delivery.game.post_ids {
            db.save_post_ids(delivery.game.id, delivery.game.post_ids, post_ids).await?;
        }
        match next {
            Some(post) => db.replace_post(&delivery.row, &post).await?,
            None => db.remove_post(&delivery.row).await?,
        }
        self.finish(db, delivery, Fate::Sent(&delivery.post, delivery.now.unix)).await
    }

    /// Gives a post up. If it would have told a player to move, they are sent a plain notice instead.
    pub async fn dropped(&self, delivery: &Delivery) -> Result<()> {
        let mut db = self.services.store.write().await?;
        db.remove_post(&delivery.row).await?;
        self.finish(db, delivery, Fate::Dropped(&delivery.post)).await
    }

    async fn finish(&self, db: Db, delivery: &Delivery, fate: Fate<'_>) -> Result<()> {
        if delivery.may_start_clock {
            self.table.commit_delivery(db, delivery.game.id, fate).await
        } else {
            self.services.commit(db, Change::Game(delivery.game.id)).await
        }
    }

    /// Tries a delivery again later, waiting twice as long each time, and for `at_least` seconds.
    pub async fn retry_later(&self, delivery: &Delivery, at_least: i64) -> Result<()> {
        let db = self.services.store.write().await?;
        self.delay(db, delivery, Some(self.back_off(delivery.row.attempts, at_least))).await
    }

    /// Counts a failure of the bot to make a message, and tries it again later.
    pub async fn retry_composing(&self, delivery: &Delivery) -> Result<()> {
        let mut db = self.services.store.write().await?;
        db.count_compose_failure(&delivery.row).await?;
        self.delay(db, delivery, Some(self.back_off(delivery.row.compose_failures, 0))).await
    }

    /// The Unix time of the next try.
    fn back_off(&self, failures: u32, at_least: i64) -> i64 {
        self.services.clock.now() + 2_i64.saturating_pow(failures).min(MAX_BACK_OFF_SECONDS).max(at_least)
    }

    /// Holds a channel's posts until they are released, because trying again would only be refused again.
    pub async fn hold(&self, delivery: &Delivery) -> Result<()> {
        self.delay(self.services.store.write().await?, delivery, None).await
    }

    async fn delay(&self, mut db: Db, delivery: &Delivery, until: Option<i64>) -> Result<()> {
        db.delay_post(&delivery.row, until).await?;
        self.table.commit_delivery(db, delivery.game.id, Fate::Unsent).await
    }

    /// Moves the game's log to the low-priority lane, so that its other posts do not wait behind it.
    pub async fn set_log_aside(&self, delivery: &Delivery) -> Result<()> {
        let mut db = self.services.store.write().await?;
        db.set_log_aside(delivery.game.id).await?;
        self.table.commit_delivery(db, delivery.game.id, Fate::Unsent).await
    }

    /// Lets a channel's held posts be tried again.
    pub async fn release(&self, channel: ChannelId) -> Result<()> {
        let is_held = self.services.store.read().await?.is_held(channel).await?;
        self.release_channels(if is_held { vec![channel] } else { Vec::new() }).await
    }

    /// Lets a server's held posts be tried again.
    pub async fn release_guild(&self, guild: GuildId) -> Result<()> {
        let channels = self.services.store.read().await?.held_channels(Some(guild)).await?;
        self.release_channels(channels).await
    }

    /// Lets every held post be tried again.
    pub async fn release_all(&self) -> Result<()> {
        let channels = self.services.store.read().await?.held_channels(None).await?;
        self.release_channels(channels).await
    }

    async fn release_channels(&self, channels: Vec<ChannelId>) -> Result<()> {
        if channels.is_empty() {
            return Ok(());
        }
        let mut db = self.services.store.write().await?;
        for channel in channels {
            db.release_channel(channel).await?;
        }
        self.services.commit(db, Change::Unknown).await
    }
}
