//! Moving, docking, weighing anchor, making contact and towing.

use super::fault::{Fault, Verdict, require};
use super::reach::Reach;
use super::{
    Cargo, Course, Event, Facing, Finish, FollowUp, Hex, IslandId, Item, Keyword, Phase, Pirates, Pose, Position, Role,
    Ship, ShipId,
};
use crate::game::Log;

impl Position {
    /// Whether she may begin a move now.
    pub(super) fn check_may_sail(&self, ship: &Ship) -> Verdict {
        if self.phase == Phase::Ordering {
            self.check_action_left(ship)?;
            require(!ship.this_round.started_boarding, Fault::BoardedSoStays(ship.id))?;
        }
        require(ship.movement() > 0, Fault::Adrift(ship.id))?;
        require(ship.docked_at.is_none(), Fault::AtAnchor(ship.id))
    }

    fn check_towable(&self, ship: &Ship, derelict: &Ship) -> Verdict {
        check_approachable(ship, derelict)?;
        require(!ship.is_derelict() && ship.towing.is_none(), Fault::CannotTow(ship.id))?;
        require(derelict.is_derelict() && self.tower_of(derelict.id).is_none(), Fault::NotTowable(derelict.id))
    }

    /// Whether a hex has no ship in it but, perhaps, this one.
    fn is_clear_for(&self, hex: Hex, ship: ShipId) -> bool {
        self.ship_at(hex).is_none_or(|other| other.id == ship)
    }
}

fn check_approachable(ship: &Ship, target: &Ship) -> Verdict {
    require(target.id != ship.id, Fault::Herself(ship.id))?;
    require(target.owner == ship.owner || !target.is_home(), Fault::SafeAtHome(target.id))
}

impl Pirates {
    /// Every way that a ship could end a move from where she lies, whether or not it is her turn.
    pub fn courses(&self, at: &Position, ship: &Ship) -> Vec<Course> {
        let mut courses = Vec::new();
        if ship.docked_at.is_none() && ship.movement() > 0 {
            self.each_course(at, ship, |course| courses.push(course));
        }
        courses
    }

    pub(super) fn each_course(&self, at: &Position, ship: &Ship, mut visit: impl FnMut(Course)) {
        let reach = Reach::of(&self.chart, at, ship);
        let within_reach = |hex: Hex| ship.pose.hex.distance(hex) <= ship.movement() + 1;
        let mut offer = |to, finish| {
            let course = Course { to, then: Some(finish) };
            if self.check_course(at, ship, &reach, course).is_ok() {
                visit(course);
            }
        };
        for (island, _) in self.chart.islands().filter(|(_, island)| within_reach(island.hex)) {
            self.chart.berths(island).for_each(|berth| offer(berth, Finish::Dock));
        }
        for other in at.ships.iter().filter(|other| other.id != ship.id && within_reach(other.pose.hex)) {
            let around = other.pose.hex.neighbours().into_iter();
            for to in around.flat_map(|hex| Facing::ALL.map(|facing| Pose { hex, facing })) {
                offer(to, Finish::Contact(other.id));
                if other.is_derelict() {
                    offer(to, Finish::Tow(other.id));
                }
            }
        }
        reach.each_end(|to| visit(Course { to, then: None }));
    }

