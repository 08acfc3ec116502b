//! Monte Carlo tree search with chance. An evaluator stands in for random play at the leaves.

use super::evaluator::Evaluator;
use super::model::{AsPlayed, Model};
use super::rated::Rated;
use super::strategy::{Effort, Strategy};
use crate::game::dice::{Dice, Seeded};
use crate::game::{Seat, Side};

/// How often an action that rolls dice is tried for a first impression, when it is a candidate for the decision.
const ROOT_SAMPLES: u32 = 12;
/// The same further down the tree.
const BRANCH_SAMPLES: u32 = 2;
/// The weight of exploring, in standard deviations of the values met, so that it suits any game's evaluation.
const EXPLORATION: f32 = 0.8;
/// A position that has been visited `n` times has its best `2 + WIDENING * √n` actions open to the search.
const WIDENING: f32 = 1.0;
/// What each action costs, so that of two ways to the same end the shorter is taken, and a pass before an idle order.
const ACTION_COST: f32 = 1e-5;

pub struct TreeSearch<'a, G: Strategy, E> {
    game: &'a G,
    evaluator: E,
    effort: Effort,
    chance: Seeded,
    /// The iterations so far: one for each action tried.
    spent: u32,
    /// The root is first.
    tree: Vec<Node<G>>,
    spread: Spread,
    /// Kept between uses to save allocations.
    actions: Vec<G::Action>,
}

struct Node<G: Strategy> {
    at: G::Position,
    /// Who decides here; nobody where the search stops.
    seat: Option<Seat>,
    turns_ended: u8,
    visits: u32,
    /// By first impression, the best first. Empty until the node is passed through.
    branches: Vec<Branch<G::Action>>,
}

/// An action, with its values to the side that takes it. Its first impression counts as one visit.
struct Branch<A> {
    action: A,
    visits: u32,
    mean: f32,
    /// The nodes that the dice have led to so far.
    outcomes: Vec<usize>,
}

