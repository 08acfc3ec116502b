//! The exact odds of a shot or a melee.

use super::combat::{HITS_ON, Line};
use super::{Action, DuelResult, Force, Goal, Hand, Party, Place, Position, PrivateersWar, Retreat, Squad};
use crate::game::Odds;

const HIT_CHANCE: f64 = (7 - HITS_ON) as f64 / 6.0;

impl PrivateersWar {
    pub(super) fn attack_odds(&self, at: &Position, action: Action) -> Option<Odds> {
        match action {
            Action::Shoot { target, squad, .. } => Some(self.shot_odds(at, target, squad.count)),
            Action::March { from, to: Goal::Area(field), squad, .. }
                if at[field].all.strength(at.active.enemy()) > 0 =>
            {
                Some(self.melee_odds(at, from, squad.party(at.active), Place::Area(field)))
            }
            Action::Sail { vessel, to: Goal::Vessel(enemy) } => {
                Some(self.melee_odds(at, Place::Vessel(vessel), at[vessel].hold.all, Place::Vessel(enemy)))
            }
            _ => None,
        }
    }

    fn is_cornered(&self, at: &Position, retreat: Retreat) -> bool {
        self.refuges(at, retreat).next().is_none()
    }

    fn shot_odds(&self, at: &Position, target: Place, shooters: u8) -> Odds {
        let hits = (0..shooters).fold(vec![1.0], |hits, _| convolve(&hits, &[1.0 - HIT_CHANCE, HIT_CHANCE]));
        let at_least = |count: u8| hits.iter().skip(count.into()).fold(0.0, |sum, chance| sum + chance);
        let fate = |retreat| if self.is_cornered(at, retreat) { "surrender" } else { "retreat" };
        if let Place::Vessel(vessel) = target {
            let label = format!("{} {}s", self.vessel_name(vessel), fate(Retreat::Vessel(vessel)));
            return Odds { chances: vec![(label, at_least(1))], averages: Vec::new() };
        }
        let party = at[target].all;
        let (targets, fate) =
            (party.strength(at.active.enemy()), fate(Retreat::Figures { from: target, party, barred: None }));
        let chances = match targets {
            1 => vec![(format!("The target {fate}s"), at_least(1))],
            _ => vec![
                (format!("At least one {fate}s"), at_least(1)),
                (format!("All {targets} {fate}"), at_least(targets)),
            ],
        };
        Odds { chances, averages: vec![(format!("Figures who {fate}"), (1..=targets).map(at_least).sum())] }
    }

    fn melee_odds(&self, at: &Position, origin: Place, attackers: Party, field: Place) -> Odds {
        let (force, enemy) = (at.active, at.active.enemy());
        let (defenders, fortified) = (at[field].all.fighters(enemy), self.is_fortified(field));
        let attack = Line::new(attackers, force, defenders.strength(enemy));
        let defence = Line::new(defenders, enemy, attackers.strength(force));
        let pairs: Vec<_> =
            (0..attack.pairs).map(|pair| Pair::new(attack.squad(pair), defence.squad(pair), fortified)).collect();

        let all_are_paired = attack.pairs == defenders.strength(enemy);
        let all_fall = if all_are_paired { pairs.iter().map(|pair| pair.defender_falls).product() } else { 0.0 };
        let wins = if pairs.is_empty() || (fortified && enemy == Force::Loyalists) {
            all_fall
        } else {
            // Indexed by the attackers' lead in combats, plus the number of pairs.
            let leads = pairs.iter().fold(vec![1.0], |leads, pair| convolve(&leads, &pair.lead));
            leads[pairs.len() + 1..].iter().sum()
        };
        let rout = Retreat::Figures { from: field, party: defenders, barred: at.area_of(origin) };
        let headline = match field {
            Place::Vessel(vessel) => format!("{} is taken", self.vessel_name(vessel)),
            Place::Area(_) if self.is_cornered(at, rout) => "Attack wins, and no defender escapes".to_owned(),
            Place::Area(_) => "Attack wins".to_owned(),
        };
        let total = |each: fn(&Pair) -> f64| pairs.iter().fold(0.0, |sum, pair| sum + each(pair));
        Odds {
            chances: vec![
                (headline, wins),
                ("No attacker falls".to_owned(), pairs.iter().map(|pair| 1.0 - pair.attacker_falls).product()),
            ],
            averages: vec![
                ("Defenders who fall".to_owned(), total(|pair| pair.defender_falls)),
                ("Attackers who fall".to_owned(), total(|pair| pair.attacker_falls)),
            ],
        }
    }
}

/// The chances of one pair of a melee.
#[derive(Default)]
struct Pair {
    attacker_falls: f64,
    defender_falls: f64,
    /// That the attacker loses the combat, that neither does, and that the defender does.
    lead: [f64; 3],
}

impl Pair {
    fn new(attackers: Squad, defenders: Squad, fortified: bool) -> Self {
        let (attacks, defences) = (scores(attackers), scores(defenders));
        let chance = 1.0 / (attacks.len() * defences.len()) as f64;
        let mut pair = Self::default();
        for &attack in &attacks {
            for &defence in &defences {
                let (attacker, defender) = (DuelResult::of(attack, defence), DuelResult::of(defence, attack));
                let defender_loses = defender == DuelResult::Falls || (defender == DuelResult::Retreats && !fortified);
                pair.lead[usize::from(attacker == DuelResult::Stands) + usize::from(defender_loses)] += chance;
                pair.attacker_falls += chance * f64::from(attacker == DuelResult::Falls);
                pair.defender_falls += chance * f64::from(defender == DuelResult::Falls);
            }
        }
        pair
    }
}

/// One side's score in a pair, for each of 36 equally likely rolls.
fn scores(Squad { count, highlanders }: Squad) -> Vec<u8> {
    let hand = move |first, second| Hand { first, second: (count == 2).then_some(second), highlanders };
    (1..=6).flat_map(|first| (1..=6).map(move |second| hand(first, second).best().0)).collect()
}

/// The distribution of the sum of two independent counts.
fn convolve(one: &[f64], other: &[f64]) -> Vec<f64> {
    let mut sums = vec![0.0; one.len() + other.len() - 1];
    for (first, first_chance) in one.iter().enumerate() {
        for (second, second_chance) in other.iter().enumerate() {
            sums[first + second] += first_chance * second_chance;
        }
    }
    sums
}
