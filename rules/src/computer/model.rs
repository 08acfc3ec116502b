//! A game as a net learns and plays it.

use super::evaluator::ByHand;
use super::greedy::Greedy;
use super::learned::Features;
use super::level::normal_choice;
use super::rated::{Rated, prefer};
use super::rollouts::rate_by_rollouts;
use super::strategy::{Strategy, Trained};
use super::tree_search::TreeSearch;
use crate::game::dice::{Dice, Recorded, Seeded};
use crate::game::{Game, Seat, Side, Silent, Status, Turn};

/// The most reactions in a row that are made for an action being weighed.
const MOST_REACTIONS: usize = 16;
/// How many of the orders after a choice are looked through for one that belongs with it.
const MOST_SEQUELS: usize = 5;
/// The expected score at which a result is all but certain, and how much of it a plainer order may then give up.
const ALL_BUT_CERTAIN: f32 = 0.94;
const AS_GOOD: f32 = 0.006;

/// The decisions of a game of two sides, where what one gains the other loses. The rules may play one of the sides.
///
/// Most games are learned [`AsPlayed`]. One whose orders are hard to compare can cut its turn into other steps.
pub trait Model: Copy {
    type Game: Strategy;
    type State: Clone + PartialEq;
    type Step: Copy + PartialEq;
    /// What a rollout counts to know when to stop.
    type Turn: PartialEq;

    /// The state in which an awaited seat thinks about a position.
    fn enter(&self, at: &<Self::Game as Game>::Position, seat: Seat) -> Self::State;

    /// An awaited seat's orders as `hard` rates them, its choice first.
    fn rate(
        &self,
        at: &<Self::Game as Game>::Position,
        seat: Seat,
        trained: &Trained,
        chance: Seeded,
    ) -> Vec<Rated<<Self::Game as Game>::Action>>;

    /// The chances to show for one of the net's values, where games have shown it to be too sure of itself.
    fn calibrated(&self, _at: &<Self::Game as Game>::Position, value: f32) -> f32 {
        value
    }

    /// The step that the tree search takes with so many iterations, unless the game has no opponent for it to play.
    /// Where its orders are not steps, it gives them first.
    fn by_hand(
        &self,
        _at: &mut Self::State,
        _seat: Seat,
        _iterations: u32,
        _chance: &mut Seeded,
    ) -> Option<Self::Step> {
        None
    }

    fn side(&self, seat: Seat) -> Side;

    fn status(&self, at: &Self::State) -> Status;

    fn turn(&self, at: &Self::State) -> Self::Turn;

    /// As [`Strategy::candidates`].
    fn candidates(&self, at: &Self::State, seat: Seat, into: &mut Vec<Self::Step>);

    /// As [`Strategy::further_candidates`].
    fn further_candidates(&self, _at: &Self::State, _seat: Seat, _into: &mut Vec<Self::Step>) {}

    fn awaits_reaction(&self, _at: &Self::State) -> bool {
        false
    }

    /// As [`Strategy::weighs_answers`].
    fn weighs_answers(&self) -> bool {
        false
    }

    /// Whether a step gives no order, or only declines to do more.
    fn is_pass(&self, step: Self::Step) -> bool;

    /// Takes one of the candidates.
    fn apply(&self, at: &mut Self::State, seat: Seat, step: Self::Step, dice: &mut impl Dice);

    /// As [`Strategy::features`].
    fn features(&self, at: &Self::State, into: &mut Features);

    /// Answers each awaited reaction with its first candidate, as a position is hard to judge in the middle of a
    /// fight. Gives how many it answered. `steps` is only room to work in.
    fn answer_reactions(&self, at: &mut Self::State, dice: &mut impl Dice, steps: &mut Vec<Self::Step>) -> u32 {
        let mut answer = || {
            let seat = self.awaits_reaction(at).then(|| self.status(at).waiting().first())??;
            steps.clear();
            self.candidates(at, seat, steps);
            self.apply(at, seat, steps[0], dice);
            Some(())
        };
        (0..MOST_REACTIONS).map_while(|_| answer()).count() as u32
    }
}

/// The model whose states and steps are the game's own positions and actions.
pub struct AsPlayed<'a, G>(pub &'a G);

