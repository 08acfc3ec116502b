//! Noting who took the computer's advice.

use anyhow::Context;

use super::handle::Table;
use crate::caller::Caller;
use crate::error::{PanelRefusal, Result, refuse};
use crate::record::{Game, HintTaken};

impl Table {
    /// Logs that the caller takes a hint, if they may. Their side can then gain no rating from this game.
    /// It adds no step, so every control that is on show still works.
    pub async fn take_hint(&self, caller: &Caller) -> Result<Game> {
        let mut tx = self.begin(caller).await?;
        if !tx.game.table_state.terms.hints {
            return refuse(PanelRefusal::HintsOff);
        }
        let (state, seats) = tx.game.turn_of(caller.user.id)?;
        let (by, side) = (tx.player()?.0, tx.game.side_of(seats.first().context("a turn has a seat")?));
        let hint = HintTaken { by, side, turn: state.turn(), after: tx.game.revision };
        let taken = &mut tx.game.table_state.hints_taken;
        if !taken.iter().any(|earlier| HintTaken { after: hint.after, ..*earlier } == hint) {
            taken.push(hint);
        }
        tx.commit().await
    }
}
