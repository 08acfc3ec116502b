//! A game's steps, which are only ever appended.

use std::ops::RangeInclusive;

use anyhow::anyhow;
use privateer_rules::{Side, Turn};

use super::db::Db;
use super::error::{StoreError, StoreResult};
use super::json::{from_json, to_json};
use crate::record::{FORMAT, GameId, InteractionId, Origin, ParticipantId, Revision, Step};

/// In a packed row, `entry` holds only the kind, and `dice`, `events` and `hash` are empty.
struct StepRow {
    revision: Revision,
    format: u32,
    rules_version: u32,
    made_at: i64,
    participant: Option<ParticipantId>,
    interaction: InteractionId,
    round: u16,
    side: u8,
    entry: String,
    dice: String,
    events: String,
    hash: String,
    undone: bool,
    origin: Option<Origin>,
}

impl StepRow {
    fn into_step(self) -> StoreResult<Step> {
        Ok(Step {
            revision: self.revision,
            rules_version: self.rules_version,
            made_at: self.made_at,
            by: self.participant,
            interaction: self.interaction,
            turn: Turn { round: self.round, side: Side(self.side) },
            entry: from_json(self.format, &self.entry)?,
            dice: from_json(self.format, &self.dice)?,
            events: self.events,
            hash: self.hash,
            undone: self.undone,
            origin: self.origin,
        })
    }
}

impl Db {
    /// The steps in a range, oldest first.
    pub async fn steps(&mut self, game: GameId, range: RangeInclusive<Revision>) -> StoreResult<Vec<Step>> {
        let query = sqlx::query_as!(
            StepRow,
            r#"SELECT revision AS "revision: Revision", format AS "format: u32", rules_version AS "rules_version: u32",
                      made_at, participant AS "participant: ParticipantId", interaction AS "interaction: InteractionId",
                      round AS "round: u16", side AS "side: u8", entry, dice, events, hash,
                      undone AS "undone: bool", origin AS "origin: Origin"
               FROM steps WHERE game = ? AND revision BETWEEN ? AND ? ORDER BY revision"#,
            game,
            range.start(),
            range.end()
        );
        let mut rows = query.fetch_all(&mut *self.tx).await?;
        let packed = || rows.iter().filter(|row| row.hash.is_empty()).map(|row| row.revision);
        if let Some((first, last)) = packed().min().zip(packed().max()) {
            let details = self.packed_details(game, first..=last).await?;
            for (row, details) in rows.iter_mut().zip(details) {
                [row.entry, row.dice, row.events, row.hash] = details;
            }
        }
        rows.into_iter().map(StepRow::into_step).collect()
    }

    /// The position after one step, in its game's JSON.
    pub async fn position(&mut self, game: GameId, revision: Revision) -> StoreResult<String> {
        let position = self.positions(game, revision..=revision).await?.pop();
        position.ok_or_else(|| StoreError::damaged(anyhow!("step {revision} has no position")))
    }

    /// The positions after the steps in a range, oldest first.
    pub async fn positions(&mut self, game: GameId, range: RangeInclusive<Revision>) -> StoreResult<Vec<String>> {
        let query = sqlx::query_scalar!(
            "SELECT position FROM steps WHERE game = ? AND revision BETWEEN ? AND ? ORDER BY revision",
            game,
            range.start(),
            range.end()
        );
        let mut positions = query.fetch_all(&mut *self.tx).await?;
        if positions.first().is_some_and(String::is_empty) {
            for (position, packed) in positions.iter_mut().zip(self.packed_positions(game, range).await?) {
                *position = packed;
            }
        }
        Ok(positions)
    }

    /// Where each of a game's turns begins.
    pub async fn turn_starts(&mut self, game: GameId) -> StoreResult<Vec<Revision>> {
        let query = sqlx::query_scalar!(
            r#"SELECT revision AS "revision!: Revision" FROM steps AS step
               WHERE game = ?1 AND NOT EXISTS (
                   SELECT 1 FROM steps WHERE game = ?1 AND revision = step.revision - 1
                                         AND round = step.round AND side = step.side)
               ORDER BY revision"#,
            game
        );
        Ok(query.fetch_all(&mut *self.tx).await?)
    }

