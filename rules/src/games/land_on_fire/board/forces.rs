//! Who fights: generals, invaders and rebel factions, as a scenario describes them.

use serde::Deserialize;

use super::ids::FactionId;

/// What a scenario calls its parties. Each is a plural that can follow "the".
#[derive(Clone, Debug)]
pub struct PartyNames {
    /// The players' side: "British".
    pub government: String,
    /// The foreign armies: "French".
    pub invaders: String,
    /// Rebels and invaders together, as a winning side.
    pub enemy: String,
}

/// The colour of a counter. Whoever draws it chooses the shade.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum CounterColour {
    Black,
    Blue,
    Brown,
    Green,
    Orange,
    Pink,
    Purple,
    Red,
    White,
    Yellow,
}

#[derive(Clone, Debug)]
pub struct Faction {
    pub name: String,
    pub colour: CounterColour,
    /// The suppression roll that breaks up a band.
    pub breaks_on: u8,
    /// Who rises instead, when this faction is rolled in a major port.
    pub in_major_port: Option<FactionId>,
}

#[derive(Clone, Debug)]
pub struct General {
    pub name: String,
    pub colour: CounterColour,
    /// At full strength.
    pub regiments: u8,
    pub abilities: Abilities,
}

/// What sets a general apart (rule 35).
#[derive(Clone, Copy, Debug)]
pub struct Abilities {
    pub extra_draws: u8,
    /// Bands cause him no attrition.
    pub disciplined: bool,
    pub suppression_bonus: u8,
    /// His natural 1 at suppression raises a band.
    pub provokes: bool,
    pub pacify_discount: u8,
    pub battle_bonus: u8,
}

#[derive(Clone, Debug)]
pub struct Invader {
    pub name: String,
    pub colour: CounterColour,
    pub strength: u8,
    pub advances_on: u8,
    pub hits_on: u8,
    /// The roll on which he raises rebels.
    pub charisma: u8,
    pub faction: FactionId,
    /// The bands that one charisma roll raises.
    pub raises: u8,
}
