//! Each side's chances where no net gives them, from the score that it is heading for.
//!
//! What a side has is measured by a few [`Term`]s. Each earns it so many points a quarter, for a time. The trainer fits
//! those rates to whole games, and then how far the results stray from them.

mod terms;

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use self::terms::{Survey, Term};
use super::weights::built_in;
use crate::game::Side;
use crate::games::empires::game::Empires;
use crate::games::empires::position::Position;

/// Each term has a rate for each of these. It is how many quarters of that rate there are in all, as it fades.
const SPANS: [f32; 4] = [1.0, 4.0, 16.0, 64.0];
/// The steps that find when the first goal is reached.
const BISECTIONS: usize = 14;

static AT_SEA: LazyLock<Projection> =
    LazyLock::new(|| built_in(include_str!("../../../../../weights/empires-projection-at-sea.toml")));
static SHORT: LazyLock<Projection> =
    LazyLock::new(|| built_in(include_str!("../../../../../weights/empires-projection-short.toml")));
static LONG: LazyLock<Projection> =
    LazyLock::new(|| built_in(include_str!("../../../../../weights/empires-projection-long.toml")));

type BySpan = [f32; SPANS.len()];

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Projection {
    doubt: Doubt,
    rates: BTreeMap<Term, BySpan>,
}

/// The lead in points that adds 1 to a side's log-odds.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Doubt {
    pub in_last_quarter: f32,
    /// The power of the quarters left by which it grows.
    pub growth: f32,
}

/// Where a game is heading.
pub struct Outlook {
    /// Each side's last score, as if all had the same goal.
    scores: Vec<f32>,
    quarters: f32,
}

impl Empires {
    pub(crate) fn projected_chances(&self, at: &Position) -> Vec<f32> {
        let projection = match (self.has_land(), self.is_long_campaign()) {
            (false, _) => &AT_SEA,
            (true, false) => &SHORT,
            (true, true) => &LONG,
        };
        projection.outlook(self, at).chances(projection.doubt)
    }
}

/// How many times each span's rate is earned in so many quarters.
fn earnings(quarters: f32) -> BySpan {
    SPANS.map(|span| span * (1.0 - (1.0 - 1.0 / span).powf(quarters)))
}

impl Projection {
    pub fn outlook(&self, game: &Empires, at: &Position) -> Outlook {
        let rates_of = |side| {
            let survey = Survey::new(game, at, side);
            self.rates.iter().fold(BySpan::default(), |sum, (&term, rates)| {
                let amount = survey.measure(term);
                std::array::from_fn(|span| sum[span] + amount * rates[span])
            })
        };
        let sides: Vec<_> =
            game.players.iter().map(|(side, it)| (game.score(at, side) as f32, rates_of(side), it.goal)).collect();
        let goals = sides.iter().map(|&(_, _, goal)| f32::from(goal.unwrap_or(1)));
        let shares_after = |quarters| {
            let earned = earnings(quarters);
            let gain = move |rates: &BySpan| rates.iter().zip(earned).map(|(rate, times)| rate * times).sum::<f32>();
            sides.iter().zip(goals.clone()).map(move |((score, rates, _), goal)| (score + gain(rates)) / goal)
        };

        // A campaign ends early once a goal is reached.
        let (mut too_soon, mut quarters) = (1.0, f32::from(game.quarters_left(at)));
        if sides.iter().any(|(_, _, goal)| goal.is_some()) {
            for _ in 0..BISECTIONS {
                let middle = f32::midpoint(too_soon, quarters);
                if shares_after(middle).any(|share| share >= 1.0) {
                    quarters = middle;
                } else {
                    too_soon = middle;
                }
            }
        }
        let usual_goal = goals.clone().sum::<f32>() / sides.len() as f32;
        Outlook { scores: shares_after(quarters).map(|share| share * usual_goal).collect(), quarters }
    }

    /// What each rate is multiplied by, in the points that a side earns in so many quarters.
    pub fn inputs(&self, game: &Empires, at: &Position, side: Side, quarters: f32) -> Vec<f32> {
        let (survey, earned) = (Survey::new(game, at, side), earnings(quarters));
        let amounts = self.rates.keys().map(|&term| survey.measure(term));
        amounts.flat_map(|amount| earned.map(|times| amount * times)).collect()
    }

    /// They are in the order of [`Self::inputs`].
    pub fn rates_mut(&mut self) -> impl Iterator<Item = &mut f32> {
        self.rates.values_mut().flatten()
    }

    pub fn doubt_mut(&mut self) -> &mut Doubt {
        &mut self.doubt
    }
}

impl Outlook {
    pub fn chances(&self, doubt: Doubt) -> Vec<f32> {
        let lead = doubt.in_last_quarter * self.quarters.powf(doubt.growth);
        let best = self.scores.iter().copied().fold(f32::MIN, f32::max);
        let odds = self.scores.iter().map(|score| ((score - best) / lead).exp());
        let total: f32 = odds.clone().sum();
        odds.map(|odds| odds / total).collect()
    }
}
