//! When a vessel may sail, board or use a beach (rules 3, 5 to 8 and 18).

use super::groups::check_on_board;
use crate::games::privateers_war::action::Destination;
use crate::games::privateers_war::board::{AreaId, Place, PrivateersWar, SAILING_CREW, VesselId};
use crate::games::privateers_war::fault::{Fault, require};
use crate::games::privateers_war::position::{Position, Vessel};

#[inline]
pub fn check_can_sail(at: &Position, vessel: VesselId) -> Result<(), Fault> {
    let Vessel { hold, sailed, crossed_beach, .. } = &at[vessel];
    require(!sailed, Fault::AlreadySailed(vessel))?;
    require(!crossed_beach, Fault::SailingAfterBeach(vessel))?;
    require(hold.all.strength(at.active) >= SAILING_CREW, Fault::CrewTooSmall(vessel))?;
    require(hold.spent.strength(at.active) == 0, Fault::CrewHasActed(vessel))
}

impl PrivateersWar {
    /// Checks that a vessel which lies in `from` may sail to `to`.
    #[inline]
    pub(crate) fn check_course(
        &self,
        at: &Position,
        vessel: VesselId,
        from: AreaId,
        to: Destination,
    ) -> Result<(), Fault> {
        let Some(place) = to.place() else { return self.check_exit(from) };
        let sea = check_on_board(at, place)?;
        if let Place::Vessel(other) = place {
            require(other.owner() != at.active, Fault::BoardingOwnVessel { vessel: other, sea })?;
        }
        require(self.board[from].sea.contains(&sea), Fault::SeaNotAdjacent { vessel, from })?;
        require(!self.battery_bars(at, vessel, sea), Fault::UnderBattery(sea))?;
        let is_boarding = matches!(place, Place::Vessel(_));
        require(
            is_boarding || at.vessels_in(sea, at.active.enemy()).next().is_none(),
            Fault::VesselToBoardNotNamed(sea),
        )
    }

    /// Checks that figures may cross between a vessel and `shore`, either way.
    #[inline]
    pub(crate) fn check_beach(&self, at: &Position, vessel: VesselId, shore: AreaId) -> Result<(), Fault> {
        let sea = check_on_board(at, Place::Vessel(vessel))?;
        require(self.board[sea].beaches.contains(&shore), Fault::NoBeach { vessel, sea, shore })?;
        require(!at[vessel].sailed, Fault::BeachAfterSailing(vessel))?;
        require(at.activations >= at[vessel].beach_cost(), Fault::TooFewActivationsForBeach)
    }
}
