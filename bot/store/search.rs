//! Finding and counting games. A `+` before a column keeps SQLite from choosing that column's index.

use super::db::Db;
use super::error::StoreResult;
use crate::record::{ChannelId, GameId, GuildId, TableTime, UserId, Venue};

/// Enough of a game to pick it from a list.
#[derive(Clone, Debug)]
pub struct Listing {
    pub id: GameId,
    pub title: String,
    pub created_at: i64,
    pub live: bool,
    pub result: Option<String>,
}

/// How much work the bot has.
#[derive(Clone, Copy, Debug)]
pub struct Workload {
    pub live_games: i64,
    pub computer_turns: i64,
    pub waiting_posts: i64,
}

pub struct GamesOpened {
    pub live: u32,
    pub lately: u32,
}

impl Db {
    pub async fn workload(&mut self) -> StoreResult<Workload> {
        let query = sqlx::query_as!(
            Workload,
            r#"SELECT (SELECT count(*) FROM games WHERE front = ?1 AND live) AS "live_games!: i64",
                      (SELECT count(*) FROM games WHERE front = ?1 AND computer_due) AS "computer_turns!: i64",
                      (SELECT count(*) FROM outbox WHERE front = ?1) AS "waiting_posts!: i64""#,
            self.front
        );
        Ok(query.fetch_one(&mut *self.tx).await?)
    }

    /// The newest game of each title that is under way.
    pub async fn newest_of_each_title(&mut self) -> StoreResult<Vec<GameId>> {
        let query = sqlx::query_scalar!(
            r#"SELECT max(id) AS "id!: GameId" FROM games WHERE front = ? AND live AND rounds IS NOT NULL
               GROUP BY title"#,
            self.front
        );
        Ok(query.fetch_all(&mut *self.tx).await?)
    }

    pub async fn live_game(&mut self, channel: ChannelId) -> StoreResult<Option<GameId>> {
        let query = sqlx::query_scalar!(
            r#"SELECT id AS "id!: GameId" FROM games WHERE front = ? AND channel = ? AND live"#,
            self.front,
            channel
        );
        Ok(query.fetch_optional(&mut *self.tx).await?)
    }

    /// The game that a command in this channel is about: a live one played or logged here, or else the newest.
    pub async fn current_game(&mut self, channel: ChannelId) -> StoreResult<Option<GameId>> {
        let query = sqlx::query_scalar!(
            r#"SELECT id AS "id!: GameId" FROM games WHERE (channel = ?2 OR log_channel = ?2) AND +front = ?1
               ORDER BY live DESC, id DESC LIMIT 1"#,
            self.front,
            channel
        );
        Ok(query.fetch_optional(&mut *self.tx).await?)
    }

    /// The newest game played or logged here that ended with a result.
    pub async fn last_finished_game(&mut self, channel: ChannelId) -> StoreResult<Option<GameId>> {
        let query = sqlx::query_scalar!(
            r#"SELECT max(id) AS "id?: GameId" FROM games
               WHERE (channel = ?2 OR log_channel = ?2) AND +front = ?1 AND result IS NOT NULL"#,
            self.front,
            channel
        );
        Ok(query.fetch_one(&mut *self.tx).await?)
    }

    /// The live games in a channel and its threads.
    pub async fn live_games_under(&mut self, channel: ChannelId) -> StoreResult<Vec<GameId>> {
        let query = sqlx::query_scalar!(
            r#"SELECT id AS "id!: GameId" FROM games WHERE (channel = ?2 OR parent = ?2) AND +front = ?1 AND live"#,
            self.front,
            channel
        );
        Ok(query.fetch_all(&mut *self.tx).await?)
    }

    /// The live games that a user has any part in, newest first.
    pub async fn live_games_of(&mut self, user: UserId) -> StoreResult<Vec<GameId>> {
        let query = sqlx::query_scalar!(
            r#"SELECT id AS "id!: GameId" FROM participants CROSS JOIN games ON id = game
               WHERE user = ? AND front = ? AND live ORDER BY id DESC"#,
            user,
            self.front
        );
        Ok(query.fetch_all(&mut *self.tx).await?)
    }

    pub async fn live_games_in(&mut self, guild: GuildId) -> StoreResult<Vec<GameId>> {
        let query = sqlx::query_scalar!(r#"SELECT id AS "id!: GameId" FROM games WHERE guild = ? AND live"#, guild);
        Ok(query.fetch_all(&mut *self.tx).await?)
    }

    pub async fn count_live_games(&mut self, guild: GuildId) -> StoreResult<u32> {
        let query = sqlx::query_scalar!(r#"SELECT count(*) AS "n!: u32" FROM games WHERE guild = ? AND live"#, guild);
        Ok(query.fetch_one(&mut *self.tx).await?)
    }

    /// Counts the Discord games that a user opened. Whoever opens a game is its first participant.
    pub async fn games_opened_by(&mut self, user: UserId, since: i64) -> StoreResult<GamesOpened> {
        let query = sqlx::query_as!(
            GamesOpened,
            r#"SELECT count(*) FILTER (WHERE live) AS "live!: u32",
                      count(*) FILTER (WHERE created_at > ?) AS "lately!: u32"
               FROM participants CROSS JOIN games ON id = game WHERE user = ? AND key = 1 AND front = 'discord'"#,
            since,
            user
        );
        Ok(query.fetch_one(&mut *self.tx).await?)
    }

    /// The newest started games of a channel, and of a user in the same server.
    pub async fn listings(&mut self, venue: Venue, user: UserId, limit: u32) -> StoreResult<Vec<Listing>> {
        let query = sqlx::query_as!(
            Listing,
            r#"SELECT id AS "id!: GameId", title, created_at, live AS "live: bool", result FROM games
               WHERE (channel = ?2 OR id IN (SELECT game FROM participants WHERE user = ?3))
                 AND +front = ?1 AND +guild IS ?4 AND rounds IS NOT NULL
               ORDER BY id DESC LIMIT ?5"#,
            self.front,
            venue.channel,
            user,
            venue.guild,
            limit
        );
        Ok(query.fetch_all(&mut *self.tx).await?)
    }

    /// The games whose timer has run out, except in servers that have removed the bot.
    pub async fn games_due(&mut self, now: TableTime) -> StoreResult<Vec<GameId>> {
        let query = sqlx::query_scalar!(
            r#"SELECT id AS "id!: GameId" FROM games WHERE due <= ? AND +front = ?
                 AND NOT EXISTS (SELECT 1 FROM guilds WHERE id = guild AND removed_at IS NOT NULL)
               ORDER BY due"#,
            now,
            self.front
        );
        Ok(query.fetch_all(&mut *self.tx).await?)
    }

    pub async fn games_for_computer(&mut self) -> StoreResult<Vec<GameId>> {
        let query = sqlx::query_scalar!(
            r#"SELECT id AS "id!: GameId" FROM games WHERE front = ? AND computer_due"#,
            self.front
        );
        Ok(query.fetch_all(&mut *self.tx).await?)
    }
}
