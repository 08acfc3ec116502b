//! Taking orders back. An undo is a new step, and the record keeps what it undid.

use super::transaction::GameTransaction;
use crate::error::Result;
use crate::record::{Consent, Entry, ParticipantId, Revision};
use crate::text::PlanNews;

impl GameTransaction<'_> {
    /// Restores the position from before the step `from`, as a new step.
    pub(super) async fn take_back(
        &mut self,
        by: ParticipantId,
        from: Revision,
        order: String,
        consent: Consent,
    ) -> Result<()> {
        let id = self.game.id;
        let state = self.game.scenario.restore(&self.db.position(id, from - 1).await?)?;
        self.db.mark_undone(id, from).await?;
        self.drop_plans(None, PlanNews::DroppedByUndo).await?;
        self.undone_by = Some(by);
        // Those whose orders are undone are shown again what the other sides did before.
        for seat in self.game.seats_where(|_, seat_state| seat_state.last_acted >= from).iter() {
            let earlier = self.db.last_order_of_side(id, self.game.side_of(seat), state.turn()).await?;
            self.game.seat_state_mut(seat).last_acted = earlier.unwrap_or_default();
        }
        self.game.table_state.seat_states.iter_mut().for_each(|seat_state| seat_state.timed_out_turn = None);
        self.game.table_state.lapse_offers(self.actor, false);
        // The step belongs to the player who asked for it, and not to the one who agreed.
        let caller = self.actor.replace(by);
        self.append(Entry::Undo { from, order, consent }, Vec::new(), &[], state).await?;
        self.actor = caller;
        Ok(())
    }
}
