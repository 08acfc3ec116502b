//! The arithmetic of battles, apart from their dice, so that play, odds and the computer share it.

use std::cmp::{Ordering, Reverse};

use crate::games::empires::board::ids::{CorpsId, FleetId, Set};
use crate::games::empires::board::units::{Unit, Units};
use crate::games::empires::game::Empires;
use crate::games::empires::position::{Force, Position};

pub(crate) const ROUNDS: u8 = 3;
/// The round in which guards are committed.
pub(crate) const GUARDS_ROUND: u8 = 2;
/// In tenths of morale.
const MORALE_LOST_TO_A_PIP: u32 = 4;
const MORALE_LOST_TO_A_SHIFT: u32 = 5;

/// One side of a land battle as it goes on (rule 29).
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct BattleArmy {
    /// The morale that it has lost, in tenths. It comes first so that unlike armies are soon told apart.
    morale_lost: u32,
    pub corps: Vec<BattleCorps>,
    tactical: u8,
    pub first_factors: u16,
    /// The morale of all its factors together as the battle began, in tenths.
    total_morale: u32,
    pub committed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct BattleCorps {
    pub id: CorpsId,
    pub troops: Units,
    shifts: u16,
}

impl BattleArmy {
    pub fn factors(&self) -> u16 {
        self.corps.iter().map(|column| column.troops.total()).sum()
    }

    fn horse(&self) -> u16 {
        self.corps.iter().map(|column| column.troops.horse()).sum()
    }

    pub fn is_broken(&self) -> bool {
        self.factors() == 0 || self.morale_lost * u32::from(self.first_factors) >= self.total_morale
    }

    /// What it adds to its die against `enemy`.
    pub fn bonus(&self, enemy: &Self) -> u8 {
        die_bonus([self.tactical, enemy.tactical], [self.factors(), enemy.factors()])
    }

    /// Spends the committed guards, and tells the shifts that they give.
    fn commit(&mut self) -> u32 {
        let mut shifts = 0;
        for column in &mut self.corps {
            let spent = column.shifts.min(column.troops[Unit::Guard]);
            column.troops[Unit::Guard] -= spent;
            shifts += u32::from(spent);
        }
        self.committed = shifts > 0;
        shifts
    }

    /// Each loss falls on the corps with most of the kind that is next to go.
    fn lose(&mut self, factors: u16) {
        let mut owed = factors;
        for unit in Unit::TROOPS {
            while owed > 0
                && let Some(column) = self.corps.iter_mut().min_by_key(|column| Reverse(column.troops[unit]))
                && column.troops[unit] > 0
            {
                column.troops[unit] -= 1;
                owed -= 1;
            }
        }
    }
}

/// What the first of two armies adds to its die (rule 29).
pub(crate) fn die_bonus(tactics: [u8; 2], factors: [u16; 2]) -> u8 {
    u8::from(tactics[0] > tactics[1]) + u8::from(factors[0] >= 2 * factors[1])
}

/// Fights one round with these dice, before bonuses.
pub(crate) fn fight_round(armies: &mut [BattleArmy; 2], round: u8, dice: [u8; 2]) {
    let pips = [0, 1].map(|side| u32::from(dice[side] + armies[side].bonus(&armies[1 - side])));
    let kills = [0, 1].map(|side| {
        let share = (3 * pips[side] * u32::from(armies[side].factors()) + 50) / 100;
        share.max((pips[side] >= 4).into()) as u16
    });
    let shifts = armies.each_mut().map(|army| if round == GUARDS_ROUND { army.commit() } else { 0 });
    for (side, enemy) in [(0, 1), (1, 0)] {
        armies[enemy].morale_lost += MORALE_LOST_TO_A_PIP * pips[side] + MORALE_LOST_TO_A_SHIFT * shifts[side];
        armies[enemy].lose(kills[side]);
    }
}

/// If just one side broke, the other is the winner, and its pursuit takes so many factors.
fn winner_and_pursuit(armies: [&BattleArmy; 2]) -> Option<(usize, u16)> {
    let winner = (0..2).find(|&side| !armies[side].is_broken() && armies[1 - side].is_broken())?;
    Some((winner, armies[winner].horse().saturating_sub(armies[1 - winner].horse()) / 2))
}

/// Ends a battle: if just one side broke, the other pursues it and is the winner.
pub(crate) fn finish_battle(armies: &mut [BattleArmy; 2]) -> Option<usize> {
    let (winner, pursuit) = winner_and_pursuit(armies.each_ref())?;
    armies[1 - winner].lose(pursuit);
    Some(winner)
}

/// The ships that `target` loses to a broadside of so many pips from `fleet` (rule 12).
pub(crate) fn ships_sunk(fleet: &Units, pips: u8, target: &Units) -> Units {
    let mut damage = (fleet.strength() * u16::from(pips) + 10) / 20;
    let mut sunk = Units::default();
    for unit in Unit::SHIPS {
        sunk[unit] = target[unit].min(damage / unit.damage_to_sink());
        damage -= sunk[unit] * unit.damage_to_sink();
        if sunk[unit] < target[unit] {
            break;
        }
    }
    sunk
}

/// Which of two fleets lost more.
pub(crate) fn beaten_fleet(lost: &[Units; 2]) -> Option<usize> {
    let [first, second] = lost.map(|ships| ships.strength() + ships[Unit::Transport]);
    match first.cmp(&second) {
        Ordering::Greater => Some(0),
        Ordering::Less => Some(1),
        Ordering::Equal => None,
    }
}

impl Empires {
    pub(crate) fn army(&self, at: &Position, corps: Set<CorpsId>) -> BattleArmy {
        let column = |id| BattleCorps { id, troops: at.units(Force::Corps(id)), shifts: self.shifts(at, id) };
        BattleArmy {
            corps: corps.iter().map(column).collect(),
            tactical: self.general(at, corps).map_or(0, |general| general.ratings.tactical),
            first_factors: at.troops(corps).total(),
            total_morale: self.total_morale(at, corps),
            morale_lost: 0,
            committed: false,
        }
    }

    /// The morale of all the factors in some corps together, in tenths.
    pub(crate) fn total_morale(&self, at: &Position, corps: Set<CorpsId>) -> u32 {
        let of_corps = |id: CorpsId| {
            let of_kind = |(unit, count)| u32::from(self.morale(at, self.corps[id].nation, unit).0) * u32::from(count);
            at.units(Force::Corps(id)).iter().map(of_kind).sum::<u32>()
        };
        corps.iter().map(of_corps).sum()
    }

    /// What a fleet adds to its die against another.
    pub(crate) fn sea_bonus(&self, at: &Position, fleet: FleetId, enemy: FleetId) -> u8 {
        let tactical = |id| self.admiral(at, id).ratings.tactical;
        let morale = |id: FleetId| self.nations[self.fleets[id].nation].ship_morale;
        u8::from(tactical(fleet) > tactical(enemy)) + u8::from(morale(fleet) > morale(enemy))
    }
}

/// What a battle between two fleets may bring, for each of them.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct SeaOdds {
    pub beaten: [f64; 2],
    pub ships_lost: [f64; 2],
    pub strength_lost: [f64; 2],
}

