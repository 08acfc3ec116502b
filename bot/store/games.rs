//! Finding, loading and saving games.

use anyhow::{Context, Result};
use privateer_rules::{Scenario, Title};

use super::{Db, from_stored};
use crate::record::{
    ChannelId, FORMAT, Game, GameId, GuildId, InteractionId, Moment, Posted, Seed, UserId, Venue, chain_root,
};

#[derive(sqlx::FromRow)]
struct GameRow {
    #[sqlx(flatten)]
    venue: Venue,
    #[sqlx(flatten)]
    posted: Posted,
    title: String,
    seed: Vec<u8>,
    format: u32,
    standing: String,
    text: String,
}

/// When a game next needs the table with nobody asking.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Wake {
    pub at: Option<Moment>,
    pub for_computer: bool,
}

/// Enough of a game to pick it from a list.
#[derive(Clone, Debug, sqlx::FromRow)]
pub struct Listing {
    pub id: GameId,
    pub title: String,
    pub created_at: i64,
    pub live: bool,
    pub result: Option<String>,
}

/// How much the bot has in hand.
#[derive(Clone, Copy, Debug, sqlx::FromRow)]
pub struct Workload {
    pub live_games: i64,
    pub computer_turns: i64,
    pub waiting_posts: i64,
}

impl Db {
    pub async fn workload(&mut self) -> Result<Workload> {
        let sql = "SELECT (SELECT count(*) FROM games WHERE front = ?1 AND live) AS live_games,
                          (SELECT count(*) FROM games WHERE front = ?1 AND computer_due) AS computer_turns,
                          (SELECT count(*) FROM outbox WHERE front = ?1) AS waiting_posts";
        Ok(sqlx::query_as(sql).bind(self.front).fetch_one(&mut *self.tx).await?)
    }

    pub async fn live_game(&mut self, channel: ChannelId) -> Result<Option<GameId>> {
        let sql = "SELECT id FROM games WHERE front = ? AND channel = ? AND live";
        Ok(sqlx::query_scalar(sql).bind(self.front).bind(channel).fetch_optional(&mut *self.tx).await?)
    }

    /// The game that a command in this channel is about: the newest played or logged here, a live one first.
    pub async fn current_game(&mut self, channel: ChannelId) -> Result<Option<GameId>> {
        let sql = "SELECT id FROM games WHERE (channel = ?2 OR log_channel = ?2) AND +front = ?1
                   ORDER BY live DESC, id DESC LIMIT 1";
        Ok(sqlx::query_scalar(sql).bind(self.front).bind(channel).fetch_optional(&mut *self.tx).await?)
    }

    /// The newest game played or logged here that ended with a result.
    pub async fn last_finished_game(&mut self, channel: ChannelId) -> Result<Option<GameId>> {
        let sql =
            "SELECT max(id) FROM games WHERE (channel = ?2 OR log_channel = ?2) AND +front = ?1 AND result IS NOT NULL";
        Ok(sqlx::query_scalar(sql).bind(self.front).bind(channel).fetch_one(&mut *self.tx).await?)
    }

    /// The live games in a channel and its threads.
    pub async fn live_games_under(&mut self, channel: ChannelId) -> Result<Vec<GameId>> {
        let sql = "SELECT id FROM games WHERE (channel = ?2 OR parent = ?2) AND +front = ?1 AND live";
        Ok(sqlx::query_scalar(sql).bind(self.front).bind(channel).fetch_all(&mut *self.tx).await?)
    }

    /// The live games that a user has any part in, newest first.
    pub async fn live_games_of(&mut self, user: UserId) -> Result<Vec<GameId>> {
        let sql = "SELECT id FROM participants CROSS JOIN games ON id = game WHERE user = ? AND front = ? AND live
                   ORDER BY id DESC";
        Ok(sqlx::query_scalar(sql).bind(user).bind(self.front).fetch_all(&mut *self.tx).await?)
    }

    /// The newest started games of a channel, and of a user in the same server.
    pub async fn listings(&mut self, venue: Venue, user: UserId, most: u32) -> Result<Vec<Listing>> {
        let sql = "SELECT id, title, created_at, live, result FROM games
                   WHERE (channel = ?2 OR id IN (SELECT game FROM participants WHERE user = ?3))
                     AND +front = ?1 AND +guild IS ?4 AND rounds IS NOT NULL
                   ORDER BY id DESC LIMIT ?5";
        let query = sqlx::query_as(sql).bind(self.front).bind(venue.channel).bind(user).bind(venue.guild).bind(most);
        Ok(query.fetch_all(&mut *self.tx).await?)
    }

    pub async fn games_due(&mut self, now: Moment) -> Result<Vec<GameId>> {
        let sql = "SELECT id FROM games WHERE due <= ? AND +front = ?
                     AND NOT EXISTS (SELECT 1 FROM guilds WHERE id = guild AND removed_at IS NOT NULL)
                   ORDER BY due";
        Ok(sqlx::query_scalar(sql).bind(now).bind(self.front).fetch_all(&mut *self.tx).await?)
    }