    /// The steps of the turn that holds this one. It reads no row of any other turn but the two beside it.
    pub async fn turn_around(&mut self, game: GameId, step: Revision) -> StoreResult<RangeInclusive<Revision>> {
        let query = sqlx::query!(
            r#"SELECT coalesce((SELECT revision FROM steps WHERE game = ?1 AND revision < ?2
                                   AND (round, side) != (step.round, step.side) ORDER BY revision DESC LIMIT 1), 0) + 1
                          AS "first!: Revision",
                      coalesce((SELECT revision - 1 FROM steps WHERE game = ?1 AND revision > ?2
                                   AND (round, side) != (step.round, step.side) ORDER BY revision LIMIT 1),
                               (SELECT max(revision) FROM steps WHERE game = ?1)) AS "last!: Revision"
               FROM steps AS step WHERE game = ?1 AND revision = ?2"#,
            game,
            step
        );
        let turn = query.fetch_one(&mut *self.tx).await?;
        Ok(turn.first..=turn.last)
    }

    pub async fn first_step_of_round(&mut self, game: GameId, round: u16) -> StoreResult<Option<Revision>> {
        let query = sqlx::query_scalar!(
            r#"SELECT revision AS "revision!: Revision" FROM steps WHERE game = ? AND round = ?
               ORDER BY revision LIMIT 1"#,
            game,
            round
        );
        Ok(query.fetch_optional(&mut *self.tx).await?)
    }

    pub async fn last_round(&mut self, game: GameId) -> StoreResult<u16> {
        let query =
            sqlx::query_scalar!(r#"SELECT coalesce(max(round), 1) AS "round!: u16" FROM steps WHERE game = ?"#, game);
        Ok(query.fetch_one(&mut *self.tx).await?)
    }

    /// Everyone who took one of a game's steps up to `last`.
    pub async fn step_takers(&mut self, game: GameId, last: Revision) -> StoreResult<Vec<ParticipantId>> {
        let query = sqlx::query_scalar!(
            r#"SELECT DISTINCT participant AS "participant!: ParticipantId" FROM steps
               WHERE game = ? AND revision <= ? AND participant IS NOT NULL"#,
            game,
            last
        );
        Ok(query.fetch_all(&mut *self.tx).await?)
    }

    /// The first order of a participant's latest command or tap that has not been taken back.
    pub async fn last_order_by(&mut self, game: GameId, participant: ParticipantId) -> StoreResult<Option<Revision>> {
        // The terminal has no interactions, so there each order stands alone.
        let query = sqlx::query_scalar!(
            r#"WITH given AS NOT MATERIALIZED (
                   SELECT revision, interaction FROM steps
                   WHERE game = ? AND participant = ? AND NOT undone AND entry ->> 'kind' = 'order'
               ), latest AS (SELECT * FROM given ORDER BY revision DESC LIMIT 1)
               SELECT min(given.revision) AS "revision?: Revision" FROM given JOIN latest USING (interaction)
               WHERE interaction != 0 OR given.revision = latest.revision"#,
            game,
            participant
        );
        Ok(query.fetch_one(&mut *self.tx).await?)
    }

    pub async fn last_step_by(&mut self, game: GameId, participant: ParticipantId) -> StoreResult<Option<Revision>> {
        let query = sqlx::query_scalar!(
            r#"SELECT max(revision) AS "revision?: Revision" FROM steps WHERE game = ? AND participant = ?"#,
            game,
            participant
        );
        Ok(query.fetch_one(&mut *self.tx).await?)
    }

    /// The latest order in force that was given in one of a side's turns other than `except`.
    pub async fn last_order_of_side(
        &mut self,
        game: GameId,
        side: Side,
        except: Turn,
    ) -> StoreResult<Option<Revision>> {
        let query = sqlx::query_scalar!(
            r#"SELECT max(revision) AS "revision?: Revision" FROM steps
               WHERE game = ? AND side = ? AND NOT (round = ? AND side = ?) AND NOT undone
                 AND entry ->> 'kind' = 'order'"#,
            game,
            side.0,
            except.round,
            except.side.0
        );
        Ok(query.fetch_one(&mut *self.tx).await?)
    }

    pub async fn append(&mut self, game: GameId, step: &Step, position: &str) -> StoreResult<()> {
        let query = sqlx::query!(
            "INSERT INTO steps VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 0, ?)",
            game,
            step.revision,
            FORMAT,
            step.rules_version,
            step.made_at,
            step.by,
            step.interaction,
            step.turn.round,
            step.turn.side.0,
            to_json(&step.entry)?,
            to_json(&step.dice)?,
            step.events,
            position,
            step.hash,
            step.origin
        );
        query.execute(&mut *self.tx).await?;
        self.note_step_for_packing(game, step).await
    }

    /// Marks every order from a revision on as taken back.
    pub async fn mark_undone(&mut self, game: GameId, from: Revision) -> StoreResult<()> {
        let query = sqlx::query!(
            "UPDATE steps SET undone = 1 WHERE game = ? AND revision >= ? AND entry ->> 'kind' = 'order'",
            game,
            from
        );
        query.execute(&mut *self.tx).await?;
        Ok(())
    }
}
