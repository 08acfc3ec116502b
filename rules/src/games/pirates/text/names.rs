//! Names and phrases that orders, menus and the story share.

use std::fmt;

use crate::games::pirates::action::{Load, Spoils};
use crate::games::pirates::board::cargo::{Cargo, Crew, Item, Role};
use crate::games::pirates::board::flag::Flag;
use crate::games::pirates::board::hex::{Facing, Hex, NotAHex, Pose};
use crate::games::pirates::board::roster::{Cannon, Keyword, Nation, Range, ShipId};
use crate::games::pirates::position::{Ending, Phase, Position};
use crate::kit::text::{all, quote};

pub(crate) const REACTIONS: &str = "return fire";
/// What orders call the best coins that fit.
const GOLD: &str = "gold";

/// "G6 facing SE".
pub(crate) fn pose_words(pose: Pose) -> String {
    format!("{} facing {}", pose.hex, pose.facing.name())
}

/// "4 hexes NE".
pub(crate) fn offset_words(from: Hex, to: Hex) -> String {
    format!("{} {}", hexes(from.distance(to)), from.bearing(to).name())
}

pub(crate) fn hexes(number: u8) -> String {
    format!("{number} {}", if number == 1 { "hex" } else { "hexes" })
}

/// "Captain" if `own` hired him, and otherwise "Blue Captain".
pub(crate) fn crew_name(crew: Crew, own: Flag) -> String {
    let role = crew.role.name();
    if crew.hired_by == own { role.to_owned() } else { format!("{} {role}", crew.hired_by.name()) }
}

/// As an order names it: a coin by its worth.
pub(crate) fn item_name(item: Item, own: Flag) -> String {
    match item {
        Item::Coin(coin) => coin.gold().to_string(),
        Item::Crew(crew) => crew_name(crew, own),
    }
}

/// "7 gold (4+2+1) and the Captain".
pub(crate) fn cargo_words(cargo: Cargo, own: Flag) -> String {
    let coins: Vec<_> = cargo.coins().map(|coin| coin.gold().to_string()).collect();
    let gold = match coins.len() {
        0 => None,
        1 => Some(format!("{} gold", cargo.gold())),
        _ => Some(format!("{} gold ({})", cargo.gold(), coins.join("+"))),
    };
    let crew = cargo.crew().map(|crew| format!("the {}", crew_name(crew, own)));
    if cargo.is_empty() { "nothing".to_owned() } else { all(&gold.into_iter().chain(crew).collect::<Vec<_>>()) }
}

/// "3+L 4+S".
pub(crate) fn cannon_words(cannons: impl Iterator<Item = Cannon>) -> String {
    cannons.map(|cannon| cannon.to_string()).collect::<Vec<_>>().join(" ")
}

pub(crate) fn ship_names(ships: &[ShipId]) -> String {
    all(&ships.iter().map(|ship| ship.name()).collect::<Vec<_>>())
}

pub(crate) fn load_name(load: Load, own: Flag) -> String {
    match load {
        Load::Gold => GOLD.to_owned(),
        Load::One(item) => item_name(item, own),
    }
}

/// The crew are named as the loser knows them.
pub(crate) fn spoils_name(at: &Position, spoils: Spoils) -> String {
    match (spoils, at.phase) {
        (Spoils::BestCoin, _) => GOLD.to_owned(),
        (Spoils::Crew(crew), Phase::Spoils { loser, .. }) => crew_name(crew, at[loser].owner),
        (Spoils::Crew(crew), _) => crew_name(crew, at.active.enemy()),
    }
}

impl Flag {
    pub fn name(self) -> &'static str {
        ["Red", "Blue"][self as usize]
    }
}

impl Facing {
    pub fn word(self) -> &'static str {
        ["north", "north-east", "south-east", "south", "south-west", "north-west"][self as usize]
    }
}

impl Nation {
    pub fn name(self) -> &'static str {
        ["British", "French", "Spanish", "Dutch"][self as usize]
    }
}

impl Role {
    pub fn name(self) -> &'static str {
        ["Captain", "Helmsman", "Explorer", "Shipwright", "Musketeer", "Cannoneer", "Oarsman"][self as usize]
    }

    /// In a few words, for a menu or a picture.
    pub fn ability(self) -> &'static str {
        match self {
            Self::Captain => "fires and replies",
            Self::Helmsman => "2 more hexes",
            Self::Explorer => "dock and explore",
            Self::Shipwright => "repair anywhere",
            Self::Musketeer => "one more die",
            Self::Cannoneer => "rerolls a miss",
            Self::Oarsman => "rows a derelict",
        }
    }

    pub(crate) fn description(self) -> &'static str {
        match self {
            Self::Captain => "A Captain lets a ship both fire and fire back in one round.",
            Self::Helmsman => "A Helmsman adds 2 hexes to every move.",
            Self::Explorer => "An Explorer digs and loads in the turn that a ship docks.",
            Self::Shipwright => "A Shipwright repairs masts away from home.",
            Self::Musketeer => "A Musketeer adds a 4+ die at short range.",
            Self::Cannoneer => "A Cannoneer rolls one miss again each round.",
            Self::Oarsman => "An Oarsman rows a ship with no mast 2 hexes a turn.",
        }
    }
}

impl Keyword {
    pub fn name(self) -> &'static str {
        ["galley", "schooner", "dock-and-move", "shoot-and-move"][self as usize]
    }
}

impl Ending {
    /// Results are stored and grouped by these words.
    pub fn how(self) -> &'static str {
        ["enough gold", "all gold home", "fleet crippled", "last round"][self as usize]
    }
}

impl fmt::Display for Cannon {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}+{}", self.needs(), if self.range == Range::Long { 'L' } else { 'S' })
    }
}

impl fmt::Display for NotAHex {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} is not a hex. Give a column's letter (there is no I) and a row's number, as G7.", quote(&self.0))
    }
}

impl std::error::Error for NotAHex {}