impl Empires {
    pub(crate) fn sea_odds(&self, at: &Position, fleets: [FleetId; 2]) -> SeaOdds {
        let ships = fleets.map(|id| at.units(Force::Fleet(id)));
        let [first, second] = [(0, 1), (1, 0)].map(|(it, foe)| {
            let bonus = self.sea_bonus(at, fleets[foe], fleets[it]);
            [1, 2, 3, 4, 5, 6].map(|die| ships_sunk(&ships[foe], die + bonus, &ships[it]))
        });
        let mut odds = SeaOdds::default();
        for (it, losses) in [first, second].iter().enumerate() {
            odds.ships_lost[it] = losses.iter().map(|lost| f64::from(lost.total())).sum::<f64>() / 6.0;
            odds.strength_lost[it] = losses.iter().map(|lost| f64::from(lost.strength())).sum::<f64>() / 6.0;
        }
        for loser in first.iter().flat_map(|&own| second.iter().filter_map(move |&theirs| beaten_fleet(&[own, theirs])))
        {
            odds.beaten[loser] += 1.0 / 36.0;
        }
        odds
    }
}

/// What a battle on land may bring, for the attackers and the defenders.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct LandOdds {
    pub wins: [f64; 2],
    pub factors_lost: [f64; 2],
}

impl LandOdds {
    fn add(&mut self, armies: [&BattleArmy; 2], chance: f64) {
        let mut left = armies.map(BattleArmy::factors);
        if let Some((winner, pursuit)) = winner_and_pursuit(armies) {
            self.wins[winner] += chance;
            left[1 - winner] = left[1 - winner].saturating_sub(pursuit);
        }
        (0..2).for_each(|it| self.factors_lost[it] += chance * f64::from(armies[it].first_factors - left[it]));
    }
}

impl Empires {
    /// Exact, with the dice that lead to the same state of the battle counted together.
    pub(crate) fn land_odds(&self, at: &Position, corps: [Set<CorpsId>; 2]) -> LandOdds {
        let mut odds = LandOdds::default();
        let mut battles = vec![(corps.map(|corps| self.army(at, corps)), 1.0)];
        for round in 1..=ROUNDS {
            for (armies, chance) in std::mem::take(&mut battles) {
                // What an army suffers depends on the enemy's die alone, so six rounds give all 36 results.
                let after = [1, 2, 3, 4, 5, 6].map(|die| {
                    let mut armies = armies.clone();
                    fight_round(&mut armies, round, [die, die]);
                    armies
                });
                for pair in after.iter().flat_map(|first| after.iter().map(|second| [&first[0], &second[1]])) {
                    if round == ROUNDS || pair.iter().any(|army| army.is_broken()) {
                        odds.add(pair, chance / 36.0);
                    } else if let Some((_, known)) = battles.iter_mut().find(|(known, _)| known.each_ref() == pair) {
                        *known += chance / 36.0;
                    } else {
                        battles.push((pair.map(BattleArmy::clone), chance / 36.0));
                    }
                }
            }
        }
        odds
    }
}
