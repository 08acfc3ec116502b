//! Players' scores, turn times and ratings.

use super::db::Db;
use super::error::StoreResult;
use crate::record::{GameId, GuildId, ParticipantId, Score, UserId};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    pub user: UserId,
    pub rating: f64,
    pub uncertainty: f64,
    pub games: u32,
}

/// A user's finished games of one title.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tally {
    pub title: String,
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

impl Db {
    pub async fn save_score(&mut self, game: GameId, participant: ParticipantId, score: Score) -> StoreResult<()> {
        let query =
            sqlx::query!("UPDATE participants SET score = ? WHERE game = ? AND key = ?", score, game, participant);
        query.execute(&mut *self.tx).await?;
        Ok(())
    }

    pub async fn add_turn_time(&mut self, game: GameId, participant: ParticipantId, seconds: i64) -> StoreResult<()> {
        let query = sqlx::query!("INSERT INTO turn_times VALUES (?, ?, ?)", game, participant, seconds);
        query.execute(&mut *self.tx).await?;
        Ok(())
    }

    /// A user's turn times in a server, shortest first.
    pub async fn turn_times(&mut self, guild: Option<GuildId>, user: UserId) -> StoreResult<Vec<i64>> {
        let query = sqlx::query_scalar!(
            "SELECT seconds FROM participants CROSS JOIN games ON id = participants.game
             CROSS JOIN turn_times ON turn_times.game = id AND participant = key
             WHERE user = ? AND guild IS ? ORDER BY seconds",
            user,
            guild
        );
        Ok(query.fetch_all(&mut *self.tx).await?)
    }

    pub async fn tallies(&mut self, guild: Option<GuildId>, user: UserId) -> StoreResult<Vec<Tally>> {
        let query = sqlx::query_as!(
            Tally,
            r#"SELECT title AS "title!", sum(score = 'win') AS "wins!: u32", sum(score = 'draw') AS "draws!: u32",
                      sum(score = 'loss') AS "losses!: u32"
               FROM participants CROSS JOIN games ON id = game
               WHERE user = ? AND guild IS ? AND score IS NOT NULL GROUP BY title"#,
            user,
            guild
        );
        Ok(query.fetch_all(&mut *self.tx).await?)
    }

    pub async fn rating(&mut self, guild: Option<GuildId>, title: &str, user: UserId) -> StoreResult<Option<Rating>> {
        let query = sqlx::query_as!(
            Rating,
            r#"SELECT user AS "user: UserId", rating, uncertainty, games AS "games: u32" FROM ratings
               WHERE guild = ? AND title = ? AND user = ?"#,
            guild,
            title,
            user
        );
        Ok(query.fetch_optional(&mut *self.tx).await?)
    }

    pub async fn save_rating(&mut self, guild: GuildId, title: &str, rating: Rating) -> StoreResult<()> {
        let query = sqlx::query!(
            "INSERT OR REPLACE INTO ratings VALUES (?, ?, ?, ?, ?, ?)",
            guild,
            title,
            rating.user,
            rating.rating,
            rating.uncertainty,
            rating.games
        );
        query.execute(&mut *self.tx).await?;
        Ok(())
    }

    pub async fn best_ratings(&mut self, guild: Option<GuildId>, title: &str, limit: u32) -> StoreResult<Vec<Rating>> {
        let query = sqlx::query_as!(
            Rating,
            r#"SELECT user AS "user: UserId", rating, uncertainty, games AS "games: u32" FROM ratings
               WHERE guild = ? AND title = ? ORDER BY rating DESC, games DESC LIMIT ?"#,
            guild,
            title,
            limit
        );
        Ok(query.fetch_all(&mut *self.tx).await?)
    }
}
