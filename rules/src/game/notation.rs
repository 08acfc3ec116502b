//! Between a game's actions and written orders.

use super::lineup::Seat;
use super::order::Order;
use super::rules::Game;
use crate::errors::Misread;

/// How a game's actions are written.
pub trait Notation: Game {
    /// The full order for a legal action, its options in the sequence that menus ask for them.
    fn write(&self, at: &Self::Position, action: Self::Action) -> Order;

    /// The action that an order means, with the game's defaults filled in. It need not be legal.
    /// The order's verb and option names are the game's own; their values are as typed.
    fn read(&self, at: &Self::Position, seat: Seat, order: &Order) -> Result<Self::Action, Misread>;

    /// Labelled legal actions that a menu offers first once a player has chosen `so_far`, each in one tap.
    fn intentions(&self, _at: &Self::Position, _seat: Seat, _so_far: &Order) -> Vec<(String, Self::Action)> {
        Vec::new()
    }

    /// The seat that an order names, in a game where one player may hold several.
    fn seat_named(&self, _order: &Order) -> Option<Seat> {
        None
    }
}
