//! How long the bot has been down in all, which turns Unix time into table time.

use super::db::Db;
use super::error::StoreResult;
use crate::record::TableTime;

impl Db {
    pub async fn seconds_down(&mut self) -> StoreResult<i64> {
        let query = sqlx::query_scalar!("SELECT seconds_down FROM uptime");
        Ok(query.fetch_one(&mut *self.tx).await?)
    }

    /// The seconds by which downtime has moved every deadline since [`Db::check_every_deadline`].
    pub async fn unchecked_downtime(&mut self) -> StoreResult<i64> {
        let query = sqlx::query_scalar!(r#"SELECT abs(seconds_down - checked_down) AS "seconds!: i64" FROM uptime"#);
        Ok(query.fetch_one(&mut *self.tx).await?)
    }

    /// Makes every game with a timer due now, so that each shows its true deadline.
    pub async fn check_every_deadline(&mut self, now: TableTime) -> StoreResult<()> {
        let query = sqlx::query!("UPDATE games SET due = ?1 WHERE due > ?1 AND +front = ?2", now, self.front);
        query.execute(&mut *self.tx).await?;
        sqlx::query!("UPDATE uptime SET checked_down = seconds_down").execute(&mut *self.tx).await?;
        Ok(())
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
