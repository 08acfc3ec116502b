//! Judging one action. Every rule about what may be done is written here, and only here.
//!
//! An order's check is made of parts: who acts, where they go, and how many. `legal` asks the same parts one at a
//! time, so that it need not judge a route again for each number of figures that might take it.

mod groups;
mod loot_and_civilians;
mod reinforcements;
mod retreats;
mod turn;
mod vessels;

pub use groups::check_group;
pub use loot_and_civilians::check_civilian_group;
pub use reinforcements::check_may_enter;
pub use turn::{check_decider, check_step};
pub use vessels::check_can_sail;

use self::groups::check_ready_squad;
use self::loot_and_civilians::check_load;
use super::action::Action;
use super::board::{Place, PrivateersWar};
use super::fault::{Fault, require};
use super::position::Position;
use crate::game::Seat;

impl PrivateersWar {
    pub(crate) fn check(&self, at: &Position, seat: Seat, action: Action) -> Result<(), Fault> {
        check_step(at, action.step())?;
        check_decider(at, seat)?;
        match action {
            Action::Activate | Action::End => Ok(()),
            Action::Place { to } => self.check_placing(at, to),
            Action::Sail { vessel, to } => {
                let from = self.check_source(at, Place::Vessel(vessel))?;
                check_can_sail(at, vessel)?;
                self.check_course(at, vessel, from, to)
            }
            Action::March { from, to, squad, loot } => {
                self.check_source(at, from)?;
                self.check_route(at, from, to)?;
                check_ready_squad(at, from, squad)?;
                check_load(at, from, squad, loot)
            }
            Action::MoveCivilians { from, to, count } => {
                let ready = check_civilian_group(at, from)?;
                require((1..=ready).contains(&count), Fault::BadCivilianCount(from))?;
                self.check_civilian_route(at, from, to)
            }
            Action::Shoot { from, target, squad } => {
                let area = self.check_source(at, from)?;
                check_ready_squad(at, from, squad)?;
                self.check_target(at, area, target)
            }
            Action::Plunder { from } => self.check_plunder(at, from),
            Action::Spike => self.check_spiking(at),
            Action::Reinforce { unit, to } => {
                check_may_enter(at, unit)?;
                self.check_entrance(at, unit, to)
            }
            Action::Retreat { to, squad } => self.check_retreat(at, to, Some(squad)),
            Action::RetreatVessel { to } => self.check_retreat(at, to, None),
        }
    }
}
