//! The table itself, and the ways to begin a transaction on it.

use std::sync::Arc;

use super::transaction::GameTransaction;
use crate::caller::Caller;
use crate::error::Result;
use crate::load::{find_game, load_game};
use crate::record::{Game, GameId};
use crate::services::Services;

#[derive(Clone)]
pub struct Table {
    pub(super) services: Arc<Services>,
}

impl Table {
    pub fn new(services: Arc<Services>) -> Self {
        Self { services }
    }

    /// The game that the caller means, live or finished.
    pub async fn game(&self, caller: &Caller) -> Result<Game> {
        find_game(&mut self.services.store.read().await?, caller).await
    }

    /// Begins a transaction for a caller, on the game that they mean.
    pub async fn begin(&self, caller: &Caller) -> Result<GameTransaction<'_>> {
        let mut db = self.services.store.write().await?;
        let game = find_game(&mut db, caller).await?;
        GameTransaction::new(&self.services, db, game).await?.called_by(caller).await
    }

    /// Begins a transaction that no player asked for, as for the clock or the computer.
    pub async fn begin_system(&self, id: GameId) -> Result<GameTransaction<'_>> {
        let mut db = self.services.store.write().await?;
        let game = load_game(&mut db, id).await?;
        GameTransaction::new(&self.services, db, game).await
    }
}
