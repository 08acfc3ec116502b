//! A player's requests to end a game early: resigning, and calling it off.

use super::handle::Table;
use super::offers::Agreement;
use crate::caller::Caller;
use crate::changes::Change;
use crate::error::{Error, Result, TableRefusal, catch_panic, refuse};
use crate::record::{Cause, Ending, Game, Proposal, Stage};

impl Table {
    pub async fn resign(&self, caller: &Caller) -> Result<Game> {
        let mut tx = self.begin(caller).await?;
        let (_, seats) = tx.player()?;
        tx.concede(seats, Cause::Resignation).await?;
        tx.commit().await
    }

    /// Calls a game off with no result. A player needs the others' agreement, or a loser could always escape.
    pub async fn end(&self, caller: &Caller) -> Result<Agreement> {
        match catch_panic(self.call_off(caller)).await {
            Err(Error::Damaged | Error::Panicked) => self.quarantine(caller).await,
            agreement => agreement,
        }
    }

    async fn call_off(&self, caller: &Caller) -> Result<Agreement> {
        let mut tx = self.begin(caller).await?;
        let agreement = match (&tx.game.table_state.stage, tx.seated()) {
            (Stage::Over(_), _) => return refuse(TableRefusal::GameOver),
            (_, None) if !tx.is_organiser && !tx.is_host() => {
                return refuse(TableRefusal::NotPlayerOrOrganiser);
            }
            (Stage::Playing, Some((participant, _))) => tx.seek_agreement(participant, Proposal::Abandon).await?,
            (Stage::Lobby, _) if tx.game.table_state.is_hosted && !tx.is_organiser && !tx.is_host() => {
                return refuse(TableRefusal::NotTheHost);
            }
            _ => {
                tx.close(Ending::unfinished(Cause::Abandoned)).await?;
                Agreement::Done
            }
        };
        tx.commit().await?;
        Ok(agreement)
    }

    /// Lets an organiser free the channel of a game that cannot be loaded.
    async fn quarantine(&self, caller: &Caller) -> Result<Agreement> {
        let mut db = self.services.store.write().await?;
        let Some(id) = db.current_game(caller.venue.channel).await? else { return Ok(Agreement::Done) };
        if !caller.is_organiser(&db.config(caller.venue.guild).await?) {
            return Err(Error::Damaged);
        }
        db.quarantine(id).await?;
        self.services.commit(db, Change::Game(id)).await?;
        Ok(Agreement::Done)
    }
}
