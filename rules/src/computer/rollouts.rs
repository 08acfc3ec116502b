//! Choosing among the best-looking actions by playing each of them on for a few turns, again and again.

use super::evaluator::Evaluator;
use super::greedy::{Greedy, Stratified, Trial};
use super::model::Model;
use super::rated::Rated;
use super::strategy::Trained;
use crate::game::Seat;
use crate::game::dice::Seeded;

/// How many actions each round plays on. The worse half drops out after it.
const ROUNDS: [usize; 3] = [8, 4, 2];
/// An action that looks this much worse than the best is not played on.
const HOPELESS: f32 = 0.07;
/// The further tries that a contender gets if it rolls dice.
const ROOT_SAMPLES: u32 = 60;
/// The first impression counts as this many rollouts that agree with it.
const TRUST: f32 = 2.0;
/// A rollout stops after so many actions, as a turn need not end while its player finds something to do.
const MOST_ACTIONS: u32 = 60;
const DIE_SIDES: u32 = 6;

struct Contender<M: Model> {
    trial: Trial<M>,
    /// What each rollout found the action to be worth beyond its first impression.
    corrections: Vec<f32>,
}

impl<M: Model> Contender<M> {
    fn correction(&self) -> f32 {
        self.corrections.iter().sum::<f32>() / (self.corrections.len() as f32 + TRUST)
    }

    fn worth(&self) -> f32 {
        self.trial.worth() + self.correction()
    }

    fn rated(&self) -> Rated<M::Step> {
        let (correction, count) = (self.correction(), self.corrections.len() as f32);
        let spread: f32 = self.corrections.iter().map(|found| (found - correction).powi(2)).sum();
        let error = (self.trial.variance() + spread / count.max(1.0).powi(2)).sqrt();
        Rated { choice: self.trial.action, value: (self.trial.mean() + correction).clamp(0.0, 1.0), error }
    }
}

/// Rates an awaited seat's candidates, the chosen one first.
pub fn rate_by_rollouts<M: Model>(
    model: M,
    at: &M::State,
    seat: Seat,
    trained: &Trained,
    chance: Seeded,
) -> Vec<Rated<M::Step>> {
    let mut greedy = Greedy::new(model, trained.evaluator(model.side(seat)), chance);
    let mut actions = Vec::new();
    model.candidates(at, seat, &mut actions);
    model.further_candidates(at, seat, &mut actions);
    let mut trials = greedy.rank(at, seat, &actions);
    greedy.sample_all(at, seat, &mut trials, ROOT_SAMPLES, ROUNDS[0]);
    let hopeful = trials.iter().take_while(|trial| trial.worth() > trials[0].worth() - HOPELESS).count();
    let mut all: Vec<_> = trials.into_iter().map(|trial| Contender { trial, corrections: Vec::new() }).collect();
    let mut played = 0;
    for contenders in ROUNDS.map(|most| most.min(hopeful)).into_iter().filter(|&contenders| contenders > 1) {
        let limit = greedy.evaluations + trained.evaluations / ROUNDS.len() as u32;
        while greedy.evaluations < limit {
            let seed = greedy.chance.seed();
            for contender in &mut all[..contenders] {
                let rollout = Rollout { seed, number: played, turns: trained.turns };
                contender.corrections.push(rollout.play(&mut greedy, at, seat, contender.trial.action));
            }
            played += 1;
        }
        all[..contenders].sort_by(|one, other| other.worth().total_cmp(&one.worth()));
    }
    all.iter().map(Contender::rated).collect()
}

/// One way that the dice may fall. Every contender meets it.
struct Rollout {
    seed: u64,
    number: u32,
    turns: u8,
}

impl Rollout {
    /// Each turn has dice of its own, so that rivals which roll more or fewer of them still meet the same reply.
    /// The same goes for those with which `greedy` weighs that turn's actions.
    fn dice<M: Model, E>(&self, turn: u8, greedy: &mut Greedy<M, E>) -> Stratified {
        greedy.chance = Seeded::new(!self.seed ^ u64::from(turn));
        let slice = (self.number + self.number / DIE_SIDES * u32::from(turn)) % DIE_SIDES;
        Stratified::new(Seeded::new(self.seed ^ u64::from(turn)), slice, DIE_SIDES)
    }

    /// What the play after an action shows it to be worth to `seat`, beyond what it looked.
    fn play<M: Model, E: Evaluator<M>>(
        &self,
        greedy: &mut Greedy<M, E>,
        start: &M::State,
        seat: Seat,
        mut action: M::Step,
    ) -> f32 {
        let (model, mut at, mut mover) = (greedy.model, start.clone(), seat);
        let (mut dice, mut turns, mut correction) = (self.dice(0, greedy), 0, 0.0);
        // It counts as work even if the game ends at once, or a round would never reach its limit.
        greedy.evaluations += 1;
        for _ in 0..MOST_ACTIONS {
            let turn = model.turn(&at);
            model.apply(&mut at, mover, action, &mut dice);
            if model.turn(&at) != turn {
                turns += 1;
                dice = self.dice(turns, greedy);
            }
            let Some(next) = model.status(&at).waiting().first().filter(|_| turns < self.turns) else { break };
            let best = greedy.best(&at, next);
            correction += if model.side(next) == model.side(seat) { best.surprise } else { -best.surprise };
            (mover, action) = (next, best.action);
        }
        correction
    }
}
