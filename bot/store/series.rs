//! The scores of the games that were played in one channel.

use super::db::Db;
use super::error::StoreResult;
use crate::record::{Game, GameId, Score, UserId};

/// A running score looks no further back than this many scores.
const MAX_SCORES: u32 = 2000;

pub struct ScoreRow {
    pub game: GameId,
    pub user: UserId,
    pub score: Score,
}

impl Db {
    /// The scores of a game and of the earlier ones of its title in its channel, by game and then by user.
    pub async fn scores_in_channel(&mut self, game: &Game) -> StoreResult<Vec<ScoreRow>> {
        let title = game.scenario.title().id;
        let query = sqlx::query_as!(
            ScoreRow,
            r#"SELECT game AS "game!: GameId", user AS "user!: UserId", score AS "score!: Score"
               FROM games CROSS JOIN participants ON game = id
               WHERE channel = ? AND +title = ? AND id <= ? AND score IS NOT NULL ORDER BY id DESC, user LIMIT ?"#,
            game.venue.channel,
            title,
            game.id,
            MAX_SCORES
        );
        Ok(query.fetch_all(&mut *self.tx).await?)
    }
}
