//! Plundering, spiking, carrying loot and moving civilians (rules 21 to 23).

use super::groups::check_group;
use crate::games::privateers_war::action::{Destination, Squad};
use crate::games::privateers_war::board::{AreaId, Force, Place, PrivateersWar};
use crate::games::privateers_war::fault::{Fault, require};
use crate::games::privateers_war::position::Position;

pub fn check_load(at: &Position, from: Place, squad: Squad, loot: u8) -> Result<(), Fault> {
    match from {
        _ if loot <= squad.most_loot(at.portable_loot(from)) => Ok(()),
        _ if at.active == Force::Loyalists => Err(Fault::LoyalistsCarryLoot),
        Place::Vessel(_) => Err(Fault::LootLeavesVessel),
        Place::Area(_) if loot > squad.count => Err(Fault::MoreLootThanBearers { bearers: squad.count }),
        Place::Area(_) => Err(Fault::TooLittleLoot(from)),
    }
}

/// How many civilians in an area the side to act may move, if any.
#[inline]
pub fn check_civilian_group(at: &Position, from: AreaId) -> Result<u8, Fault> {
    require(at.active == Force::Loyalists, Fault::PrivateersMoveCivilians)?;
    require(at[from].all.civilians > 0, Fault::NoCivilians(from))?;
    let ready = at[from].ready().civilians;
    require(ready > 0, Fault::CiviliansHaveMoved(from))?;
    Ok(ready)
}

impl PrivateersWar {
    #[inline]
    pub(crate) fn check_civilian_route(&self, at: &Position, from: AreaId, to: Destination) -> Result<(), Fault> {
        match to {
            Destination::Off => self.check_exit(from),
            Destination::Vessel(_) => Err(Fault::CiviliansAfloat),
            Destination::Area(next) => {
                require(self.board[from].land.contains(&next), Fault::CiviliansNotAdjacent { from })?;
                require(at[next].all.privateers == 0, Fault::CiviliansMeetPrivateers)
            }
        }
    }

    #[inline]
    pub(crate) fn check_plunder(&self, at: &Position, from: AreaId) -> Result<(), Fault> {
        require(at.active == Force::Privateers, Fault::LoyalistsPlunder)?;
        require(at.unplundered(from) > 0, Fault::NothingToPlunder(from))?;
        self.check_undisturbed(at, from)
    }

    #[inline]
    pub(crate) fn check_spiking(&self, at: &Position) -> Result<(), Fault> {
        require(at.active == Force::Privateers, Fault::LoyalistsSpike)?;
        require(!at.spiked, Fault::AlreadySpiked)?;
        self.check_undisturbed(at, self.board.blockhouse().ok_or(Fault::NoBlockhouse)?)
    }

    /// Checks that a privateer in `area` is free to plunder or spike.
    fn check_undisturbed(&self, at: &Position, area: AreaId) -> Result<(), Fault> {
        check_group(at, Place::Area(area))?;
        self.soldiers_next_to(at, area).map_or(Ok(()), |soldiers| Err(Fault::SoldiersNextTo { area, soldiers }))
    }
}
