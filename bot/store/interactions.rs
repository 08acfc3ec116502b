//! The interactions that were applied, so that one that Discord sends twice is applied once.

use super::db::Db;
use super::error::StoreResult;
use crate::record::InteractionId;

impl Db {
    /// Records an interaction, and says whether it is new.
    pub async fn claim_interaction(&mut self, id: InteractionId, now: i64) -> StoreResult<bool> {
        let query = sqlx::query!("INSERT INTO interactions VALUES (?, ?) ON CONFLICT DO NOTHING", id, now);
        Ok(query.execute(&mut *self.tx).await?.rows_affected() == 1)
    }

    pub async fn forget_interactions(&mut self, before: i64) -> StoreResult<()> {
        let query = sqlx::query!("DELETE FROM interactions WHERE applied_at < ?", before);
        query.execute(&mut *self.tx).await?;
        Ok(())
    }
}
