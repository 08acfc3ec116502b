//! Players' secret plans, and the news of what became of them.

use privateer_rules::Plan;

use super::db::Db;
use super::error::StoreResult;
use super::json::{from_json, to_json};
use crate::record::{FORMAT, GameId, ParticipantId};

/// What one participant has planned in one game.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct PlanRow {
    pub plan: Option<Plan>,
    pub news: Option<String>,
    pub news_seen: bool,
}

/// A plan that cannot be read counts as none, so that it cannot hold a game up.
fn read_plan(game: GameId, format: u32, json: Option<String>) -> Option<Plan> {
    from_json(format, &json?).inspect_err(|_| tracing::error!(%game, "a plan cannot be read")).ok()
}

impl Db {
    /// The plans that are in force in a game, with their owners.
    pub async fn plans(&mut self, game: GameId) -> StoreResult<Vec<(ParticipantId, Plan)>> {
        let query = sqlx::query!(
            r#"SELECT participant AS "owner: ParticipantId", format AS "format: u32", plan FROM plans
               WHERE game = ? AND plan IS NOT NULL ORDER BY participant"#,
            game
        );
        let rows = query.fetch_all(&mut *self.tx).await?;
        Ok(rows.into_iter().filter_map(|row| Some((row.owner, read_plan(game, row.format, row.plan)?))).collect())
    }

    pub async fn plan_row(&mut self, game: GameId, owner: ParticipantId) -> StoreResult<PlanRow> {
        let query = sqlx::query!(
            r#"SELECT format AS "format: u32", plan, news, news_seen AS "news_seen: bool" FROM plans
               WHERE game = ? AND participant = ?"#,
            game,
            owner
        );
        let Some(row) = query.fetch_optional(&mut *self.tx).await? else { return Ok(PlanRow::default()) };
        Ok(PlanRow { plan: read_plan(game, row.format, row.plan), news: row.news, news_seen: row.news_seen })
    }

    pub async fn save_plan_row(&mut self, game: GameId, owner: ParticipantId, row: &PlanRow) -> StoreResult<()> {
        let query = sqlx::query!(
            "INSERT OR REPLACE INTO plans VALUES (?, ?, ?, ?, ?, ?)",
            game,
            owner,
            FORMAT,
            row.plan.as_ref().map(to_json).transpose()?,
            row.news,
            row.news_seen
        );
        query.execute(&mut *self.tx).await?;
        Ok(())
    }

    pub async fn delete_plans(&mut self, game: GameId) -> StoreResult<()> {
        sqlx::query!("DELETE FROM plans WHERE game = ?", game).execute(&mut *self.tx).await?;
        Ok(())
    }
}
