//! All of a scenario's map that never changes.

pub mod borders;
mod chart;
mod frame;
mod ground;
mod names;
mod room;
mod scenery;

pub use chart::Chart;
pub use ground::{HATCH_WIDTH, paint_beach};
