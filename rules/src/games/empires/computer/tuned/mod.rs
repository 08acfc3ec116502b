//! How `hard` runs a campaign that no net is trained for.
//!
//! It keeps the tree search for its ships. Marches, war, peace, spending and policy go by weighted sums, whose
//! weights the trainer tunes by playing whole campaigns.

mod land;
mod policy;
mod purchases;
mod war;

use std::sync::LazyLock;

use serde::Deserialize;

use super::planner::Planner;
use super::spending::Budget;
use super::weights::built_in;
use crate::game::dice::Seeded;
use crate::game::{Game, Seat, Side, Silent};
use crate::games::empires::action::Action;
use crate::games::empires::game::{Contest, Empires};

/// A campaign of more turns than this has time for conquests to repay an army, so it has weights of its own.
const LONGEST_SHORT_CAMPAIGN: u16 = 40;
/// The turns ahead for which a side's present rate of scoring is counted on, and in which the end counts as near.
const TURNS_IN_SIGHT: u16 = 8;

static SHORT: LazyLock<Tuning> = LazyLock::new(|| built_in(include_str!("../../../../../weights/empires-short.toml")));
static LONG: LazyLock<Tuning> = LazyLock::new(|| built_in(include_str!("../../../../../weights/empires-long.toml")));

/// What each weight multiplies is of about the size of 1, so that the trainer can vary them all by one step.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Tuning {
    war: war::Appetite,
    land: land::Weights,
    dollar: policy::Dollar,
    manpower: policy::Manpower,
    courting: purchases::Courting,
    privateers: purchases::Priority,
    frigates: purchases::Priority,
    /// For troops that are raised in America.
    troops: purchases::Priority,
    /// For troops that are raised in Europe, and must be shipped.
    expeditions: purchases::Priority,
    gifts: purchases::Priority,
    need: purchases::Need,
    #[serde(skip)]
    last_plan: land::LastPlan,
}

impl Empires {
    pub(super) fn is_long_campaign(&self) -> bool {
        self.turns > LONGEST_SHORT_CAMPAIGN
    }

    /// The same game, whose rules of thumb are those of `hard`.
    pub(crate) fn with_built_in_tuning(&self) -> Option<Self> {
        let tuning = if self.is_long_campaign() { &LONG } else { &SHORT };
        (self.contest == Contest::Campaign).then(|| Self { tuning: Some(Tuning::clone(tuning)), ..self.clone() })
    }

    /// The same game, whose rules of thumb go by a file of weights. It is for the trainer.
    #[doc(hidden)]
    pub fn with_tuning(&self, weights: &str) -> Result<Self, Box<dyn std::error::Error + Send + Sync>> {
        if self.contest != Contest::Campaign {
            return Err("Only a campaign is played by tuned weights.".into());
        }
        Ok(Self { tuning: Some(toml::from_str(weights)?), ..self.clone() })
    }
}

impl Planner<'_> {
    /// Ships are weighed one at a time, but those of a kind that it wants in a row are ordered together.
    pub(super) fn tuned_spending(&self, tuning: &Tuning) -> Option<Action> {
        let first = self.next_spending(tuning)?;
        let Action::Build { nation, unit, site, count: 1 } = first else { return Some(first) };
        let mut after = self.at.clone();
        let is_repeated = |_: &u8| {
            let is_given =
                self.game.apply(&mut after, Seat(self.side.0), first, &mut Seeded::new(0), &mut Silent).is_ok();
            is_given && Planner { at: &after, ..*self }.next_spending(tuning) == Some(first)
        };
        let count = (2..u8::MAX).take_while(is_repeated).last().unwrap_or(1);
        self.legal(Action::Build { nation, unit, site, count }).or(Some(first))
    }

    /// The next purchase, and then the policy that money was kept back for.
    fn next_spending(&self, tuning: &Tuning) -> Option<Action> {
        let nation = self.player.nation;
        // The last quarter is scored before its bills are paid and its policy has any effect.
        if self.turns_left() == 0 {
            let spare = self.at.purses[nation].money.into();
            return self.first_purchase(tuning, Budget { spare, ..self.budget(nation, None) });
        }
        let policy = self.best_policy(tuning);
        (self.build_for_colony())
            .or_else(|| self.first_purchase(tuning, self.budget(nation, policy)))
            .or_else(|| self.legal(Action::Manipulate { policy }))
    }

    /// The share of its goal that a side is heading for.
    fn prospect(&self, side: Side) -> f32 {
        let to_come = self.game.scoring_rate(self.at, side) * (self.turns_left() + 1).min(TURNS_IN_SIGHT);
        (self.game.score(self.at, side) as f32 + f32::from(to_come))
            / f32::from(self.game.players[side].goal.unwrap_or(1))
    }

    /// The other side with the best prospect.
    fn side_to_beat(&self) -> Side {
        self.others().max_by(|&one, &other| self.prospect(one).total_cmp(&self.prospect(other))).unwrap_or(self.side)
    }

    /// Rises from 0 to 1 over the last turns.
    fn lateness(&self) -> f32 {
        f32::from(TURNS_IN_SIGHT.saturating_sub(self.turns_left())) / f32::from(TURNS_IN_SIGHT)
    }

    /// The logarithm of this side's strength in America over another's. A few factors are added to each, as either may be 0.
    fn edge_on_land(&self, other: Side) -> f32 {
        const FEW_FACTORS: f32 = 100.0;
        let (own, theirs) = (self.weight_for_conquest() as f32, self.weight_in_america(other) as f32);
        ((own + FEW_FACTORS) / (theirs + FEW_FACTORS)).ln().clamp(-1.5, 1.5)
    }
}
