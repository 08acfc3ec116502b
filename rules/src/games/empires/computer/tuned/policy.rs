//! Which policy is worth its price, by looking along the political track.

use serde::Deserialize;

use super::Tuning;
use crate::games::empires::board::numbers::MOST_PRIVATEERS;
use crate::games::empires::board::politics::{Bargain, Policy, Square};
use crate::games::empires::computer::planner::Planner;
use crate::games::empires::position::Site;

const SQUARES: usize = Square::HIGHEST.0 as usize + 1;
const TURNS_PLANNED: u16 = 6;
/// What each square is worth in points, in the turns beyond those.
const SQUARE_THEREAFTER: f32 = 0.6;
/// The savings that count as a full purse.
const FULL_PURSE: f32 = 40.0;

/// The terms of the logarithm of what a dollar is worth in victory points.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Dollar {
    usual: f32,
    at_war: f32,
    short_of_privateers: f32,
    full_purse: f32,
    need_for_troops: f32,
}

/// The same for a point of manpower.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Manpower {
    usual: f32,
    // These count only for a power that can raise troops of its own in America.
    recruits_in_america: f32,
    need_for_troops: f32,
}

fn bargain(policy: Option<Policy>) -> Bargain {
    policy.map_or(Bargain { money: 0, manpower: 0, points: 0 }, Policy::bargain)
}

impl Planner<'_> {
    /// The best of those that it can pay for this quarter, if it may choose afresh in each later one.
    pub(super) fn best_policy(&self, tuning: &Tuning) -> Option<Policy> {
        let need = self.need_for_troops(tuning);
        let (dollar, man) = (self.dollar(&tuning.dollar, need), self.manpower(&tuning.manpower, need));
        let manpower = self.game.revenue(self.at, self.player.nation).manpower;
        let choices = [None].into_iter().chain(Policy::ALL.map(Some));
        let open = choices.filter(|&policy| manpower.checked_add_signed(bargain(policy).manpower).is_some());
        let worth = |policy, square: Square, later: &[f32; SQUARES]| {
            let Bargain { money, manpower, points } = bargain(policy);
            let next = square.shifted(points).shifted(square.drift());
            dollar * f32::from(money) + man * f32::from(manpower) + later[usize::from(next.0)]
        };
        let by_square = |value: &dyn Fn(Square) -> f32| std::array::from_fn(|square| value(Square(square as u8)));
        let thereafter = if self.turns_left() > TURNS_PLANNED { SQUARE_THEREAFTER } else { 0.0 };
        let mut later = by_square(&|square| f32::from(square.victory_points()) + thereafter * f32::from(square.0));
        for _ in 1..self.turns_left().min(TURNS_PLANNED) {
            later = by_square(&|square| {
                let best = open.clone().map(|policy| worth(policy, square, &later)).fold(f32::MIN, f32::max);
                f32::from(square.victory_points()) + best
            });
        }
        let now = |policy| worth(policy, self.at.powers[self.side].square, &later);
        let affordable = open.filter(|policy| policy.is_none_or(|policy| self.can_pay_for(policy)));
        affordable.max_by(|&one, &other| now(one).total_cmp(&now(other))).flatten()
    }

    fn manpower(&self, weights: &Manpower, need: f32) -> f32 {
        let can_recruit = matches!(self.infantry_site(self.player.nation), Some(Site::Province(_)));
        (weights.usual + f32::from(can_recruit) * (weights.recruits_in_america + weights.need_for_troops * need)).exp()
    }

    fn dollar(&self, weights: &Dollar, need: f32) -> f32 {
        let privateers = self.game.privateers_of(self.at, self.side) as f32 / MOST_PRIVATEERS as f32;
        let savings = f32::from(self.at.purses[self.player.nation].money) / FULL_PURSE;
        let logarithm = weights.usual
            + weights.at_war * f32::from(self.is_at_war())
            + weights.short_of_privateers * (1.0 - privateers)
            + weights.full_purse * savings.min(2.0)
            + weights.need_for_troops * need;
        logarithm.exp()
    }
}
