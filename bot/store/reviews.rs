//! The reviews of finished games: those that are to be worked out, and those that are kept.

use privateer_rules::Review;

use super::db::Db;
use super::error::{StoreError, StoreResult};
use super::json::{from_json, to_json};
use crate::record::{FORMAT, GameId, MessageId, Revision};

pub enum StoredReview {
    NotAskedFor,
    Queued,
    Failed,
    Ready(Box<Review>),
}

impl Db {
    /// Queues the review that closes a game's log.
    pub async fn queue_review(&mut self, game: GameId, due_at: i64) -> StoreResult<()> {
        let query = sqlx::query!("INSERT OR IGNORE INTO reviews VALUES (?, ?, 0, 1, ?, NULL)", game, due_at, FORMAT);
        query.execute(&mut *self.tx).await?;
        Ok(())
    }

    /// Puts a review that has not been worked out ahead of those that nobody waits for.
    pub async fn want_review(&mut self, game: GameId, now: i64) -> StoreResult<()> {
        let query = sqlx::query!(
            "INSERT INTO reviews VALUES (?1, ?2, 1, 0, ?3, NULL)
             ON CONFLICT DO UPDATE SET due_at = ?2, is_wanted = 1 WHERE due_at IS NOT NULL AND NOT is_wanted",
            game,
            now,
            FORMAT
        );
        query.execute(&mut *self.tx).await?;
        Ok(())
    }

    pub async fn next_review(&mut self, now: i64) -> StoreResult<Option<GameId>> {
        let query = sqlx::query_scalar!(
            r#"SELECT game AS "game!: GameId" FROM reviews CROSS JOIN games ON id = game
               WHERE due_at IS NOT NULL AND due_at <= ? AND front = ? ORDER BY is_wanted DESC, due_at LIMIT 1"#,
            now,
            self.front
        );
        Ok(query.fetch_optional(&mut *self.tx).await?)
    }

    pub async fn review(&mut self, game: GameId) -> StoreResult<StoredReview> {
        let query = sqlx::query!(r#"SELECT due_at, format AS "format: u32", review FROM reviews WHERE game = ?"#, game);
        let Some(row) = query.fetch_optional(&mut *self.tx).await? else { return Ok(StoredReview::NotAskedFor) };
        Ok(match (row.review, row.due_at) {
            (Some(bytes), _) => {
                let json = zstd::decode_all(&bytes[..]).map_err(StoreError::damaged)?;
                StoredReview::Ready(from_json(row.format, str::from_utf8(&json).map_err(StoreError::damaged)?)?)
            }
            (None, Some(_)) => StoredReview::Queued,
            (None, None) => StoredReview::Failed,
        })
    }

    /// Keeps a review, or with `None` notes that it failed. It says whether the review is to close the game's log.
    pub async fn save_review(&mut self, game: GameId, review: Option<&Review>) -> StoreResult<bool> {
        let compress = |json: String| zstd::encode_all(json.as_bytes(), 0).map_err(StoreError::damaged);
        let bytes = review.map(|review| compress(to_json(review)?)).transpose()?;
        let query = sqlx::query_scalar!(
            r#"UPDATE reviews SET due_at = NULL, format = ?, review = ? WHERE game = ? AND due_at IS NOT NULL
               RETURNING closes_log AS "closes_log: bool""#,
            FORMAT,
            bytes,
            game
        );
        Ok(query.fetch_optional(&mut *self.tx).await?.unwrap_or(false))
    }

    pub async fn save_log_message(&mut self, game: GameId, step: Revision, message: MessageId) -> StoreResult<()> {
        let query = sqlx::query!(
            "INSERT OR REPLACE INTO log_messages SELECT id, ?, ? FROM games WHERE id = ?",
            step,
            message,
            game
        );
        query.execute(&mut *self.tx).await?;
        Ok(())
    }

    /// The message of the log that tells a step.
    pub async fn log_message(&mut self, game: GameId, step: Revision) -> StoreResult<Option<MessageId>> {
        let query = sqlx::query_scalar!(
            r#"SELECT message AS "message: MessageId" FROM log_messages WHERE game = ? AND step <= ?
               ORDER BY step DESC LIMIT 1"#,
            game,
            step
        );
        Ok(query.fetch_optional(&mut *self.tx).await?)
    }
}
