//! Taking orders back. An undo is a new step, and the record keeps what it undid.

use anyhow::Context;

use super::sitting::Sitting;
use super::{Answer, Caller, Refusal, Settled, Table, refuse};
use crate::record::{Consent, Entry, Game, Key, Proposal, Revision, Step};

impl Table {
    /// Takes back the caller's latest order: at once if it rolled no die and nobody has acted since, else by consent.
    pub async fn undo(&self, caller: &Caller, seen: Option<Revision>) -> Answer<(Game, Settled)> {
        let mut sitting = self.sit(caller).await?;
        let (key, _) = sitting.player()?;
        let (id, revision) = (sitting.game.id, sitting.game.revision);
        if seen.is_some_and(|seen| seen != revision) {
            return Err(Refusal::Stale);
        }
        if sitting.game.running().is_none() {
            return refuse("The game is paused. /game resume starts it again.");
        }
        let Some(from) = sitting.db.last_order_by(id, key).await? else {
            return refuse("You have given no order that could be taken back.");
        };
        let since = sitting.db.steps(id, from..=revision).await?;
        let Some((Step { entry: Entry::Order { order, .. }, dice, .. }, later)) = since.split_first() else {
            return Err(anyhow::anyhow!("step {from} is no order").into());
        };
        let stands = |step: &Step| !step.undone && matches!(step.entry, Entry::Order { .. } | Entry::TimeOut { .. });
        let settled = if dice.is_empty() && !later.iter().any(stands) {
            // Otherwise ending a turn and taking it back would wind the clock.
            sitting.time_used = sitting.game.standing.clock.earlier_used;
            sitting.take_back(key, from, order.clone(), Consent::NotNeeded).await?;
            Settled::Done
        } else {
            sitting.seek_agreement(key, Proposal::Undo { from, order: order.clone() }).await?
        };
        Ok((sitting.rise().await?, settled))
    }
}

impl Sitting<'_> {
    pub(super) async fn take_back(&mut self, by: Key, from: Revision, order: String, consent: Consent) -> Answer<()> {
        let id = self.game.id;
        let before = self.db.steps(id, from - 1..=from - 1).await?.pop().context("an order follows a step")?;
        let state = self.game.scenario.restore(&before.position)?;
        self.db.mark_undone(id, from).await?;
        self.game.standing.chairs.iter_mut().for_each(|chair| chair.covered = None);
        self.lapse_offers(false);
        // The step is the asker's, whoever agreed to it.
        let caller = self.actor.replace(by);
        self.append(Entry::Undo { from, order, consent }, Vec::new(), &[], state).await?;
        self.actor = caller;
        Ok(())
    }
}