impl<G> Clone for AsPlayed<'_, G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G> Copy for AsPlayed<'_, G> {}

impl<G: Strategy> AsPlayed<'_, G> {
    /// Joins to an order those that would follow it with no roll between, where one order does the work of them all.
    /// With activations to spare, a net sees no harm in sending a group piecemeal.
    fn with_sequels(
        self,
        at: &G::Position,
        seat: Seat,
        first: G::Action,
        trained: &Trained,
        chance: Seeded,
    ) -> G::Action {
        let mut greedy = Greedy::new(self, trained.evaluator(self.side(seat)), chance);
        let (mut after, mut next, mut whole) = (at.clone(), first, first);
        for _ in 0..MOST_SEQUELS {
            let mut dice = Recorded::new(greedy.chance.fork());
            self.apply(&mut after, seat, next, &mut dice);
            let goes_on = self.turn(&after) == self.turn(at) && self.status(&after).waiting().contains(seat);
            if !goes_on || !dice.rolls.is_empty() {
                break;
            }
            next = greedy.best(&after, seat).action;
            whole = self.0.joined(at, whole, next).unwrap_or(whole);
        }
        whole
    }
}

impl<G: Strategy> Model for AsPlayed<'_, G> {
    type Game = G;
    type State = G::Position;
    type Step = G::Action;
    type Turn = Turn;

    fn enter(&self, at: &G::Position, _: Seat) -> G::Position {
        at.clone()
    }

    /// Once the result is all but certain a net sees little difference between orders and would dawdle, so the choice
    /// is then that of `normal`, which gets on with the game, unless it is clearly worse. Before then, a group
    /// is kept together unless that is clearly worse.
    fn rate(&self, at: &G::Position, seat: Seat, trained: &Trained, mut chance: Seeded) -> Vec<Rated<G::Action>> {
        let mut rated = rate_by_rollouts(*self, at, seat, trained, chance.fork());
        let best = rated[0].value;
        let is_settled = (ALL_BUT_CERTAIN..1.0).contains(&best.max(1.0 - best));
        if rated.len() > 1 && is_settled {
            let plain = normal_choice(self.0, at, seat, chance.clone());
            prefer(&mut rated, |other| other.choice == plain && other.value > best - AS_GOOD);
        }
        // A quick choice has no time for this.
        if let Some(whole) = self.0.whole_of(at, rated[0].choice).filter(|_| trained.evaluations > 0) {
            prefer(&mut rated, |other| !is_settled && other.choice == whole && other.value > best - AS_GOOD);
            if rated[0].choice != whole {
                let first = rated.remove(0).map(|first| self.with_sequels(at, seat, first, trained, chance));
                rated.retain(|other| other.choice != first.choice);
                rated.insert(0, first);
            }
        }
        rated
    }

    fn by_hand(&self, at: &mut G::Position, seat: Seat, iterations: u32, chance: &mut Seeded) -> Option<G::Action> {
        Some(TreeSearch::new(self.0, ByHand, chance.fork()).rate(at, seat, iterations)[0].choice)
    }

    fn side(&self, seat: Seat) -> Side {
        self.0.lineup().seat(seat).side
    }

    fn status(&self, at: &G::Position) -> Status {
        self.0.status(at)
    }

    fn turn(&self, at: &G::Position) -> Turn {
        self.0.turn(at)
    }

    fn candidates(&self, at: &G::Position, seat: Seat, into: &mut Vec<G::Action>) {
        self.0.candidates(at, seat, into);
    }

    fn further_candidates(&self, at: &G::Position, seat: Seat, into: &mut Vec<G::Action>) {
        self.0.further_candidates(at, seat, into);
    }

    fn awaits_reaction(&self, at: &G::Position) -> bool {
        self.0.awaits_reaction(at)
    }

    fn weighs_answers(&self) -> bool {
        self.0.weighs_answers()
    }

    fn is_pass(&self, action: G::Action) -> bool {
        self.0.is_pass(action)
    }

    fn apply(&self, at: &mut G::Position, seat: Seat, action: G::Action, dice: &mut impl Dice) {
        self.0.apply(at, seat, action, dice, &mut Silent).expect("a game's candidates are legal");
    }

    fn features(&self, at: &G::Position, into: &mut Features) {
        self.0.features(at, into);
    }
}
