//! Phrases that orders, menus and the story share.

use super::{Cannon, Cargo, Crew, Flag, Hex, Item, Pose};
use crate::kit::text::all;

/// "G6 facing SE".
pub(super) fn pose_words(pose: Pose) -> String {
    format!("{} facing {}", pose.hex, pose.facing.name())
}

/// "4 hexes NE".
pub(super) fn offset_words(from: Hex, to: Hex) -> String {
    format!("{} {}", hexes(from.distance(to)), from.bearing(to).name())
}

pub(super) fn hexes(number: u8) -> String {
    format!("{number} {}", if number == 1 { "hex" } else { "hexes" })
}

/// "Captain" if `own` hired him, and otherwise "Blue Captain".
pub(super) fn crew_name(crew: Crew, own: Flag) -> String {
    let role = crew.role.name();
    if crew.hired_by == own { role.to_owned() } else { format!("{} {role}", crew.hired_by.name()) }
}

/// As an order names it: a coin by its worth.
pub(super) fn item_name(item: Item, own: Flag) -> String {
    match item {
        Item::Coin(coin) => coin.gold().to_string(),
        Item::Crew(crew) => crew_name(crew, own),
    }
}

/// "7 gold (4+2+1) and the Captain".
pub(super) fn cargo_words(cargo: Cargo, own: Flag) -> String {
    let coins: Vec<_> = cargo.coins().map(|coin| coin.gold().to_string()).collect();
    let gold = match coins.len() {
        0 => None,
        1 => Some(format!("{} gold", cargo.gold())),
        _ => Some(format!("{} gold ({})", cargo.gold(), coins.join("+"))),
    };
    let crew = cargo.crew().map(|crew| format!("the {}", crew_name(crew, own)));
    if cargo.is_empty() { "nothing".to_owned() } else { all(&gold.into_iter().chain(crew).collect::<Vec<_>>()) }
}

/// "2L 3S".
pub(super) fn cannon_words(cannons: impl Iterator<Item = Cannon>) -> String {
    cannons.map(|cannon| cannon.to_string()).collect::<Vec<_>>().join(" ")
}
