//! Whether it is the time for an order, and where a sloop may start (rules 1, 2, 4 and 20).

use crate::game::Seat;
use crate::games::privateers_war::action::TurnStep;
use crate::games::privateers_war::board::{AreaId, Edge, PrivateersWar, VesselId};
use crate::games::privateers_war::fault::{Fault, require};
use crate::games::privateers_war::position::{Phase, Position};

pub fn check_step(at: &Position, step: TurnStep) -> Result<(), Fault> {
    match at.phase {
        Phase::Over(_) => Err(Fault::GameOver),
        Phase::Placing => require(step == TurnStep::Placing, Fault::SloopsNotPlaced),
        Phase::Activating => require(step == TurnStep::Activating, Fault::DieNotRolled),
        Phase::Retreating(_) => require(step == TurnStep::Retreating, Fault::RetreatNotFinished),
        Phase::Ordering => match step {
            TurnStep::Placing => Err(Fault::AlreadyPlaced),
            TurnStep::Activating => Err(Fault::AlreadyRolled),
            TurnStep::Retreating => Err(Fault::NoRetreatDue),
            TurnStep::Ordering => Ok(()),
        },
    }
}

pub fn check_decider(at: &Position, seat: Seat) -> Result<(), Fault> {
    require(seat == at.decider().seat(), Fault::OtherSideDecides)
}

impl PrivateersWar {
    #[inline]
    pub(crate) fn check_placing(&self, at: &Position, to: AreaId) -> Result<(), Fault> {
        let area = &self.board[to];
        let is_east_sea = area.is_sea() && area.edges.contains(&Edge::East);
        require(is_east_sea && at.all_vessels_in(to).next().is_none(), Fault::NotAStartingArea)?;
        require(!self.battery_bars(at, VesselId::SLOOPS[0], to), Fault::StartUnderBattery(to))
    }
}
