//! Monte Carlo search by successive halving: the likeliest actions are played out on the same dice, the worse half
//! is dropped, and so on until one is left.

use super::{Effort, Strategy};
use crate::dice::{Dice, Seeded};
use crate::{Seat, Side, Silent, Status};

/// The most actions that are played out.
const MOST_CONTENDERS: usize = 16;
/// How often an action that rolls dice is tried, to weigh it for the decision itself.
const DECISION_SAMPLES: u32 = 12;
/// The same, within a play-out.
const PLAYOUT_SAMPLES: u32 = 2;
/// The share of an action's first impression in its final worth. It steadies a small sample, and of two orders that
/// come to the same in the end, it puts the useful one first.
const IMPRESSION_SHARE: f32 = 0.15;
/// What an action must gain to be better than a pass.
const LEAST_GAIN: f32 = 1e-5;

pub(super) struct Search<'a, G: Strategy> {
    game: &'a G,
    effort: Effort,
    chance: Seeded,
    /// The iterations so far: one for each action tried.
    spent: u32,
    /// Lists kept between uses to save allocations.
    choices: Vec<G::Action>,
    reactions: Vec<G::Action>,
}

struct Contender<A> {
    action: A,
    /// Its worth before any play-out.
    impression: f32,
    /// The sum of its play-outs.
    total: f32,
}

impl<A> Contender<A> {
    fn worth(&self, playouts: u32) -> f32 {
        IMPRESSION_SHARE * self.impression + (1.0 - IMPRESSION_SHARE) * self.total / playouts.max(1) as f32
    }
}

impl<'a, G: Strategy> Search<'a, G> {
    pub fn new(game: &'a G, chance: Seeded) -> Self {
        Self { game, effort: game.effort(), chance, spent: 0, choices: Vec::new(), reactions: Vec::new() }
    }

    /// The best action found for an awaited seat. Every candidate is weighed, even with no iterations to spend.
    pub fn decide(mut self, at: &G::Position, seat: Seat, iterations: u32) -> G::Action {
        let mut actions = Vec::new();
        self.game.candidates(at, seat, &mut actions);
        if let [only] = actions[..] {
            return only;
        }
        let dice = self.chance.fork();
        let mut field: Vec<_> = actions
            .into_iter()
            .map(|action| Contender {
                action,
                impression: self.weigh(at, seat, action, DECISION_SAMPLES, &dice),
                total: 0.0,
            })
            .collect();
        field.sort_by(|a, b| b.impression.total_cmp(&a.impression));
        field.truncate(MOST_CONTENDERS);

        let mut playouts = 0;
        while field.len() > 1 && self.spent < iterations {
            let halvings_left = field.len().next_power_of_two().ilog2();
            let until = self.spent + (iterations - self.spent).div_ceil(halvings_left);
            while self.spent < until {
                let dice = self.chance.fork();
                for index in 0..field.len() {
                    // Where one play-out each is more than the budget bears, the least likely go without.
                    if playouts == 0 && index >= 2 && self.spent >= iterations {
                        field.truncate(index);
                        break;
                    }
                    field[index].total += self.play_out(at, seat, field[index].action, dice.clone());
                }
                playouts += 1;
            }
            field.sort_by(|a, b| b.worth(playouts).total_cmp(&a.worth(playouts)));
            field.truncate(field.len().div_ceil(2));
        }
        field[0].action
    }

    /// How the game stands for `seat` once it has taken `first` and everyone has played greedily to the horizon.
    fn play_out(&mut self, from: &G::Position, seat: Seat, first: G::Action, mut luck: Seeded) -> f32 {
        // Each turn has its own dice, so that rival actions meet the same luck however many dice they roll.
        // What the players imagine as they choose is apart from those, or they would foresee their rolls.
        let (mut dice, mut imagined) = (luck.fork(), luck.fork());
        let (mut at, mut turn, mut turns_ended) = (from.clone(), self.game.turn(from), 0);
        self.apply(&mut at, seat, first, &mut dice);
        for _ in 1..self.effort.depth {
            let waiting = self.game.status(&at).waiting();
            let Some(next) = waiting.contains(seat).then_some(seat).or(waiting.first()) else { break };
            if std::mem::replace(&mut turn, self.game.turn(&at)) != turn {
                turns_ended += 1;
                if turns_ended >= self.effort.turns {
                    break;
                }
                (dice, imagined) = (luck.fork(), luck.fork());
            }
            let action = self.greedy(&at, next, &mut imagined);
            self.apply(&mut at, next, action, &mut dice);
        }
        self.value(&at, self.side(seat))
    }

    /// The candidate that looks best at once.
    fn greedy(&mut self, at: &G::Position, seat: Seat, imagined: &mut Seeded) -> G::Action {
        let mut choices = std::mem::take(&mut self.choices);
        choices.clear();
        self.game.candidates(at, seat, &mut choices);
        self.narrow(&mut choices, imagined);
        let mut best = (f32::MIN, choices[0]);
        if choices.len() > 1 {
            let dice = imagined.fork();
            for &action in &choices {
                let worth = self.weigh(at, seat, action, PLAYOUT_SAMPLES, &dice);
                if worth > best.0 {
                    best = (worth, action);
                }
            }
        }
        self.choices = choices;
        best.1
    }

    /// Cuts a list down to [`Effort::breadth`].
    fn narrow(&self, choices: &mut Vec<G::Action>, chance: &mut Seeded) {
        let breadth = usize::from(self.effort.breadth.max(1));
        if choices.len() <= breadth {
            return;
        }
        for place in breadth / 2..breadth {
            let drawn = place + chance.below(choices.len() - place);
            choices.swap(place, drawn);
        }
        let mut places = 0..;
        choices.retain(|&action| places.next() < Some(breadth) || self.game.is_pass(action));
    }

    /// The mean value to `seat` of the positions that `action` leads to, once any reactions to it are made.
    fn weigh(&mut self, at: &G::Position, seat: Seat, action: G::Action, samples: u32, dice: &Seeded) -> f32 {
        let side = self.side(seat);
        if self.game.is_pass(action) {
            return self.value(at, side) + LEAST_GAIN;
        }
        let mut dice = Watched { dice: dice.clone(), rolled: false };
        let mut total = 0.0;
        for _ in 0..samples {
            let mut after = at.clone();
            self.apply(&mut after, seat, action, &mut dice);
            self.react(&mut after, &mut dice);
            total += self.value(&after, side);
            if !dice.rolled {
                return total;
            }
        }
        total / samples as f32
    }

    fn react(&mut self, at: &mut G::Position, dice: &mut impl Dice) {
        for _ in 0..self.effort.depth {
            let reacting = self.game.awaits_reaction(at).then(|| self.game.status(at).waiting().first());
            let Some(seat) = reacting.flatten() else { return };
            self.reactions.clear();
            self.game.candidates(at, seat, &mut self.reactions);
            self.apply(at, seat, self.reactions[0], dice);
        }
    }

    fn apply(&mut self, at: &mut G::Position, seat: Seat, action: G::Action, dice: &mut impl Dice) {
        self.spent += 1;
        self.game.apply(at, seat, action, dice, &mut Silent).expect("a game's candidates are legal");
    }

    fn value(&self, at: &G::Position, side: Side) -> f32 {
        match self.game.status(at) {
            Status::Waiting(_) => self.game.evaluate(at, side),
            Status::Over(outcome) => outcome.winner.map_or(0.5, |winner| f32::from(winner == side)),
        }
    }

    fn side(&self, seat: Seat) -> Side {
        self.game.lineup().seat(seat).side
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
