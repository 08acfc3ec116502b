//! The posts that wait to be sent, and their retries.

use std::sync::Arc;

use crate::changes::Change;
use crate::error::{Error, Result};
use crate::load::load_game;
use crate::record::{ChannelId, Game, Lane, Now, Post, PostIds};
use crate::services::Services;
use crate::store::OutboxRow;

const MAX_BACK_OFF_SECONDS: i64 = 300;

/// The first post waiting in a lane.
pub struct Delivery {
    row: OutboxRow,
    pub lane: Lane,
    pub post: Post,
    pub game: Game,
    pub now: Now,
}

impl Delivery {
    /// An id that is the same each time this post is tried, and different for every other post.
    pub fn nonce(&self) -> String {
        format!("{}{:x}", &self.game.seed.hash()[..8], self.row.id)
    }

    pub fn attempts(&self) -> u32 {
        self.row.attempts
    }
}

/// The queue of posts. The table fills it, and a front empties it.
#[derive(Clone)]
pub struct Outbox {
    services: Arc<Services>,
}

impl Outbox {
    pub fn new(services: Arc<Services>) -> Self {
        Self { services }
    }

    pub async fn ready_lanes(&self) -> Result<Vec<Lane>> {
        Ok(self.services.store.read().await?.ready_lanes(self.services.clock.now()).await?)
    }

    /// The first post of a lane, if it may be sent now. Posts that cannot be read are dropped.
    pub async fn next_delivery(&self, lane: Lane) -> Result<Option<Delivery>> {
        loop {
            let mut db = self.services.store.read().await?;
            let now = self.services.now_in(&mut db).await?;
            let Some(row) = db.next_post(lane, now.unix).await? else { return Ok(None) };
            match (row.post(), load_game(&mut db, row.game).await) {
                (Ok(post), Ok(game)) => return Ok(Some(Delivery { row, lane, post, game, now })),
                (_, Err(failure @ (Error::Internal(_) | Error::Outage(..)))) => return Err(failure),
                _ => tracing::error!(game = %row.game, "a post cannot be read, and is dropped"),
            }
            let mut db = self.services.store.write().await?;
            db.remove_post(&row).await?;
            db.commit().await?;
        }
    }

    /// Finishes a delivery, noting where it went. `next` is sent straight after it.
    pub async fn delivered(&self, delivery: &Delivery, post_ids: PostIds, next: Option<Post>) -> Result<()> {
        let mut db = self.services.store.write().await?;
        if post_ids != delivery.game.post_ids {
            db.save_post_ids(delivery.game.id, delivery.game.post_ids, post_ids).await?;
        }
        match next {
            Some(post) => db.replace_post(&delivery.row, &post).await?,
            None => db.remove_post(&delivery.row).await?,
        }
        self.services.commit(db, Change::Game(delivery.game.id)).await
    }

    /// Tries a delivery again later, waiting twice as long each time.
    pub async fn retry_later(&self, delivery: &Delivery) -> Result<()> {
        let wait = 2_i64.saturating_pow(delivery.row.attempts).min(MAX_BACK_OFF_SECONDS);
        self.delay(delivery, Some(self.services.clock.now() + wait)).await
    }

    /// Holds a channel's posts until [`Outbox::release`], because trying again would only be refused again.
    pub async fn hold(&self, delivery: &Delivery) -> Result<()> {
        self.delay(delivery, None).await
    }

    async fn delay(&self, delivery: &Delivery, until: Option<i64>) -> Result<()> {
        let mut db = self.services.store.write().await?;
        db.delay_post(&delivery.row, until).await?;
        Ok(db.commit().await?)
    }

    /// Lets a channel's held posts be tried again.
    pub async fn release(&self, channel: ChannelId) -> Result<()> {
        if !self.services.store.read().await?.is_held(channel).await? {
            return Ok(());
        }
        let mut db = self.services.store.write().await?;
        db.release_channel(channel).await?;
        self.services.commit(db, Change::Unknown).await
    }
}
