//! The plain rules by which a retreat can be decided. All go together, and carry what rule 22 says.

use super::action::{Action, Destination, Squad};
use super::board::{AreaId, NO_WAY, PrivateersWar};
use super::position::{Phase, Position, Retreat};
use super::text::plans::{FROM_ENEMY, RETREAT, TO_BLOCKHOUSE, TO_SHIPS};
use crate::game::{Reacting, Reaction, ReactionRule, Seat};

impl Reacting for PrivateersWar {
    const KINDS: &'static [Reaction] = &[RETREAT];

    fn reaction(&self, at: &Position) -> Option<&'static Reaction> {
        matches!(at.phase, Phase::Retreating(_)).then_some(&RETREAT)
    }

    fn react(&self, at: &Position, _: Seat, rule: &ReactionRule) -> Option<Action> {
        let Phase::Retreating(retreat) = at.phase else { return None };
        // No rule leaves the board while there is another way. Ties go to friends, and then away from the enemy.
        let to = self.retreat_destinations(at, retreat).min_by_key(|&to| {
            let ranks =
                (self.rank_by_rule(at, to, rule), to.rank_as_refuge(at), self.rank_by_rule(at, to, &FROM_ENEMY));
            (to == Destination::Off, ranks)
        })?;
        Some(match retreat {
            Retreat::Vessel(_) => Action::RetreatVessel { to },
            Retreat::Figures { party, .. } => {
                Action::Retreat { to, squad: Squad::first_of(party, at.decider(), party.strength(at.decider())) }
            }
        })
    }
}

impl PrivateersWar {
    /// Least for the destination that a rule prefers.
    fn rank_by_rule(&self, at: &Position, to: Destination, rule: &ReactionRule) -> u8 {
        let Some(area) = to.place().and_then(|place| at.area_of(place)) else { return NO_WAY };
        let (routes, owner) = (self.distances.routes(false), at.decider());
        let apart = |other: AreaId| routes.between(area, other).min(routes.between(other, area));
        let vessels_of = |force| at.afloat().filter(move |(vessel, _)| vessel.owner() == force).map(|(_, sea)| sea);
        match *rule {
            TO_BLOCKHOUSE => self.board.blockhouse().map_or(NO_WAY, apart),
            TO_SHIPS => vessels_of(owner).map(apart).min().unwrap_or(NO_WAY),
            FROM_ENEMY => {
                let ashore = self.board.areas.ids().filter(|&other| at[other].all.strength(owner.enemy()) > 0);
                NO_WAY - ashore.chain(vessels_of(owner.enemy())).map(apart).min().unwrap_or(NO_WAY)
            }
            _ => 0,
        }
    }
}
