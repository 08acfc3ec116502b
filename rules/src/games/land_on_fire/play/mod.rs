//! Carrying out the rules, with a file for each chapter of the rulebook that has code:
//!
//! 1. [`winning_and_losing`], rules 1 and 2
//! 2. [`setting_up`], rules 3 and 4
//! 3. [`generals_turn`], rules 5 to 8
//! 4. [`actions`], rules 9 to 18
//! 5. [`dispatch`], rules 19 to 24
//! 6. [`rebels`], rules 25 to 31
//! 7. [`decks`], rules 32 to 34
//! 8. [`tables`], rules 38 to 40
//!
//! The leaders and difficulties of rules 35 to 37 are numbers in the scenario files.

mod actions;
mod decks;
mod dispatch;
pub(super) mod generals_turn;
mod rebels;
mod setting_up;
mod tables;
mod winning_and_losing;
