//! Working a review out. Every order gets a quick look, and the most suspect are then played on to the end of their turn.

use std::collections::HashSet;

use super::estimate::{Outcomes, mean, variance_of_mean};
use super::report::{Decision, JudgedOrder, Review, SideReview, TurnReview};
use crate::any::state::State;
use crate::game::dice::Seeded;
use crate::game::{Order, Seat, Seats};

/// The tries that tell what an order's dice give on average.
const TRIES_FOR_LUCK: u32 = 72;
/// How many of the decisions that look worst, and best, are kept for a closer look.
const MOST_SUSPECTS: usize = 40;
const MOST_CONTENDERS: usize = 6;
/// The orders that all the closer looks may choose between them, which bounds a review's time.
const MOST_WORK: u32 = 2400;
const ROLLOUTS: u64 = 6;
const TRIES_IN_ROLLOUT: u32 = 12;
const MOST_ORDERS_IN_ROLLOUT: usize = 30;
/// What the value itself may be wrong by, between two orders, whether it is learned or not.
const VALUE_ERROR: [f32; 2] = [0.05, 0.03];
/// What it may be wrong by over a whole game.
const GAME_ERROR: [f32; 2] = [0.2, 0.1];
/// With chances beyond this either way, the result is already certain.
const CERTAIN: f32 = 0.95;
const MOST_MISTAKES: usize = 3;

/// A decision whose order looks unlike its best rival.
struct Suspect {
    step: u32,
    state: State,
    seat: Seat,
    played: Order,
    rival: Order,
    /// What the order looks to have lost.
    cost: f32,
}

/// It is given a game's orders in turn, and then asked to look closer until it has finished. Each call is short, so
/// that a caller can show progress and let other work in. The same game always gets the same review.
pub struct Reviewer {
    state: State,
    chances: Vec<f32>,
    review: Review,
    luck_variance: Vec<f32>,
    /// The costliest first.
    suspects: Vec<Suspect>,
    /// The most gainful first.
    contenders: Vec<Suspect>,
    work: u32,
    judged: usize,
}

impl Reviewer {
    /// `start` is the position once the game is set up.
    pub fn new(start: State) -> Self {
        let (chances, is_trained) = (start.chances(0), start.scenario.game.is_trained());
        let sides = vec![SideReview::default(); chances.len()];
        let review =
            Review { is_trained, start: chances.clone(), turns: Vec::new(), sides, mistakes: Vec::new(), best: None };
        let luck_variance = vec![0.0; chances.len()];
        Self {
            state: start,
            chances,
            review,
            luck_variance,
            suspects: Vec::new(),
            contenders: Vec::new(),
            work: 0,
            judged: 0,
        }
    }

    /// Takes the next order that was not undone. One that today's rules refuse counts as play, and is not judged.
    pub fn add_order(&mut self, step: u32, seats: Seats, order: &Order, after: State) {
        let (before, seed) = (std::mem::replace(&mut self.state, after), Seeded::new(step.into()).seed());
        let (turn, sides) = (before.turn(), self.chances.len());
        let outcomes = Outcomes::of(&before, seats, order, TRIES_FOR_LUCK, seed);
        self.chances = self.state.chances(seed);
        if self.review.turns.last().is_none_or(|last| last.turn != turn) {
            self.review.turns.push(TurnReview { turn, step, chances: Vec::new(), luck: vec![0.0; sides] });
        }
        let Some(last) = self.review.turns.last_mut() else { return };
        last.chances.clone_from(&self.chances);
        for (side, outcomes) in
            before.sides().filter_map(|side| Some((side, outcomes.as_ref().filter(|it| it.has_dice())?)))
        {
            last.luck[usize::from(side.0)] += self.chances[usize::from(side.0)] - outcomes.mean(side);
            self.luck_variance[usize::from(side.0)] += variance_of_mean(outcomes.of_side(side));
        }
        if let Some(seat) = seats.iter().find(|&seat| before.apply_as(seat, order, &mut Seeded::new(0)).is_ok()) {
            self.look_at(step, before, seat, order, seed);
        }
    }

    fn look_at(&mut self, step: u32, state: State, seat: Seat, order: &Order, seed: u64) {
        let (played, rivals): (Vec<_>, Vec<_>) =
            state.shortlist(seat, order, seed).into_iter().partition(|(it, _)| it == order);
        let Some(((played, worth), (rival, rivals_worth))) = played.into_iter().zip(rivals).next() else { return };
        let cost = rivals_worth - worth;
        if cost.abs() < VALUE_ERROR[1] / 2.0 || is_certain(worth, rivals_worth) {
            return;
        }
        let (list, most) =
            if cost > 0.0 { (&mut self.suspects, MOST_SUSPECTS) } else { (&mut self.contenders, MOST_CONTENDERS) };
        let place = list.partition_point(|other| other.cost.abs() >= cost.abs());
        list.insert(place, Suspect { step, state, seat, played, rival, cost });
        list.truncate(most);
    }

