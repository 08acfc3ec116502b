//! Listing what may be done.

use super::{Action, Phase, Pirates, Position, Ship};

impl Pirates {
    pub(super) fn list_actions(&self, at: &Position, into: &mut Vec<Action>) {
        match at.phase {
            Phase::Mustering => {
                into.extend(at.picks().map(Action::Fleet));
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
                into.extend(at.spoils(winner, loser).map(Action::Take).chain([Action::Pass]));
            }
            Phase::FreeMove { ship } => {
                self.list_moves(at, &at[ship], into);
                into.push(Action::Pass);
            }
            Phase::Over(_) => {}
        }
    }

    /// Whether the active side can do anything but end its turn. A ship that may sail can always at least turn.
    pub(super) fn has_orders_left(&self, at: &Position) -> bool {
        let mut found = at.fleet(at.active).any(|ship| at.check_may_sail(ship).is_ok());
        if !found {
            at.fleet(at.active).for_each(|ship| self.each_order_but_moves(at, ship, |_| found = true));
        }
        found
    }

    fn list_moves(&self, at: &Position, ship: &Ship, into: &mut Vec<Action>) {
        self.each_course(at, ship, |course| into.push(Action::Move { ship: ship.id, course }));
    }

    pub(super) fn each_attack(&self, at: &Position, own: &Ship, mut visit: impl FnMut(Action)) {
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

    pub(super) fn each_order_but_moves(&self, at: &Position, own: &Ship, mut visit: impl FnMut(Action)) {
        let ship = own.id;
        self.each_attack(at, own, &mut visit);
        self.weighings(at, own).for_each(|facing| visit(Action::WeighAnchor { ship, facing }));
        at.each_trade(own, |trade| visit(Action::Explore { ship, trade }));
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
}
