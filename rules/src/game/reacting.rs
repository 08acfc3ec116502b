//! What a game offers a player who wants their reactions decided beforehand.

use super::lineup::Seat;
use super::rules::Game;

/// A game's part in standing orders. A game that never asks for a reaction keeps the defaults.
pub trait Reacting: Game {
    /// Every kind of reaction that the game asks for.
    const KINDS: &'static [Reaction] = &[];

    /// The kind that is asked for, if a seat is awaited outside its own turn.
    fn reaction(&self, _at: &Self::Position) -> Option<&'static Reaction> {
        None
    }

    /// The legal answer that one of the awaited kind's rules gives.
    fn react(&self, _at: &Self::Position, _seat: Seat, _rule: &ReactionRule) -> Option<Self::Action> {
        None
    }
}

/// A kind of decision that falls in another side's turn.
#[derive(Debug, PartialEq, Eq)]
pub struct Reaction {
    /// Players' settings and buttons hold this, so it must not change. No two games share one.
    pub id: &'static str,
    pub name: &'static str,
    /// The usual one comes first.
    pub rules: &'static [ReactionRule],
}

/// A plain way to decide a [`Reaction`].
#[derive(Debug, PartialEq, Eq)]
pub struct ReactionRule {
    /// Players' settings and buttons hold this, so it must not change.
    pub id: &'static str,
    pub name: &'static str,
}

impl Reaction {
    pub fn usual_rule(&self) -> &'static ReactionRule {
        &self.rules[0]
    }

    pub fn rule(&self, id: &str) -> Option<&'static ReactionRule> {
        self.rules.iter().find(|rule| rule.id == id)
    }
}
