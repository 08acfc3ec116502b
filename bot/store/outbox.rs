//! Posts waiting to be delivered, in order within each channel.

use anyhow::Result;

use super::{Db, from_stored};
use crate::record::{ChannelId, FORMAT, Game, GameId, GuildId, Post, Posted};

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
        sqlx::query("INSERT INTO outbox (game, front, channel, format, post, is_edit) VALUES (?, ?, ?, ?, ?, ?)")
            .bind(game.id)
            .bind(self.front)
            .bind(game.venue.channel)
            .bind(FORMAT)
            .bind(serde_json::to_string(post)?)
            .bind(post.is_edit())
            .execute(&mut *self.tx)
            .await?;
        Ok(())
    }

    /// The channels whose first post may be sent now, the longest waiting first.
    pub async fn channels_with_post(&mut self, now: i64) -> Result<Vec<ChannelId>> {
        let sql = "SELECT channel FROM outbox
                   WHERE id IN (SELECT min(id) FROM outbox WHERE front = ? GROUP BY channel) AND retry_at <= ?
                   ORDER BY id";
        Ok(sqlx::query_scalar(sql).bind(self.front).bind(now).fetch_all(&mut *self.tx).await?)
    }

    /// A channel's first post, if it may be sent now.
    pub async fn next_parcel(&mut self, channel: ChannelId, now: i64) -> Result<Option<Parcel>> {
        let sql = "SELECT * FROM outbox
                   WHERE id = (SELECT min(id) FROM outbox WHERE front = ? AND channel = ?) AND retry_at <= ?";
        Ok(sqlx::query_as(sql).bind(self.front).bind(channel).bind(now).fetch_optional(&mut *self.tx).await?)
    }

    /// Takes a post out, or leaves in its place one that must follow it at once.
    pub async fn replace_parcel(&mut self, parcel: &Parcel, next: Option<&Post>) -> Result<()> {
        let query = match next {
            None => sqlx::query("DELETE FROM outbox WHERE id = ?"),
            Some(post) => sqlx::query("UPDATE outbox SET format = ?, post = ?, is_edit = 0, attempts = 0 WHERE id = ?")
                .bind(FORMAT)
                .bind(serde_json::to_string(post)?),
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

    pub async fn save_posted(&mut self, game: GameId, posted: Posted) -> Result<()> {
        let sql = "UPDATE games SET card_message = ?, turn_message = ?, log_channel = ? WHERE id = ?";
        let query = sqlx::query(sql).bind(posted.card_message).bind(posted.turn_message).bind(posted.log_channel);
        query.bind(game).execute(&mut *self.tx).await?;
        Ok(())
    }
}
