//! The best few orders for a decision, each with what it changes.

use super::estimate::Outcomes;
use crate::any::state::State;
use crate::game::dice::Seeded;
use crate::game::{Attack, Order, Seat};
use crate::kit::text::percent;

const MOST_ADVISED: usize = 3;
const TRIES: u32 = 60;
/// Dice that move the chances by less than this are not worth a word.
const LEAST_SPREAD: f32 = 0.04;

/// An order that the computer thinks well of.
#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    pub order: Order,
    /// The side's expected score after it.
    pub chances: f32,
    /// What it gains and risks, as sentences that are worked out from the position.
    pub reasons: Vec<String>,
}

impl State {
    /// `hard`'s choice for `seat` against an equal, and then the next best. There is none if the seat is not awaited.
    #[doc(hidden)]
    pub fn advise(&self, seat: Seat, seed: u64) -> Vec<Advice> {
        let (rated, side) = (self.rate(seat, seed), self.side_of(seat));
        let Some(first) = rated.first() else { return Vec::new() };
        let at_once = |order| Outcomes::of(self, seat.into(), order, TRIES, seed).map_or(0.0, |it| it.mean(side));
        // Without a learned value the search has a scale of its own, which is no chance.
        let level = if self.scenario.game.is_trained() { first.value } else { at_once(&first.choice) };
        let mut best: Vec<_> = rated.iter().map(|it| (it.choice.clone(), it.value - first.value)).collect();
        if best.len() < MOST_ADVISED {
            let others = self.shortlist(seat, &first.choice, seed).into_iter();
            let (is_new, own) = (|order: &Order| rated.iter().all(|it| it.choice != *order), at_once(&first.choice));
            best.extend(others.filter(|(order, _)| is_new(order)).map(|(order, worth)| (order, worth - own)));
        }
        best[1..].sort_by(|(_, one), (_, other)| other.total_cmp(one));
        let advice = |(order, gap): (Order, f32)| {
            let chances = (level + gap.min(0.0)).clamp(0.0, 1.0);
            Advice { reasons: self.reasons(seat, &order, chances, seed), chances, order }
        };
        best.into_iter().take(MOST_ADVISED).map(advice).collect()
    }

    fn reasons(&self, seat: Seat, order: &Order, chances: f32, seed: u64) -> Vec<String> {
        let side = self.side_of(seat);
        let Some(outcomes) = Outcomes::of(self, seat.into(), order, TRIES, seed) else { return Vec::new() };
        if outcomes.has_dice() {
            let mut spread: Vec<_> = outcomes.of_side(side).map(|it| it - outcomes.mean(side) + chances).collect();
            spread.sort_by(f32::total_cmp);
            let [bad, good] = [1, 9].map(|tenths| spread[spread.len() * tenths / 10].clamp(0.0, 1.0));
            let words =
                format!("Bad dice would leave you {}, and good ones {}.", percent(bad.into()), percent(good.into()));
            return Vec::from_iter((good - bad >= LEAST_SPREAD).then_some(words));
        }
        let Ok(step) = self.apply_as(seat, order, &mut Seeded::new(0)) else { return Vec::new() };
        let (before, after) = (self.attacks(), step.after.attacks());
        let only_in = |these: &[Attack], those: &[Attack], is_own: bool| {
            let concerns = |attack: &&Attack| side == if is_own { attack.by } else { attack.against };
            let attack = these.iter().filter(concerns).find(|it| those.iter().all(|other| other.label != it.label))?;
            let (outcome, chance) = attack.odds.chances.first()?;
            Some(format!("{} ({outcome}: {})", attack.label, percent(*chance)))
        };
        let score = Some(step.after.score_line())
            .filter(|score| *score != self.score_line() && step.after.turn() == self.turn());
        let reasons = [
            score.map(|score| format!("Then: {score}.")),
            only_in(&after, &before, true).map(|attack| format!("It sets up: {attack}.")),
            only_in(&before, &after, false).map(|attack| format!("It ends a threat: {attack}.")),
            only_in(&after, &before, false).map(|attack| format!("It allows: {attack}.")),
        ];
        reasons.into_iter().flatten().collect()
    }
}
