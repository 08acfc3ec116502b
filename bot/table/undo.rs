//! A player's request to take an order back.

use super::handle::Table;
use super::offers::Agreement;
use crate::caller::Caller;
use crate::error::{Result, TableRefusal, refuse};
use crate::record::{Consent, Entry, Game, Proposal, Revision, Step};

impl Table {
    /// Takes back the caller's latest command or tap: at once if it rolled no die and nobody has acted since, else by consent.
    pub async fn undo(&self, caller: &Caller, seen: Option<Revision>) -> Result<(Game, Agreement)> {
        let mut tx = self.begin(caller).await?;
        let (participant, _) = tx.player()?;
        let (id, revision) = (tx.game.id, tx.game.revision);
        // Another player's step does not change which order the button means.
        if let Some(seen) = seen
            && tx.db.last_step_by(id, participant).await? > Some(seen)
        {
            return refuse(TableRefusal::Stale);
        }
        if tx.game.running().is_none() {
            return refuse(TableRefusal::Paused);
        }
        let Some(from) = tx.db.last_order_by(id, participant).await? else {
            return refuse(TableRefusal::NothingToUndo);
        };
        let since = tx.db.steps(id, from..=revision).await?;
        let Some(Step { entry: Entry::Order { order, .. }, .. }) = since.first() else {
            return Err(anyhow::anyhow!("step {from} is no order").into());
        };
        let is_in_force =
            |step: &Step| !step.undone && matches!(step.entry, Entry::Order { .. } | Entry::TimeOut { .. });
        let is_own_and_diceless = |step: &Step| step.by == Some(participant) && step.dice.is_empty();
        let agreement = if since.iter().filter(|step| is_in_force(step)).all(is_own_and_diceless) {
            // Without this, a player could reset their clock by ending a turn and taking that back.
            tx.seconds_used = tx.game.table_state.clock.earlier_used;
            tx.take_back(participant, from, order.clone(), Consent::NotNeeded).await?;
            Agreement::Done
        } else {
            tx.seek_agreement(participant, Proposal::Undo { from, order: order.clone() }).await?
        };
        Ok((tx.commit().await?, agreement))
    }
}
