//! The arithmetic of battles, apart from their dice, so that play, odds and the computer share it.

use std::cmp::{Ordering, Reverse};

use super::{CorpsId, Empires, FleetId, Force, Position, Set, Unit, Units};

pub(super) const ROUNDS: u8 = 3;
/// The round in which guards are committed.
pub(super) const GUARDS_ROUND: u8 = 2;
/// In tenths of morale.
const SHOCK_OF_A_PIP: u32 = 4;
const SHOCK_OF_A_SHIFT: u32 = 5;

/// One side of a land battle as it goes on (rule 29).
#[derive(Clone, Debug)]
pub(super) struct Host {
    pub corps: Vec<Column>,
    tactical: u8,
    pub first_factors: u16,
    /// The morale of all its factors together as the battle began, in tenths.
    spirit: u32,
    /// The morale that it has lost, in tenths.
    shock: u32,
    pub committed: bool,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Column {
    pub id: CorpsId,
    pub troops: Units,
    shifts: u16,
}

impl Host {
    pub fn factors(&self) -> u16 {
        self.corps.iter().map(|column| column.troops.total()).sum()
    }

    fn horse(&self) -> u16 {
        self.corps.iter().map(|column| column.troops.horse()).sum()
    }

    pub fn is_broken(&self) -> bool {
        self.factors() == 0 || self.shock * u32::from(self.first_factors) >= self.spirit
    }

    /// What it adds to its die against `enemy`.
    pub fn bonus(&self, enemy: &Self) -> u8 {
        u8::from(self.tactical > enemy.tactical) + u8::from(self.factors() >= 2 * enemy.factors())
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

/// Fights one round with these dice, before bonuses.
pub(super) fn clash(hosts: &mut [Host; 2], round: u8, dice: [u8; 2]) {
    let pips = [0, 1].map(|side| u32::from(dice[side] + hosts[side].bonus(&hosts[1 - side])));
    let kills = [0, 1].map(|side| {
        let share = (3 * pips[side] * u32::from(hosts[side].factors()) + 50) / 100;
        share.max((pips[side] >= 4).into()) as u16
    });
    let shifts = hosts.each_mut().map(|host| if round == GUARDS_ROUND { host.commit() } else { 0 });
    for (side, enemy) in [(0, 1), (1, 0)] {
        hosts[enemy].shock += SHOCK_OF_A_PIP * pips[side] + SHOCK_OF_A_SHIFT * shifts[side];
        hosts[enemy].lose(kills[side]);
    }
}

/// Ends a battle: if just one side broke, the other pursues it and is the winner.
pub(super) fn conclude(hosts: &mut [Host; 2]) -> Option<usize> {
    let winner = (0..2).find(|&side| !hosts[side].is_broken() && hosts[1 - side].is_broken())?;
    let pursuit = hosts[winner].horse().saturating_sub(hosts[1 - winner].horse()) / 2;
    hosts[1 - winner].lose(pursuit);
    Some(winner)
}

/// The ships that `target` loses to a broadside of so many pips from `fleet` (rule 12).
pub(super) fn sinkings(fleet: &Units, pips: u8, target: &Units) -> Units {
    let mut damage = (fleet.strength() * u16::from(pips) + 10) / 20;
    let mut sunk = Units::default();
    for unit in Unit::SHIPS {
        sunk[unit] = target[unit].min(damage / unit.hull());
        damage -= sunk[unit] * unit.hull();
        if sunk[unit] < target[unit] {
            break;
        }
    }
    sunk
}

/// Which of two fleets lost more.
pub(super) fn worsted(lost: &[Units; 2]) -> Option<usize> {
    let [first, second] = lost.map(|ships| ships.strength() + ships[Unit::Transport]);
    match first.cmp(&second) {
        Ordering::Greater => Some(0),
        Ordering::Less => Some(1),
        Ordering::Equal => None,
    }
}

impl Empires {
    pub(super) fn host(&self, at: &Position, corps: Set<CorpsId>) -> Host {
        let column = |id| Column { id, troops: at.units(Force::Corps(id)), shifts: self.shifts(at, id) };
        Host {
            corps: corps.iter().map(column).collect(),
            tactical: self.general(at, corps).map_or(0, |general| general.ratings.tactical),
            first_factors: at.troops(corps).total(),
            spirit: self.spirit(at, corps),
            shock: 0,
            committed: false,
        }
    }

    /// The morale of all the factors in some corps together, in tenths.
    pub(super) fn spirit(&self, at: &Position, corps: Set<CorpsId>) -> u32 {
        let of_corps = |id: CorpsId| {
            let of_kind = |(unit, count)| u32::from(self.morale(at, self.corps[id].nation, unit).0) * u32::from(count);
            at.units(Force::Corps(id)).iter().map(of_kind).sum::<u32>()
        };
        corps.iter().map(of_corps).sum()
    }

    /// What a fleet adds to its die against another.
    pub(super) fn sea_bonus(&self, at: &Position, fleet: FleetId, enemy: FleetId) -> u8 {
        let tactical = |id| self.admiral(at, id).ratings.tactical;
        let morale = |id: FleetId| self.nations[self.fleets[id].nation].ship_morale;
        u8::from(tactical(fleet) > tactical(enemy)) + u8::from(morale(fleet) > morale(enemy))
    }
}

/// What a battle between two fleets may bring, for each of them.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct SeaOdds {
    pub beaten: [f64; 2],
    pub ships_lost: [f64; 2],
    pub strength_lost: [f64; 2],
}

impl Empires {
    pub(super) fn sea_odds(&self, at: &Position, fleets: [FleetId; 2]) -> SeaOdds {
        let ships = fleets.map(|id| at.units(Force::Fleet(id)));
        let [first, second] = [(0, 1), (1, 0)].map(|(it, foe)| {
            let bonus = self.sea_bonus(at, fleets[foe], fleets[it]);
            [1, 2, 3, 4, 5, 6].map(|die| sinkings(&ships[foe], die + bonus, &ships[it]))
        });
        let mut odds = SeaOdds::default();
        for (it, losses) in [first, second].iter().enumerate() {
            odds.ships_lost[it] = losses.iter().map(|lost| f64::from(lost.total())).sum::<f64>() / 6.0;
            odds.strength_lost[it] = losses.iter().map(|lost| f64::from(lost.strength())).sum::<f64>() / 6.0;
        }
        for loser in first.iter().flat_map(|&own| second.iter().filter_map(move |&theirs| worsted(&[own, theirs]))) {
            odds.beaten[loser] += 1.0 / 36.0;
        }
        odds
    }
}
