//! A transaction. The files beside this one add its queries, table by table.

use super::error::StoreResult;
use super::scenario_cache::ScenarioCache;
use crate::record::Front;

/// A transaction. Dropping it without a commit undoes what it wrote.
pub struct Db {
    pub(super) tx: sqlx::Transaction<'static, sqlx::Sqlite>,
    pub(super) front: Front,
    pub(super) scenarios: ScenarioCache,
}

impl Db {
    pub async fn commit(self) -> StoreResult<()> {
        Ok(self.tx.commit().await?)
    }
}
