//! The outbox, as a front sees it.

use super::{Answer, Refusal, Table, load};
use crate::record::{ChannelId, Game, Lane, Now, Post, Posted};
use crate::store::Parcel;

const LONGEST_BACK_OFF: i64 = 300;

/// The first post waiting in a lane.
pub struct Delivery {
    parcel: Parcel,
    pub lane: Lane,
    pub post: Post,
    pub game: Game,
    pub now: Now,
}

impl Delivery {
    /// The same each time this post is tried, and different for every other.
    pub fn nonce(&self) -> String {
        format!("{}{:x}", &self.game.seed.hash()[..8], self.parcel.id)
    }

    pub fn attempts(&self) -> u32 {
        self.parcel.attempts
    }
}

impl Table {
    pub async fn lanes_with_post(&self) -> Answer<Vec<Lane>> {
        Ok(self.store.read().await?.lanes_with_post(self.clock.now()).await?)
    }

    pub async fn next_delivery(&self, lane: Lane) -> Answer<Option<Delivery>> {
        loop {
            let mut db = self.store.read().await?;
            let now = self.now_in(&mut db).await?;
            let Some(parcel) = db.next_parcel(lane, now.unix).await? else { return Ok(None) };
            match (parcel.post(), load(&mut db, parcel.game).await) {
                (Ok(post), Ok(game)) => return Ok(Some(Delivery { parcel, lane, post, game, now })),
                (_, Err(failure @ (Refusal::Failed(_) | Refusal::Unsaved(..)))) => return Err(failure),
                _ => tracing::error!("a post of game {} cannot be read, and is dropped", parcel.game),
            }
            let mut db = self.store.write().await?;
            db.replace_parcel(&parcel, None).await?;
            db.commit().await?;
        }
    }

    /// Finishes a delivery, noting where it went. `next` is sent straight after it.
    pub async fn delivered(&self, delivery: &Delivery, posted: Posted, next: Option<Post>) -> Answer<()> {
        let mut db = self.store.write().await?;
        if posted != delivery.game.posted {
            db.save_posted(delivery.game.id, delivery.game.posted, posted).await?;
        }
        db.replace_parcel(&delivery.parcel, next.as_ref()).await?;
        self.commit(db).await
    }

    /// Tries a delivery again later, waiting twice as long each time.
    pub async fn retry_later(&self, delivery: &Delivery) -> Answer<()> {
        let wait = 2_i64.saturating_pow(delivery.parcel.attempts).min(LONGEST_BACK_OFF);
        self.delay(delivery, Some(self.clock.now() + wait)).await
    }

    /// Keeps a channel's posts until [`Table::release`], as trying again would only be refused again.
    pub async fn hold(&self, delivery: &Delivery) -> Answer<()> {
        self.delay(delivery, None).await
    }

    async fn delay(&self, delivery: &Delivery, until: Option<i64>) -> Answer<()> {
        let mut db = self.store.write().await?;
        db.delay_parcel(&delivery.parcel, until).await?;
        Ok(db.commit().await?)
    }

    pub async fn release(&self, channel: ChannelId) -> Answer<()> {
        if !self.store.read().await?.is_held(channel).await? {
            return Ok(());
        }
        let mut db = self.store.write().await?;
        db.release_channel(channel).await?;
        self.commit(db).await
    }
}
