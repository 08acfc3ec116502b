//! What a game tells the computer player.

use super::evaluator::ByNet;
use super::learned::{Features, Net};
use super::model::{AsPlayed, Model};
use crate::game::{Game, Odds, Seat, Side};

/// A game's own knowledge of good play. The search supplies the rest.
pub trait Strategy: Game {
    /// How well an unfinished game stands for `side`, strictly between 0 (lost) and 1 (won), where a draw is 0.5.
    ///
    /// The search starts from the actions that raise this most, so each step of a plan should raise it a little:
    /// reward nearness to a goal as well as the goal. It is called after every action tried, in the middle of turns
    /// too, so it should cost about as much as an action does. [`Game::status`] decides finished games.
    fn evaluate(&self, at: &Self::Position, side: Side) -> f32;

    /// Whether `action` only declines to do more, as `/end` does. A pass is taken to be worth the position as it
    /// stands, whatever follows it, so that the computer never puts off the enemy's turn with idle orders.
    fn is_pass(&self, action: Self::Action) -> bool;

    /// Fills `into`, which is empty, with the legal actions worth a thought: at least one, the likeliest first.
    /// While the tree search weighs an action, each reaction to it is taken to be the first one listed.
    fn candidates(&self, at: &Self::Position, seat: Seat, into: &mut Vec<Self::Action>) {
        self.legal(at, seat, into);
    }

    fn effort(&self) -> Effort {
        Effort::USUAL
    }

    /// The exact odds of a legal action, if it is an attack.
    fn odds(&self, _at: &Self::Position, _seat: Seat, _action: Self::Action) -> Option<Odds> {
        None
    }

    /// The iterations that `normal` spends. They are set so that it scores under 35% against `hard`.
    #[doc(hidden)]
    fn normal_iterations(&self) -> u32 {
        self.effort().iterations / 6
    }

    /// `easy` overlooks an order on a die of this or less. It is set so that `normal` scores about 70% against `easy`.
    #[doc(hidden)]
    fn overlooks_on(&self) -> u8 {
        2
    }

    /// The candidates that `easy` thinks of.
    #[doc(hidden)]
    fn beginners_candidates(&self, at: &Self::Position, seat: Seat, into: &mut Vec<Self::Action>) {
        self.candidates(at, seat, into);
    }

    /// The order to give in place of the one that a search chose. It is for what players care about and the result does
    /// not count, so it must be a candidate that scores as well.
    #[doc(hidden)]
    fn amended(&self, _at: &Self::Position, chosen: Self::Action) -> Self::Action {
        chosen
    }

    /// The same order for a whole group, if this one moves only part of it.
    #[doc(hidden)]
    fn whole_of(&self, _at: &Self::Position, _action: Self::Action) -> Option<Self::Action> {
        None
    }

    /// One legal order that does the work of `first` and of a later order of the same turn, if there is one.
    #[doc(hidden)]
    fn joined(&self, _at: &Self::Position, _first: Self::Action, _later: Self::Action) -> Option<Self::Action> {
        None
    }

    /// The game's learned value, if it has one and this scenario is like those that it was trained on.
    #[doc(hidden)]
    fn trained(&self) -> Option<Trained<'static>> {
        None
    }

    /// Each side's expected score in an unfinished game, for where no net gives it. They add up to 1.
    #[doc(hidden)]
    fn fitted_chances(&self, _at: &Self::Position) -> Option<Vec<f32>> {
        None
    }

    /// Whether the learned value weighs an action by the best answer to the reaction that it brings, and not by the
    /// first. Every such answer must end the reaction, and roll no dice.
    #[doc(hidden)]
    fn weighs_answers(&self) -> bool {
        false
    }

    /// The same game with better candidates, which `hard` searches where it has no learned value.
    #[doc(hidden)]
    fn tuned(&self) -> Option<Self> {
        None
    }

    /// For a game in which more search is no stronger, how `easy` and `normal` use the learned value instead.
    #[doc(hidden)]
    fn hand_shares(&self) -> Option<HandShares> {
        None
    }

    /// The decisions that the learned value is trained on, and that `hard` makes with it.
    #[doc(hidden)]
    fn model(&self) -> impl Model<Game = Self> {
        AsPlayed(self)
    }

    /// Describes an unfinished position for the learned value. No feature may depend on one board.
    #[doc(hidden)]
    fn features(&self, at: &Self::Position, into: &mut Features) {
        into.begin(Side(0), self.evaluate(at, Side(0)));
    }

    /// Appends the actions that a learned value may weigh for a decision, though they are too many to look ahead with.
    #[doc(hidden)]
    fn further_candidates(&self, _at: &Self::Position, _seat: Seat, _into: &mut Vec<Self::Action>) {}
}

