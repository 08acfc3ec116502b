//! The whole orders that a player would weigh for one ship, the likeliest first.

use super::detours::Detour;
use super::intentions::{Purpose, ending_with, loading_intentions};
use crate::games::pirates::action::{Action, Course, Finish, Load, Trade};
use crate::games::pirates::board::cargo::Item;
use crate::games::pirates::board::chart::IslandId;
use crate::games::pirates::board::hex::Pose;
use crate::games::pirates::board::roster::ShipId;
use crate::games::pirates::game::Pirates;
use crate::games::pirates::position::ship::Ship;
use crate::games::pirates::position::{Phase, Position};

const DIG: Trade = Trade { partner: None, take: None, leave: None };
const LOAD_GOLD: Trade = Trade { take: Some(Load::Gold), ..DIG };

/// Actions that one pick gives.
pub(crate) struct Plan {
    pub actions: Vec<Action>,
    /// Where its move or its facing leads.
    pub goal: Option<Goal>,
}

#[derive(Clone, Copy)]
pub(crate) enum Goal {
    Island(IslandId),
    Enemy(ShipId),
}

impl Plan {
    pub fn only(action: Action) -> Self {
        Self { actions: vec![action], goal: None }
    }
}

impl Pirates {
    /// The plans of a ship that is awaited.
    pub(crate) fn plans(&self, at: &Position, ship: &Ship) -> Vec<Plan> {
        let mut all = Vec::new();
        match at.phase {
            Phase::Ordering => {
                all.extend(self.cargo_plans(at, ship));
                self.each_attack(at, ship, |attack| all.push(Plan::only(attack)));
                all.extend(at.check_repair(ship).is_ok().then(|| Plan::only(Action::Repair { ship: ship.id })));
                all.extend(self.weighing_plans(at, ship));
                all.extend(self.sailing_plans(at, ship));
                let may_cast_off = ship.towing.is_some() && ship.has_action_left();
                all.extend(may_cast_off.then(|| Plan::only(Action::CastOff { ship: ship.id })));
                all.extend(ship.check_scuttling().is_ok().then(|| Plan::only(Action::Scuttle { ship: ship.id })));
            }
            Phase::FreeMove { .. } => {
                all.extend(self.sailing_plans(at, ship).into_iter().chain([Plan::only(Action::Pass)]))
            }
            _ => all.extend(self.legal_actions(at).into_iter().map(Plan::only)),
        }
        let mut plans: Vec<Plan> = Vec::new();
        for plan in all {
            match plans.iter_mut().find(|earlier| earlier.actions == plan.actions) {
                Some(earlier) => earlier.goal = earlier.goal.or(plan.goal),
                None => plans.push(plan),
            }
        }
        plans
    }

    /// Puts every waiting ship at home to sea, each toward the nearest island worth a visit, if there are several.
    pub(crate) fn plan_to_weigh_all(&self, at: &Position) -> Option<Plan> {
        let heading = |ship| {
            let intentions = self.weighing_intentions(at, ship);
            intentions.into_iter().find(|(purpose, _)| matches!(purpose, Purpose::HeadFor(_))).map(|(_, action)| action)
        };
        let waiting = at.fleet(at.active).filter(|ship| ship.is_home() && ship.has_action_left());
        let actions: Vec<_> = waiting.filter_map(heading).collect();
        (actions.len() > 1).then_some(Plan { actions, goal: None })
    }

    /// Digging and loading, or with a full hold giving up something lesser for the best coin there.
    fn cargo_plans(&self, at: &Position, ship: &Ship) -> Vec<Plan> {
        let explore = |trade| Action::Explore { ship: ship.id, trade };
        let mut plans: Vec<_> =
            loading_intentions(at, ship, self.rulings).into_iter().map(|(_, load)| Plan::only(load)).collect();
        at.each_trade(ship, self.rulings, |trade| {
            if trade == DIG {
                plans.push(Plan { actions: self.digging_and_loading(at, ship), goal: None });
            } else if self.is_swap_for_better(at, ship, trade) {
                plans.push(Plan::only(explore(trade)));
            }
        });
        plans
    }

    pub(crate) fn is_swap_for_better(&self, at: &Position, ship: &Ship, trade: Trade) -> bool {
        let (Some(Load::One(Item::Coin(taken))), Some(left)) = (trade.take, trade.leave) else { return false };
        let best = at.check_exploring(ship, trade.partner).ok().and_then(|store| at.contents(store).coins().next());
        let is_lesser = match left {
            Item::Coin(coin) => coin < taken && ship.hold.coins().last() == Some(coin),
            Item::Crew(crew) => crew.role.points() < taken.gold(),
        };
        ship.room(self.rulings) == 0 && best == Some(taken) && is_lesser
    }

    /// What a ship that has docked may go on to do to get the island's gold aboard.
    fn digging_and_loading(&self, at: &Position, ship: &Ship) -> Vec<Action> {
        let Ok(store) = at.check_exploring(ship, None) else { return Vec::new() };
        let is_allowed = |trade| at.check_trade(ship, store, trade, self.rulings).is_ok();
        let digs = is_allowed(DIG);
        let loads = if digs { ship.room(self.rulings) > 0 } else { is_allowed(LOAD_GOLD) };
        let trades = digs.then_some(DIG).into_iter().chain(loads.then_some(LOAD_GOLD));
        trades.map(|trade| Action::Explore { ship: ship.id, trade }).collect()
    }

