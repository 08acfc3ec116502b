//! The numbers that the computer plays by. Worth is counted in gold.

/// An evaluation costs far more here than in a game of counters.
pub(crate) const ITERATIONS: u32 = 1200;

/// The lead, in gold, at which a side is rated to win about 85% of the time.
pub(super) const CLEAR_LEAD: f32 = 12.0;

/// What a ship is worth beyond her present voyage while all the gold is still to be won: her hull, each mast, and
/// each point of crew.
pub(super) const HULL: f32 = 1.5;
pub(super) const MAST: f32 = 0.9;
pub(super) const CREW_POINT: f32 = 0.2;
/// The share of those that is left when nearly all the gold is home.
pub(super) const LEAST_STAKES: f32 = 0.3;
/// The share of her hull's worth that a derelict keeps, if she can repair and if she cannot.
pub(super) const MENDABLE: f32 = 0.7;
pub(super) const WRECKED: f32 = 0.2;
/// The share of a sunk ship's gold by which the side that is dealt to first comes out ahead.
pub(super) const FIRST_PICK: f32 = 0.25;
/// What is at stake in a shot that would end the game.
pub(super) const WHOLE_GAME: f32 = 10.0;
/// The weight of the harm that the enemy can do in its coming turn, and of the harm that we might do after that.
pub(super) const THREAT: f32 = 0.2;
pub(super) const HUNT: f32 = 0.12;
/// What is left of a threat, and of a hunt, for each hex that the target is out of reach.
pub(super) const THREAT_FADE: f32 = 0.35;
pub(super) const HUNT_FADE: f32 = 0.88;

/// What is left of gold's worth for each turn until it is home.
pub(super) const DISCOUNT_A_TURN: f32 = 0.82;
/// The worth of gold aboard, and of gold yet to be loaded, where gold at home is 1.
pub(super) const ABOARD: f32 = 0.95;
pub(super) const ASHORE: f32 = 0.85;
/// The worth, in gold, of getting a derelict home.
pub(super) const REFIT: f32 = 1.5;
/// The four coins of an unexplored island from the best down, as multiples of the bag's mean.
pub(super) const LIKELY_FIND: [f32; 4] = [1.6, 1.1, 0.7, 0.6];
