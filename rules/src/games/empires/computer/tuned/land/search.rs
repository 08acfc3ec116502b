//! Finding a good plan of marches, by trying one change after another while any gains.

use std::cmp::Reverse;

use super::theatre::{Body, Theatre};
use crate::games::empires::board::ids::{CorpsId, ProvinceId, Set};

/// What each order must gain, as a share of a conquest.
const MARCH_COST: f32 = 0.01;
const SPLIT_COST: f32 = 0.08;
/// The plan is made afresh after a split. This keeps it from settling on one that has no use for it.
const WASTED_SPLIT_COST: f32 = 0.5;
const MOST_PASSES: usize = 4;
/// The built-in map needs a few hundred. One where everything borders everything would take many thousands.
const MOST_TRIALS: usize = 1200;

/// Whether a body is a garrison that goes another way than the rest of its corps, which is the body before it.
fn is_parted(bodies: &[Body], plan: &[ProvinceId], index: usize) -> bool {
    bodies[index].is_garrison && plan[index] != plan[index - 1]
}

/// The corps that must split off a garrison.
pub(super) fn parted(bodies: &[Body], plan: &[ProvinceId]) -> impl Iterator<Item = CorpsId> {
    (0..bodies.len()).filter(|&index| is_parted(bodies, plan, index)).map(|index| bodies[index].corps)
}

/// How many garrisons, split off this turn or yet to be, go the same way as a corps that stands with them.
fn wasted_splits(bodies: &[Body], plan: &[ProvinceId]) -> usize {
    let splits = (0..bodies.len()).filter(|&index| bodies[index].is_new || is_parted(bodies, plan, index));
    let has_company = |&split: &usize| {
        let mut corps = (0..bodies.len()).filter(|&other| other != split && !bodies[other].is_garrison);
        corps.any(|other| bodies[other].from == bodies[split].from && plan[other] == plan[split])
    };
    splits.filter(has_company).count()
}

/// Where each body goes.
pub(super) fn best_destinations(theatre: &Theatre) -> Vec<ProvinceId> {
    let worth = |plan: &[ProvinceId]| {
        let marches = theatre.bodies.iter().zip(plan).filter(|&(body, &to)| !body.is_garrison && to != body.from);
        theatre.worth(plan, None)
            - MARCH_COST * marches.count() as f32
            - SPLIT_COST * parted(&theatre.bodies, plan).count() as f32
            - WASTED_SPLIT_COST * wasted_splits(&theatre.bodies, plan) as f32
    };
    let mut plan: Vec<_> = theatre.bodies.iter().map(|body| body.from).collect();
    let (changes, mut best, mut trial) = (changes(&theatre.bodies), worth(&plan), plan.clone());
    for pass in 0..MOST_PASSES {
        let before = best;
        for (movers, to) in changes.iter().take(MOST_TRIALS.saturating_sub(pass * changes.len())) {
            trial.clone_from(&plan);
            movers.iter().for_each(|&index| trial[index] = *to);
            let found = if trial == plan { best } else { worth(&trial) };
            if found > best {
                best = found;
                plan.clone_from(&trial);
            }
        }
        if best == before {
            break;
        }
    }
    plan
}

/// Which bodies to try sending where: all that can reach a province, then each army, each corps and each body.
/// An army is also tried without one of its bodies, which stays to hold the province.
fn changes(bodies: &[Body]) -> Vec<(Vec<usize>, ProvinceId)> {
    let provinces: Set<_> = bodies.iter().flat_map(|body| body.ways.iter().chain([body.from])).collect();
    let mut changes = Vec::new();
    for to in provinces.iter() {
        let able: Vec<_> =
            (0..bodies.len()).filter(|&it| bodies[it].ways.contains(to) || bodies[it].from == to).collect();
        let those = |fits: &dyn Fn(usize) -> bool| able.iter().copied().filter(|&it| fits(it)).collect::<Vec<_>>();
        let mut groups = vec![able.clone(), those(&|it| !bodies[it].is_garrison)];
        for &one in &able {
            let is_beside = |it: usize| bodies[it].from == bodies[one].from;
            groups.push(those(&is_beside));
            groups.push(those(&|it| is_beside(it) && it != one));
            groups.push(those(&|it| bodies[it].corps == bodies[one].corps));
            groups.push(vec![one]);
        }
        groups.sort_unstable();
        groups.dedup();
        changes.extend(groups.into_iter().filter(|group| !group.is_empty()).map(|group| (group, to)));
    }
    changes.sort_by_key(|(group, _)| Reverse(group.len()));
    changes
}
