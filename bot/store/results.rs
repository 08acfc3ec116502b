//! Records, ratings and the results of finished games.

use anyhow::Result;

use super::Db;
use crate::record::{ChannelId, GameId, GuildId, Key, Score, UserId};

#[derive(Clone, Copy, Debug, PartialEq, sqlx::FromRow)]
pub struct Rating {
    pub user: UserId,
    pub rating: f64,
    pub uncertainty: f64,
    pub games: u32,
}

/// A user's finished games of one title.
#[derive(Clone, Debug, PartialEq, Eq, sqlx::FromRow)]
pub struct Tally {
    pub title: String,
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, sqlx::FromRow)]
pub struct GameResult {
    pub id: GameId,
    /// A side's id, or `draw`.
    pub result: String,
    pub how: String,
    pub rounds: u16,
    pub predictions: u32,
    pub right_predictions: u32,
}

impl Db {
    pub async fn save_score(&mut self, game: GameId, key: Key, score: Score) -> Result<()> {
        let sql = "UPDATE participants SET score = ? WHERE game = ? AND key = ?";
        sqlx::query(sql).bind(score).bind(game).bind(key).execute(&mut *self.tx).await?;
        Ok(())
    }

    pub async fn add_turn_time(&mut self, game: GameId, key: Key, seconds: i64) -> Result<()> {
        let query = sqlx::query("INSERT INTO turn_times VALUES (?, ?, ?)").bind(game).bind(key).bind(seconds);
        query.execute(&mut *self.tx).await?;
        Ok(())
    }

    /// A user's turn times in a server, shortest first.
    pub async fn turn_times(&mut self, guild: Option<GuildId>, user: UserId) -> Result<Vec<i64>> {
        let sql = "SELECT seconds FROM participants CROSS JOIN games ON id = participants.game
                   CROSS JOIN turn_times ON turn_times.game = id AND participant = key
                   WHERE user = ? AND guild IS ? ORDER BY seconds";
        Ok(sqlx::query_scalar(sql).bind(user).bind(guild).fetch_all(&mut *self.tx).await?)
    }

    pub async fn tallies(&mut self, guild: Option<GuildId>, user: UserId) -> Result<Vec<Tally>> {
        let sql =
            "SELECT title, sum(score = 'win') AS wins, sum(score = 'draw') AS draws, sum(score = 'loss') AS losses
                   FROM participants CROSS JOIN games ON id = game
                   WHERE user = ? AND guild IS ? AND score IS NOT NULL GROUP BY title";
        Ok(sqlx::query_as(sql).bind(user).bind(guild).fetch_all(&mut *self.tx).await?)
    }

    pub async fn rating(&mut self, guild: Option<GuildId>, title: &str, user: UserId) -> Result<Option<Rating>> {
        let sql = "SELECT * FROM ratings WHERE guild = ? AND title = ? AND user = ?";
        Ok(sqlx::query_as(sql).bind(guild).bind(title).bind(user).fetch_optional(&mut *self.tx).await?)
    }

    pub async fn save_rating(&mut self, guild: GuildId, title: &str, rating: Rating) -> Result<()> {
        let query = sqlx::query("INSERT OR REPLACE INTO ratings VALUES (?, ?, ?, ?, ?, ?)").bind(guild).bind(title);
        let query = query.bind(rating.user).bind(rating.rating).bind(rating.uncertainty).bind(rating.games);
        query.execute(&mut *self.tx).await?;
        Ok(())
    }

    pub async fn best_ratings(&mut self, guild: Option<GuildId>, title: &str, most: u32) -> Result<Vec<Rating>> {
        let sql = "SELECT * FROM ratings WHERE guild = ? AND title = ? ORDER BY rating DESC, games DESC LIMIT ?";
        Ok(sqlx::query_as(sql).bind(guild).bind(title).bind(most).fetch_all(&mut *self.tx).await?)
    }

    /// A server's games of one title that ended with a result, oldest first. `under` keeps to a channel and its threads.
    pub async fn results(&mut self, guild: GuildId, title: &str, under: Option<ChannelId>) -> Result<Vec<GameResult>> {
        let sql = "SELECT id, result, how, rounds, count(prediction) AS predictions,
                          count(*) FILTER (WHERE prediction = result) AS right_predictions
                   FROM games LEFT JOIN writings ON game = id
                   WHERE guild = ?1 AND title = ?2 AND result IS NOT NULL AND (?3 IS NULL OR ?3 IN (channel, parent))
                   GROUP BY id ORDER BY id";
        Ok(sqlx::query_as(sql).bind(guild).bind(title).bind(under).fetch_all(&mut *self.tx).await?)
    }
}
