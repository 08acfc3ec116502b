//! Players' private notes.

use super::db::Db;
use super::error::StoreResult;
use crate::record::{GameId, ParticipantId};

impl Db {
    pub async fn notes(&mut self, game: GameId, owner: ParticipantId) -> StoreResult<Option<String>> {
        let query = sqlx::query_scalar!("SELECT text FROM notes WHERE game = ? AND participant = ?", game, owner);
        Ok(query.fetch_optional(&mut *self.tx).await?)
    }

    /// Empty text deletes them.
    pub async fn save_notes(&mut self, game: GameId, owner: ParticipantId, text: &str) -> StoreResult<()> {
        sqlx::query!("DELETE FROM notes WHERE game = ? AND participant = ?", game, owner)
            .execute(&mut *self.tx)
            .await?;
        if !text.is_empty() {
            sqlx::query!("INSERT INTO notes VALUES (?, ?, ?)", game, owner, text).execute(&mut *self.tx).await?;
        }
        Ok(())
    }
}