impl<'a, G: Strategy, E: Evaluator<AsPlayed<'a, G>>> TreeSearch<'a, G, E> {
    pub fn new(game: &'a G, evaluator: E, chance: Seeded) -> Self {
        let (effort, spread) = (game.effort(), Spread::default());
        Self { game, evaluator, effort, chance, spent: 0, tree: Vec::new(), spread, actions: Vec::new() }
    }

    /// The action that makes the best first impression, of those that a careless player notices.
    pub fn glance(mut self, at: &G::Position, seat: Seat) -> G::Action {
        self.game.beginners_candidates(at, seat, &mut self.actions);
        let branches = self.first_impressions(at, seat, ROOT_SAMPLES);
        let is_noticed =
            |&action: &G::Action| self.game.is_pass(action) || self.chance.roll(6) > self.game.overlooks_on();
        branches.iter().map(|branch| branch.action).find(is_noticed).unwrap_or(branches[0].action)
    }

    /// Rates an awaited seat's candidates, the chosen one first. Every one is weighed, however few the iterations.
    pub fn rate(mut self, at: &G::Position, seat: Seat, iterations: u32) -> Vec<Rated<G::Action>> {
        let mut branches = self.branches(at, seat, usize::MAX, ROOT_SAMPLES);
        let has_choice = branches.len() > 1;
        if !has_choice {
            branches[0].mean = self.value(at, self.side(seat));
        }
        self.tree.push(Node { at: at.clone(), seat: Some(seat), turns_ended: 0, visits: 0, branches });
        let mut path = Vec::new();
        while has_choice && self.spent < iterations {
            let leaf = self.descend(&mut path);
            self.back_up(leaf, &mut path);
        }
        // A good action found late has fewer visits than the early favourite, and one with very few may just be lucky.
        let branches = &mut self.tree[0].branches;
        let enough = branches.iter().map(|branch| branch.visits).max().unwrap_or(0) / 2;
        branches.sort_by(|a, b| (b.visits >= enough).cmp(&(a.visits >= enough)).then(b.mean.total_cmp(&a.mean)));
        let error = |visits: u32| self.spread.deviation() / (visits as f32).sqrt();
        branches.iter().map(|it| Rated { choice: it.action, value: it.mean, error: error(it.visits) }).collect()
    }

    /// Follows promising actions from the root to a new node, or to one where the search stops.
    fn descend(&mut self, path: &mut Vec<(usize, usize, Seat)>) -> usize {
        let mut node = 0;
        while let Some(seat) = self.tree[node].seat {
            let mut at = self.tree[node].at.clone();
            if self.tree[node].branches.is_empty() {
                self.tree[node].branches = self.branches(&at, seat, self.effort.breadth.into(), BRANCH_SAMPLES);
            }
            let index = self.tree[node].most_promising(EXPLORATION * self.spread.deviation());
            path.push((node, index, seat));
            let action = self.tree[node].branches[index].action;
            // In the last turn searched, a pass is worth the position as it stands.
            if self.game.is_pass(action) && self.tree[node].turns_ended + 1 >= self.effort.turns {
                self.spent += 1;
                break;
            }
            let mut dice = self.chance.fork();
            self.apply(&mut at, seat, action, &mut dice);
            match self.tree[node].branches[index].outcomes.iter().find(|&&known| self.tree[known].at == at) {
                Some(&known) => node = known,
                None => return self.grow(node, index, at),
            }
        }
        node
    }

    fn grow(&mut self, parent: usize, branch: usize, at: G::Position) -> usize {
        let (node, last) = (self.tree.len(), &mut self.tree[parent]);
        last.branches[branch].outcomes.push(node);
        let turns_ended = last.turns_ended + u8::from(self.game.turn(&at) != self.game.turn(&last.at));
        // Where several seats may act, one carries on for as long as it is awaited.
        let waiting = self.game.status(&at).waiting();
        let seat = last.seat.filter(|&seat| waiting.contains(seat)).or(waiting.first());
        let seat = seat.filter(|_| turns_ended < self.effort.turns);
        self.tree.push(Node { at, seat, turns_ended, visits: 0, branches: Vec::new() });
        node
    }

    /// Credits each action on the path with the leaf's value to the side that took it.
    fn back_up(&mut self, leaf: usize, path: &mut Vec<(usize, usize, Seat)>) {
        let (mut at, mut dice) = (self.tree[leaf].at.clone(), self.chance.fork());
        self.react(&mut at, &mut dice);
        let (mut valued, mut cost) = (None, 0.0);
        for (node, index, seat) in path.drain(..).rev() {
            let side = self.side(seat);
            let value = match valued {
                Some((known, value)) if known == side => value,
                _ => self.value(&at, side),
            };
            valued = Some((side, value));
            let node = &mut self.tree[node];
            let branch = &mut node.branches[index];
            cost += ACTION_COST * f32::from(!self.game.is_pass(branch.action));
            node.visits += 1;
            branch.visits += 1;
            // Later visits look deeper, so each counts in proportion to its number.
            branch.mean += (value - cost - branch.mean) * 2.0 / (branch.visits + 1) as f32;
        }
        if let Some((_, value_at_root)) = valued {
            self.spread.add(value_at_root);
        }
    }

    /// Up to `breadth` candidates, each with its first impression, the best first.
    fn branches(&mut self, at: &G::Position, seat: Seat, breadth: usize, samples: u32) -> Vec<Branch<G::Action>> {
        self.list(at, seat);
        self.narrow(breadth.max(1));
        self.first_impressions(at, seat, samples)
    }

    /// Weighs each of the listed actions, and gives the best first.
    fn first_impressions(&mut self, at: &G::Position, seat: Seat, samples: u32) -> Vec<Branch<G::Action>> {
        let unweighed = |&action| Branch { action, visits: 1, mean: 0.0, outcomes: Vec::new() };
        let mut branches: Vec<_> = self.actions.iter().map(unweighed).collect();
        if branches.len() > 1 {
            // Rival actions meet the same dice, so that luck does not choose between them.
            let dice = self.chance.fork();
            for branch in &mut branches {
                branch.mean = self.weigh(at, seat, branch.action, samples, dice.clone());
            }
            branches.sort_by(|a, b| b.mean.total_cmp(&a.mean));
        }
        branches
    }

    fn list(&mut self, at: &G::Position, seat: Seat) {
        self.actions.clear();
        self.game.candidates(at, seat, &mut self.actions);
    }

    /// Cuts the list of actions down as [`Effort::breadth`] says.
    fn narrow(&mut self, breadth: usize) {
        if self.actions.len() <= breadth {
            return;
        }
        for place in breadth / 2..breadth {
            let drawn = place + self.chance.below(self.actions.len() - place);
            self.actions.swap(place, drawn);
        }
        let mut places = 0..;
        self.actions.retain(|&action| places.next() < Some(breadth) || self.game.is_pass(action));
    }

    /// The mean value to `seat` of the positions that `action` leads to, once any reactions to it are made.
    fn weigh(&mut self, at: &G::Position, seat: Seat, action: G::Action, samples: u32, dice: Seeded) -> f32 {
        let side = self.side(seat);
        if self.game.is_pass(action) {
            return self.value(at, side);
        }
        let mut dice = Watched { dice, rolled: false };
        let mut total = 0.0;
        for _ in 0..samples {
            let mut after = at.clone();
            self.apply(&mut after, seat, action, &mut dice);
            self.react(&mut after, &mut dice);
            total += self.value(&after, side) - ACTION_COST;
            if !dice.rolled {
                return total;
            }
        }
        total / samples as f32
    }

    fn react(&mut self, at: &mut G::Position, dice: &mut impl Dice) {
        self.spent += AsPlayed(self.game).answer_reactions(at, dice, &mut self.actions);
    }

    fn apply(&mut self, at: &mut G::Position, seat: Seat, action: G::Action, dice: &mut impl Dice) {
        self.spent += 1;
        AsPlayed(self.game).apply(at, seat, action, dice);
    }

    fn value(&mut self, at: &G::Position, side: Side) -> f32 {
        self.evaluator.value(AsPlayed(self.game), at, side)
    }

    fn side(&self, seat: Seat) -> Side {
        self.game.lineup().seat(seat).side
    }
}

