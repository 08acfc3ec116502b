//! The numbers in the evaluation.

/// The share of a threat that remains if its victim has a move in which to get out of the way.
pub const THREAT_AFTER_EVASION: f64 = 0.3;
/// The Clipper's prospects beside the Merchant, with time in hand, both warships whole and no threat on the board.
pub const BEST_QUIET_PROSPECTS: f64 = 0.6;
/// The squares between Clipper and Merchant that halve those prospects.
pub const HALVING_DISTANCE: f64 = 14.0;
/// The moves left to the Clipper that halve them.
pub const HALVING_MOVES: f64 = 2.0;
/// The share of them that she loses with all of her segments.
pub const DAMAGE_COST: f64 = 0.3;
/// An unfinished game is never quite won or lost.
pub const DOUBT: f64 = 0.01;
