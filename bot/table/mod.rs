//! One game's life, from its lobby to its end.
//!
//! A front calls a method of [`Table`]. That begins a `GameTransaction`, changes the game, and commits the change
//! together with the posts that tell of it. Each file adds the methods for one subject.

mod arranged;
mod banks;
mod clock;
mod computer;
mod ending;
mod handle;
mod hints;
mod holidays;
mod lobby;
mod next_game;
mod offers;
mod orders;
mod pause;
mod plans;
mod quotas;
mod rematch;
mod resign;
mod rewind;
mod seating;
mod standing;
mod substitutes;
mod telling;
mod timers;
mod transaction;
mod turn;
mod undo;

pub use arranged::ArrangedGame;
pub use handle::Table;
pub use lobby::NewGame;
pub use next_game::NextGame;
pub use offers::Agreement;
pub use orders::Played;
pub use substitutes::Substitute;
pub use telling::Fate;
pub use timers::LOBBY_LIFETIME;
