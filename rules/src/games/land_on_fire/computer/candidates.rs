//! The few orders worth a search: the first steps of a general's best plans, and the assets that would help him.

use super::evaluation::Evaluation;
use super::plans::{Plan, Planner};
use super::weights;
use crate::game::Silent;
use crate::game::dice::Scripted;
use crate::games::land_on_fire::action::{Action, Command};
use crate::games::land_on_fire::board::{AssetEffect, AssetId, GeneralId, LandOnFire, TownId};
use crate::games::land_on_fire::position::{Phase, Position};

const MOST_CANDIDATES: usize = 3;
/// A plan is dropped if it is worth this many regiments less than the best.
const MARGIN: f32 = 0.3;
/// The same for the net, which often finds a plan better than it looks.
const MOST_FOR_THE_NET: usize = 7;
const MARGIN_FOR_THE_NET: f32 = 2.5;

impl LandOnFire {
    pub(crate) fn list_candidates(&self, at: &Position, general: GeneralId, into: &mut Vec<Action>) {
        if at.phase != Phase::Acting {
            return self.list_actions(at, general, into);
        }
        let plans = self.ranked_plans(at, general);
        // The search would value an end as if the best plan were still to come, so it ends only if that is to stay.
        // And the last general's last order brings on the dispatch, whose luck would drown any difference of plans.
        let has_choice = plans[0].first.is_some() && at.awaited().count() > 1;
        let best = plans[0];
        into.push(best.first_action(general));
        let rivals = plans.iter().take_while(|plan| has_choice && plan.worth > best.worth - MARGIN);
        add_up_to_the_most(rivals.filter_map(|plan| Some(Action::Command(general, plan.first?))), into);
    }

    /// The orders that the lower levels weigh for a general who is acting, which are those that anyone would see.
    pub(super) fn obvious_candidates(&self, at: &Position, general: GeneralId) -> Vec<Action> {
        let (plans, mut actions) = (self.ranked_plans(at, general), Vec::new());
        let rivals = plans.iter().take_while(|plan| plan.worth > plans[0].worth - MARGIN_FOR_THE_NET);
        add_up_to_the_most(rivals.map(|plan| plan.first_action(general)), &mut actions);
        actions
    }

    /// The orders that the net weighs for a general who is acting.
    pub(super) fn wide_candidates(&self, at: &Position, general: GeneralId) -> Vec<Action> {
        let (plans, mut actions) = (self.ranked_plans(at, general), Vec::with_capacity(2 * MOST_FOR_THE_NET));
        // When to fight and when to spend a card are what the hand-written evaluation judges worst.
        let best_of_kind = [true, false].map(|fights| plans.iter().position(|plan| plan.fights == fights));
        for (place, plan) in plans.iter().enumerate() {
            let is_rival = actions.len() < MOST_FOR_THE_NET && plan.worth > plans[0].worth - MARGIN_FOR_THE_NET;
            let is_on_the_spot = !matches!(plan.first, Some(Command::March { .. } | Command::Sail { .. }));
            let action = plan.first_action(general);
            if (is_rival || is_on_the_spot || best_of_kind.contains(&Some(place))) && !actions.contains(&action) {
                actions.push(action);
            }
        }
        actions.extend(self.spare_points(at, general).map(|gift| Action::Command(general, gift)));
        actions
    }

    /// Gifts of a card of action points. They go only to generals later in the list, so none is ever given back.
    fn spare_points(&self, at: &Position, general: GeneralId) -> impl Iterator<Item = Command> {
        let is_points = |&asset: &AssetId| matches!(self.assets[asset].effect, AssetEffect::ActionPoints(_));
        let takers = at.generals_in(at[general].town).filter(move |&to| to > general);
        let card = at[general].assets.kinds().find(is_points);
        let gifts = takers.filter_map(move |to| Some(Command::Give { to, asset: card? }));
        gifts.filter(move |&gift| self.check_command(at, general, gift).is_ok())
    }

    /// A general's plans and plays of assets, the best first. If he has a gift to make, that is all.
    fn ranked_plans(&self, at: &Position, general: GeneralId) -> Vec<Plan> {
        let evaluation = Evaluation::of(self, at);
        let only = |command, worth| Plan { first: Some(command), worth, fights: false };
        if let Some(gift) = gift(&evaluation, general) {
            return vec![only(gift, 0.0)];
        }
        let mut plans = Vec::new();
        Planner::new(&evaluation, general).plans(|plan| plans.push(plan));
        let worth_now = evaluation.worth();
        for play in at[general].assets.kinds().filter_map(|asset| best_play(&evaluation, general, asset)) {
            plans.push(only(play, self.worth_after(at, general, play) - worth_now));
        }
        plans.sort_by(|one, other| other.worth.total_cmp(&one.worth));
        plans
    }

    /// The worth of the position and of the general's best plan, once he has played an asset.
    fn worth_after(&self, at: &Position, general: GeneralId, play: Command) -> f32 {
        let mut after = at.clone();
        let flow = self.perform(&mut after, general, play, &mut Scripted::default(), &mut Silent);
        debug_assert!(flow.is_continue(), "no asset ends the game");
        let evaluation = Evaluation::of(self, &after);
        evaluation.worth() + Planner::new(&evaluation, general).best_worth() - weights::ACTION_POINT
    }
}

/// Plans that begin with the same order count as one.
fn add_up_to_the_most(actions: impl Iterator<Item = Action>, into: &mut Vec<Action>) {
    for action in actions {
        if into.len() < MOST_CANDIDATES && !into.contains(&action) {
            into.push(action);
        }
    }
}

/// An asset that is worth more to another general in the town.
fn gift(evaluation: &Evaluation, general: GeneralId) -> Option<Command> {
    let Evaluation { game, at, .. } = *evaluation;
    at[general].assets.kinds().find_map(|asset| {
        let worth = |holder| evaluation.asset(holder, asset);
        let takers = at.generals_in(at[general].town).filter(|&to| worth(to) > worth(general));
        let willing = takers.filter(|&to| game.check_command(at, general, Command::Give { to, asset }).is_ok());
        willing.max_by(|&one, &other| worth(one).total_cmp(&worth(other))).map(|to| Command::Give { to, asset })
    })
}

/// The most useful legal play of an asset. Battle dice are left to the plan that fights.
fn best_play(evaluation: &Evaluation, general: GeneralId, asset: AssetId) -> Option<Command> {
    let Evaluation { game, at, .. } = *evaluation;
    let is_legal = |play: &Command| game.check_command(at, general, *play).is_ok();
    let aimed = |removes: bool, gain: &dyn Fn(TownId) -> f32| {
        let play = |town| Command::Play {
            asset,
            town: Some(town),
            faction: game.hardest_faction(at[town].bands).filter(|_| removes),
        };
        let gains = at.towns.ids().filter(|&town| is_legal(&play(town))).map(|town| (town, gain(town)));
        gains.max_by(|one, other| one.1.total_cmp(&other.1)).map(|(town, _)| play(town))
    };
    match game.assets[asset].effect {
        AssetEffect::BattleDice(_) => None,
        AssetEffect::Garrison => aimed(false, &|town| evaluation.as_garrison_town(town)),
        AssetEffect::RemoveAnywhere(most) | AssetEffect::RemoveNearby(most) => aimed(true, &|town| {
            let bands = at[town].bands.total();
            evaluation.cost_of_bands(town, bands) - evaluation.cost_of_bands(town, bands.saturating_sub(most))
        }),
        _ => Some(Command::play(asset)).filter(is_legal),
    }
}
