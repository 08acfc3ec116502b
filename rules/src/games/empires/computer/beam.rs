//! Planning a whole turn of a duel by beam search, as where one ship should sail depends on what the others will do.

use super::agenda::{Answer, Question};
use super::model::{QuestionByQuestion, State};
use crate::computer::Rated;
use crate::computer::learning::{ByNet, Greedy, Model, Trained};
use crate::game::Seat;
use crate::game::dice::Seeded;
use crate::games::empires::action::Action;

/// About how many positions are judged for each plan that the beam holds.
const POSITIONS_A_PLAN: u32 = 250;
/// The further times that the dice of `/end` are rolled for each finished plan.
const ENDINGS: u32 = 90;
/// What the net's view of a plan counts for beside its view of those endings.
const TRUST: f32 = 0.3;
/// Plans that only swap the parts of two like ships differ by no more than rounding.
const ROUNDING: f32 = 2e-7;

type Judge<'a> = Greedy<QuestionByQuestion<'a>, ByNet<'a>>;

/// The answers to some of a turn's questions, and where they lead.
#[derive(Clone)]
pub(super) struct Plan {
    pub answers: Vec<Answer>,
    pub state: State,
    /// What its orders are charged, so that none is given for a gain too small to be real.
    cost: f32,
    /// What its state owes to the dice of its own orders, such as those for running a blockade. Its value leaves that out.
    luck: f32,
}

/// The best plans for the turn that begins at `start`, the best first. The same start always gives the same plans.
pub(super) fn best_plans(model: QuestionByQuestion, start: State, seat: Seat, trained: &Trained) -> Vec<Rated<Plan>> {
    let width = trained.evaluations.div_ceil(POSITIONS_A_PLAN) as usize;
    let mut judge = Greedy::new(model, trained.evaluator(model.side(seat)), Seeded::new(0));
    let (mut open, mut finished) = (vec![Plan { answers: Vec::new(), state: start, cost: 0.0, luck: 0.0 }], Vec::new());
    while !open.is_empty() {
        let longer = best_sequels(&mut judge, &std::mem::take(&mut open), seat, width);
        for plan in longer {
            match plan.choice.state.question() {
                Question::End => finished.push(plan),
                _ => open.push(plan.choice),
            }
        }
    }
    keep_best(&mut finished, width, worth);
    finished.iter_mut().for_each(|plan| roll_endings(&mut judge, plan, seat));
    finished.sort_by(|one, other| worth(other).total_cmp(&worth(one)));
    finished
}

fn worth(plan: &Rated<Plan>) -> f32 {
    plan.value - plan.choice.cost
}

fn keep_best<T>(all: &mut Vec<T>, most: usize, worth: impl Fn(&T) -> f32) {
    all.sort_by(|one, other| worth(other).total_cmp(&worth(one)));
    all.dedup_by(|one, better| worth(better) - worth(one) < ROUNDING);
    all.truncate(most);
}

/// The best of the plans that have one more answer.
fn best_sequels(judge: &mut Judge, plans: &[Plan], seat: Seat, most: usize) -> Vec<Rated<Plan>> {
    let (model, mut answers, mut sequels) = (judge.model, Vec::new(), Vec::new());
    for plan in plans {
        answers.clear();
        model.candidates(&plan.state, seat, &mut answers);
        sequels.extend(judge.rank(&plan.state, seat, &answers).into_iter().map(|trial| (plan, trial)));
    }
    keep_best(&mut sequels, most, |(plan, trial)| trial.worth() - plan.cost - plan.luck);
    let longer = sequels.into_iter().map(|(plan, trial)| {
        let (mut plan, value) = (plan.clone(), trial.mean() - plan.luck);
        model.apply(&mut plan.state, seat, trial.action, &mut Seeded::new(0));
        plan.answers.push(trial.action);
        plan.cost += trial.mean() - trial.worth();
        plan.luck = judge.value(&plan.state, model.side(seat)) - value;
        Rated { choice: plan, value, error: 0.0 }
    });
    longer.collect()
}

/// Corrects a plan's value by what its raids and fights come to. Every plan meets the same dice.
fn roll_endings(judge: &mut Judge, plan: &mut Rated<Plan>, seat: Seat) {
    judge.chance = Seeded::new(0).fork();
    let mut end = judge.rank(&plan.choice.state, seat, &[Answer::Order(Action::End)]);
    judge.sample_all(&plan.choice.state, seat, &mut end, ENDINGS, 1);
    plan.value += (1.0 - TRUST) * (end[0].mean() - plan.choice.luck - plan.value);
    plan.error = (1.0 - TRUST) * end[0].variance().sqrt();
}
