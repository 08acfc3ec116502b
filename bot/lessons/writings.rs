//! Predictions and write-ups.

use std::sync::Arc;

use privateer_rules::names;

use crate::caller::Caller;
use crate::error::{LessonRefusal, Result, TableRefusal, refuse};
use crate::load::load_game;
use crate::pictures::Pictures;
use crate::record::{Game, Notice, ParticipantId, Post, Writing, possible_results};
use crate::services::Services;
use crate::table::Table;

pub const MAX_REASON_CHARS: u16 = 300;

pub const MAX_SUMMARY_CHARS: u16 = 1500;

pub const MAX_ARTICLE_CHARS: u16 = 3500;

#[derive(Clone)]
pub struct Lessons {
    pub(super) services: Arc<Services>,
    table: Table,
    pub(super) pictures: Pictures,
}

impl Lessons {
    pub fn new(services: Arc<Services>, table: Table, pictures: Pictures) -> Self {
        Self { services, table, pictures }
    }

    /// Saves a player's or onlooker's prediction, and returns the name of the result that they chose.
    pub async fn predict(&self, caller: &Caller, result: &str, reason: Option<&str>) -> Result<String> {
        let mut tx = self.table.begin(caller).await?;
        if tx.game.table_state.dice_rolled || tx.game.ending().is_some() {
            return refuse(LessonRefusal::PredictionsClosed);
        }
        let reason = trimmed(reason, MAX_REASON_CHARS, |max| LessonRefusal::ReasonTooLong { max })?;
        let participant = tx.add_participant(&caller.user).await?;
        let results = possible_results(tx.game.scenario.lineup());
        let (id, name) = names::find("result", result, results.into_iter().map(|(id, name)| (id, (id, name))))?;
        let name = name.to_owned();
        tx.db.save_prediction(tx.game.id, participant, id, reason).await?;
        tx.commit().await?;
        Ok(name)
    }

    /// The finished game that the caller may write up, with what they have written so far.
    pub async fn game_to_report(&self, caller: &Caller) -> Result<(Game, Option<Writing>)> {
        let mut db = self.services.store.read().await?;
        let game = match (caller.game, db.last_finished_game(caller.venue.channel).await?) {
            (Some(id), _) | (None, Some(id)) => load_game(&mut db, id).await?,
            (None, None) => return refuse(LessonRefusal::NoFinishedGame),
        };
        let participant = reporter(&game, caller)?;
        let writing = db.writings(game.id).await?.into_iter().find(|writing| writing.participant == participant);
        Ok((game, writing))
    }

    /// Saves a player's write-up, and posts it in the game's channel.
    pub async fn report(&self, caller: &Caller, summary: Option<&str>, article: Option<&str>) -> Result<()> {
        let mut tx = self.table.begin(caller).await?;
        let participant = reporter(&tx.game, caller)?;
        let summary = trimmed(summary, MAX_SUMMARY_CHARS, |max| LessonRefusal::SummaryTooLong { max })?;
        let article = trimmed(article, MAX_ARTICLE_CHARS, |max| LessonRefusal::ArticleTooLong { max })?;
        if summary.or(article).is_none() {
            return refuse(LessonRefusal::EmptyReport);
        }
        tx.db.save_report(tx.game.id, participant, summary, article).await?;
        tx.post(Post::Notice(Notice::Report(participant)));
        tx.commit().await.map(drop)
    }

    /// What was written about a game. There is nothing until it is over, so that predictions stay hidden.
    pub async fn writings(&self, game: &Game) -> Result<Vec<Writing>> {
        if game.ending().is_none() {
            return Ok(Vec::new());
        }
        Ok(self.services.store.read().await?.writings(game.id).await?)
    }
}

/// The caller's id in a game, if they may write it up.
fn reporter(game: &Game, caller: &Caller) -> Result<ParticipantId> {
    match game.participant_of(caller.user.id).filter(|&participant| !game.seats_played_by(participant).is_empty()) {
        None => refuse(TableRefusal::NotAPlayer),
        Some(_) if game.result().is_none() => refuse(LessonRefusal::NoResult),
        Some(participant) => Ok(participant),
    }
}

/// Trims text and holds it to a length. It gives `None` if nothing is left.
pub fn trimmed(text: Option<&str>, max: u16, too_long: fn(u16) -> LessonRefusal) -> Result<Option<&str>> {
    match text.map(str::trim).filter(|text| !text.is_empty()) {
        Some(text) if text.chars().count() > max.into() => refuse(too_long(max)),
        text => Ok(text),
    }
}
