//! The rulebook's numbers for the rules that can refuse an order.

pub const TRADE_WAR: u8 = 1;
pub const WAR_OF_1812: u8 = 2;
pub const TURN: u8 = 4;
pub const EVENTS: u8 = 5;
pub const STANDING_ORDERS: u8 = 6;
pub const SAILING: u8 = 7;
pub const MISSIONS: u8 = 9;
pub const SHUT_BOXES: u8 = 10;
pub const HOME_WATERS: u8 = 11;
pub const DAMAGE: u8 = 17;
pub const BUILDING: u8 = 19;
pub const ARRIVAL: u8 = 20;
pub const FORMATIONS: u8 = 21;
pub const COLONIES: u8 = 23;
pub const MARCHING: u8 = 24;
pub const CARRYING: u8 = 25;
pub const DEPOTS: u8 = 26;
pub const LEADERS: u8 = 27;
pub const GUARDS: u8 = 30;
pub const DOMINANCE: u8 = 32;
pub const WAR: u8 = 35;
pub const PEACE: u8 = 36;
pub const MINORS: u8 = 37;
