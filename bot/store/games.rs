//! Loading and saving a game.

use privateer_rules::Scenario;

use super::db::Db;
use super::error::{StoreError, StoreResult};
use super::json::{from_json, to_json};
use crate::record::{
    ChannelId, FORMAT, Game, GameId, GuildId, MessageId, PostIds, Revision, Seed, TableTime, Venue, chain_root,
};

/// The work that a game needs next when no player acts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Schedule {
    /// When its earliest timer runs out.
    pub due: Option<TableTime>,
    /// Whether the computer is to act.
    pub computer_due: bool,
}

impl Db {
    pub async fn load(&mut self, id: GameId) -> StoreResult<Option<Game>> {
        // A game's last step is never packed, so its row has the hash and the position.
        let query = sqlx::query!(
            r#"SELECT guild AS "guild: GuildId", channel AS "channel: ChannelId", parent AS "parent: ChannelId",
                      card_message AS "card_message: MessageId", turn_message AS "turn_message: MessageId",
                      log_channel AS "log_channel: ChannelId", title, seed, games.format AS "format: u32",
                      standing AS table_state, text AS "text!: String",
                      last.revision AS "revision?: Revision", last.hash AS "hash?", last.position AS "position?"
               FROM games JOIN scenario_texts ON scenario_texts.game = id
               LEFT JOIN steps AS last
                   ON last.game = id AND last.revision = (SELECT max(revision) FROM steps WHERE game = ?1)
               WHERE id = ?1 AND front = ?2"#,
            id,
            self.front
        );
        let Some(row) = query.fetch_optional(&mut *self.tx).await? else { return Ok(None) };
        let scenario = self.scenarios.load(&row.title, row.text)?;
        let seed = Seed(row.seed.as_slice().try_into().map_err(StoreError::damaged)?);
        let state =
            row.position.map(|position| scenario.restore(&position)).transpose().map_err(StoreError::damaged)?;
        Ok(Some(Game {
            id,
            venue: Venue { guild: row.guild, channel: row.channel, parent: row.parent },
            seed,
            table_state: from_json(row.format, &row.table_state)?,
            people: self.people(id).await?,
            revision: row.revision.unwrap_or(0),
            state,
            last_hash: row.hash.unwrap_or_else(|| chain_root(&row.title, scenario.text(), &seed.hash())),
            scenario,
            post_ids: PostIds {
                card_message: row.card_message,
                turn_message: row.turn_message,
                log_channel: row.log_channel,
                new_log_message: None,
            },
        }))
    }

    /// Claims a channel for a game, which [`Db::save`] must fill in before the commit.
    pub async fn insert_game(
        &mut self,
        venue: Venue,
        scenario: &Scenario,
        seed: Seed,
        now: i64,
    ) -> StoreResult<GameId> {
        let query = sqlx::query!(
            "INSERT INTO games (front, guild, channel, parent, title, seed, created_at, format, standing, live)
             VALUES (?, ?, ?, ?, ?, ?, ?, 0, '', 1)",
            self.front,
            venue.guild,
            venue.channel,
            venue.parent,
            scenario.title().id,
            &seed.0[..],
            now
        );
        let id = GameId(query.execute(&mut *self.tx).await?.last_insert_rowid());
        self.save_scenario(id, scenario.text()).await?;
        Ok(id)
    }

    pub async fn save(&mut self, game: &Game, schedule: Schedule) -> StoreResult<()> {
        let query = sqlx::query!(
            "UPDATE games SET format = ?, standing = ?, live = ?, due = ?, computer_due = ?, result = ?, how = ?,
                              rounds = ? WHERE id = ?",
            FORMAT,
            to_json(&game.table_state)?,
            game.ending().is_none(),
            schedule.due,
            schedule.computer_due,
            game.result(),
            game.ending().map(|ending| ending.cause.how()),
            game.state.as_ref().map(|state| state.turn().round),
            game.id
        );
        query.execute(&mut *self.tx).await?;
        Ok(())
    }

    /// Deletes the lobbies that closed without a game, once their channels have been told.
    pub async fn delete_unplayed_games(&mut self) -> StoreResult<()> {
        let query = sqlx::query!(
            "DELETE FROM games WHERE rounds IS NULL AND how IS NOT NULL
               AND NOT EXISTS (SELECT 1 FROM outbox WHERE game = games.id)"
        );
        query.execute(&mut *self.tx).await?;
        Ok(())
    }

    /// Frees the channel of a game that cannot be loaded, and keeps its rows for repair.
    pub async fn quarantine(&mut self, id: GameId) -> StoreResult<()> {
        let query = sqlx::query!("UPDATE games SET live = 0, due = NULL, computer_due = 0 WHERE id = ?", id);
        query.execute(&mut *self.tx).await?;
        self.discard_posts(id).await
    }

    /// Puts off a game whose scheduled work failed, so that it does not fail again at once.
    pub async fn postpone(&mut self, id: GameId, until: TableTime) -> StoreResult<()> {
        let query = sqlx::query!("UPDATE games SET due = ?, computer_due = 0 WHERE id = ?", until, id);
        query.execute(&mut *self.tx).await?;
        Ok(())
    }
}
