//! Which moves are allowed, and how they may end (rules 7 to 11, 18 and 28).

use super::reach::{Path, Reach};
use crate::games::pirates::action::{Course, Finish};
use crate::games::pirates::board::hex::Facing;
use crate::games::pirates::fault::{Fault, require};
use crate::games::pirates::game::Pirates;
use crate::games::pirates::position::ship::Ship;
use crate::games::pirates::position::{FollowUp, Phase, Position};

impl Position {
    /// Whether she may begin a move now.
    pub(crate) fn check_may_sail(&self, ship: &Ship) -> Result<(), Fault> {
        if self.phase == Phase::Ordering {
            self.check_action_left(ship)?;
            require(!ship.this_round.started_boarding, Fault::BoardedSoStays(ship.id))?;
        }
        require(ship.movement() > 0, Fault::NoOars(ship.id))?;
        require(ship.docked_at.is_none(), Fault::AtAnchor(ship.id))
    }

    fn check_towable(&self, ship: &Ship, derelict: &Ship) -> Result<(), Fault> {
        check_approachable(ship, derelict)?;
        require(!ship.is_derelict() && ship.towing.is_none(), Fault::CannotTow(ship.id))?;
        require(derelict.is_derelict() && self.tower_of(derelict.id).is_none(), Fault::NotTowable(derelict.id))
    }
}

fn check_approachable(ship: &Ship, target: &Ship) -> Result<(), Fault> {
    require(target.id != ship.id, Fault::OwnTarget(ship.id))?;
    require(target.owner == ship.owner || !target.is_home(), Fault::SafeAtHome(target.id))
}

impl Pirates {
    /// The path of a move, if it is allowed.
    pub(crate) fn check_move(&self, at: &Position, ship: &Ship, course: Course) -> Result<Path, Fault> {
        at.check_may_sail(ship)?;
        let reach = Reach::of(&self.chart, at, ship);
        self.check_course(at, ship, &reach, course).map(|spent| reach.path(course.to, spent))
    }

    /// The movement that a course spends, if it is allowed.
    pub(crate) fn check_course(&self, at: &Position, ship: &Ship, reach: &Reach, course: Course) -> Result<u8, Fault> {
        let to = course.to;
        require(self.chart.is_sea(to.hex), Fault::NotSea(to.hex))?;
        if let Some(other) = at.ship_at(to.hex).filter(|other| other.id != ship.id) {
            return Err(Fault::Occupied(to.hex, other.id));
        }
        match course.then {
            None => {
                let full = reach.full();
                require(reach.arrives(to, full), Fault::OutOfReach { ship: ship.id, to, movement: full })?;
                Ok(full)
            }
            Some(Finish::Dock) => {
                let island = self.chart.island_at(to.bow()).ok_or(Fault::NoIslandAhead(to))?;
                require(island.owner() != Some(ship.owner.enemy()), Fault::EnemyHome(island))?;
                reach.soonest(to, 1).ok_or(Fault::TooFarToDock(ship.id))
            }
            Some(Finish::Contact(target)) => {
                let target = at.afloat(target)?;
                check_approachable(ship, target)?;
                require(target.pose.sides().contains(&to.hex), Fault::NotAlongside(target.id, target.pose))?;
                let may_enter = to.bow() == target.pose.hex || !self.rulings.contact_needs_facing;
                require(may_enter, Fault::NotFacing(target.id, to.hex.bearing(target.pose.hex)))?;
                reach.soonest(to, 1).ok_or(Fault::TooFarForContact(ship.id))
            }
            Some(Finish::Tow(derelict)) => {
                let derelict = at.afloat(derelict)?;
                at.check_towable(ship, derelict)?;
                let bow = derelict.pose.bow();
                let bow_is_open = self.chart.is_sea(bow) && at.is_clear_for(bow, ship.id);
                let placed = if bow_is_open { to.hex == bow } else { derelict.pose.sides().contains(&to.hex) };
                require(placed, Fault::NotAtTowingPlace(derelict.id, derelict.pose))?;
                reach.soonest(to, 0).ok_or(Fault::TooFarToTow(ship.id))
            }
        }
    }

    pub(crate) fn check_weighing(&self, at: &Position, ship: &Ship, facing: Facing) -> Result<(), Fault> {
        if !at.may_follow_up(ship, FollowUp::WeighAnchor) {
            at.check_action_left(ship)?;
        }
        require(ship.docked_at.is_some(), Fault::NotAtAnchor(ship.id))?;
        require(ship.movement() > 0, Fault::NoOars(ship.id))?;
        require(self.chart.is_sea(ship.pose.hex.step(facing)), Fault::NotSeaward(ship.id, facing))
    }
}
