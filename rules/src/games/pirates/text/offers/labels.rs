//! What an offer does, as "Sail to H7 and fire on Meermin".

use crate::games::pirates::action::{Action, Course, Finish, Load, Pick, Trade};
use crate::games::pirates::board::cargo::{Cargo, Item};
use crate::games::pirates::board::chart::IslandId;
use crate::games::pirates::board::hex::Pose;
use crate::games::pirates::board::roster::ShipId;
use crate::games::pirates::board::rulings::Rulings;
use crate::games::pirates::check::Checked;
use crate::games::pirates::game::Pirates;
use crate::games::pirates::offers::plans::{Goal, Plan};
use crate::games::pirates::position::ship::Ship;
use crate::games::pirates::position::{Phase, Position};
use crate::games::pirates::text::labels::spoils_label;
use crate::games::pirates::text::names::{crew_name, pose_words, ship_names};
use crate::kit::text::{all, capitalise};

/// How much a label says of where a move ends.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Precision {
    Brief,
    /// With the facing or the berth, which tells it from every other move.
    Exact,
}

impl Pirates {
    pub(super) fn plan_label(&self, at: &Position, plan: &Plan, precision: Precision) -> String {
        if plan.actions.len() > 1 && plan.actions.iter().all(|action| matches!(action, Action::WeighAnchor { .. })) {
            return "Weigh all anchors".to_owned();
        }
        let mut steps = Vec::new();
        for (done, &action) in plan.actions.iter().enumerate() {
            let step = match action {
                Action::Move { ship, course } => self.move_step(&at[ship], course, plan.goal, precision),
                Action::WeighAnchor { facing, .. } => {
                    format!("weigh anchor facing {}{}", facing.name(), self.toward(plan.goal))
                }
                Action::Board { .. } if done > 0 => "board her".to_owned(),
                Action::Explore { .. } if done > 0 => {
                    self.plain_step(&self.forecast(at, &plan.actions[..done]).after, action)
                }
                _ => self.plain_step(at, action),
            };
            steps.push(step);
        }
        capitalise(&all(&steps))
    }

    fn move_step(&self, ship: &Ship, Course { to, then }: Course, goal: Option<Goal>, precision: Precision) -> String {
        let is_exact = precision == Precision::Exact;
        let place = if is_exact { pose_words(to) } else { to.hex.to_string() };
        match (then, self.chart.island_at(to.bow())) {
            (Some(Finish::Dock), Some(island)) => {
                let name = self.island_words(island);
                let berth = if is_exact { format!(" ({})", to.hex) } else { String::new() };
                let gold = ship.hold.gold();
                let landing =
                    if island.owner().is_some() && gold > 0 { format!(" with {gold} gold") } else { String::new() };
                format!("dock at {name}{berth}{landing}")
            }
            (Some(Finish::Contact(target)), _) => format!("close with {target} at {place}"),
            (Some(Finish::Tow(derelict)), _) => format!("take {derelict} in tow at {place}"),
            _ => match goal {
                Some(Goal::Island(island)) if !self.gains_on(ship, to, island) => {
                    format!("sail to {place} before turning for {}", self.island_words(island))
                }
                _ => format!("sail to {place}{}", self.toward(goal)),
            },
        }
    }

    fn gains_on(&self, ship: &Ship, to: Pose, island: IslandId) -> bool {
        self.chart.sailing_distance(to, island) < self.chart.sailing_distance(ship.pose, island)
    }

    fn island_words(&self, island: IslandId) -> &str {
        if island.owner().is_some() { "home" } else { &self.chart[island].name }
    }

    fn toward(&self, goal: Option<Goal>) -> String {
        match goal {
            None => String::new(),
            Some(Goal::Island(island)) => format!(" toward {}", self.island_words(island)),
            Some(Goal::Enemy(enemy)) => format!(" after {enemy}"),
        }
    }

    /// An action that moves no ship.
    fn plain_step(&self, at: &Position, action: Action) -> String {
        match (action, at.phase) {
            (Action::Fleet(pick), _) => pick_step(pick, self.rulings),
            (Action::Shoot { target, .. }, Phase::ReturnFire { fires_first: true, .. }) => {
                format!("fire first on {target}")
            }
            (Action::Shoot { target, .. }, Phase::ReturnFire { .. }) => format!("fire back at {target}"),
            (Action::Shoot { target, .. }, _) => format!("fire on {target}"),
            (Action::Board { target, .. }, _) => format!("board {target}"),
            (Action::Explore { ship, trade }, _) => self.trade_step(at, ship, trade),
            (Action::Repair { .. }, _) => "repair a mast".to_owned(),
            (Action::Scuttle { ship }, _) => format!("try to scuttle {ship}"),
            (Action::CastOff { .. }, _) => "cast off the tow".to_owned(),
            (Action::Take(spoils), _) => spoils_label(at, spoils).unwrap_or_default(),
            (Action::Pass, Phase::ReturnFire { .. }) => "hold fire".to_owned(),
            (Action::Pass, Phase::Spoils { .. }) => "take nothing".to_owned(),
            (Action::Pass, _) => "stay where she is".to_owned(),
            (_, Phase::ChoosingFleets) => "finish the fleet".to_owned(),
            _ => "end turn".to_owned(),
        }
    }

    fn trade_step(&self, at: &Position, ship: ShipId, trade: Trade) -> String {
        let words = |item| match item {
            Item::Coin(coin) => format!("a coin of {}", coin.gold()),
            Item::Crew(crew) => format!("the {}", crew_name(crew, at.active)),
        };
        let taken = match (trade.take, self.taken_by(at, ship, trade)) {
            (None, _) => None,
            (Some(Load::One(item)), _) => Some(words(item)),
            (Some(Load::Gold), Some(coins)) => Some(format!("{} gold", coins.gold())),
            // The coins are still to be dug up.
            (Some(Load::Gold), None) => return "load".to_owned(),
        };
        let from = trade.partner.map(|partner| format!(" from {partner}")).unwrap_or_default();
        match (taken, trade.leave.map(words), trade.partner) {
            (None, None, _) => "dig".to_owned(),
            (Some(taken), None, _) => format!("load {taken}{from}"),
            (Some(taken), Some(left), _) => format!("swap {left} for {taken}{from}"),
            (None, Some(left), None) => format!("put {left} ashore"),
            (None, Some(left), Some(partner)) => format!("hand {left} to {partner}"),
        }
    }

    pub(super) fn taken_by(&self, at: &Position, ship: ShipId, trade: Trade) -> Option<Cargo> {
        match self.check(at, at.decider().seat(), Action::Explore { ship, trade }) {
            Ok(Checked::Explore { taken, .. }) => Some(taken),
            _ => None,
        }
    }
}

fn pick_step(pick: Pick, rulings: Rulings) -> String {
    match pick {
        Pick::Ready(nation) => {
            let ships: Vec<_> = nation.ready_fleet(rulings).map(|(ship, _)| ship).collect();
            format!("{}: {}", nation.name(), ship_names(&ships))
        }
        Pick::Ship(ship) => format!("buy {ship} ({})", ship.nation().name()),
        Pick::Crew(_, role) => format!("hire the {}", role.name()),
        Pick::Drop(ship) => format!("drop {ship} from the fleet"),
    }
}
