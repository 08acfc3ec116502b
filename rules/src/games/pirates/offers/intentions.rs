//! What a player most likely wants of a ship, each as one ready order.

use std::cmp::Reverse;

use crate::games::pirates::action::{Action, Course, Finish, Load, Trade};
use crate::games::pirates::board::chart::IslandId;
use crate::games::pirates::board::hex::Pose;
use crate::games::pirates::board::roster::ShipId;
use crate::games::pirates::board::rulings::Rulings;
use crate::games::pirates::game::Pirates;
use crate::games::pirates::position::ship::Ship;
use crate::games::pirates::position::{Phase, Position};

/// So that the wild islands of a large map leave room on a menu's first page.
const MOST_WILD_ISLANDS: usize = 4;

#[derive(Clone, Copy)]
pub(crate) enum Purpose {
    Dock(IslandId),
    MakeFor(IslandId),
    HeadFor(IslandId),
    Broadside { target: ShipId, guns: u8 },
    Board(ShipId),
    Tow(ShipId),
    Plunder(ShipId),
    Chase(ShipId),
    Load { gold: u16, from: Option<ShipId> },
}

type Intention<T> = (Purpose, T);

impl Pirates {
    pub(crate) fn sailing_intentions(&self, at: &Position, ship: &Ship, courses: &[Course]) -> Vec<Intention<Action>> {
        let (mut foremost, mut voyages) = (Vec::new(), Vec::new());
        let is_homeward_bound = ship.towing.is_some() || ship.room(self.rulings) == 0 && ship.hold.gold() > 0;
        for island in self.destinations(at, ship) {
            let docking = self.docking(at, ship, island, courses);
            let leads = match is_homeward_bound {
                true => island.owner().is_some(),
                false => docking.is_some() && is_worth_docking_at(at, ship, island),
            };
            let list = if leads { &mut foremost } else { &mut voyages };
            list.extend(docking.or_else(|| self.voyage(island, courses)));
        }
        let mut enemies: Vec<_> = at.fleet(ship.owner.enemy()).filter(|enemy| !enemy.is_home()).collect();
        enemies.sort_by_key(|enemy| ship.pose.hex.distance(enemy.pose.hex));
        let attacks: Vec<_> = enemies.iter().flat_map(|enemy| self.attacks(at, ship, enemy, courses)).collect();
        let salvages = at.ships.iter().filter(|other| other.is_derelict()).flat_map(|other| salvages(other, courses));
        let chase = enemies.first().filter(|_| attacks.is_empty()).and_then(|enemy| chase(enemy, courses));
        let all = foremost.into_iter().chain(attacks).chain(salvages).chain(voyages).chain(chase);
        all.map(|(purpose, course)| (purpose, Action::Move { ship: ship.id, course })).collect()
    }

    pub(crate) fn weighing_intentions(&self, at: &Position, ship: &Ship) -> Vec<Intention<Action>> {
        let poses: Vec<_> = self.weighings(at, ship).map(|facing| Pose { facing, ..ship.pose }).collect();
        let elsewhere = self.destinations(at, ship).into_iter().filter(|&island| ship.docked_at != Some(island));
        let headings = elsewhere.filter_map(|island| {
            let is_clear = |pose: Pose| at.ship_at(pose.bow()).is_none();
            let pose =
                poses.iter().min_by_key(|&&pose| (!is_clear(pose), self.chart.sailing_distance(pose, island)))?;
            Some((Purpose::HeadFor(island), *pose))
        });
        let broadsides = at.fleet(ship.owner.enemy()).filter(|_| ship.may_fire()).filter_map(|enemy| {
            let (guns, pose) = self.best_aim(at, ship, enemy, poses.iter().copied())?;
            Some((Purpose::Broadside { target: enemy.id, guns }, pose))
        });
        let all = broadsides.chain(headings);
        all.map(|(purpose, pose)| (purpose, Action::WeighAnchor { ship: ship.id, facing: pose.facing })).collect()
    }

    /// The nearest wild islands that may have coins, and home: first if she has reason to go there, and else last.
    pub(crate) fn destinations(&self, at: &Position, ship: &Ship) -> Vec<IslandId> {
        let wild = self.chart.islands().map(|(island, _)| island).filter(|island| island.owner().is_none());
        let mut islands: Vec<_> = wild.filter(|&island| is_worth_docking_at(at, ship, island)).collect();
        islands.sort_by_key(|&island| ship.pose.hex.distance(self.chart[island].hex));
        islands.truncate(MOST_WILD_ISLANDS);
        let home = IslandId::home_of(ship.owner);
        islands.insert(if is_worth_docking_at(at, ship, home) { 0 } else { islands.len() }, home);
        islands
    }