    pub async fn games_for_computer(&mut self) -> Result<Vec<GameId>> {
        let sql = "SELECT id FROM games WHERE front = ? AND computer_due";
        Ok(sqlx::query_scalar(sql).bind(self.front).fetch_all(&mut *self.tx).await?)
    }

    pub async fn load(&mut self, id: GameId) -> Result<Option<Game>> {
        let sql = "SELECT games.*, text FROM games JOIN scenarios ON game = id WHERE id = ? AND front = ?";
        let row = sqlx::query_as::<_, GameRow>(sql).bind(id).bind(self.front).fetch_optional(&mut *self.tx).await?;
        let Some(row) = row else { return Ok(None) };
        let scenario = self.scenario(&row.title, row.text)?;
        let seed = Seed(row.seed.try_into().ok().context("the seed is damaged")?);
        let last = self.last_step(id).await?;
        Ok(Some(Game {
            id,
            venue: row.venue,
            seed,
            standing: from_stored(row.format, &row.standing)?,
            people: self.people(id).await?,
            revision: last.as_ref().map_or(0, |step| step.revision),
            state: last.as_ref().map(|step| scenario.restore(&step.position)).transpose()?,
            last_hash: last.map_or_else(|| chain_root(&row.title, scenario.text(), &seed.hash()), |step| step.hash),
            scenario,
            posted: row.posted,
        }))
    }

    fn scenario(&self, title: &str, text: String) -> Result<Scenario> {
        let cache = || self.scenarios.lock().unwrap_or_else(std::sync::PoisonError::into_inner);
        if let Some(scenario) = cache().get(&text) {
            return Ok(scenario.clone());
        }
        let scenario = Title::find(title)?.load(&text)?;
        cache().put(text, scenario.clone());
        Ok(scenario)
    }

    /// Claims a channel for a game, which [`Db::save`] must fill in before the commit.
    pub async fn insert_game(&mut self, venue: Venue, scenario: &Scenario, seed: Seed, now: i64) -> Result<GameId> {
        let sql = "INSERT INTO games (front, guild, channel, parent, title, seed, created_at, format, standing, live)
                   VALUES (?, ?, ?, ?, ?, ?, ?, 0, '', 1) RETURNING id";
        let query = sqlx::query_scalar(sql).bind(self.front).bind(venue.guild).bind(venue.channel).bind(venue.parent);
        let id = query.bind(scenario.title().id).bind(&seed.0[..]).bind(now).fetch_one(&mut *self.tx).await?;
        sqlx::query("INSERT INTO scenarios VALUES (?, ?)")
            .bind(id)
            .bind(scenario.text())
            .execute(&mut *self.tx)
            .await?;
        Ok(id)
    }

    pub async fn save(&mut self, game: &Game, wake: Wake) -> Result<()> {
        let sql = "UPDATE games SET format = ?, standing = ?, live = ?, due = ?, computer_due = ?, result = ?, how = ?,
                                    rounds = ? WHERE id = ?";
        sqlx::query(sql)
            .bind(FORMAT)
            .bind(serde_json::to_string(&game.standing)?)
            .bind(game.ending().is_none())
            .bind(wake.at)
            .bind(wake.for_computer)
            .bind(game.result())
            .bind(game.ending().map(|ending| ending.how()))
            .bind(game.state.as_ref().map(|state| state.turn().round))
            .bind(game.id)
            .execute(&mut *self.tx)
            .await?;
        Ok(())
    }

    /// Frees the channel of a game that cannot be loaded, keeping its rows for repair.
    pub async fn shelve(&mut self, id: GameId) -> Result<()> {
        let sql = "UPDATE games SET live = 0, due = NULL, computer_due = 0 WHERE id = ?";
        sqlx::query(sql).bind(id).execute(&mut *self.tx).await?;
        self.discard_posts(id).await
    }

    /// Puts off a game whose due work failed, so that it does not fail again at once.
    pub async fn postpone(&mut self, id: GameId, until: Moment) -> Result<()> {
        let sql = "UPDATE games SET due = ?, computer_due = 0 WHERE id = ?";
        sqlx::query(sql).bind(until).bind(id).execute(&mut *self.tx).await?;
        Ok(())
    }

    /// Whether this is the first time that the interaction is applied.
    pub async fn claim_interaction(&mut self, id: InteractionId, now: i64) -> Result<bool> {
        let query = sqlx::query("INSERT INTO interactions VALUES (?, ?) ON CONFLICT DO NOTHING").bind(id).bind(now);
        Ok(query.execute(&mut *self.tx).await?.rows_affected() == 1)
    }

    pub async fn forget_interactions(&mut self, before: i64) -> Result<()> {
        sqlx::query("DELETE FROM interactions WHERE applied_at < ?").bind(before).execute(&mut *self.tx).await?;
        Ok(())
    }

    pub async fn count_live_games(&mut self, guild: GuildId) -> Result<u32> {
        let sql = "SELECT count(*) FROM games WHERE guild = ? AND live";
        Ok(sqlx::query_scalar(sql).bind(guild).fetch_one(&mut *self.tx).await?)
    }
}
