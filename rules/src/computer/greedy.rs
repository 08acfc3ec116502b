//! Weighing each action by the positions that it leads to at once. Rollouts and training both play this way.

use super::evaluator::Evaluator;
use super::model::Model;
use crate::game::dice::{Dice, Seeded};
use crate::game::{Seat, Side};

/// What each action but a pass costs, so that no order is given for a gain too small to be real.
const ACTION_COST: f32 = 2e-4;
/// The tries that every action with dice gets, and that the few best of them then get besides.
const FIRST_SAMPLES: u32 = 3;
const MORE_SAMPLES: u32 = 12;
const MOST_RETRIED: usize = 3;
/// An action with dice is not tried again if its first tries were this far behind the best.
const HOPELESS: f32 = 0.08;

pub struct Greedy<M: Model, E> {
    pub model: M,
    evaluator: E,
    pub chance: Seeded,
    /// The positions judged so far.
    pub evaluations: u32,
    /// Kept between uses to save allocations.
    actions: Vec<M::Step>,
    reactions: Vec<M::Step>,
}

/// An action, and what its tries have come to for the side that takes it.
pub struct Trial<M: Model> {
    pub action: M::Step,
    cost: f32,
    samples: u32,
    total: f32,
    squares: f32,
    /// The positions that its dice have led to, with their values. It is empty if the action rolls none.
    outcomes: Vec<(M::State, f32)>,
}

/// The action that looks best.
pub struct Best<A> {
    pub action: A,
    /// What the deciding side can expect after it, less what the position seemed to be worth. As it is a mean over
    /// dice, the sum of these along a game is that game's result with the luck taken out.
    pub surprise: f32,
}

impl<M: Model> Trial<M> {
    pub fn mean(&self) -> f32 {
        self.total / self.samples as f32
    }

    /// The mean, less the cost of giving the order.
    pub fn worth(&self) -> f32 {
        self.mean() - self.cost
    }

    /// The square of the mean's standard error.
    pub fn variance(&self) -> f32 {
        (self.squares / self.samples as f32 - self.mean().powi(2)).max(0.0) / self.samples as f32
    }

    fn rolls(&self) -> bool {
        !self.outcomes.is_empty()
    }
}

impl<M: Model, E: Evaluator<M>> Greedy<M, E> {
    pub fn new(model: M, evaluator: E, chance: Seeded) -> Self {
        Self { model, evaluator, chance, evaluations: 0, actions: Vec::new(), reactions: Vec::new() }
    }

    /// A position that awaits a reaction is worth what the answer that suits its seat best leads to.
    pub fn value(&mut self, at: &M::State, side: Side) -> f32 {
        let reacting = self.model.awaits_reaction(at).then(|| self.model.status(at).waiting().first());
        let Some(seat) = reacting.flatten() else { return self.value_as_it_stands(at, side) };
        let answering = self.model.side(seat);
        let best = (0..self.answers(at, seat).len()).fold(0.0, |best: f32, index| {
            let mut after = at.clone();
            self.model.apply(&mut after, seat, self.reactions[index], &mut self.chance);
            best.max(self.value_as_it_stands(&after, answering))
        });
        if answering == side { best } else { 1.0 - best }
    }

    fn value_as_it_stands(&mut self, at: &M::State, side: Side) -> f32 {
        self.evaluations += 1;
        self.evaluator.value(self.model, at, side)
    }

    fn answers(&mut self, at: &M::State, seat: Seat) -> &[M::Step] {
        self.reactions.clear();
        self.model.candidates(at, seat, &mut self.reactions);
        &self.reactions
    }

    pub fn best(&mut self, at: &M::State, seat: Seat) -> Best<M::Step> {
        let mut actions = std::mem::take(&mut self.actions);
        actions.clear();
        self.model.candidates(at, seat, &mut actions);
        let best = self.best_of(at, seat, &actions);
        self.actions = actions;
        best
    }

