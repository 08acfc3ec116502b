//! How long the bot has been down in all, which turns Unix time into table time.

use super::db::Db;
use super::error::StoreResult;

impl Db {
    pub async fn seconds_down(&mut self) -> StoreResult<i64> {
        let query = sqlx::query_scalar!("SELECT seconds_down FROM uptime");
        Ok(query.fetch_one(&mut *self.tx).await?)
    }

    /// Notes that the bot is up. With `was_down`, the time since the last heartbeat counts as downtime.
    pub async fn heartbeat(&mut self, now: i64, was_down: bool) -> StoreResult<()> {
        let query = sqlx::query!(
            "UPDATE uptime SET seconds_down = seconds_down + ?2 * max(0, ?1 - coalesce(seen_at, ?1)), seen_at = ?1",
            now,
            was_down
        );
        query.execute(&mut *self.tx).await?;
        Ok(())
    }
}
