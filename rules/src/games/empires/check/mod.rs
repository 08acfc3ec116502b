//! Whether an action is legal, and if not, why. The list of legal actions is filtered by the same checks.

mod forces;
mod land;
mod politics;
mod sea;

use super::action::Action;
use super::fault::{Fault, require};
use super::game::{Contest, Empires};
use super::position::Position;
use crate::game::Seat;

impl Empires {
    pub(super) fn check(&self, at: &Position, seat: Seat, action: Action) -> Result<(), Fault> {
        require(at.awaits(seat), Fault::NotYourTurn)?;
        self.check_action(at, action)
    }

    /// Whether the side to act may take an action.
    pub(super) fn allows(&self, at: &Position, action: Action) -> bool {
        self.check_action(at, action).is_ok()
    }

    /// Judges an action as one of the side to act.
    pub(super) fn check_action(&self, at: &Position, action: Action) -> Result<(), Fault> {
        self.check_in_play(action)?;
        match action {
            Action::Sail { vessel, to, passage } => self.check_sail(at, vessel, to, passage),
            Action::Assign { vessel, mission } => self.check_mission(at, vessel, mission),
            Action::Build { nation, unit, site, count } => self.check_build(at, nation, unit, site, count),
            Action::March { corps, to } => self.check_march(at, corps, to),
            Action::Stance { corps, stance } => self.check_stance(at, corps, stance),
            Action::Transfer { from, to, load } => self.check_transfer(at, from, to, load),
            Action::Lead { leader, with } => self.check_lead(at, leader, with),
            Action::Promote { leader } => self.check_promote(at, leader),
            Action::PlaceDepot { province, nation } => self.check_depot(at, province, nation),
            Action::RemoveDepot { province } => require(self.has_depot(at, at.to_act, province), Fault::NoDepotThere),
            Action::War { enemy } => self.check_war(at, enemy),
            Action::Peace { enemy, step } => self.check_peace(at, enemy, step),
            Action::Court { minor } => self.check_court(at, minor),
            Action::Manipulate { policy } => require(at.powers[at.to_act].policy != policy, Fault::SamePolicy),
            Action::Give { colony, money } => self.check_gift(at, colony, money),
            Action::End | Action::CarryOn => Ok(()),
        }
    }

    fn check_in_play(&self, action: Action) -> Result<(), Fault> {
        match (self.contest, action) {
            (_, Action::Sail { .. } | Action::Assign { .. } | Action::Build { .. } | Action::End) => Ok(()),
            (_, Action::CarryOn) => require(self.carry_on, Fault::NoCarryingOn),
            (Contest::Trade, _) => Err(Fault::OutsideTradeWar),
            (Contest::War, Action::War { .. } | Action::Peace { .. } | Action::Court { .. }) => Err(Fault::NoDiplomacy),
            _ => Ok(()),
        }
    }
}