    /// Takes a closer look at one more decision. It gives how far it has got, from 0 to 1, or `None` once it has finished.
    pub fn look_closer(&mut self) -> Option<f32> {
        // A good order has every fourth turn, so that running out of work leaves some of each kind judged.
        let takes_contender = !self.contenders.is_empty() && (self.judged % 4 == 3 || self.suspects.is_empty());
        let list = if takes_contender { &mut self.contenders } else { &mut self.suspects };
        let suspect = (!list.is_empty() && self.work < MOST_WORK).then(|| list.remove(0))?;
        self.judged += 1;
        if let Some(decision) = self.judge(&suspect).filter(|it| it.cost().abs() > it.error) {
            if decision.cost() > 0.0 {
                self.review.sides[usize::from(suspect.state.side_of(suspect.seat).0)].cost += decision.cost();
                self.review.mistakes.push(decision);
            } else if self.review.best.as_ref().is_none_or(|best| decision.cost() < best.cost()) {
                self.review.best = Some(decision);
            }
        }
        let left = self.suspects.len() + self.contenders.len();
        Some((self.judged as f32 / (self.judged + left) as f32).max(self.work as f32 / MOST_WORK as f32).min(1.0))
    }

    fn judge(&mut self, Suspect { step, state, seat, played, rival, cost }: &Suspect) -> Option<Decision> {
        let seed = Seeded::new(u64::from(*step) << 32).seed();
        let own_choice = state.scenario.game.quick_choice(&*state.position, *seat, seed);
        // A value that no net gives is too rough to fault an order alone, so `hard` must have chosen another.
        let rival = if self.review.is_trained || *cost < 0.0 { rival } else { &own_choice };
        if rival == played {
            return None;
        }
        let mut worths = |order: &Order| {
            (0..ROLLOUTS).map(|rollout| self.play_on(state, *seat, order, seed ^ rollout)).collect::<Option<Vec<_>>>()
        };
        let of_played = worths(played)?;
        let rivals = [rival].into_iter().chain(Some(&own_choice).filter(|choice| ![played, rival].contains(choice)));
        let judged = rivals.filter_map(|rival| Some((rival, worths(rival)?)));
        let (rival, of_rival) =
            judged.max_by(|(_, one), (_, other)| one.iter().sum::<f32>().total_cmp(&other.iter().sum()))?;
        let gaps = of_rival.iter().zip(&of_played).map(|(rival, played)| rival - played);
        let error = 2.0 * variance_of_mean(gaps).sqrt() + VALUE_ERROR[usize::from(self.review.is_trained)];
        let judged = |order: &Order, worths: &[f32]| JudgedOrder {
            order: order.to_string(),
            label: state.label_of(*seat, order),
            chances: mean(worths.iter().copied()).clamp(0.0, 1.0),
        };
        let (played, rival) = (judged(played, &of_played), judged(rival, &of_rival));
        let is_open = !is_certain(played.chances, rival.chances);
        is_open.then(|| Decision { step: *step, turn: state.turn(), seat: *seat, played, rival, error })
    }

    /// What an order is worth if its turn is then played well. Each order counts at its mean over the dice, so the luck
    /// of those that the rollout goes on with cancels out.
    fn play_on(&mut self, start: &State, seat: Seat, first: &Order, seed: u64) -> Option<f32> {
        let (side, mut dice) = (start.side_of(seat), Seeded::new(seed));
        let (mut state, mut mover, mut order, mut worth) = (start.clone(), seat, first.clone(), 0.0);
        for given in 1..=MOST_ORDERS_IN_ROLLOUT {
            let tries = if given == 1 { TRIES_FOR_LUCK } else { TRIES_IN_ROLLOUT };
            worth += Outcomes::of(&state, mover.into(), &order, tries, dice.seed())?.mean(side);
            state = state.apply_as(mover, &order, &mut dice.fork()).ok()?.after.after_answers(&mut dice.fork())?;
            let is_on = state.turn() == start.turn() && given < MOST_ORDERS_IN_ROLLOUT;
            let Some(next) = state.status().waiting().first().filter(|_| is_on) else { break };
            worth -= state.chances(0)[usize::from(side.0)];
            (mover, order) = (next, state.scenario.game.quick_choice(&*state.position, next, dice.seed()));
            self.work += 1;
        }
        Some(worth)
    }

    pub fn finish(self) -> Review {
        let Self { mut review, chances, luck_variance, .. } = self;
        for (index, side) in review.sides.iter_mut().enumerate() {
            side.luck = review.turns.iter().map(|turn| turn.luck[index]).sum();
            side.play = chances[index] - review.start[index] - side.luck;
            side.error = 2.0 * luck_variance[index].sqrt() + GAME_ERROR[usize::from(review.is_trained)];
        }
        review.mistakes.sort_by(|one, other| other.cost().total_cmp(&one.cost()));
        // One chance that is missed shows again at each later order of the same turn.
        let mut named = HashSet::new();
        review.mistakes.retain(|it| named.insert((it.turn.round, it.turn.side, it.rival.order.clone())));
        review.mistakes.truncate(MOST_MISTAKES);
        review
    }
}

fn is_certain(one: f32, other: f32) -> bool {
    one.min(other) > CERTAIN || one.max(other) < 1.0 - CERTAIN
}
