//! The one way to test any game's rules: set a position, give orders with their dice, and say what must follow.
//!
//! ```ignore
//! TestGame::<PrivateersWar>::start(&scenario, &[])
//!     .play("activate [6]; move from:Beach to:Town")
//!     .has("Town", "3 privateer")
//!     .refuses("move from:Town to:Woods", 12, "has moved");
//! ```
//!
//! A game adds its own ways to lay out a position in `impl TestGame<ThatGame>`, in its `setup.rs`.

// Each game's tests are a crate of their own, and none of them needs all of this.
#![allow(dead_code, unused_imports)]

pub mod contract;
pub mod offers;
mod test_game;

pub use test_game::TestGame;
