//! What a position or an order is worth, on average over the dice.

use crate::any::state::State;
use crate::computer::Stratified;
use crate::game::dice::{Dice, Recorded, Seeded};
use crate::game::{Order, Seat, Seats, Side};

/// The most candidates that are weighed for one decision.
const MOST_CANDIDATES: usize = 48;
/// The tries that every candidate gets, and that the few best then get on other dice.
const FIRST_TRIES: u32 = 6;
const MORE_TRIES: u32 = 36;
const MOST_RETRIED: usize = 3;
/// A position that awaits a reaction is judged after it, by this many tries.
const REACTION_TRIES: u64 = 12;

/// Every side's chances after an order, once for each way that its dice were tried.
pub(super) struct Outcomes(Vec<Vec<f32>>);

impl Outcomes {
    /// Orders that are tried with the same seed meet the same dice. It is `None` if the order is illegal.
    pub fn of(state: &State, seats: Seats, order: &Order, tries: u32, seed: u64) -> Option<Self> {
        let (mut chance, mut outcomes) = (Seeded::new(seed), Vec::new());
        for slice in 0..tries {
            let mut dice = Recorded::new(Stratified::new(chance.fork(), slice, tries));
            let after = match seats.iter().count() {
                1 => state.apply_as(seats.first()?, order, &mut dice),
                _ => state.apply(seats, order, &mut dice),
            };
            let after = after.ok()?.after.after_answers(&mut dice)?;
            outcomes.push(after.scenario.game.chances(&*after.position));
            if dice.rolls.is_empty() {
                break;
            }
        }
        Some(Self(outcomes))
    }

    pub fn of_side(&self, side: Side) -> impl ExactSizeIterator<Item = f32> + Clone {
        self.0.iter().map(move |chances| chances[usize::from(side.0)])
    }

    pub fn mean(&self, side: Side) -> f32 {
        mean(self.of_side(side))
    }

    pub fn has_dice(&self) -> bool {
        self.0.len() > 1
    }
}

pub(super) fn mean(values: impl ExactSizeIterator<Item = f32>) -> f32 {
    let count = values.len().max(1) as f32;
    values.sum::<f32>() / count
}

/// The square of the standard error of the mean.
pub(super) fn variance_of_mean(values: impl ExactSizeIterator<Item = f32> + Clone) -> f32 {
    let (centre, count) = (mean(values.clone()), values.len() as f32);
    values.map(|value| (value - centre).powi(2)).sum::<f32>() / (count * (count - 1.0)).max(1.0)
}

impl State {
    /// Each side's expected score, with a draw shared.
    pub(super) fn chances(&self, seed: u64) -> Vec<f32> {
        let tries = if self.awaits_reaction() { REACTION_TRIES } else { 1 };
        let settled = (0..tries).filter_map(|attempt| self.clone().after_answers(&mut Seeded::new(seed ^ attempt)));
        let all = Outcomes(settled.map(|state| state.scenario.game.chances(&*state.position)).collect());
        self.sides().map(|side| all.mean(side)).collect()
    }

    /// The position after a reaction that is due: by its best answer where those are weighed, or else by the usual rule.
    pub(super) fn after_answers(self, dice: &mut dyn Dice) -> Option<Self> {
        match self.scenario.game.best_answer(&*self.position) {
            Some((seat, answer)) => Some(self.apply_as(seat, &answer, dice).ok()?.after),
            None => self.after_reactions(dice),
        }
    }

    pub(super) fn sides(&self) -> impl Iterator<Item = Side> + use<> {
        (0..).map(Side).take(self.scenario.lineup().sides.len())
    }

    pub(super) fn side_of(&self, seat: Seat) -> Side {
        self.scenario.lineup().seat(seat).side
    }

    /// The few orders of `seat` that look best at once, and `also`, with their worth on the same dice, the best first.
    pub(super) fn shortlist(&self, seat: Seat, also: &Order, seed: u64) -> Vec<(Order, f32)> {
        let ranked = |orders: Vec<Order>, tries, seed| {
            let weigh = |order: Order| Some((Outcomes::of(self, seat.into(), &order, tries, seed)?, order));
            let mut weighed: Vec<_> =
                orders.into_iter().filter_map(weigh).map(|(it, order)| (order, it.mean(self.side_of(seat)))).collect();
            weighed.sort_by(|(_, one), (_, other)| other.total_cmp(one));
            weighed
        };
        let rivals = self.scenario.game.candidates(&*self.position, seat).into_iter().filter(|order| order != also);
        let best = ranked(rivals.take(MOST_CANDIDATES).collect(), FIRST_TRIES, seed).into_iter().take(MOST_RETRIED);
        if best.len() == 0 {
            return Vec::new();
        }
        // The dice that made an order look best flatter it.
        ranked([also.clone()].into_iter().chain(best.map(|(order, _)| order)).collect(), MORE_TRIES, !seed)
    }
}
