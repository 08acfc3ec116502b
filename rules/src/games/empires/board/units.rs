//! The kinds of troops and ships, and counts of them.

use std::ops::{AddAssign, Index, IndexMut};

use serde::{Deserialize, Serialize};

use crate::kit::ids::Id;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Unit {
    Privateer,
    Frigate,
    Infantry,
    LightCavalry,
    Cavalry,
    Guard,
    Transport,
    ShipOfTheLine,
    Heavy,
}

/// What it takes to build one of a unit (rule 19).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Price {
    pub money: u16,
    pub manpower: u16,
    pub turns: u16,
}

impl Price {
    pub fn times(self, count: u8) -> Self {
        Self { money: self.money * u16::from(count), manpower: self.manpower * u16::from(count), ..self }
    }
}

impl Unit {
    pub const ALL: [Self; 9] = [
        Self::Privateer,
        Self::Frigate,
        Self::Infantry,
        Self::LightCavalry,
        Self::Cavalry,
        Self::Guard,
        Self::Transport,
        Self::ShipOfTheLine,
        Self::Heavy,
    ];
    /// In the order that they fall.
    pub const TROOPS: [Self; 4] = [Self::Infantry, Self::LightCavalry, Self::Cavalry, Self::Guard];
    /// The ships of a fleet, in the order that a battle sinks them.
    pub const SHIPS: [Self; 4] = [Self::Frigate, Self::ShipOfTheLine, Self::Heavy, Self::Transport];
    pub(crate) const CHEAPEST_SHIPS_FIRST: [Self; 4] =
        [Self::Transport, Self::Frigate, Self::ShipOfTheLine, Self::Heavy];

    pub fn price(self) -> Price {
        let (money, manpower, turns) = match self {
            Self::Privateer => (7, 1, 1),
            Self::Frigate | Self::Transport => (7, 1, 2),
            Self::Infantry => (3, 2, 1),
            Self::LightCavalry => (12, 2, 2),
            Self::Cavalry => (15, 2, 2),
            Self::Guard => (9, 2, 2),
            Self::ShipOfTheLine => (10, 1, 4),
            Self::Heavy => (15, 1, 4),
        };
        Price { money, manpower, turns }
    }

    pub fn is_troop(self) -> bool {
        Self::TROOPS.contains(&self)
    }

    /// The damage that sinks a ship (rule 12).
    pub(crate) fn damage_to_sink(self) -> u16 {
        match self {
            Self::Heavy => 3,
            Self::ShipOfTheLine => 2,
            _ => 1,
        }
    }

    /// What a fleet's ship takes off its die against trade (rule 13).
    pub(crate) fn raiding_penalty(self) -> u8 {
        match self {
            Self::Frigate => 2,
            Self::Transport => 6,
            _ => 4,
        }
    }
}

impl Id for Unit {
    fn new(index: usize) -> Self {
        Self::ALL[index]
    }

    fn index(self) -> usize {
        self as usize
    }
}

/// How many there are of each unit. It is stored as pairs, leaving out the kinds that are absent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Vec<(Unit, u16)>", from = "Vec<(Unit, u16)>")]
pub struct Units([u16; Unit::ALL.len()]);

impl Units {
    pub fn of(unit: Unit, count: u16) -> Self {
        [(unit, count)].into_iter().collect()
    }

    /// The factors of a corps, or the ships of a fleet.
    pub fn total(&self) -> u16 {
        self.0.iter().sum()
    }

    pub fn is_empty(&self) -> bool {
        self.total() == 0
    }

    /// The kinds that are present, each with its count.
    pub fn iter(self) -> impl Iterator<Item = (Unit, u16)> + Clone {
        Unit::ALL.into_iter().zip(self.0).filter(|&(_, count)| count > 0)
    }

    /// Light cavalry included.
    pub fn horse(&self) -> u16 {
        self[Unit::LightCavalry] + self[Unit::Cavalry]
    }

    /// A fleet's strength in battle (rule 12).
    pub fn strength(&self) -> u16 {
        self[Unit::Frigate] + 2 * self[Unit::ShipOfTheLine] + 3 * self[Unit::Heavy]
    }

    /// The factors that a fleet can carry (rule 25).
    pub fn lift(&self) -> u16 {
        self.total() + self[Unit::Transport]
    }

    /// The first of `kinds` that is present.
    pub(crate) fn first_of(&self, kinds: [Unit; 4]) -> Option<Unit> {
        kinds.into_iter().find(|&unit| self[unit] > 0)
    }

    pub(crate) fn plus(mut self, more: Self) -> Self {
        self += more;
        self
    }

    pub(crate) fn less(self, fewer: Self) -> Self {
        Self(std::array::from_fn(|kind| self.0[kind].saturating_sub(fewer.0[kind])))
    }
}

impl AddAssign for Units {
    fn add_assign(&mut self, more: Self) {
        self.0.iter_mut().zip(more.0).for_each(|(count, more)| *count += more);
    }
}

impl Index<Unit> for Units {
    type Output = u16;

    fn index(&self, unit: Unit) -> &u16 {
        &self.0[unit.index()]
    }
}

impl IndexMut<Unit> for Units {
    fn index_mut(&mut self, unit: Unit) -> &mut u16 {
        &mut self.0[unit.index()]
    }
}

impl FromIterator<(Unit, u16)> for Units {
    fn from_iter<I: IntoIterator<Item = (Unit, u16)>>(counts: I) -> Self {
        let mut units = Self::default();
        counts.into_iter().for_each(|(unit, count)| units[unit] = units[unit].saturating_add(count));
        units
    }
}

impl From<Units> for Vec<(Unit, u16)> {
    fn from(units: Units) -> Self {
        units.iter().collect()
    }
}

impl From<Vec<(Unit, u16)>> for Units {
    fn from(counts: Vec<(Unit, u16)>) -> Self {
        counts.into_iter().collect()
    }
}