    /// Takes a berth with room for her tow, on the side that she will leave by.
    pub(crate) fn docking(
        &self,
        at: &Position,
        ship: &Ship,
        island: IslandId,
        courses: &[Course],
    ) -> Option<Intention<Course>> {
        let onward = IslandId::home_of(if island.owner().is_some() { ship.owner.enemy() } else { ship.owner });
        let berths =
            ending_with(courses, Some(Finish::Dock)).filter(|course| course.to.bow() == self.chart[island].hex);
        let strands_tow = |berth: Pose| {
            self.rulings.tow_lies_astern && ship.towing.is_some() && self.berth_for_tow(at, ship, berth).is_none()
        };
        let course =
            berths.min_by_key(|course| (strands_tow(course.to), course.to.hex.distance(self.chart[onward].hex)))?;
        Some((Purpose::Dock(island), course))
    }

    fn voyage(&self, island: IslandId, courses: &[Course]) -> Option<Intention<Course>> {
        let course = ending_with(courses, None).min_by_key(|course| self.chart.sailing_distance(course.to, island))?;
        Some((Purpose::MakeFor(island), course))
    }

    /// The moves after which she can fire on an enemy or board her.
    fn attacks(&self, at: &Position, ship: &Ship, enemy: &Ship, courses: &[Course]) -> Vec<Intention<Course>> {
        let mut attacks = Vec::new();
        if at.phase != Phase::Ordering || ship.is_derelict() {
            return attacks;
        }
        let poses = ending_with(courses, None).map(|course| course.to);
        if let Some((guns, to)) = self.best_aim(at, ship, enemy, poses).filter(|_| ship.may_fire()) {
            attacks.push((Purpose::Broadside { target: enemy.id, guns }, Course { to, then: None }));
        }
        let alongside = ending_with(courses, Some(Finish::Contact(enemy.id))).filter(|_| enemy.docked_at.is_none());
        if let Some(course) = alongside.max_by_key(|course| self.guns_bearing(at, ship, course.to, enemy)) {
            attacks.push((Purpose::Board(enemy.id), course));
        }
        attacks
    }

    /// The pose that brings most guns to bear, and of those the one that faces fewest.
    fn best_aim(
        &self,
        at: &Position,
        ship: &Ship,
        enemy: &Ship,
        poses: impl Iterator<Item = Pose>,
    ) -> Option<(u8, Pose)> {
        let aims = poses.map(|pose| (self.guns_bearing(at, ship, pose, enemy), pose)).filter(|&(guns, _)| guns > 0);
        aims.min_by_key(|&(guns, pose)| (Reverse(guns), self.guns_replying(at, ship, pose, enemy)))
    }
}

fn is_worth_docking_at(at: &Position, ship: &Ship, island: IslandId) -> bool {
    match island.owner() {
        Some(_) => ship.hold.gold() > 0 || ship.towing.is_some() || ship.is_derelict(),
        None => at[island].unexplored || at[island].store.gold() > 0,
    }
}

pub(crate) fn ending_with(courses: &[Course], then: Option<Finish>) -> impl Iterator<Item = Course> {
    courses.iter().copied().filter(move |course| course.then == then)
}

fn salvages(derelict: &Ship, courses: &[Course]) -> impl Iterator<Item = Intention<Course>> + use<> {
    let away = |course: &Course| course.to.facing.sides_to(derelict.pose.hex.bearing(course.to.hex));
    let tow = ending_with(courses, Some(Finish::Tow(derelict.id))).min_by_key(away);
    let contact = ending_with(courses, Some(Finish::Contact(derelict.id))).next().filter(|_| derelict.hold.gold() > 0);
    let tow = tow.map(|course| (Purpose::Tow(derelict.id), course));
    tow.into_iter().chain(contact.map(|course| (Purpose::Plunder(derelict.id), course)))
}

fn chase(enemy: &Ship, courses: &[Course]) -> Option<Intention<Course>> {
    let gap = |&Course { to, .. }: &Course| {
        to.hex.distance(enemy.pose.hex) + to.facing.sides_to(to.hex.bearing(enemy.pose.hex))
    };
    ending_with(courses, None).min_by_key(gap).map(|course| (Purpose::Chase(enemy.id), course))
}

/// Filling her hold from each place that has gold.
pub(crate) fn loading_intentions(at: &Position, ship: &Ship, rulings: Rulings) -> Vec<Intention<Action>> {
    let partners = [None].into_iter().chain(ship.contacts.iter().map(Some));
    let load = |partner| {
        let trade = Trade { partner, take: Some(Load::Gold), leave: None };
        let store = at.check_exploring(ship, partner).ok()?;
        let gold = at.check_trade(ship, store, trade, rulings).ok()?.gold();
        Some((Purpose::Load { gold, from: partner }, Action::Explore { ship: ship.id, trade }))
    };
    partners.filter_map(load).collect()
}
