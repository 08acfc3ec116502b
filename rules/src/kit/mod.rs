//! What the games share. Nothing here knows any game.

pub mod faces;
pub(crate) mod graph;
pub mod grid;
pub mod ids;
pub mod names;
pub(crate) mod scenario_file;
pub mod text;
mod toml_reader;
pub(crate) mod typography;
