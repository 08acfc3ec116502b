//! Reading and validating a scenario file. `docs/games/land-on-fire.md` explains each key.

mod decks;
mod fields;
pub(super) mod file;
mod forces;
mod map;
mod warnings;
