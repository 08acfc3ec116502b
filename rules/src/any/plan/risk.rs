//! What a step risks, as it was planned and as things now stand.

use serde::{Deserialize, Serialize};

use super::doubt::Doubt;
use super::stored::Caution;
use crate::any::state::State;
use crate::game::dice::{Recorded, Seeded};
use crate::game::{Enemy, Order, Seat};

/// Odds that differ by less than this differ only by rounding.
const SAME_ODDS: f64 = 1e-6;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Risk {
    /// The enemies within one move, and within two.
    pub enemies: [Vec<Enemy>; 2],
    /// The headline chance of its first attack.
    pub chance: Option<f64>,
    pub warning: Option<String>,
    /// The id of the actor that its first order is for.
    pub actor: Option<u16>,
    /// How many of its orders are legal one after another, as far as the first that rolls a die.
    pub sure_orders: usize,
}

/// What ends a step's sure orders, other than a die or the end of the list.
#[derive(Debug)]
pub(super) enum Hitch {
    BeyondDie,
    Illegal(String),
}

/// A step as things stand.
pub(super) struct Survey {
    /// Its orders, as the real die makes them.
    pub orders: Vec<Order>,
    pub risk: Risk,
    pub hitch: Option<Hitch>,
}

impl Survey {
    /// It rolls no real die.
    pub fn of(state: &State, seat: Seat, orders: Vec<Order>) -> Self {
        let (game, turn) = (&state.scenario.game, state.turn());
        let (mut survey, mut state) = (Self { orders, risk: Risk::default(), hitch: None }, state.clone());
        for order in &mut survey.orders {
            let (risk, at, mut is_beyond_die) = (&mut survey.risk, &*state.position, false);
            if let Some(reading) = game.read_planned(at, seat, order) {
                risk.add_enemies(reading.enemies);
                (*order, is_beyond_die) = (reading.order, reading.is_beyond_die);
            }
            let mut dice = Recorded::new(Seeded::new(0));
            let after = match state.apply_as(seat, order, &mut dice) {
                Ok(step) => step.after,
                Err(illegal) => {
                    survey.hitch = Some(if is_beyond_die { Hitch::BeyondDie } else { Hitch::Illegal(illegal.reason) });
                    break;
                }
            };
            let (actor, warning) = game.actor_and_warning(at, seat, order);
            let odds = game.odds(at, seat, order).ok().flatten();
            risk.chance = risk.chance.or(odds.and_then(|odds| Some(odds.chances.first()?.1)));
            (risk.actor, risk.warning) = (risk.actor.or(actor.map(|actor| actor.0)), risk.warning.take().or(warning));
            risk.sure_orders += 1;
            if !dice.rolls.is_empty() || after.turn() != turn || !after.status().waiting().contains(seat) {
                break;
            }
            state = after;
        }
        survey
    }

    /// The first way in which the step is worse than its owner accepted.
    pub fn doubt(&self, accepted: &Risk, caution: Caution) -> Option<Doubt> {
        let now = &self.risk;
        let ranges = match caution {
            Caution::Wary => 2,
            Caution::Usual => 1,
            Caution::Bold => 0,
        };
        let newcomer = now.enemies.iter().zip(&accepted.enemies).take(ranges).find_map(|(near, known)| {
            near.iter().find(|enemy| !known.iter().any(|it| it.name == enemy.name && it.strength >= enemy.strength))
        });
        let is_worse = |&(planned, now): &(f64, f64)| caution != Caution::Bold && now < planned - SAME_ODDS;
        let worse_odds = accepted.chance.zip(now.chance).filter(is_worse);
        match &self.hitch {
            _ if newcomer.is_some() => newcomer.map(|enemy| Doubt::EnemyNear(enemy.name.clone())),
            Some(Hitch::Illegal(reason)) if now.sure_orders < accepted.sure_orders.max(1) => {
                Some(Doubt::Illegal(reason.clone()))
            }
            _ if now.actor.zip(accepted.actor).is_some_and(|(now, planned)| now != planned) => Some(Doubt::OtherPiece),
            _ if now.warning.is_some() && accepted.warning.is_none() => now.warning.clone().map(Doubt::Grave),
            _ if now.chance.is_some() && accepted.chance.is_none() && caution != Caution::Bold => {
                Some(Doubt::BecameAttack)
            }
            _ => worse_odds.map(|(planned, now)| Doubt::WorseOdds { planned, now }),
        }
    }
}

impl Risk {
    /// Adds enemies to those that are known, each at the greater of its strengths.
    pub fn add_enemies(&mut self, enemies: [Vec<Enemy>; 2]) {
        for (known, more) in self.enemies.iter_mut().zip(enemies) {
            for enemy in more {
                match known.iter_mut().find(|it| it.name == enemy.name) {
                    Some(same) => same.strength = same.strength.max(enemy.strength),
                    None => known.push(enemy),
                }
            }
        }
    }
}