    /// Every facing, those that lead somewhere first.
    fn weighing_plans(&self, at: &Position, ship: &Ship) -> Vec<Plan> {
        let headings =
            self.weighing_intentions(at, ship).into_iter().map(|(purpose, action)| (action, goal_of(purpose)));
        let others = self.weighings(at, ship).map(|facing| (Action::WeighAnchor { ship: ship.id, facing }, None));
        headings.chain(others).flat_map(|(action, goal)| self.with_shots(at, ship, action, goal)).collect()
    }

    fn sailing_plans(&self, at: &Position, ship: &Ship) -> Vec<Plan> {
        if at.check_may_sail(ship).is_err() {
            return Vec::new();
        }
        let courses = self.courses(at, ship);
        let intentions = self.sailing_intentions(at, ship, &courses);
        let with_attack = |action, attack| Plan { actions: vec![action, attack], goal: None };
        let mut plans = Vec::new();
        for &(purpose, action) in &intentions {
            match purpose {
                Purpose::Dock(island) | Purpose::MakeFor(island) if !self.has_reason_to_visit(at, ship, island) => {}
                Purpose::Dock(island) => {
                    let berths = ending_with(&courses, Some(Finish::Dock));
                    let berths = berths.filter(|berth| berth.to.bow() == self.chart[island].hex);
                    let moves = berths.map(|course| Action::Move { ship: ship.id, course });
                    let safest = moves.min_by_key(|&other| self.enemies_in_reach(at, ship, other));
                    let safer = safest.filter(|&other| self.is_safer(at, ship, other, action));
                    plans.extend([action].into_iter().chain(safer).map(|docking| self.docking_plan(at, ship, docking)));
                }
                Purpose::Broadside { target, .. } => {
                    plans.push(with_attack(action, Action::Shoot { ship: ship.id, target }))
                }
                Purpose::Board(target) => plans.push(with_attack(action, Action::Board { ship: ship.id, target })),
                _ => plans.extend(self.with_shots(at, ship, action, goal_of(purpose))),
            }
        }
        for Detour { course, island, target } in self.detours(at, ship, &courses) {
            let (action, goal) = (Action::Move { ship: ship.id, course }, Some(Goal::Island(island)));
            let direct = intentions.iter().find_map(|&(purpose, direct)| {
                matches!(purpose, Purpose::Dock(to) | Purpose::MakeFor(to) if to == island).then_some(direct)
            });
            match target {
                _ if !self.has_reason_to_visit(at, ship, island) => {}
                Some(target) => {
                    plans.push(Plan { goal, ..with_attack(action, Action::Shoot { ship: ship.id, target }) })
                }
                None if direct.is_none_or(|direct| self.is_safer(at, ship, action, direct)) => {
                    plans.extend(self.with_shots(at, ship, action, goal));
                }
                None => {}
            }
        }
        plans
    }

    /// A ship goes home to land gold or a tow, to repair, or when no island has gold left for her.
    fn has_reason_to_visit(&self, at: &Position, ship: &Ship, island: IslandId) -> bool {
        let is_damaged = ship.masts < ship.id.design().masts();
        island.owner().is_none() || is_damaged || self.destinations(at, ship)[0] == island
    }

    fn is_safer(&self, at: &Position, ship: &Ship, one: Action, other: Action) -> bool {
        self.enemies_in_reach(at, ship, one) < self.enemies_in_reach(at, ship, other)
    }

    /// How many enemies could fire on a ship after a move.
    fn enemies_in_reach(&self, at: &Position, ship: &Ship, sailing: Action) -> usize {
        let after = self.forecast(at, &[sailing]).after;
        self.threats_to(&after, &after[ship.id]).len()
    }

    fn docking_plan(&self, at: &Position, ship: &Ship, docking: Action) -> Plan {
        let mut plan = Plan::only(docking);
        if at.phase == Phase::Ordering {
            let after = self.forecast(at, &[docking]).after;
            plan.actions.extend(self.digging_and_loading(&after, &after[ship.id]));
        }
        plan
    }

    /// A move or a weighing of anchor with each shot that it allows, or alone if it allows none.
    fn with_shots(&self, at: &Position, ship: &Ship, action: Action, goal: Option<Goal>) -> Vec<Plan> {
        let pose = match action {
            Action::Move { course: Course { to, then: None }, .. } => Some(to),
            Action::WeighAnchor { facing, .. } => Some(Pose { facing, ..ship.pose }),
            _ => None,
        };
        let from = pose.filter(|_| at.phase == Phase::Ordering && ship.may_fire());
        let bears = |enemy: &&Ship| from.is_some_and(|from| self.guns_bearing(at, ship, from, enemy) > 0);
        let shots = at.fleet(ship.owner.enemy()).filter(bears).map(|it| Action::Shoot { ship: ship.id, target: it.id });
        let plans: Vec<_> = shots.map(|shot| Plan { actions: vec![action, shot], goal }).collect();
        if plans.is_empty() { vec![Plan { actions: vec![action], goal }] } else { plans }
    }
}

fn goal_of(purpose: Purpose) -> Option<Goal> {
    match purpose {
        Purpose::MakeFor(island) | Purpose::HeadFor(island) => Some(Goal::Island(island)),
        Purpose::Chase(enemy) => Some(Goal::Enemy(enemy)),
        _ => None,
    }
}
