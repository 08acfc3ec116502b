//! What never changes under the two charts. Each is drawn once for a scenario and a height.

pub mod coast;
pub mod land;
pub mod sea;
