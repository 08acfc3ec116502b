//! Which fighters may act, where they may march and what they may shoot at (rules 2, 3, 6, 8 and 9).

use crate::games::privateers_war::action::{Destination, Squad};
use crate::games::privateers_war::board::{AreaId, Force, Party, Place, PrivateersWar};
use crate::games::privateers_war::fault::{Fault, Pool, SquadFault, require};
use crate::games::privateers_war::position::Position;

/// The area that a place is in.
#[inline]
pub fn check_on_board(at: &Position, place: Place) -> Result<AreaId, Fault> {
    match place {
        Place::Area(area) => Ok(area),
        Place::Vessel(vessel) => at[vessel].area().ok_or(Fault::NotOnBoard(vessel)),
    }
}

/// What is ready at a place, if the side to act has a fighter among it.
#[inline]
pub fn check_group(at: &Position, from: Place) -> Result<Party, Fault> {
    require(at[from].all.strength(at.active) > 0, Fault::NoFighters(from))?;
    let ready = at[from].ready();
    require(ready.strength(at.active) > 0, Fault::FightersHaveActed(from))?;
    Ok(ready)
}

/// Checks that `squad` can be made from the fighters in `from` who have not acted.
pub fn check_ready_squad(at: &Position, from: Place, squad: Squad) -> Result<(), Fault> {
    let ready = check_group(at, from)?;
    check_squad(ready, at.active, squad).map_err(|fault| Fault::BadSquad(Pool::ReadyAt(from), fault))
}

/// Checks that `squad` can be made from one side's fighters in `pool`.
pub fn check_squad(pool: Party, force: Force, Squad { count, highlanders }: Squad) -> Result<(), SquadFault> {
    let (pool, available) = (pool.fighters(force), pool.strength(force));
    if highlanders > pool.highlanders {
        return Err(SquadFault::TooManyHighlanders { available: pool.highlanders });
    }
    if !(1..=available).contains(&count) {
        return Err(SquadFault::BadCount { available });
    }
    let allowed = Squad::highlander_range(pool, force, count);
    if !allowed.contains(&highlanders) {
        return Err(SquadFault::BadMix { count, fewest_highlanders: allowed.start, most_highlanders: allowed.end - 1 });
    }
    Ok(())
}

impl PrivateersWar {
    /// The area of a place that the side to act may give orders to.
    #[inline]
    pub(crate) fn check_source(&self, at: &Position, from: Place) -> Result<AreaId, Fault> {
        match from {
            Place::Area(area) => require(!self.board[area].is_sea(), Fault::SourceIsSea(area))?,
            Place::Vessel(vessel) => require(vessel.owner() == at.active, Fault::NotYourVessel(vessel))?,
        }
        check_on_board(at, from)
    }

    /// Checks that fighters may march, land or embark from one place to another.
    #[inline]
    pub(crate) fn check_route(&self, at: &Position, from: Place, to: Destination) -> Result<(), Fault> {
        match (from, to) {
            (Place::Vessel(vessel), Destination::Area(shore)) => self.check_beach(at, vessel, shore),
            (Place::Vessel(_), _) => Err(Fault::LeavingVesselAtSea),
            (Place::Area(shore), Destination::Vessel(vessel)) => {
                require(vessel.owner() == at.active, Fault::BoardingFromLand)?;
                self.check_beach(at, vessel, shore)
            }
            (Place::Area(from), Destination::Area(next)) if self.board[from].land.contains(&next) => Ok(()),
            (Place::Area(_), Destination::Area(sea)) if self.board[sea].is_sea() => Err(Fault::MarchIntoSea(sea)),
            (Place::Area(from), Destination::Area(_)) => Err(Fault::LandNotAdjacent { from }),
            (Place::Area(from), Destination::Off) => self.check_exit(from),
        }
    }

    #[inline]
    pub(crate) fn check_exit(&self, from: AreaId) -> Result<(), Fault> {
        require(self.board[from].is_on_edge(), Fault::NotOnEdge(from))
    }

    /// Checks that fighters in the area `from` may shoot at `target`.
    #[inline]
    pub(crate) fn check_target(&self, at: &Position, from: AreaId, target: Place) -> Result<(), Fault> {
        let (target_area, enemy) = (check_on_board(at, target)?, at.active.enemy());
        match target {
            Place::Vessel(vessel) => require(vessel.owner() == enemy, Fault::TargetIsOwnVessel(vessel))?,
            Place::Area(area) => {
                require(!self.board[area].is_sea(), Fault::TargetIsSea(area))?;
                require(!self.is_fortified(target), Fault::TargetIsBlockhouse)?;
                require(at[area].all.strength(enemy) > 0, Fault::NoEnemyAtTarget(area))?;
            }
        }
        require(self.board[from].touches(target_area), Fault::TargetNotAdjacent { from, target: target_area })
    }
}
