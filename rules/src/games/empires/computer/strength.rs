//! A quick estimate of who wins a land battle.

use std::array::from_fn;
use std::iter::Sum;
use std::ops::Add;
use std::sync::LazyLock;

use crate::computer::learning::sigmoid;
use crate::games::empires::board::ids::{CorpsId, Set};
use crate::games::empires::game::Empires;
use crate::games::empires::position::Position;
use crate::games::empires::queries::battle::{ROUNDS, die_bonus};

/// No morale that a scenario may give stands more pips than this.
const MOST_PIPS: usize = 23;
const MOST_BONUS: usize = 2;

/// By the pips that an army can stand and its enemy's bonus, the chance that it is broken after each number of rounds.
type Breaking = [[[f32; ROUNDS as usize + 1]; MOST_BONUS + 1]; MOST_PIPS + 1];

static BREAKING: LazyLock<Breaking> = LazyLock::new(|| {
    let chance = |pips: f32, bonus: f32, rounds: f32| {
        let surplus = (rounds * (3.5 + bonus) + 0.5 - pips) / (1.71 * rounds.sqrt());
        if rounds > 0.0 { sigmoid(1.7 * surplus) } else { 0.0 }
    };
    from_fn(|pips| from_fn(|bonus| from_fn(|rounds| chance(pips as f32, bonus as f32, rounds as f32))))
});

/// What counts of some corps in a battle.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Strength {
    pub factors: u16,
    /// That of all the factors together, in tenths.
    pub morale: u32,
    pub tactics: u8,
}

impl Empires {
    pub(super) fn strength(&self, at: &Position, corps: Set<CorpsId>) -> Strength {
        let tactics = self.general(at, corps).map_or(0, |general| general.ratings.tactical);
        Strength { factors: at.troops(corps).total(), morale: self.total_morale(at, corps), tactics }
    }
}

impl Strength {
    pub fn is_empty(self) -> bool {
        self.factors == 0
    }

    /// The chances that it wins and that it loses, with no allowance for losses on the way.
    pub fn against(self, enemy: Self) -> (f32, f32) {
        if self.is_empty() || enemy.is_empty() {
            return (f32::from(!self.is_empty()), 0.0);
        }
        let (own, theirs) = (self.breaking(enemy), enemy.breaking(self));
        let first = |it: &[f32], other: &[f32]| {
            (1..it.len()).map(|round| (it[round] - it[round - 1]) * (1.0 - other[round])).sum()
        };
        (first(theirs, own), first(own, theirs))
    }

    /// The chance that it is broken after each number of rounds.
    fn breaking(self, enemy: Self) -> &'static [f32; ROUNDS as usize + 1] {
        let (own, theirs) = (f32::from(self.factors), f32::from(enemy.factors));
        let pips = (self.morale as f32 / own / 4.0).min(own / (0.03 * theirs).max(0.15));
        let bonus = usize::from(die_bonus([enemy.tactics, self.tactics], [enemy.factors, self.factors]));
        &BREAKING[(pips.ceil() as usize).min(MOST_PIPS)][bonus]
    }
}

/// The better tactician is taken to command, though in a battle it is the senior.
impl Add for Strength {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let tactics = self.tactics.max(other.tactics);
        Self { factors: self.factors + other.factors, morale: self.morale + other.morale, tactics }
    }
}

impl Sum for Strength {
    fn sum<I: Iterator<Item = Self>>(parts: I) -> Self {
        parts.fold(Self::default(), Add::add)
    }
}
