//! Predictions and write-ups, and the results that a class compares.

use super::db::Db;
use super::error::StoreResult;
use super::json::from_json;
use crate::record::{Cause, ChannelId, GameId, GuildId, ParticipantId, Source, Stage, TableState, Writing};

/// How one game ended, and how many people predicted it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameResult {
    pub id: GameId,
    /// The first of these games whose scenario has the very same text.
    pub same_text_as: GameId,
    pub source: Source,
    /// Whether the computer had a seat from the start.
    pub with_computer: bool,
    /// The winning side's id, or `draw`.
    pub result: String,
    pub cause: Cause,
    pub rounds: u16,
    pub predictions: u32,
    pub right_predictions: u32,
}

impl Db {
    pub async fn writings(&mut self, game: GameId) -> StoreResult<Vec<Writing>> {
        let query = sqlx::query_as!(
            Writing,
            r#"SELECT participant AS "participant: ParticipantId", name, prediction, reason, summary, article
               FROM writings JOIN participants ON participants.game = writings.game AND key = participant
               WHERE writings.game = ? ORDER BY participant"#,
            game
        );
        Ok(query.fetch_all(&mut *self.tx).await?)
    }

    pub async fn save_prediction(
        &mut self,
        game: GameId,
        by: ParticipantId,
        result: &str,
        reason: Option<&str>,
    ) -> StoreResult<()> {
        let query = sqlx::query!(
            "INSERT INTO writings (game, participant, prediction, reason) VALUES (?1, ?2, ?3, ?4)
             ON CONFLICT DO UPDATE SET prediction = ?3, reason = ?4",
            game,
            by,
            result,
            reason
        );
        query.execute(&mut *self.tx).await?;
        Ok(())
    }

    pub async fn save_report(
        &mut self,
        game: GameId,
        by: ParticipantId,
        summary: Option<&str>,
        article: Option<&str>,
    ) -> StoreResult<()> {
        let query = sqlx::query!(
            "INSERT INTO writings (game, participant, summary, article) VALUES (?1, ?2, ?3, ?4)
             ON CONFLICT DO UPDATE SET summary = ?3, article = ?4",
            game,
            by,
            summary,
            article
        );
        query.execute(&mut *self.tx).await?;
        Ok(())
    }

    /// A server's games of one title that ended with a result, oldest first. Damaged games are left out.
    /// With `under`, only the games of that channel and its threads count.
    pub async fn results(
        &mut self,
        guild: GuildId,
        title: &str,
        under: Option<ChannelId>,
    ) -> StoreResult<Vec<GameResult>> {
        let query = sqlx::query!(
            r#"SELECT id AS "id!: GameId", result AS "result!", rounds AS "rounds!: u16", format AS "format!: u32",
                      standing AS "table_state!",
                      min(id) OVER (PARTITION BY shared, text) AS "same_text_as!: GameId",
                      count(prediction) AS "predictions!: u32",
                      count(*) FILTER (WHERE prediction = result) AS "right_predictions!: u32"
               FROM games JOIN scenarios ON scenarios.game = id LEFT JOIN writings ON writings.game = id
               WHERE guild = ?1 AND title = ?2 AND result IS NOT NULL AND (?3 IS NULL OR ?3 IN (channel, parent))
               GROUP BY id ORDER BY id"#,
            guild,
            title,
            under
        );
        let results = query.fetch_all(&mut *self.tx).await?.into_iter().filter_map(|row| {
            let table_state: TableState = from_json(row.format, &row.table_state).ok()?;
            let Stage::Over(ending) = table_state.stage else { return None };
            Some(GameResult {
                id: row.id,
                same_text_as: row.same_text_as,
                source: table_state.source,
                with_computer: table_state.seat_states.iter().any(|seat_state| seat_state.starters.is_empty()),
                result: row.result,
                cause: ending.cause,
                rounds: row.rounds,
                predictions: row.predictions,
                right_predictions: row.right_predictions,
            })
        });
        Ok(results.collect())
    }
}
