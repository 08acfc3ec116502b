//! The five games. Each has the same files: see `docs/adding-a-game.md`.

pub mod baltimore_clipper;
pub mod empires;
pub mod land_on_fire;
pub mod pirates;
pub mod privateers_war;
