//! The posts that wait to be delivered, in order within each lane.

use super::db::Db;
use super::error::StoreResult;
use super::json::{from_json, to_json};
use crate::record::{ChannelId, FORMAT, Game, GameId, GuildId, Lane, Post, PostIds, Revision};

/// Each turn keeps its own map, and a message may have ten.
const MAX_JOINED_TURNS: u32 = 6;
/// Events take more room as JSON than as a story, so the story of this many bytes fits in one message.
const MAX_JOINED_EVENT_BYTES: u32 = 6000;

/// A post in the outbox.
#[derive(Clone, Debug)]
pub struct OutboxRow {
    pub id: i64,
    pub game: GameId,
    pub attempts: u32,
    pub compose_failures: u32,
    format: u32,
    post: String,
}

pub struct ReadyLane {
    pub channel: ChannelId,
    /// Whether its first post is a replay, which takes far longer to draw than any other.
    pub draws_replay: bool,
}

impl OutboxRow {
    pub fn post(&self) -> StoreResult<Post> {
        from_json(self.format, &self.post)
    }
}

impl Db {
    pub async fn enqueue(&mut self, game: &Game, post: &Post) -> StoreResult<()> {
        if post.supersedes_edits() {
            sqlx::query!("DELETE FROM outbox WHERE game = ? AND is_edit", game.id).execute(&mut *self.tx).await?;
        }
        if let &Post::Log { to, .. } = post
            && let Some(last) = self.last_of_several_logs(game.id).await?
            && self.extend_log(last, to).await?
        {
            return Ok(());
        }
        // The `aside` column marks the low-priority lane. A log entry joins the lane of any earlier entry that
        // still waits, or it could overtake that entry.
        let query = sqlx::query!(
            "INSERT INTO outbox (game, front, channel, format, post, is_edit, is_log, aside)
             VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7,
                     ?7 AND coalesce((SELECT aside FROM outbox WHERE game = ?1 AND is_log LIMIT 1), ?8))",
            game.id,
            self.front,
            game.venue.channel,
            FORMAT,
            to_json(post)?,
            post.is_edit(),
            post.is_log(),
            game.log_thread().is_some()
        );
        query.execute(&mut *self.tx).await?;
        Ok(())
    }

    /// A game's last waiting log post, unless it is also the first, which may be on its way.
    async fn last_of_several_logs(&mut self, game: GameId) -> StoreResult<Option<i64>> {
        let query = sqlx::query_scalar!(
            r#"SELECT max(id) AS "id!: i64" FROM outbox WHERE game = ? AND is_log HAVING count(*) > 1"#,
            game
        );
        Ok(query.fetch_optional(&mut *self.tx).await?)
    }

    /// The log post that waits next after one of the same game, if it tells steps, and the last step that it tells.
    pub async fn log_after(&mut self, row: &OutboxRow) -> StoreResult<Option<(i64, Revision)>> {
        let query = sqlx::query!(
            r#"SELECT id AS "id!", post ->> '$.log.to' AS "to: Revision" FROM outbox
               WHERE game = ? AND is_log AND id > ? ORDER BY id LIMIT 1"#,
            row.game,
            row.id
        );
        Ok(query.fetch_optional(&mut *self.tx).await?.and_then(|next| Some((next.id, next.to?))))
    }

    /// Has a log post tell the next one's steps too, if one message can tell it all, and says whether it did.
    pub async fn join_next_log(&mut self, row: &OutboxRow) -> StoreResult<bool> {
        let Some((next, to)) = self.log_after(row).await? else { return Ok(false) };
        let is_joined = self.extend_log(row.id, to).await?;
        if is_joined {
            sqlx::query!("DELETE FROM outbox WHERE id = ?", next).execute(&mut *self.tx).await?;
        }
        Ok(is_joined)
    }

    /// Makes a log post reach to the step `to`, if one message can tell it all, and says whether it did.
    async fn extend_log(&mut self, id: i64, to: Revision) -> StoreResult<bool> {
        let query = sqlx::query!(
            "UPDATE outbox SET post = json_set(post, '$.log.to', ?2)
             WHERE id = ?1 AND post ->> '$.log.from' IS NOT NULL
               AND (SELECT count(DISTINCT round * 256 + side) <= ?3 AND sum(length(events)) <= ?4 AND min(hash) != ''
                    FROM steps WHERE game = outbox.game AND revision BETWEEN post ->> '$.log.from' AND ?2)",
            id,
            to,
            MAX_JOINED_TURNS,
            MAX_JOINED_EVENT_BYTES
        );
        Ok(query.execute(&mut *self.tx).await?.rows_affected() == 1)
    }

    /// Counts every post that waits in a low-priority lane as tried.
    pub async fn count_low_priority_as_tried(&mut self) -> StoreResult<()> {
        let query =
            sqlx::query!("UPDATE outbox SET attempts = 1 WHERE front = ? AND aside AND attempts = 0", self.front);
        query.execute(&mut *self.tx).await?;
        Ok(())
    }

    /// The lanes of one priority whose first post may be sent now. It gives the `most` that have waited longest.
    pub async fn ready_lanes(&mut self, low_priority: bool, now: i64, most: u32) -> StoreResult<Vec<ReadyLane>> {
        // SQLite would plan the query again at every call if its limit were a bare parameter.
        let query = sqlx::query_as!(
            ReadyLane,
            r#"SELECT channel AS "channel: ChannelId",
                      iif(json_valid(post), json_type(post, '$.replay.last_turn'), NULL) IS 'null'
                          AS "draws_replay!: bool"
               FROM outbox AS first INDEXED BY outbox_by_age
               WHERE front = ?1 AND aside = ?2 AND retry_at <= ?3
                 AND id = (SELECT min(id) FROM outbox WHERE front = ?1 AND channel = first.channel AND aside = ?2)
               ORDER BY id LIMIT ?4 + 0"#,
            self.front,
            low_priority,
            now,
            most
        );
        Ok(query.fetch_all(&mut *self.tx).await?)
    }

    /// A lane's first post, if it may be sent now.
    pub async fn next_post(&mut self, lane: Lane, now: i64) -> StoreResult<Option<OutboxRow>> {
        let query = sqlx::query_as!(
            OutboxRow,
            r#"SELECT id AS "id!", game AS "game: GameId", attempts AS "attempts: u32",
                      compose_failures AS "compose_failures: u32", format AS "format: u32", post
               FROM outbox
               WHERE id = (SELECT min(id) FROM outbox WHERE front = ? AND channel = ? AND aside = ?)
                 AND retry_at <= ?"#,
            self.front,
            lane.channel,
            lane.low_priority,
            now
        );
        Ok(query.fetch_optional(&mut *self.tx).await?)
    }

    pub async fn remove_post(&mut self, row: &OutboxRow) -> StoreResult<()> {
        let query = sqlx::query!("DELETE FROM outbox WHERE id = ?", row.id);
        query.execute(&mut *self.tx).await?;
        Ok(())
    }

    /// Puts another post in this one's place in the queue.
    pub async fn replace_post(&mut self, row: &OutboxRow, post: &Post) -> StoreResult<()> {
        let query = sqlx::query!(
            "UPDATE outbox SET format = ?, post = ?, aside = aside OR ?, is_edit = 0, attempts = 0,
                               compose_failures = 0 WHERE id = ?",
            FORMAT,
            to_json(post)?,
            post.is_low_priority(),
            row.id
        );
        query.execute(&mut *self.tx).await?;
        Ok(())
    }

    /// Puts a post off until a Unix time. With `None`, it is held until its channel is released.
    pub async fn delay_post(&mut self, row: &OutboxRow, until: Option<i64>) -> StoreResult<()> {
        let query = sqlx::query!("UPDATE outbox SET attempts = attempts + 1, retry_at = ? WHERE id = ?", until, row.id);
        query.execute(&mut *self.tx).await?;
        Ok(())
    }

    pub async fn count_compose_failure(&mut self, row: &OutboxRow) -> StoreResult<()> {
        let query = sqlx::query!("UPDATE outbox SET compose_failures = compose_failures + 1 WHERE id = ?", row.id);
        query.execute(&mut *self.tx).await?;
        Ok(())
    }

    /// Whether a post that the players wait for has failed, and has yet to be delivered.
    pub async fn has_delayed_post(&mut self, game: GameId) -> StoreResult<bool> {
        let query = sqlx::query_scalar!(
            r#"SELECT EXISTS (SELECT 1 FROM outbox WHERE game = ? AND NOT aside AND attempts > 0) AS "delayed!: bool""#,
            game
        );
        Ok(query.fetch_one(&mut *self.tx).await?)
    }

    /// Moves a game's log to the low-priority lane.
    pub async fn set_log_aside(&mut self, game: GameId) -> StoreResult<()> {
        sqlx::query!("UPDATE outbox SET aside = 1 WHERE game = ? AND is_log", game).execute(&mut *self.tx).await?;
        Ok(())
    }

    /// The channels that have a held post, in one server or in all.
    pub async fn held_channels(&mut self, guild: Option<GuildId>) -> StoreResult<Vec<ChannelId>> {
        let query = sqlx::query_scalar!(
            r#"SELECT DISTINCT outbox.channel AS "channel: ChannelId" FROM outbox CROSS JOIN games ON games.id = game
               WHERE retry_at IS NULL AND outbox.front = ?1 AND (?2 IS NULL OR guild = ?2)"#,
            self.front,
            guild
        );
        Ok(query.fetch_all(&mut *self.tx).await?)
    }

    pub async fn is_held(&mut self, channel: ChannelId) -> StoreResult<bool> {
        let query = sqlx::query_scalar!(
            r#"SELECT EXISTS (SELECT 1 FROM outbox WHERE front = ? AND channel = ? AND retry_at IS NULL)
               AS "held!: bool""#,
            self.front,
            channel
        );
        Ok(query.fetch_one(&mut *self.tx).await?)
    }

    pub async fn release_channel(&mut self, channel: ChannelId) -> StoreResult<()> {
        let query = sqlx::query!(
            "UPDATE outbox SET retry_at = 0 WHERE front = ? AND channel = ? AND retry_at IS NULL",
            self.front,
            channel
        );
        query.execute(&mut *self.tx).await?;
        Ok(())
    }

    pub async fn release_guild(&mut self, guild: GuildId) -> StoreResult<()> {
        let query = sqlx::query!(
            "UPDATE outbox SET retry_at = 0 WHERE retry_at IS NULL AND game IN (SELECT id FROM games WHERE guild = ?)",
            guild
        );
        query.execute(&mut *self.tx).await?;
        Ok(())
    }

    pub async fn discard_posts(&mut self, game: GameId) -> StoreResult<()> {
        let query = sqlx::query!("DELETE FROM outbox WHERE game = ?", game);
        query.execute(&mut *self.tx).await?;
        Ok(())
    }

    /// Saves only the ids that differ from `before`, because the game's other lane may have changed the rest.
    pub async fn save_post_ids(&mut self, game: GameId, before: PostIds, after: PostIds) -> StoreResult<()> {
        let query = sqlx::query!(
            "UPDATE games SET card_message = iif(?1 IS ?2, card_message, ?2),
                              turn_message = iif(?3 IS ?4, turn_message, ?4),
                              log_channel = iif(?5 IS ?6, log_channel, ?6) WHERE id = ?7",
            before.card_message,
            after.card_message,
            before.turn_message,
            after.turn_message,
            before.log_channel,
            after.log_channel,
            game
        );
        query.execute(&mut *self.tx).await?;
        Ok(())
    }
}
