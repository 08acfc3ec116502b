//! Posts waiting to be delivered, in order within each lane.

use anyhow::Result;

use super::{Db, from_stored};
use crate::record::{ChannelId, FORMAT, Game, GameId, GuildId, Lane, Post, Posted};

/// More than are ever in flight, and few enough that a backlog costs neither time nor memory.
const LANES_AT_ONCE: u32 = 64;

/// A post in the outbox.
#[derive(Clone, Debug, sqlx::FromRow)]
pub struct Parcel {
    pub id: i64,
    pub game: GameId,
    pub attempts: u32,
    format: u32,
    post: String,
}

impl Parcel {
    pub fn post(&self) -> Result<Post> {
        from_stored(self.format, &self.post)
    }
}

impl Db {
    pub async fn enqueue(&mut self, game: &Game, post: &Post) -> Result<()> {
        if post.supersedes_edits() {
            sqlx::query("DELETE FROM outbox WHERE game = ? AND is_edit").bind(game.id).execute(&mut *self.tx).await?;
        }
        // A log's entries stay in one lane while any waits, or one could overtake another.
        let sql = "INSERT INTO outbox (game, front, channel, format, post, is_edit, is_log, aside)
                   VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7,
                           ?7 AND coalesce((SELECT aside FROM outbox WHERE game = ?1 AND is_log LIMIT 1), ?8))";
        sqlx::query(sql)
            .bind(game.id)
            .bind(self.front)
            .bind(game.venue.channel)
            .bind(FORMAT)
            .bind(serde_json::to_string(post)?)
            .bind(post.is_edit())
            .bind(post.is_log())
            .bind(game.log_thread().is_some())
            .execute(&mut *self.tx)
            .await?;
        Ok(())
    }

    /// The lanes of each kind that have waited longest, of those whose first post may be sent now.
    pub async fn lanes_with_post(&mut self, now: i64) -> Result<Vec<Lane>> {
        let sql = "SELECT channel, aside FROM outbox AS post INDEXED BY outbox_by_age
                   WHERE front = ?1 AND aside = ?2 AND retry_at <= ?3
                     AND id = (SELECT min(id) FROM outbox WHERE front = ?1 AND channel = post.channel AND aside = ?2)
                   ORDER BY id LIMIT ?4";
        let mut lanes = Vec::new();
        for aside in [false, true] {
            let query = sqlx::query_as::<_, Lane>(sql).bind(self.front).bind(aside).bind(now).bind(LANES_AT_ONCE);
            lanes.extend(query.fetch_all(&mut *self.tx).await?);
        }
        Ok(lanes)
    }

    /// A lane's first post, if it may be sent now.
    pub async fn next_parcel(&mut self, lane: Lane, now: i64) -> Result<Option<Parcel>> {
        let sql = "SELECT * FROM outbox
                   WHERE id = (SELECT min(id) FROM outbox WHERE front = ? AND channel = ? AND aside = ?)
                     AND retry_at <= ?";
        let query = sqlx::query_as(sql).bind(self.front).bind(lane.channel).bind(lane.aside).bind(now);
        Ok(query.fetch_optional(&mut *self.tx).await?)
    }

    /// Takes a post out, or leaves in its place one that must follow it at once.
    pub async fn replace_parcel(&mut self, parcel: &Parcel, next: Option<&Post>) -> Result<()> {
        let query = match next {
            None => sqlx::query("DELETE FROM outbox WHERE id = ?"),
            Some(post) => sqlx::query(
                "UPDATE outbox SET format = ?, post = ?, aside = aside OR ?, is_edit = 0, attempts = 0 WHERE id = ?",
            )
            .bind(FORMAT)
            .bind(serde_json::to_string(post)?)
            .bind(matches!(post, Post::Retire(_))),
        };
        query.bind(parcel.id).execute(&mut *self.tx).await?;
        Ok(())
    }

    /// Puts a post off until a time, or with `None` until its channel is released.
    pub async fn delay_parcel(&mut self, parcel: &Parcel, until: Option<i64>) -> Result<()> {
        let sql = "UPDATE outbox SET attempts = attempts + 1, retry_at = ? WHERE id = ?";
        sqlx::query(sql).bind(until).bind(parcel.id).execute(&mut *self.tx).await?;
        Ok(())
    }

    pub async fn is_held(&mut self, channel: ChannelId) -> Result<bool> {
        let sql = "SELECT EXISTS (SELECT 1 FROM outbox WHERE front = ? AND channel = ? AND retry_at IS NULL)";
        Ok(sqlx::query_scalar(sql).bind(self.front).bind(channel).fetch_one(&mut *self.tx).await?)
    }

    pub async fn release_channel(&mut self, channel: ChannelId) -> Result<()> {
        let sql = "UPDATE outbox SET retry_at = 0 WHERE front = ? AND channel = ? AND retry_at IS NULL";
        sqlx::query(sql).bind(self.front).bind(channel).execute(&mut *self.tx).await?;
        Ok(())
    }

    pub async fn release_guild(&mut self, guild: GuildId) -> Result<()> {
        let sql =
            "UPDATE outbox SET retry_at = 0 WHERE retry_at IS NULL AND game IN (SELECT id FROM games WHERE guild = ?)";
        sqlx::query(sql).bind(guild).execute(&mut *self.tx).await?;
        Ok(())
    }

    pub async fn discard_posts(&mut self, game: GameId) -> Result<()> {
        sqlx::query("DELETE FROM outbox WHERE game = ?").bind(game).execute(&mut *self.tx).await?;
        Ok(())
    }

    /// Saves only what differs from `before`, as the game's other lane may have changed the rest.
    pub async fn save_posted(&mut self, game: GameId, before: Posted, after: Posted) -> Result<()> {
        let sql = "UPDATE games SET card_message = iif(?1 IS ?2, card_message, ?2),
                                    turn_message = iif(?3 IS ?4, turn_message, ?4),
                                    log_channel = iif(?5 IS ?6, log_channel, ?6) WHERE id = ?7";
        let query = sqlx::query(sql).bind(before.card_message).bind(after.card_message);
        let query = query.bind(before.turn_message).bind(after.turn_message);
        query.bind(before.log_channel).bind(after.log_channel).bind(game).execute(&mut *self.tx).await?;
        Ok(())
    }
}
