//! Choosing among the best-looking actions by playing each of them on for a few turns, again and again.

use super::evaluator::Evaluator;
use super::greedy::{Greedy, Stratified, Trial};
use super::rated::Rated;
use super::strategy::{Strategy, Trained};
use crate::game::dice::Seeded;
use crate::game::{Seat, Silent};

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

struct Contender<G: Strategy> {
    trial: Trial<G>,
    /// What each rollout found the action to be worth beyond its first impression.
    corrections: Vec<f32>,
}

impl<G: Strategy> Contender<G> {
    fn correction(&self) -> f32 {
        self.corrections.iter().sum::<f32>() / (self.corrections.len() as f32 + TRUST)
    }

    fn worth(&self) -> f32 {
        self.trial.worth() + self.correction()
    }

    fn rated(&self) -> Rated<G::Action> {
        let (correction, count) = (self.correction(), self.corrections.len() as f32);
        let spread: f32 = self.corrections.iter().map(|found| (found - correction).powi(2)).sum();
        let error = (self.trial.variance() + spread / count.max(1.0).powi(2)).sqrt();
        Rated { choice: self.trial.action, value: (self.trial.mean() + correction).clamp(0.0, 1.0), error }
    }
}

/// Rates an awaited seat's candidates, the chosen one first.
pub fn rate_by_rollouts<G: Strategy, E: Evaluator<G>>(
    mut greedy: Greedy<G, E>,
    at: &G::Position,
    seat: Seat,
    trained: &Trained,
) -> Vec<Rated<G::Action>> {
    let mut actions = Vec::new();
    greedy.game.candidates(at, seat, &mut actions);
    greedy.game.further_candidates(at, seat, &mut actions);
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
    fn dice(&self, turn: u8) -> Stratified {
        let slice = (self.number + self.number / DIE_SIDES * u32::from(turn)) % DIE_SIDES;
        Stratified::new(Seeded::new(self.seed ^ u64::from(turn)), slice, DIE_SIDES)
    }

    /// What the play after an action shows it to be worth to `seat`, beyond what it looked.
    fn play<G: Strategy, E: Evaluator<G>>(
        &self,
        greedy: &mut Greedy<G, E>,
        start: &G::Position,
        seat: Seat,
        mut action: G::Action,
    ) -> f32 {
        let (game, mut at, mut mover) = (greedy.game, start.clone(), seat);
        let (mut dice, mut turns, mut correction) = (self.dice(0), 0, 0.0);
        // It counts as work even if the game ends at once, or a round would never reach its limit.
        greedy.evaluations += 1;
        for _ in 0..MOST_ACTIONS {
            let turn = game.turn(&at);
            game.apply(&mut at, mover, action, &mut dice, &mut Silent).expect("candidates are legal");
            if game.turn(&at) != turn {
                turns += 1;
                dice = self.dice(turns);
            }
            let Some(next) = game.status(&at).waiting().first().filter(|_| turns < self.turns) else { break };
            let best = greedy.best(&at, next);
            correction += if greedy.side(next) == greedy.side(seat) { best.surprise } else { -best.surprise };
            (mover, action) = (next, best.action);
        }
        correction
    }
}
