//! What one general could do with the rest of his turn: go to a town, do one job there, and stay or make for a port.

use super::evaluation::{Evaluation, army, chance};
use super::weights;
use crate::games::land_on_fire::action::{Action, Command};
use crate::games::land_on_fire::board::{
    AssetEffect, FULL_TOWN, GeneralId, HARASSING_BANDS, LandOnFire, MOST_TOWNS, SAILING_COST, Shore, TownId,
};
use crate::games::land_on_fire::check::check_leaving;
use crate::games::land_on_fire::position::{DicePool, Invasion, Position};
use crate::kit::ids::Id;

/// A plan for the rest of a general's turn.
#[derive(Clone, Copy)]
pub(super) struct Plan {
    /// `None` if the plan is to stay and do nothing.
    pub first: Option<Command>,
    /// What it adds to [`Evaluation::worth`].
    pub worth: f32,
    pub fights: bool,
}

impl Plan {
    pub fn first_action(&self, general: GeneralId) -> Action {
        self.first.map_or(Action::End, |command| Action::Command(general, command))
    }
}

/// Getting to a town.
#[derive(Clone, Copy)]
struct Way {
    cost: u8,
    first: Option<Command>,
}

/// Something to do in a town.
#[derive(Clone, Copy)]
struct Job {
    first: Option<Command>,
    cost: u8,
    gain: f32,
    bands_left: u8,
    fights: bool,
}

pub(super) struct Planner<'a> {
    evaluation: &'a Evaluation<'a>,
    game: &'a LandOnFire,
    at: &'a Position,
    general: GeneralId,
}

impl<'a> Planner<'a> {
    pub fn new(evaluation: &'a Evaluation, general: GeneralId) -> Self {
        Self { evaluation, game: evaluation.game, at: evaluation.at, general }
    }

    /// The worth of his best plan.
    pub fn best_worth(&self) -> f32 {
        let mut best = f32::MIN;
        self.plans(|plan| best = best.max(plan.worth));
        best
    }

    /// What ending his turn where he stands is worth.
    pub fn staying_worth(&self) -> f32 {
        let army = &self.at[self.general];
        self.rest(army.town, self.at[army.town].bands.total(), army.engaged)
    }

    /// Gives every plan, of which staying is always one. Each first command is legal.
    pub fn plans(&self, mut offer: impl FnMut(Plan)) {
        let Self { game, at, general, .. } = *self;
        let (here, points) = (at[general].town, at[general].action_points);
        let supply_towns = game.map.towns().ids().filter(|&town| points > 0 && game.gives_assets(at, town));
        let supply_towns: Vec<_> =
            supply_towns.map(|town| (town, self.rest(town, at[town].bands.total(), false))).collect();
        let ways = self.ways();
        for (town, way) in game.map.towns().ids().filter_map(|town| Some((town, ways[town.index()]?))) {
            self.jobs(town, points - way.cost, |job| {
                let (first, spent) = (way.first.or(job.first), way.cost + job.cost);
                let engaged = job.fights || town == here && at[general].engaged;
                // Going home with no job done is the plan of that port itself.
                let returns = supply_towns.iter().filter(|&&(supply_town, _)| job.cost > 0 && supply_town != town);
                let rest = returns
                    .map(|&(supply_town, rest)| (game.map.distance(town, supply_town), rest))
                    .filter(|&(roads, _)| roads <= points - spent)
                    .map(|(roads, rest)| rest - weights::ACTION_POINT * f32::from(roads))
                    .fold(self.rest(town, job.bands_left, engaged), f32::max);
                offer(Plan {
                    first,
                    worth: job.gain + rest - weights::ACTION_POINT * f32::from(spent),
                    fights: job.fights,
                });
            });
        }
    }

    /// The cheapest way to each town within reach. Passing bands costs a roll against them; the invader is not passed.
    fn ways(&self) -> [Option<Way>; MOST_TOWNS] {
        let Self { game, at, general, .. } = *self;
        let (here, points) = (at[general].town, at[general].action_points);
        let mut ways = [None; MOST_TOWNS];
        ways[here.index()] = Some(Way { cost: 0, first: None });
        let is_held = check_leaving(at, general).is_err();
        for town in game.map.within(here, points) {
            let onward = |before: TownId| {
                let way = ways[before.index()]?;
                if !at.has_enemy(before) || before == here && !is_held {
                    let unbroken = before == here || way.first == Some(Command::March { to: before });
                    let first = if unbroken { Some(Command::March { to: town }) } else { way.first };
                    return Some(Way { cost: way.cost.saturating_add(1), first });
                }
                let faction = game.easiest_faction(at[before].bands).filter(|_| at.invasion_in(before).is_none())?;
                Some(Way { cost: way.cost.saturating_add(2), first: way.first.or(Some(Command::Suppress { faction })) })
            };
            let cheapest = game.map.steps_toward(town, here).filter_map(onward).min_by_key(|way| way.cost);
            ways[town.index()] = cheapest.filter(|way| way.cost <= points);
        }
        if points >= SAILING_COST && game.is_loyal_port(at, here) {
            for to in game.map.towns().ids() {
                let is_far = ways[to.index()].is_none_or(|way| way.cost > SAILING_COST);
                if is_far && game.check_command(at, general, Command::Sail { to }).is_ok() {
                    ways[to.index()] = Some(Way { cost: SAILING_COST, first: Some(Command::Sail { to }) });
                }
            }
        }
        ways
    }

