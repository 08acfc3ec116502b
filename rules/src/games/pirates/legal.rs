//! Listing what may be done. Each action is put to the same checks that judge an order.

use super::action::{Action, Course, Finish, Load, Pick, Trade};
use super::board::cargo::Role;
use super::board::hex::{Facing, Hex, Pose};
use super::board::roster::{Nation, ShipId};
use super::board::rulings::Rulings;
use super::check::reach::Reach;
use super::game::Pirates;
use super::position::ship::Ship;
use super::position::{Phase, Position};
use crate::game::Seat;

impl Pirates {
    pub(crate) fn list_actions(&self, at: &Position, seat: Seat, into: &mut Vec<Action>) {
        if seat != at.decider().seat() {
            return;
        }
        match at.phase {
            Phase::ChoosingFleets => {
                into.extend(at.picks(self.rulings).map(Action::Fleet));
                into.extend(at.nation(at.active).map(|_| Action::End));
            }
            Phase::Ordering => {
                // The ship in the midst of her turn comes first, as an order to another would finish her.
                let others = at.fleet(at.active).filter(|ship| at.current != Some(ship.id));
                for ship in at.current.map(|current| &at[current]).into_iter().chain(others) {
                    self.each_order_but_moves(at, ship, |action| into.push(action));
                    if at.check_may_sail(ship).is_ok() {
                        self.list_moves(at, ship, into);
                    }
                }
                into.push(Action::End);
            }
            Phase::ReturnFire { attacker, target, .. } => {
                into.extend([Action::Shoot { ship: target, target: attacker }, Action::Pass]);
            }
            Phase::Spoils { winner, loser } => {
                into.extend(at.spoils(winner, loser, self.rulings).map(Action::Take).chain([Action::Pass]));
            }
            Phase::FreeMove { ship } => {
                self.list_moves(at, &at[ship], into);
                into.push(Action::Pass);
            }
            Phase::Over(_) => {}
        }
    }

    /// All that the awaited side may do.
    pub(crate) fn legal_actions(&self, at: &Position) -> Vec<Action> {
        let mut actions = Vec::new();
        self.list_actions(at, at.decider().seat(), &mut actions);
        actions
    }

    /// Whether the active side can do anything but end its turn.
    pub(crate) fn has_orders_left(&self, at: &Position) -> bool {
        at.fleet(at.active).any(|ship| self.has_orders(at, ship))
    }

    /// Whether a ship of the active side can do anything. One that may sail can always at least turn.
    pub(crate) fn has_orders(&self, at: &Position, ship: &Ship) -> bool {
        let mut found = at.check_may_sail(ship).is_ok();
        if !found {
            self.each_order_but_moves(at, ship, |_| found = true);
        }
        found
    }

    fn list_moves(&self, at: &Position, ship: &Ship, into: &mut Vec<Action>) {
        self.each_course(at, ship, |course| into.push(Action::Move { ship: ship.id, course }));
    }

    pub(crate) fn each_attack(&self, at: &Position, own: &Ship, mut visit: impl FnMut(Action)) {
        let ship = own.id;
        for enemy in at.fleet(own.owner.enemy()) {
            if self.check_shot(at, own, enemy).is_ok() {
                visit(Action::Shoot { ship, target: enemy.id });
            }
            if own.check_boarding(enemy).is_ok() {
                visit(Action::Board { ship, target: enemy.id });
            }
        }
    }

    pub(crate) fn each_order_but_moves(&self, at: &Position, own: &Ship, mut visit: impl FnMut(Action)) {
        let ship = own.id;
        self.each_attack(at, own, &mut visit);
        self.weighings(at, own).for_each(|facing| visit(Action::WeighAnchor { ship, facing }));
        at.each_trade(own, self.rulings, |trade| visit(Action::Explore { ship, trade }));
        if at.check_repair(own).is_ok() {
            visit(Action::Repair { ship });
        }
        if own.check_scuttling().is_ok() {
            visit(Action::Scuttle { ship });
        }
        if own.towing.is_some() {
            visit(Action::CastOff { ship });
        }
    }

    /// Every way that a ship could end a move from where she lies, whether or not it is her turn.
    pub fn courses(&self, at: &Position, ship: &Ship) -> Vec<Course> {
        let mut courses = Vec::new();
        if ship.docked_at.is_none() && ship.movement() > 0 {
            self.each_course(at, ship, |course| courses.push(course));
        }
        courses
    }

    pub(crate) fn each_course(&self, at: &Position, ship: &Ship, mut visit: impl FnMut(Course)) {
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

    /// The facings with which a ship may weigh anchor now.
    pub fn weighings(&self, at: &Position, ship: &Ship) -> impl Iterator<Item = Facing> {
        Facing::ALL.into_iter().filter(|&facing| self.check_weighing(at, ship, facing).is_ok())
    }
}

impl Position {
    pub(crate) fn picks(&self, rulings: Rulings) -> impl Iterator<Item = Pick> {
        let own = || self.fleet(self.active).map(|ship| ship.id);
        let crew = own().flat_map(|id| Role::ALL.map(|role| Pick::Crew(id, role)));
        let ready = Nation::ALL.into_iter().map(Pick::Ready);
        let all = ready.chain(ShipId::all().map(Pick::Ship)).chain(crew).chain(own().map(Pick::Drop));
        all.filter(move |&pick| self.check_pick(pick, rulings).is_ok())
    }

    /// Calls `visit` with each step of exploring that she may take.
    pub(crate) fn each_trade(&self, ship: &Ship, rulings: Rulings, mut visit: impl FnMut(Trade)) {
        for partner in [None].into_iter().chain(ship.contacts.iter().map(Some)) {
            let Ok(store) = self.check_exploring(ship, partner) else { continue };
            let loads = [Load::Gold].into_iter().chain(self.contents(store).kinds().map(Load::One));
            for take in loads.map(Some).chain([None]) {
                let leaves = [None].into_iter().chain(ship.hold.kinds().map(Some));
                let trades = leaves.map(|leave| Trade { partner, take, leave });
                trades.filter(|&trade| self.check_trade(ship, store, trade, rulings).is_ok()).for_each(&mut visit);
            }
        }
    }
}
