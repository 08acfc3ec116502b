//! What a scenario fixes: the areas, the kinds of piece, and the game's own struct.

mod areas;
mod distances;
mod game;
mod pieces;

pub use areas::{Area, AreaId, Board, Edge, Terrain};
pub use distances::{Distances, NO_WAY, Routes};
pub use game::{PrivateersWar, Sloop};
pub use pieces::{Force, Party, Place, Reinforcement, SAILING_CREW, VesselId, is_default};