    pub fn best_of(&mut self, at: &M::State, seat: Seat, actions: &[M::Step]) -> Best<M::Step> {
        // A position that awaits a reaction is never judged itself, but by its best answer or else by its first.
        let usual = (self.model.awaits_reaction(at) && !self.model.weighs_answers()).then(|| self.answers(at, seat)[0]);
        if let Some(action) = usual.filter(|&usual| actions == [usual]) {
            return Best { action, surprise: 0.0 };
        }
        let best = self.rank(at, seat, actions).swap_remove(0);
        let action = best.action;
        let before = match usual {
            Some(usual) if usual == action => return Best { action, surprise: 0.0 },
            Some(usual) => self.on_fresh_dice(at, seat, self.trial(usual)),
            None => self.value(at, self.model.side(seat)),
        };
        let after = if best.rolls() && actions.len() > 1 { self.on_fresh_dice(at, seat, best) } else { best.mean() };
        Best { action, surprise: after - before }
    }

    /// The dice that made an action look best flatter it, so its worth is measured on others.
    fn on_fresh_dice(&mut self, at: &M::State, seat: Seat, trial: Trial<M>) -> f32 {
        let (mut trial, dice) = (Trial { outcomes: trial.outcomes, ..self.trial(trial.action) }, self.chance.fork());
        self.sample(at, seat, &mut trial, MORE_SAMPLES, dice);
        trial.mean()
    }

    /// Tries each action, and gives them with the best first.
    pub fn rank(&mut self, at: &M::State, seat: Seat, actions: &[M::Step]) -> Vec<Trial<M>> {
        let mut trials: Vec<_> = actions.iter().map(|&action| self.trial(action)).collect();
        let samples = if actions.len() == 1 { MORE_SAMPLES } else { FIRST_SAMPLES };
        self.sample_all(at, seat, &mut trials, samples, usize::MAX);
        let contenders = trials.iter().take_while(|trial| trial.worth() > trials[0].worth() - HOPELESS).count();
        if contenders > 1 {
            self.sample_all(at, seat, &mut trials[..contenders], MORE_SAMPLES, MOST_RETRIED);
        }
        trials
    }

    /// Gives more tries to the first `most` of the actions that need them, and sorts the best to the front.
    pub fn sample_all(&mut self, at: &M::State, seat: Seat, trials: &mut [Trial<M>], samples: u32, most: usize) {
        // Rival actions meet the same dice, so that luck does not choose between them.
        let dice = self.chance.fork();
        for trial in trials.iter_mut().filter(|trial| trial.samples == 0 || trial.rolls()).take(most) {
            self.sample(at, seat, trial, samples, dice.clone());
        }
        trials.sort_by(|one, other| other.worth().total_cmp(&one.worth()));
    }

    fn trial(&self, action: M::Step) -> Trial<M> {
        let cost = if self.model.is_pass(action) { 0.0 } else { ACTION_COST };
        Trial { action, cost, samples: 0, total: 0.0, squares: 0.0, outcomes: Vec::new() }
    }

    fn sample(&mut self, at: &M::State, seat: Seat, trial: &mut Trial<M>, samples: u32, mut chance: Seeded) {
        for sample in 0..samples {
            let (mut after, mut dice) = (at.clone(), Stratified::new(chance.fork(), sample, samples));
            self.model.apply(&mut after, seat, trial.action, &mut dice);
            if !self.model.weighs_answers() {
                self.model.answer_reactions(&mut after, &mut dice, &mut self.reactions);
            }
            let known = trial.outcomes.iter().find(|(known, _)| *known == after).map(|&(_, value)| value);
            let value = known.unwrap_or_else(|| self.value(&after, self.model.side(seat)));
            trial.samples += 1;
            trial.total += value;
            trial.squares += value * value;
            if !dice.has_rolled() {
                return;
            }
            trial.outcomes.extend(known.is_none().then_some((after, value)));
        }
    }
}

/// Dice whose first roll comes from one of several equal slices of its faces. A run through all the slices is fair, and
/// is exact for an action that rolls one die.
pub struct Stratified {
    dice: Seeded,
    slice: Option<(usize, usize)>,
}

impl Stratified {
    pub fn new(dice: Seeded, slice: u32, slices: u32) -> Self {
        Self { dice, slice: Some((slice as usize, slices as usize)) }
    }

    fn has_rolled(&self) -> bool {
        self.slice.is_none()
    }
}

impl Dice for Stratified {
    fn roll(&mut self, sides: u8) -> u8 {
        let Some((slice, slices)) = self.slice.take() else { return self.dice.roll(sides) };
        ((slice * usize::from(sides) + self.dice.below(sides.into())) / slices) as u8 + 1
    }
}