/// A net, and how much `hard` does with it for one decision.
#[derive(Clone, Copy, Debug)]
pub struct Trained<'a> {
    pub net: &'a Net,
    /// The net that the first side, and then any other, goes by when it counts on mistakes.
    pub sparred: [&'a Net; 2],
    /// The positions that its search judges.
    pub evaluations: u32,
    /// How many turns a rollout plays through, the present one included.
    pub turns: u8,
    /// Whether it counts on the opponent's mistakes, which only a net that has sparred can.
    pub expects_mistakes: bool,
    /// The share of a position's value that is the hand-written evaluation's.
    pub hand_share: f32,
    /// Whether it weighs only the most obvious orders, in a game that tells those from the rest.
    pub keeps_to_the_obvious: bool,
}

impl<'a> Trained<'a> {
    /// A little of the hand-written evaluation settles the choice between orders that the net cannot tell apart.
    pub fn new(net: &'a Net, evaluations: u32, turns: u8) -> Self {
        Self {
            net,
            sparred: [net; 2],
            evaluations,
            turns,
            expects_mistakes: false,
            hand_share: 0.03,
            keeps_to_the_obvious: false,
        }
    }

    /// The same with one net in place of all of its own.
    pub fn with_net(self, net: &'a Net) -> Self {
        Self { net, sparred: [net; 2], ..self }
    }

    /// How `side` judges a position.
    pub(crate) fn evaluator(&self, side: Side) -> ByNet<'a> {
        let is_first = side == Side(0);
        let evaluator = match self.expects_mistakes {
            // Among three or more, any other side stands for them all.
            true => ByNet::new(self.sparred[usize::from(!is_first)]).with_weaker(Some(Side(is_first.into()))),
            false => ByNet::new(self.net),
        };
        evaluator.with_hand_share(self.hand_share)
    }

    /// The same, counting on no mistakes. Advice and reviews must hold against any opponent.
    pub fn between_equals(self) -> Self {
        Self { expects_mistakes: false, ..self }
    }
}

/// The [`Trained::hand_share`] of the lower levels, which look no further than the next order.
#[derive(Clone, Copy, Debug)]
pub struct HandShares {
    /// Above 1, it favours the orders that look good by rules of thumb and that the net knows are not.
    pub easy: f32,
    pub normal: f32,
}

/// How much the search does for one decision. Change a field or two with `..Effort::USUAL`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Effort {
    /// The iterations that `hard` spends, each one action tried; `normal` spends a share. Lower it in step with the
    /// cost of an action and its evaluation.
    pub iterations: u32,
    /// How many turns it looks through, the present one included. Raise it above 1 only if every action uses something
    /// up: given a free one, the search would take it for ever to keep the enemy's turn out of sight.
    pub turns: u8,
    /// The most candidates weighed at a position that it looks ahead to. Of a longer list it takes the passes, half
    /// this many from the top and the rest at random. The decision itself weighs every candidate.
    pub breadth: u16,
}

impl Effort {
    /// For a game whose actions take about a microsecond.
    pub const USUAL: Self = Self { iterations: 36_000, turns: 1, breadth: 64 };
}
