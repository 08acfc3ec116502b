//! Planning all of a side's marches together, with its garrisons and where to raise troops.

mod forecast;
mod search;
mod theatre;

use std::sync::{Arc, Mutex, PoisonError};

use serde::Deserialize;

use self::search::{best_destinations, parted};
use self::theatre::Body;
use super::Tuning;
use crate::games::empires::action::Action;
use crate::games::empires::board::ids::ProvinceId;
use crate::games::empires::computer::planner::Planner;
use crate::games::empires::computer::strength::Strength;
use crate::games::empires::position::{Ground, Position};
use crate::kit::ids::Roster;

/// The need for troops is in the logarithm of some prices, so it must have a limit.
const GREATEST_NEED: f32 = 2.0;
/// The usual quarter's recruits, by which the need for more is judged.
const RECRUITS: Strength = Strength { factors: 4, morale: 140, tactics: 0 };

/// The logarithms of what things are worth, and the log-odds that things happen. A conquest is worth 1.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Weights {
    own_province: f32,
    /// For each dollar that a province pays, as a share of its worth.
    province_money: f32,
    battle_won: f32,
    /// For each factor that a victory should destroy.
    factor_destroyed: f32,
    /// For each factor that faces a province which it may have to fight.
    factor_at_front: f32,

    attacked_overland: f32,
    attacked_by_sea: f32,
    /// Added to those two, for a side that would have to declare war.
    attacked_in_peace: f32,
    retaken: f32,
    /// That a province within reach is taken later, and what peace with its holder adds to that.
    taken_later: f32,
    taken_in_peace: f32,
}

#[derive(Debug)]
struct Plan {
    made_in: Position,
    bodies: Vec<Body>,
    /// Where each of its bodies goes.
    destinations: Vec<ProvinceId>,
    /// What a quarter's recruits would gain in each province.
    need: Roster<ProvinceId, f32>,
}

/// The search asks for the plan again after each ship's order, though none changes it.
#[derive(Debug, Default)]
pub(super) struct LastPlan(Mutex<Option<Arc<Plan>>>);

/// A copy starts with none, as it may be for another scenario.
impl Clone for LastPlan {
    fn clone(&self) -> Self {
        Self::default()
    }
}

/// Whether two positions differ only in what no plan depends on, such as ships and money.
fn is_alike_on_land(one: &Position, other: &Position) -> bool {
    let mut powers = one.powers.values().zip(other.powers.values());
    (one.round, one.to_act, one.omen) == (other.round, other.to_act, other.omen)
        && (&one.corps, &one.provinces, &one.leaders) == (&other.corps, &other.provinces, &other.leaders)
        && powers.all(|(one, other)| (one.relations, one.promoted) == (other.relations, other.promoted))
}

impl Planner<'_> {
    /// It takes no notice of the marches that the side has already ordered.
    fn land_plan(&self, tuning: &Tuning) -> Arc<Plan> {
        let mut last = tuning.last_plan.0.lock().unwrap_or_else(PoisonError::into_inner);
        last.take_if(|plan| !is_alike_on_land(&plan.made_in, self.at));
        let plan = || {
            let theatre = self.theatre(&tuning.land);
            let destinations = best_destinations(&theatre);
            let worth = theatre.worth(&destinations, None);
            let gain = |province| theatre.worth(&destinations, Some((province, RECRUITS))) - worth;
            let is_own = |province| self.game.owner(self.at, province) == Some(self.side);
            let need = self.game.chart.provinces.ids().map(|it| if is_own(it) { gain(it) } else { 0.0 }).collect();
            Arc::new(Plan { made_in: self.at.clone(), bodies: theatre.bodies, destinations, need })
        };
        last.get_or_insert_with(plan).clone()
    }

    /// The next garrison that the plan parts from its corps.
    pub(in crate::games::empires::computer) fn tuned_split(&self, tuning: &Tuning) -> Option<Action> {
        let plan = self.land_plan(tuning);
        let mut parted = parted(&plan.bodies, &plan.destinations);
        parted.find_map(|from| self.game.garrison_splits(self.at, from).next())
    }

    /// The next corps whose orders differ from the plan.
    pub(in crate::games::empires::computer) fn tuned_march(&self, tuning: &Tuning) -> Option<Action> {
        let plan = self.land_plan(tuning);
        let bodies = plan.bodies.iter().zip(&plan.destinations);
        let mut free = bodies.filter(|(body, _)| !body.is_garrison && !body.ways.is_empty());
        free.find_map(|(body, &to)| self.legal(Action::March { corps: body.corps, to: Ground::Province(to) }))
    }

    /// What a quarter's recruits would gain where they are needed most, in conquests.
    pub(super) fn need_for_troops(&self, tuning: &Tuning) -> f32 {
        self.land_plan(tuning).need.values().copied().fold(0.0, f32::max).min(GREATEST_NEED)
    }

    /// Of some provinces, the one where recruits would gain most.
    pub(in crate::games::empires::computer) fn neediest(
        &self,
        tuning: &Tuning,
        sites: impl Iterator<Item = ProvinceId>,
    ) -> Option<ProvinceId> {
        let need = &self.land_plan(tuning).need;
        sites.max_by(|&one, &other| need[one].total_cmp(&need[other]))
    }
}