    /// What he could do in a town with so many points, idling included.
    fn jobs(&self, town: TownId, points: u8, mut offer: impl FnMut(Job)) {
        let Self { evaluation, game, at, general } = *self;
        let bands = at[town].bands.total();
        let idle = Job { first: None, cost: 0, gain: 0.0, bands_left: bands, fights: false };
        offer(idle);
        if points == 0 {
            return;
        }
        if let Some(faction) = game.easiest_faction(at[town].bands) {
            let (first, cost_of_bands) = (Some(Command::Suppress { faction }), evaluation.cost_of_bands(town, bands));
            let success =
                |faction| f32::from(at[town].bands[faction]) * chance(game.suppression_needs(at, general, faction));
            let success = at[town].bands.kinds().map(success).sum::<f32>() / f32::from(bands);
            // The chance that each number of bands is left, roll by roll.
            let (mut left, mut costs) = ([0.0; FULL_TOWN as usize + 1], [0.0; FULL_TOWN as usize + 1]);
            let left = &mut left[..=usize::from(bands.min(FULL_TOWN))];
            left[left.len() - 1] = 1.0;
            (1..left.len()).for_each(|count| costs[count] = evaluation.cost_of_bands(town, count as u8));
            for cost in 1..=points.min(2 * bands) {
                for count in 1..left.len() {
                    left[count - 1] += left[count] * success;
                    left[count] *= 1.0 - success;
                }
                let gain = cost_of_bands - left.iter().zip(&costs).map(|(chance, cost)| chance * cost).sum::<f32>();
                let bands_left = bands.saturating_sub((f32::from(cost) * success) as u8);
                offer(Job { first, cost, gain, bands_left, ..idle });
            }
        }
        let (cost, markers) = (game.cost(at, general, Command::Pacify), at[town].pillage_markers);
        if markers > 0 && cost <= points && !at.has_enemy(town) {
            offer(Job {
                first: Some(Command::Pacify),
                cost,
                gain: evaluation.pillage_cost / f32::from(markers),
                ..idle
            });
        }
        if let Some(invasion) = at.invasion_in(town) {
            self.battles(invasion, points, Job { first: Some(Command::Engage), cost: 1, fights: true, ..idle }, offer);
        }
    }

    /// A round of battle as he stands, and with each further card of battle dice that he has time to play.
    fn battles(&self, invasion: Invasion, points: u8, plain: Job, mut offer: impl FnMut(Job)) {
        let Self { evaluation, game, at, general } = *self;
        let (mut general_dice, invader_dice) = game.battle(at, general, invasion);
        let regiments = at[general].regiments;
        let mean = |pool: DicePool, target: u8, worth: &dyn Fn(u8) -> f32| -> f32 {
            pool.losses(target).map(|(lost, chance)| chance as f32 * (worth(target) - worth(target - lost))).sum()
        };
        let harm = |general_dice| {
            mean(general_dice, invasion.strength, &|strength| evaluation.threat(invasion.invader, strength))
        };
        let (mut job, mut price) = (plain, mean(invader_dice, regiments, &army));
        offer(Job { gain: harm(general_dice) - price, ..job });
        let hand = at[general].assets.iter().flat_map(|(asset, copies)| std::iter::repeat_n(asset, copies.into()));
        for asset in hand {
            if let AssetEffect::BattleDice(dice) = game.assets[asset].effect
                && job.cost < points
            {
                general_dice.dice = general_dice.dice.saturating_add(dice);
                price += evaluation.asset(general, asset);
                job = Job { first: Some(Command::play(asset)), cost: job.cost + 1, ..job };
                offer(Job { gain: harm(general_dice) - price, ..job });
            }
        }
    }

    /// What ending the turn in a town is worth, were so many bands left there.
    fn rest(&self, town: TownId, bands: u8, engaged: bool) -> f32 {
        let Self { evaluation, game, at, general } = *self;
        let (map, abilities, regiments) = (&game.map, game.generals[general].abilities, at[general].regiments);
        let invaded = at.invasion_in(town).is_some();
        let loyal_port = map[town].shore.is_port() && bands == 0 && !invaded;
        let mut worth = -weights::ROAD_FROM_CAPITAL * f32::from(map.distance(town, map.capital()));
        if (town == map.capital() || loyal_port && map[town].shore == Shore::MajorPort) && !at[general].hand_is_full() {
            worth += weights::DRAW * f32::from(1 + abilities.extra_draws);
        }
        if loyal_port && game.regiments_lost(at, general) > 0 {
            worth += weights::RECRUITING;
        }
        if invaded && !engaged || bands >= HARASSING_BANDS && !abilities.disciplined {
            worth -= army(regiments) - army(regiments - 1);
        }
        let roads = at.invasion.map_or(0, |invasion| map.distance(town, invasion.town).saturating_sub(1));
        worth - weights::ROAD_FROM_INVADER * evaluation.alarm * f32::from(roads)
    }
}