    /// The movement that a course spends, if it is allowed.
    pub(super) fn check_course(&self, at: &Position, ship: &Ship, reach: &Reach, course: Course) -> Verdict<u8> {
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

    pub(super) fn check_weighing(&self, at: &Position, ship: &Ship, facing: Facing) -> Verdict {
        if !at.may_follow_up(ship, FollowUp::WeighAnchor) {
            at.check_action_left(ship)?;
        }
        require(ship.docked_at.is_some(), Fault::NotAtAnchor(ship.id))?;
        require(ship.movement() > 0, Fault::Adrift(ship.id))?;
        require(self.chart.is_sea(ship.pose.hex.step(facing)), Fault::NotSeaward(ship.id, facing))
    }

    /// The facings with which a ship may weigh anchor now.
    pub fn weighings(&self, at: &Position, ship: &Ship) -> impl Iterator<Item = Facing> {
        Facing::ALL.into_iter().filter(|&facing| self.check_weighing(at, ship, facing).is_ok())
    }

    /// Judges a move and makes it. The two are one step because they share the costly search.
    pub(super) fn sail(&self, at: &mut Position, id: ShipId, course: Course, log: &mut impl Log<Event>) -> Verdict {
        let ship = *at.own(id)?;
        at.check_may_sail(&ship)?;
        let (reach, to) = (Reach::of(&self.chart, at, &ship), course.to);
        let spent = self.check_course(at, &ship, &reach, course)?;

        at.spend_action(id);
        at.break_contacts(id);
        at[id].pose = to;
        log.record(|| {
            let mut path: Vec<_> = reach.wake(to, spent).collect();
            path.reverse();
            Event::Sailed { flag: ship.owner, ship: id, path, facing: to.facing, turned: to.facing != ship.pose.facing }
        });
        if let Some(derelict) = ship.towing
            && let Some(last_left) = reach.wake(to, spent).nth(1)
        {
            drag(at, derelict, Pose { hex: last_left, facing: last_left.bearing(to.hex) }, log);
        }
        match course.then {
            None => {}
            Some(Finish::Dock) => self.dock(at, id, log),
            Some(Finish::Contact(target)) => {
                at[id].contacts.insert(target);
                at[target].contacts.insert(id);
                log.record(|| Event::MadeContact { ship: at[id].sighting(), target: at[target].sighting() });
            }
            Some(Finish::Tow(derelict)) => {
                log.record(|| Event::TookInTow { ship: at[id].sighting(), derelict: at[derelict].sighting() });
                at[id].towing = Some(derelict);
                let derelict = &mut at[derelict];
                derelict.prize ^= derelict.owner != ship.owner;
                derelict.owner = ship.owner;
                derelict.this_round.acted = true;
            }
        }
        Ok(())
    }

    fn dock(&self, at: &mut Position, id: ShipId, log: &mut impl Log<Event>) {
        let ship = at[id];
        let Some(island) = self.chart.island_at(ship.pose.bow()) else { return };
        moor(at, id, island, log);
        if let Some(derelict) = ship.towing {
            let lies = at[derelict].pose;
            let beside = |berth: &Pose| berth.hex.distance(ship.pose.hex) == 1 && at.is_clear_for(berth.hex, derelict);
            let berth = self.chart.berths(island).filter(beside).min_by_key(|berth| berth.hex.distance(lies.hex));
            if let Some(berth) = berth.filter(|&berth| berth != lies) {
                drag(at, derelict, berth, log);
            }
            moor(at, derelict, island, log);
        }
        if at[id].is_home() {
            at[id].towing = None;
            at.follow_up = ship.is(Keyword::DockAndMove).then_some(FollowUp::WeighAnchor);
        } else if ship.has(Role::Explorer) {
            at.follow_up = Some(FollowUp::Explore { partner: None });
        }
    }
}

/// Moves a derelict in tow, which leaves her no action of her own this turn.
fn drag(at: &mut Position, id: ShipId, to: Pose, log: &mut impl Log<Event>) {
    log.record(|| Event::Towed { ship: at[id].sighting(), to });
    at.break_contacts(id);
    let derelict = &mut at[id];
    (derelict.pose, derelict.docked_at, derelict.this_round.acted) = (to, None, true);
}

fn moor(at: &mut Position, id: ShipId, island: IslandId, log: &mut impl Log<Event>) {
    at.break_contacts(id);
    let ship = &mut at[id];
    (ship.docked_at, ship.this_round.acted) = (Some(island), true);
    log.record(|| Event::Docked { ship: ship.sighting(), island });
    if ship.prize && ship.is_home() {
        let crew: Cargo = ship.hold.crew().filter(|crew| crew.hired_by != ship.owner).map(Item::Crew).collect();
        if !crew.is_empty() {
            crew.items().for_each(|item| ship.hold.remove(item));
            log.record(|| Event::PrizeCrewRemoved { ship: id, crew });
        }
    }
    at.unload(id, log);
}

pub(super) fn weigh_anchor(at: &mut Position, id: ShipId, facing: Facing, log: &mut impl Log<Event>) {
    at.spend_action(id);
    at.break_contacts(id);
    let ship = &mut at[id];
    ship.pose.facing = facing;
    if let Some(island) = ship.docked_at.take() {
        log.record(|| Event::WeighedAnchor { ship: ship.sighting(), island, facing });
    }
}
