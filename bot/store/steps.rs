//! A game's steps, which are only ever appended.

use std::ops::RangeInclusive;

use anyhow::Result;
use privateer_rules::{Side, Turn};

use super::{Db, from_stored};
use crate::record::{FORMAT, GameId, InteractionId, Key, Revision, Step};

#[derive(sqlx::FromRow)]
struct StepRow {
    revision: Revision,
    format: u32,
    rules_version: u32,
    made_at: i64,
    participant: Option<Key>,
    interaction: InteractionId,
    round: u16,
    side: u8,
    entry: String,
    dice: String,
    events: String,
    position: String,
    hash: String,
    undone: bool,
}

impl StepRow {
    fn open(self) -> Result<Step> {
        Ok(Step {
            revision: self.revision,
            rules_version: self.rules_version,
            made_at: self.made_at,
            by: self.participant,
            interaction: self.interaction,
            turn: Turn { round: self.round, side: Side(self.side) },
            entry: from_stored(self.format, &self.entry)?,
            dice: from_stored(self.format, &self.dice)?,
            events: self.events,
            position: self.position,
            hash: self.hash,
            undone: self.undone,
        })
    }
}

impl Db {
    pub(super) async fn last_step(&mut self, game: GameId) -> Result<Option<Step>> {
        let sql = "SELECT * FROM steps WHERE game = ? ORDER BY revision DESC LIMIT 1";
        sqlx::query_as(sql).bind(game).fetch_optional(&mut *self.tx).await?.map(StepRow::open).transpose()
    }

    pub async fn steps(&mut self, game: GameId, range: RangeInclusive<Revision>) -> Result<Vec<Step>> {
        let sql = "SELECT * FROM steps WHERE game = ? AND revision BETWEEN ? AND ? ORDER BY revision";
        let rows =
            sqlx::query_as(sql).bind(game).bind(range.start()).bind(range.end()).fetch_all(&mut *self.tx).await?;
        rows.into_iter().map(StepRow::open).collect()
    }

    /// A participant's latest order that has not been taken back.
    pub async fn last_order_by(&mut self, game: GameId, key: Key) -> Result<Option<Revision>> {
        let sql = "SELECT max(revision) FROM steps
                   WHERE game = ? AND participant = ? AND NOT undone AND entry ->> 'kind' = 'order'";
        Ok(sqlx::query_scalar(sql).bind(game).bind(key).fetch_one(&mut *self.tx).await?)
    }

    pub async fn append(&mut self, game: GameId, step: &Step) -> Result<()> {
        sqlx::query("INSERT INTO steps VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 0)")
            .bind(game)
            .bind(step.revision)
            .bind(FORMAT)
            .bind(step.rules_version)
            .bind(step.made_at)
            .bind(step.by)
            .bind(step.interaction)
            .bind(step.turn.round)
            .bind(step.turn.side.0)
            .bind(serde_json::to_string(&step.entry)?)
            .bind(serde_json::to_string(&step.dice)?)
            .bind(&step.events)
            .bind(&step.position)
            .bind(&step.hash)
            .execute(&mut *self.tx)
            .await?;
        Ok(())
    }

    /// Marks every order from a revision on as taken back.
    pub async fn mark_undone(&mut self, game: GameId, from: Revision) -> Result<()> {
        let sql = "UPDATE steps SET undone = 1 WHERE game = ? AND revision >= ? AND entry ->> 'kind' = 'order'";
        sqlx::query(sql).bind(game).bind(from).execute(&mut *self.tx).await?;
        Ok(())
    }
}
