//! The numbers of the rules that no scenario changes.

pub const MOST_SIDES: usize = 4;
pub const MOST_PROVINCES: usize = 32;
/// The privateers that a side may have afloat and building (rule 19).
pub const MOST_PRIVATEERS: usize = 6;
/// The boxes in a move (rule 7).
pub const SAILING_RANGE: u8 = 3;
/// The fewest ships that a transfer may leave in a fleet (rule 21).
pub const SMALLEST_FLEET: u16 = 3;
/// The most that one order sends to a colony, which keeps its menu to one page (rule 23).
pub const LARGEST_GIFT: u8 = 40;
/// What a depot costs to place (rule 26).
pub const DEPOT_PRICE: u16 = 1;
/// The political points that a declaration costs (rule 35).
pub const PRICE_OF_WAR: i8 = 3;
/// The turns for which a peace binds, and the turns of war after which one may be imposed (rule 36).
pub const TRUCE_TURNS: u16 = 6;
pub const TURNS_BEFORE_IMPOSING: u16 = 8;
/// What each try at a minor state costs (rule 37).
pub const COURTING_PRICE: u16 = 5;

/// The most turns that a power misses when it carries on (rule 38), and when it has nothing to decide (rule 39).
pub const TURNS_CARRIED_ON: u16 = 8;
pub const TURNS_IDLE: u16 = 3;
/// The money that buys any one unit, so that a power that has it and buys nothing is not saving up (rule 39).
pub const NOT_SAVING: u16 = 15;

/// The glory for each enemy ship disabled or sunk (rule 1).
pub const GLORY_OF_A_HIT: u16 = 10;
/// The trade that a blockade destroys (rule 15).
pub const BLOCKADE_TOLL: u16 = 2;
/// The trade lost in a quarter that costs a political point (rule 33).
pub const PENALISED_TRADE_LOSS: u16 = 10;
