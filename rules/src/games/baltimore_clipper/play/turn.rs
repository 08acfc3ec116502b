//! The shot before moving, and passing the turn (rules 10 to 12).

use super::damage_and_capture::sinking;
use super::end::end_game;
use crate::game::Log;
use crate::game::dice::Dice;
use crate::games::baltimore_clipper::board::{BaltimoreClipper, Ship};
use crate::games::baltimore_clipper::event::Event;
use crate::games::baltimore_clipper::position::{Ending, Phase, Position};

impl BaltimoreClipper {
    /// Fires before moving (rule 12).
    pub(crate) fn shoot(&self, at: &mut Position, dice: &mut impl Dice, log: &mut impl Log<Event>) {
        let shot = self.fire(at, at.square(at.active.warship()), dice);
        log.record(|| Event::Fired(shot));
        if let Some(ending) = sinking(shot) {
            end_game(at, ending, log);
        }
    }

    /// Marks a ship as finished, and passes the turn after a side's last (rules 10, 11 and 14).
    pub(crate) fn finish_ship(&self, at: &mut Position, ship: Ship, log: &mut impl Log<Event>) {
        at[ship].moved = true;
        at.phase = Phase::Rolling;
        if at.yet_to_move().next().is_some() {
            return;
        }
        at.ready_all();
        let round_is_over = at.first != Some(at.active);
        if round_is_over && at.round == self.rounds {
            return end_game(at, Ending::ConvoyEscaped, log);
        }
        at.round += u16::from(round_is_over);
        at.active = at.active.enemy();
    }
}
