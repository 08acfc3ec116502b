//! Tables and dice (rules 38 to 40).

use crate::game::dice::Dice;
use crate::games::land_on_fire::board::{FactionId, LandOnFire, Shore, TownId};

impl LandOnFire {
    pub(super) fn roll_ideology(&self, town: TownId, dice: &mut impl Dice) -> FactionId {
        let town = &self.map[town];
        let rolled = roll_on(&self.map.regions()[town.region].ideology, dice);
        self.factions[rolled].in_major_port.filter(|_| town.shore == Shore::MajorPort).unwrap_or(rolled)
    }
}

/// One of at most 255 choices, at random. A single choice needs no die.
pub(super) fn pick<T>(mut choices: impl Iterator<Item = T> + Clone, dice: &mut impl Dice) -> Option<T> {
    match choices.clone().count() {
        0 | 1 => choices.next(),
        sides => choices.nth(usize::from(dice.roll(sides as u8)) - 1),
    }
}

/// An entry of a table that validation has shown not to be empty.
pub(super) fn roll_on<T: Copy>(table: &[T], dice: &mut impl Dice) -> T {
    *pick(table.iter(), dice).expect("a scenario has no empty table")
}
