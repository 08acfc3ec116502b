//! What every part of the bot shares: the store, the clock, the worker pools and the news of commits.

use std::sync::Arc;

use crate::changes::{Change, ChangeSender, Changes};
use crate::error::Result;
use crate::record::{Clock, Now};
use crate::shares::Shares;
use crate::store::{Db, Store, Workload};
use crate::workers::Workers;

/// Each holds its files in memory until they are sent.
const BULK_JOBS_AT_ONCE: usize = 3;
/// Hints share the computer's threads, so no more than this many are ever ahead of its move.
const HINTS_AT_ONCE: usize = 2;

pub struct Services {
    pub store: Store,
    pub clock: Arc<dyn Clock>,
    pub workers: Workers,
    /// Turns at exports, replays, worksheets and uploads.
    pub bulk_shares: Shares,
    pub hint_shares: Shares,
    changes: ChangeSender,
}

impl Services {
    pub fn new(store: Store, clock: Arc<dyn Clock>) -> anyhow::Result<Self> {
        Ok(Self {
            store,
            clock,
            workers: Workers::new()?,
            bulk_shares: Shares::new(BULK_JOBS_AT_ONCE),
            hint_shares: Shares::new(HINTS_AT_ONCE),
            changes: ChangeSender::new(),
        })
    }

    pub async fn now(&self) -> Result<Now> {
        self.now_in(&mut self.store.read().await?).await
    }

    pub async fn now_in(&self, db: &mut Db) -> Result<Now> {
        Ok(Now::new(self.clock.now(), db.seconds_down().await?))
    }

    /// Notes that the bot is up. With `was_down`, nobody is charged for the time since the last heartbeat.
    pub async fn heartbeat(&self, was_down: bool) -> Result<()> {
        let mut db = self.store.write().await?;
        db.heartbeat(self.clock.now(), was_down).await?;
        Ok(db.commit().await?)
    }

    pub async fn workload(&self) -> Result<Workload> {
        Ok(self.store.read().await?.workload().await?)
    }

    /// Commits a transaction that changed a game or its posts, and tells those who listen to [`Self::changes`].
    pub async fn commit(&self, db: Db, change: Change) -> Result<()> {
        db.commit().await?;
        self.changes.send(change);
        Ok(())
    }

    pub fn changes(&self) -> Changes {
        self.changes.subscribe()
    }
}
