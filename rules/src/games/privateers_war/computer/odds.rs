//! The exact odds of a shot or a melee.

use crate::games::privateers_war::action::{Action, Destination, Squad};
use crate::games::privateers_war::board::{Force, Party, Place, PrivateersWar};
use crate::games::privateers_war::event::{DuelDice, DuelResult};
use crate::games::privateers_war::play::{Formation, HITS_ON};
use crate::games::privateers_war::position::{Position, Retreat};

const HIT_CHANCE: f64 = (7 - HITS_ON) as f64 / 6.0;

pub enum Forecast {
    Shot(ShotForecast),
    Melee(MeleeForecast),
}

impl Forecast {
    /// The chance that a shot hits, or that a melee is won.
    pub fn chance(&self) -> f64 {
        match self {
            Self::Shot(shot) => shot.one_is_hit,
            Self::Melee(melee) => melee.attack_wins,
        }
    }
}

pub struct ShotForecast {
    pub target: Place,
    /// The enemy fighters there.
    pub targets: u8,
    /// Whatever is hit has nowhere to retreat, and surrenders.
    pub is_cornered: bool,
    /// The chance of one hit or more.
    pub one_is_hit: f64,
    pub all_are_hit: f64,
    pub mean_figures_hit: f64,
}

pub struct MeleeForecast {
    pub field: Place,
    /// Beaten defenders have nowhere to retreat, and surrender.
    pub is_cornered: bool,
    pub attack_wins: f64,
    pub no_attacker_falls: f64,
    pub mean_defenders_fallen: f64,
    pub mean_attackers_fallen: f64,
}

impl PrivateersWar {
    /// `None` if the action is no attack.
    pub(crate) fn forecast(&self, at: &Position, action: Action) -> Option<Forecast> {
        let melee = |origin, attackers, field| Some(Forecast::Melee(self.melee_forecast(at, origin, attackers, field)));
        match action {
            Action::Shoot { target, squad, .. } => Some(Forecast::Shot(self.shot_forecast(at, target, squad.count))),
            Action::March { from, to: Destination::Area(field), squad, .. }
                if at[field].all.strength(at.active.enemy()) > 0 =>
            {
                melee(from, squad.party(at.active), Place::Area(field))
            }
            Action::Sail { vessel, to: Destination::Vessel(enemy) } => {
                melee(Place::Vessel(vessel), at[vessel].hold.all, Place::Vessel(enemy))
            }
            _ => None,
        }
    }

    fn is_cornered(&self, at: &Position, retreat: Retreat) -> bool {
        self.retreat_destinations(at, retreat).next().is_none()
    }

    fn shot_forecast(&self, at: &Position, target: Place, shooters: u8) -> ShotForecast {
        let hits = (0..shooters).fold(vec![1.0], |hits, _| convolve(&hits, &[1.0 - HIT_CHANCE, HIT_CHANCE]));
        let at_least = |count: u8| hits.iter().skip(count.into()).fold(0.0, |sum, chance| sum + chance);
        let (party, targets) = (at[target].all, at[target].all.strength(at.active.enemy()));
        let retreat = match target {
            Place::Vessel(vessel) => Retreat::Vessel(vessel),
            Place::Area(_) => Retreat::Figures { from: target, party, barred: None },
        };
        ShotForecast {
            target,
            targets,
            is_cornered: self.is_cornered(at, retreat),
            one_is_hit: at_least(1),
            all_are_hit: at_least(targets),
            mean_figures_hit: (1..=targets).map(at_least).sum(),
        }
    }

    fn melee_forecast(&self, at: &Position, origin: Place, attackers: Party, field: Place) -> MeleeForecast {
        let (force, enemy) = (at.active, at.active.enemy());
        let (defenders, fortified) = (at[field].all.fighters(enemy), self.is_fortified(field));
        let attack = Formation::new(attackers, force, defenders.strength(enemy));
        let defence = Formation::new(defenders, enemy, attackers.strength(force));
        let pairs: Vec<_> =
            (0..attack.pairs).map(|pair| Pair::new(attack.squad(pair), defence.squad(pair), fortified)).collect();

        let all_are_paired = attack.pairs == defenders.strength(enemy);
        let all_fall = if all_are_paired { pairs.iter().map(|pair| pair.defender_falls).product() } else { 0.0 };
        let attack_wins = if pairs.is_empty() || (fortified && enemy == Force::Loyalists) {
            all_fall
        } else {
            // This is indexed by the attackers' lead in combats, plus the number of pairs.
            let leads = pairs.iter().fold(vec![1.0], |leads, pair| convolve(&leads, &pair.lead));
            leads[pairs.len() + 1..].iter().sum()
        };
        let rout = Retreat::Figures { from: field, party: defenders, barred: at.area_of(origin) };
        let total = |each: fn(&Pair) -> f64| pairs.iter().fold(0.0, |sum, pair| sum + each(pair));
        MeleeForecast {
            field,
            is_cornered: self.is_cornered(at, rout),
            attack_wins,
            no_attacker_falls: pairs.iter().map(|pair| 1.0 - pair.attacker_falls).product(),
            mean_defenders_fallen: total(|pair| pair.defender_falls),
            mean_attackers_fallen: total(|pair| pair.attacker_falls),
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
    let rolled = move |first, second| DuelDice { first, second: (count == 2).then_some(second), highlanders };
    (1..=6).flat_map(|first| (1..=6).map(move |second| rolled(first, second).best().0)).collect()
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
