//! Loading a game's steps.

use std::ops::RangeInclusive;
use std::sync::Arc;

use crate::caller::Caller;
use crate::error::{HistoryRefusal, Result, refuse};
use crate::load::{find_game, load_game};
use crate::record::{Game, Revision, Step};
use crate::services::Services;
use crate::store::Listing;

/// A started game with all its steps.
pub struct History {
    pub game: Game,
    pub steps: Vec<Step>,
}

impl History {
    /// The steps of each turn.
    pub fn turns(&self) -> impl Iterator<Item = &[Step]> {
        self.steps.chunk_by(|one, next| one.turn == next.turn)
    }
}

/// Reads the steps of live and finished games.
#[derive(Clone)]
pub struct Archive {
    pub(super) services: Arc<Services>,
}

impl Archive {
    pub fn new(services: Arc<Services>) -> Self {
        Self { services }
    }

    pub async fn steps(&self, game: &Game, range: RangeInclusive<Revision>) -> Result<Vec<Step>> {
        Ok(self.services.store.read().await?.steps(game.id, range).await?)
    }

    /// The steps whose story is in the turn message.
    pub async fn recent_steps(&self, game: &Game) -> Result<Vec<Step>> {
        if game.state.is_none() {
            return refuse(HistoryRefusal::NothingToShow);
        }
        self.steps(game, game.table_state.announced.map_or(0, |announced| announced.since)..=game.revision).await
    }

    /// The history of the game that the caller names, which must be theirs or this channel's.
    /// If they name none, it is that of the channel's latest game.
    pub async fn history(&self, caller: &Caller) -> Result<History> {
        let mut db = self.services.store.read().await?;
        let game = match caller.game {
            Some(id) => {
                Some(load_game(&mut db, id).await?).filter(|game| game.participant_of(caller.user.id).is_some())
            }
            None => None,
        };
        let game = match game {
            Some(game) => game,
            None => find_game(&mut db, caller).await?,
        };
        if game.state.is_none() {
            return refuse(HistoryRefusal::NoRecord);
        }
        Ok(History { steps: db.steps(game.id, 0..=game.revision).await?, game })
    }

    /// The games whose history the caller may ask for.
    pub async fn listings(&self, caller: &Caller, max: u32) -> Result<Vec<Listing>> {
        Ok(self.services.store.read().await?.listings(caller.venue, caller.user.id, max).await?)
    }
}
