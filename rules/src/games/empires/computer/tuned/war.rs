//! With whom to be at war. One sum says whether to declare a war, and whether to go on with it.

use serde::Deserialize;

use super::Tuning;
use crate::game::Side;
use crate::games::empires::action::Action;
use crate::games::empires::board::numbers::{MOST_PRIVATEERS, PRICE_OF_WAR};
use crate::games::empires::computer::planner::Planner;
use crate::games::empires::position::{Force, Relation};
use crate::kit::ids::Id;

/// The gap between two sides' shares of their goals that counts as a full lead.
const FULL_LEAD: f32 = 0.125;

/// What each thing adds to the wish for war with another side.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Appetite {
    // These count only before it is declared.
    to_declare: f32,
    when_late: f32,
    /// For each point a turn that its price on the political track would cost.
    points_given_up: f32,
    ready_to_invade: f32,

    // These count only once it has begun.
    to_go_on: f32,
    provinces_won: f32,
    provinces_lost: f32,

    own_privateers: f32,
    their_privateers: f32,
    stronger_at_sea: f32,
    stronger_on_land: f32,
    weaker_on_land: f32,
    no_land_to_lose: f32,
    no_land_to_gain: f32,
    /// For a power whose home is in America, and so can be invaded.
    own_home_exposed: f32,
    their_home_exposed: f32,
    their_lead: f32,
    is_side_to_beat: f32,
    own_lead_over_all: f32,
    own_other_wars: f32,
    their_other_wars: f32,
}

impl Planner<'_> {
    pub(in crate::games::empires::computer) fn tuned_diplomacy(&self, tuning: &Tuning) -> Option<Action> {
        let (weights, mut enemies) = (&tuning.war, self.game.enemies(self.at, self.side));
        enemies.find_map(|enemy| self.way_out(enemy, weights)).or_else(|| {
            let open = self.others().filter(|&enemy| self.legal(Action::War { enemy }).is_some());
            let fit = open.filter(|&enemy| self.is_fair_game(enemy) && self.can_strike(enemy));
            let wanted = fit.map(|enemy| (self.appetite(enemy, weights), enemy)).filter(|&(wish, _)| wish > 0.0);
            // A war that it would want to end at once is not worth its price.
            let lasting = wanted.filter(|&(_, enemy)| weights.to_go_on + self.grounds(enemy, weights) > 0.0);
            lasting.max_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, enemy)| Action::War { enemy })
        })
    }

    /// The weights were tuned on powers that have forces, and know nothing of one that has none.
    fn can_strike(&self, enemy: Side) -> bool {
        let has_ships = self.at.vessels().any(|(vessel, _)| self.game.side_of(vessel) == self.side);
        has_ships || self.is_ready_to_invade(enemy)
    }

    /// It joins in against a power that is already at war only if that one is winning. Three at once would win more
    /// campaigns, and leave the fourth player nothing to play for. In a long one they would wipe out a power whose home
    /// is in America, so it never joins in against that.
    fn is_fair_game(&self, other: Side) -> bool {
        let would_survive = !self.game.is_long_campaign() || self.game.power(other).homeland.is_some();
        let is_winning = || other == self.side_to_beat() && self.prospect(other) > self.prospect(self.side);
        self.game.enemies(self.at, other).next().is_none() || (would_survive && is_winning())
    }

    /// The next step towards ending a war that it no longer wants.
    fn way_out(&self, enemy: Side, weights: &Appetite) -> Option<Action> {
        let is_new = self.at.powers[self.side].relations[enemy.index()] == Relation::War { since: self.at.round };
        let is_wanted = is_new || self.appetite(enemy, weights) >= 0.0;
        (!is_wanted).then(|| self.peace_with(enemy, || false)).flatten()
    }

    fn appetite(&self, other: Side, weights: &Appetite) -> f32 {
        let Self { game, at, side, .. } = *self;
        let for_now = if at.at_war(side, other) {
            weights.to_go_on
                + weights.provinces_won * game.cedable(at, side, other).len() as f32
                + weights.provinces_lost * game.cedable(at, other, side).len() as f32
        } else {
            let square = at.powers[side].square;
            let given_up = square.victory_points() - square.shifted(-PRICE_OF_WAR).victory_points();
            weights.to_declare
                + weights.when_late * self.lateness()
                + weights.points_given_up * f32::from(given_up)
                + weights.ready_to_invade * f32::from(self.owns_land(other) && self.is_ready_to_invade(other))
        };
        for_now + self.grounds(other, weights)
    }

    /// What counts alike in peace and in war.
    fn grounds(&self, other: Side, weights: &Appetite) -> f32 {
        let Self { game, at, side, .. } = *self;
        let privateers = |side| game.privateers_afloat(at, side) as f32 / MOST_PRIVATEERS as f32;
        let other_wars = |of| game.enemies(at, of).filter(|&enemy| enemy != side && enemy != other).count() as f32;
        let lead = |of| ((self.prospect(of) - self.prospect(side)) / FULL_LEAD).clamp(-1.0, 1.0);
        let (edge, to_beat) = (self.edge_on_land(other), self.side_to_beat());
        weights.own_privateers * privateers(side)
            + weights.their_privateers * privateers(other)
            + weights.stronger_at_sea * (self.naval_strength(side) / self.naval_strength(other)).ln()
            + if self.owns_land(other) { weights.stronger_on_land * edge.max(0.0) } else { weights.no_land_to_gain }
            + if self.owns_land(side) { weights.weaker_on_land * (-edge).max(0.0) } else { weights.no_land_to_lose }
            + weights.own_home_exposed * f32::from(game.power(side).homeland.is_none())
            + weights.their_home_exposed * f32::from(game.power(other).homeland.is_none())
            + weights.their_lead * lead(other)
            + weights.is_side_to_beat * f32::from(other == to_beat)
            - weights.own_lead_over_all * lead(to_beat)
            + weights.own_other_wars * other_wars(side)
            + weights.their_other_wars * other_wars(other)
    }

    /// A few frigates are added, as a side may have no fleet.
    fn naval_strength(&self, side: Side) -> f32 {
        const FEW_FRIGATES: u16 = 3;
        let fleets = self.game.players[side].fleets.iter().map(|id| self.at.units(Force::Fleet(id)).strength());
        f32::from(FEW_FRIGATES + fleets.sum::<u16>())
    }
}
