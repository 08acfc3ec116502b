//! Users' sandboxes, one for each game.

use super::db::Db;
use super::error::StoreResult;
use super::json::{from_json, to_json};
use crate::record::{FORMAT, GameId, Sandbox, UserId};

impl Db {
    pub async fn sandbox(&mut self, user: UserId, game: GameId) -> StoreResult<Option<Sandbox>> {
        let query = sqlx::query!(
            r#"SELECT format AS "format: u32", sandbox FROM sandboxes WHERE user = ? AND game = ?"#,
            user,
            game
        );
        query.fetch_optional(&mut *self.tx).await?.map(|row| from_json(row.format, &row.sandbox)).transpose()
    }

    /// Saves a sandbox, and deletes those of the user's that no longer fit.
    pub async fn save_sandbox(&mut self, user: UserId, game: GameId, sandbox: &Sandbox, now: i64) -> StoreResult<()> {
        let json = to_json(sandbox)?;
        let save =
            sqlx::query!("INSERT OR REPLACE INTO sandboxes VALUES (?, ?, ?, ?, ?)", user, game, now, FORMAT, json);
        save.execute(&mut *self.tx).await?;
        let trim = sqlx::query!(
            "DELETE FROM sandboxes WHERE rowid IN (
                 SELECT rowid FROM sandboxes WHERE user = ? ORDER BY used_at DESC, rowid DESC LIMIT -1 OFFSET ?)",
            user,
            Sandbox::MOST_PER_USER
        );
        trim.execute(&mut *self.tx).await?;
        Ok(())
    }
}
