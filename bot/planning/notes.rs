//! A player's notes on a game, and what else only their own panel shows.

use super::handle::Planning;
use crate::caller::Caller;
use crate::error::{PlanRefusal, Result, TableRefusal, refuse};
use crate::load::find_game;
use crate::record::{Game, ParticipantId, UserId};
use crate::store::PlanRow;

pub const MAX_NOTES_CHARS: u16 = 1000;

#[derive(Default)]
pub struct Private {
    pub notes: Option<String>,
    /// What became of their plan, if they have not yet been told.
    pub plan_news: Option<String>,
}

impl Planning {
    /// The news of a plan is given only once.
    pub async fn private(&self, game: &Game, user: UserId) -> Result<Private> {
        let Some(owner) = game.participant_of(user) else { return Ok(Private::default()) };
        let mut db = self.services.store.read().await?;
        let (notes, row) = (db.notes(game.id, owner).await?, db.plan_row(game.id, owner).await?);
        drop(db);
        if row.news.is_none() || row.news_seen {
            return Ok(Private { notes, plan_news: None });
        }
        let mut db = self.services.store.write().await?;
        let row = PlanRow { news_seen: true, ..db.plan_row(game.id, owner).await? };
        db.save_plan_row(game.id, owner, &row).await?;
        db.commit().await?;
        Ok(Private { notes, plan_news: row.news })
    }

    pub async fn notes(&self, caller: &Caller) -> Result<(Game, Option<String>)> {
        let mut db = self.services.store.read().await?;
        let game = find_game(&mut db, caller).await?;
        let notes = db.notes(game.id, writer(&game, caller)?).await?;
        Ok((game, notes))
    }

    pub async fn save_notes(&self, caller: &Caller, text: &str) -> Result<()> {
        if text.chars().count() > MAX_NOTES_CHARS.into() {
            return refuse(PlanRefusal::NotesTooLong { max: MAX_NOTES_CHARS.into() });
        }
        let mut db = self.services.store.write().await?;
        let game = find_game(&mut db, caller).await?;
        db.save_notes(game.id, writer(&game, caller)?, text.trim()).await?;
        Ok(db.commit().await?)
    }
}

/// Someone who has left a game can still read and delete what they wrote in it.
fn writer(game: &Game, caller: &Caller) -> Result<ParticipantId> {
    let has_played = |&participant: &ParticipantId| !game.seats_played_by(participant).is_empty();
    Ok(game.participant_of(caller.user.id).filter(has_played).ok_or(TableRefusal::NotAPlayer)?)
}
