//! The plain rules by which return fire, boarding spoils and free moves can be decided.

use std::cmp::Reverse;

use super::action::{Action, Spoils};
use super::game::Pirates;
use super::position::{Phase, Position};
use super::text::plans::{CREW_FIRST, FIRE_IF_FREE, FREE_MOVE, NEVER_FIRE, RETURN_FIRE, SPOILS, STAY};
use crate::game::{Reacting, Reaction, ReactionRule, Seat};

impl Reacting for Pirates {
    const KINDS: &'static [Reaction] = &[RETURN_FIRE, SPOILS, FREE_MOVE];

    fn reaction(&self, at: &Position) -> Option<&'static Reaction> {
        match at.phase {
            Phase::ReturnFire { .. } => Some(&RETURN_FIRE),
            // A boarder who wins in their own turn is there to choose.
            Phase::Spoils { .. } => (at.decider() != at.active).then_some(&SPOILS),
            Phase::FreeMove { .. } => Some(&FREE_MOVE),
            Phase::ChoosingFleets | Phase::Ordering | Phase::Over(_) => None,
        }
    }

    fn react(&self, at: &Position, _: Seat, rule: &ReactionRule) -> Option<Action> {
        let ship = &at[at.ship_asked()?];
        let answer = match at.phase {
            Phase::ReturnFire { attacker, .. } => {
                let holds_fire = *rule == NEVER_FIRE || *rule == FIRE_IF_FREE && at.reply_spends_shot(ship);
                (!holds_fire).then_some(Action::Shoot { ship: ship.id, target: attacker })
            }
            Phase::Spoils { winner, loser } => {
                let rank = |spoils: &Spoils| match spoils {
                    Spoils::BestCoin => (*rule == CREW_FIRST, Reverse(0)),
                    Spoils::Crew(crew) => (*rule != CREW_FIRST, Reverse(crew.role.points())),
                };
                at.spoils(winner, loser, self.rulings).min_by_key(rank).map(Action::Take)
            }
            _ if *rule == STAY => None,
            _ => self.move_towards(at, ship, self.destinations(at, ship)[0]),
        };
        Some(answer.unwrap_or(Action::Pass))
    }
}
