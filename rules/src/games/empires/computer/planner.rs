//! What the rules of thumb work with.

use crate::game::Side;
use crate::games::empires::action::Action;
use crate::games::empires::board::nations::Player;
use crate::games::empires::game::Empires;
use crate::games::empires::position::Position;

/// The side to act, thinking.
#[derive(Clone, Copy)]
pub(super) struct Planner<'a> {
    pub game: &'a Empires,
    pub at: &'a Position,
    pub side: Side,
    pub player: &'a Player,
    /// Whether it makes the mistakes of `easy`.
    pub is_beginner: bool,
}

impl<'a> Planner<'a> {
    pub fn new(game: &'a Empires, at: &'a Position, side: Side) -> Self {
        Self { game, at, side, player: &game.players[side], is_beginner: false }
    }

    pub fn legal(&self, action: Action) -> Option<Action> {
        self.game.allows(self.at, action).then_some(action)
    }

    pub fn others(&self) -> impl Iterator<Item = Side> {
        self.game.players.ids().filter(|&other| other != self.side)
    }

    pub fn is_at_war(&self) -> bool {
        self.game.enemies(self.at, self.side).next().is_some()
    }

    /// The turns after this one.
    pub fn turns_left(&self) -> u16 {
        self.game.turns - self.at.round
    }
}
