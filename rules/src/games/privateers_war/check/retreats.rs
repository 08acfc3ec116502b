//! Where a retreat may go (rules 11, 18 and 19).

use super::groups::check_squad;
use crate::games::privateers_war::action::{Destination, Squad};
use crate::games::privateers_war::board::{AreaId, Place, PrivateersWar};
use crate::games::privateers_war::event::Location;
use crate::games::privateers_war::fault::{Fault, Pool, require};
use crate::games::privateers_war::position::{Phase, Position, Retreat};

impl PrivateersWar {
    /// Where the side whose turn it is not may make a retreat.
    pub(crate) fn retreat_destinations<'a>(
        &'a self,
        at: &'a Position,
        retreat: Retreat,
    ) -> impl Iterator<Item = Destination> + 'a {
        let (owner, enemy) = (at.active.enemy(), at.active);
        let none: &[AreaId] = &[];
        let area_of = |place| &self.board[Location::of(at, place).area];
        let (areas, beaches, may_leave) = match retreat {
            Retreat::Vessel(vessel) => {
                let sea = area_of(Place::Vessel(vessel));
                (&sea.sea[..], none, sea.is_on_edge())
            }
            Retreat::Figures { from: deck @ Place::Vessel(_), .. } => (&area_of(deck).beaches[..], none, false),
            Retreat::Figures { from, .. } => {
                let land = area_of(from);
                (&land.land[..], &land.beaches[..], land.is_on_edge())
            }
        };
        let is_open = move |&area: &AreaId| match retreat {
            Retreat::Vessel(vessel) => {
                at.vessels_in(area, enemy).next().is_none() && !self.battery_bars(at, vessel, area)
            }
            Retreat::Figures { barred, .. } => at[area].all.strength(enemy) == 0 && barred != Some(area),
        };
        let areas = areas.iter().copied().filter(is_open).map(Destination::Area);
        let vessels = beaches.iter().flat_map(move |&sea| at.vessels_in(sea, owner)).map(Destination::Vessel);
        areas.chain(vessels).chain(may_leave.then_some(Destination::Off))
    }

    /// `squad` is `None` in the answer for a vessel.
    pub(crate) fn check_retreat(&self, at: &Position, to: Destination, squad: Option<Squad>) -> Result<(), Fault> {
        let Phase::Retreating(retreat) = at.phase else { return Err(Fault::NoRetreatDue) };
        require(self.retreat_destinations(at, retreat).any(|open| open == to), Fault::NoRetreatThere(retreat))?;
        match (retreat, squad) {
            (Retreat::Vessel(_), None) => Ok(()),
            (Retreat::Vessel(_), Some(_)) => Err(Fault::VesselRetreatsWhole),
            (Retreat::Figures { .. }, None) => Err(Fault::FiguresMustRetreat),
            (Retreat::Figures { party, .. }, Some(squad)) => {
                check_squad(party, at.decider(), squad).map_err(|fault| Fault::BadSquad(Pool::Retreating, fault))
            }
        }
    }
}
