//! The computer's numbers. Values are in dollars, which a Trade War counts alike with glory.

use serde::de::DeserializeOwned;

use crate::computer::Effort;
use crate::games::empires::offers::armies;

pub const EFFORT: Effort = Effort { iterations: 900, turns: 1, breadth: 24 };

pub const VICTORY_POINT: f32 = 6.0;
pub const POLITICAL_POINT: f32 = 12.0;
/// The goal to which a Campaign's scores are scaled.
pub const USUAL_GOAL: f32 = 700.0;
pub const TURNS_FORESEEN: u16 = 12;
pub const TRADE_THAT_GETS_THROUGH: f32 = 0.5;
/// The lead, and the gain from one quarter at sea, that take the evaluation half way to its limit.
pub const HALFWAY_LEAD: f32 = 60.0;
pub const HALFWAY_QUARTER: f32 = 80.0;

/// What a privateer, and a point of a fleet's strength, earn in a turn.
pub const PRIVATEER_TURN: f32 = 3.5;
pub const STRENGTH_TURN: f32 = 2.0;
/// The turns over which a ship is valued.
pub const TURNS_OF_SERVICE: u16 = 4;
/// The share of its value that a disabled privateer has lost, at sea and in port.
pub const DISABLED_AT_SEA: f32 = 0.7;
pub const DISABLED_IN_PORT: f32 = 0.35;
/// The chance that a stronger enemy fleet within reach comes out to fight.
pub const INTERCEPTION: f32 = 0.4;
/// What an enemy does in its own turn counts for less, as it may change its orders first.
pub const UNCERTAINTY: f32 = 0.8;
/// The cost of having yet to give the mission that a ship is assumed to take.
pub const UNGIVEN_ORDER: f32 = 0.3;
/// The least gain for which a mission is changed.
pub const WORTH_A_CHANGE: f32 = 0.2;

/// How much likelier than defeat a victory must be for an attack.
pub const ATTACK_MARGIN: f32 = 0.15;
/// The factors left to hold a province when the rest move on.
pub const GARRISON: u16 = armies::GARRISON as u16;
/// The fewest factors worth a voyage.
pub const EXPEDITION: u16 = 6;
/// How many times the enemy's weight in America is wanted before a war of conquest.
pub const SUPERIORITY: f32 = 1.25;
/// The privateers wanted before a war on the leader's trade.
pub const PRIVATEERS_FOR_A_WAR: usize = 4;
/// The lead in shares of the goal, in thousandths, that draws such a war.
pub const ALARMING_LEAD: u32 = 25;
/// The income that a power keeps free of upkeep and its policy, for building and courting.
pub const FREE_INCOME: i32 = 6;

/// Reads a file of numbers that the trainer wrote.
pub fn built_in<T: DeserializeOwned>(weights: &str) -> T {
    toml::from_str(weights).expect("the built-in weights are whole")
}
