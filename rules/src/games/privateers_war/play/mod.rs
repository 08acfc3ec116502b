//! Carrying out an action that has been checked. There is a file for each chapter of the rulebook:
//!
//! 1. `turn`: rules 1 to 4
//! 2. `vessels`: rules 5 to 8
//! 3. `shooting`: rules 9 to 11
//! 4. `melee`: rules 12 to 18
//! 5. `retreats`: rules 19 and 20
//! 6. `loot_and_civilians`: rules 21 to 24
//! 7. `reinforcements`: rule 25
//! 8. `end`: rules 26 and 27

mod end;
mod loot_and_civilians;
mod melee;
mod reinforcements;
mod retreats;
mod shooting;
mod turn;
mod vessels;

pub use end::{DRAWING_SCORE, SLOOP_PENALTY, WINNING_SCORE, winner};
pub use melee::Formation;
pub use shooting::HITS_ON;

use self::loot_and_civilians::plunder;
use self::retreats::answer_retreat;
use self::turn::{activate, place};
use super::action::Action;
use super::board::{Party, Place, PrivateersWar};
use super::event::Event;
use super::position::{Phase, Position};
use crate::game::Log;
use crate::game::dice::Dice;

impl PrivateersWar {
    pub(crate) fn carry_out(&self, at: &mut Position, action: Action, dice: &mut impl Dice, log: &mut impl Log<Event>) {
        at.activations -= action.cost(at);
        let force = at.active;
        match action {
            Action::Place { to } => return place(at, to, log),
            Action::End => return self.end_turn(at, log),
            Action::Activate => activate(at, dice, log),
            Action::Sail { vessel, to } => self.sail(at, vessel, to, dice, log),
            Action::March { from, to, squad, loot } => {
                let party = squad.party(force) + at[from].ready().pick_loot(loot);
                self.march(at, from, to, party, dice, log);
            }
            Action::MoveCivilians { from, to, count } => {
                self.march(at, Place::Area(from), to, Party { civilians: count, ..Party::NONE }, dice, log);
            }
            Action::Shoot { from, target, squad } => self.shoot(at, from, target, squad.party(force), dice, log),
            Action::Plunder { from } => plunder(at, from, log),
            Action::Spike => self.spike(at, log),
            Action::Reinforce { unit, to } => self.reinforce(at, unit, to, log),
            Action::Retreat { to, squad } => answer_retreat(at, to, squad.party(force.enemy()), log),
            Action::RetreatVessel { to } => answer_retreat(at, to, Party::NONE, log),
        }
        // All else waits for the retreats (rule 20).
        if at.phase == Phase::Ordering {
            self.after_order(at, log);
        }
    }
}
