//! The private links to the board, which are kept only as hashes.

use privateer_rules::Seats;

use super::db::Db;
use super::error::StoreResult;
use crate::record::{GameId, UserId};

/// Whom a link is for.
#[derive(Clone, Copy, Debug)]
pub struct Pass {
    pub user: UserId,
    /// With `None`, it opens all the user's games.
    pub game: Option<GameId>,
    /// The seats that they held when it was made. An onlooker has none.
    pub seats: Seats,
}

impl Db {
    /// Adds a link, and forgets the expired ones and all but the `kept` newest of that user and game.
    pub async fn add_link(&mut self, hash: &[u8], pass: Pass, now: i64, expires_at: i64, kept: u32) -> StoreResult<()> {
        let Pass { user, game, seats: Seats(seats) } = pass;
        let add = sqlx::query!(
            "INSERT INTO links VALUES (?, ?, ?, ?, ?, ?)",
            hash,
            self.front,
            user,
            game,
            seats,
            expires_at
        );
        add.execute(&mut *self.tx).await?;
        let forget = sqlx::query!(
            "DELETE FROM links WHERE expires_at <= ? OR rowid IN
                 (SELECT rowid FROM links WHERE user = ? AND game IS ? ORDER BY rowid DESC LIMIT -1 OFFSET ?)",
            now,
            user,
            game,
            kept
        );
        forget.execute(&mut *self.tx).await?;
        Ok(())
    }

    pub async fn link(&mut self, hash: &[u8], now: i64) -> StoreResult<Option<Pass>> {
        let query = sqlx::query!(
            r#"SELECT user AS "user: UserId", game AS "game: GameId", seats FROM links
               WHERE hash = ? AND front = ? AND expires_at > ?"#,
            hash,
            self.front,
            now
        );
        let row = query.fetch_optional(&mut *self.tx).await?;
        Ok(row.map(|row| Pass { user: row.user, game: row.game, seats: Seats(row.seats as _) }))
    }

    pub async fn forget_links(&mut self, user: UserId, game: GameId) -> StoreResult<()> {
        sqlx::query!("DELETE FROM links WHERE user = ? AND game = ?", user, game).execute(&mut *self.tx).await?;
        Ok(())
    }
}
