//! The fixed things of a scenario: its map, nations, units and numbers.

pub(super) mod chart;
pub(super) mod ids;
pub(super) mod nations;
pub(super) mod numbers;
pub(super) mod politics;
pub(super) mod units;
