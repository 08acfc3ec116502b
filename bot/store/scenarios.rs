//! The texts of the scenarios that games are played on. Each is stored once.

use sha2::{Digest, Sha256};

use super::db::Db;
use super::error::StoreResult;
use crate::record::GameId;

impl Db {
    pub(super) async fn save_scenario(&mut self, game: GameId, text: &str) -> StoreResult<()> {
        let hash = Sha256::digest(text).to_vec();
        let share = sqlx::query!("INSERT OR IGNORE INTO shared_scenarios (sha256, text) VALUES (?, ?)", hash, text);
        share.execute(&mut *self.tx).await?;
        let point = sqlx::query!(
            "INSERT OR REPLACE INTO scenarios SELECT ?, '', id FROM shared_scenarios WHERE sha256 = ?",
            game,
            hash
        );
        point.execute(&mut *self.tx).await?;
        Ok(())
    }

    /// Swaps the copy of its scenario that a game of format 1 has for the shared one.
    pub async fn share_scenario(&mut self, game: GameId) -> StoreResult<()> {
        let own_copy = sqlx::query_scalar!("SELECT text FROM scenarios WHERE game = ? AND shared IS NULL", game);
        match own_copy.fetch_optional(&mut *self.tx).await? {
            Some(text) => self.save_scenario(game, &text).await,
            None => Ok(()),
        }
    }
}