impl<G: Strategy> Node<G> {
    /// The open branch with the highest upper confidence bound.
    fn most_promising(&self, exploration: f32) -> usize {
        let visits = self.visits as f32;
        let open = 2 + (WIDENING * visits.sqrt()) as usize;
        // The usual logarithm grows too slowly to bring a small search back to an action that starts with a sacrifice.
        let doubt = visits.sqrt();
        let bounds = self.branches.iter().take(open).map(|b| b.mean + exploration * (doubt / b.visits as f32).sqrt());
        bounds.enumerate().reduce(|best, next| if next.1 > best.1 { next } else { best }).map_or(0, |(index, _)| index)
    }
}

/// The running standard deviation of some values, by Welford's method.
#[derive(Default)]
struct Spread {
    count: f32,
    mean: f32,
    squares: f32,
}

impl Spread {
    fn add(&mut self, value: f32) {
        let surprise = value - self.mean;
        self.count += 1.0;
        self.mean += surprise / self.count;
        self.squares += surprise * (value - self.mean);
    }

    /// Never quite 0, or a search that has met one value would look no further.
    fn deviation(&self) -> f32 {
        (self.squares / self.count.max(1.0)).sqrt().max(0.005)
    }
}

/// Dice that tell whether they were used, as an action that rolls none need only be tried once.
struct Watched {
    dice: Seeded,
    rolled: bool,
}

impl Dice for Watched {
    fn roll(&mut self, sides: u8) -> u8 {
        self.rolled = true;
        self.dice.roll(sides)
    }
}
