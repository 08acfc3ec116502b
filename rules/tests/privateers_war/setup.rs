//! A small board to set positions on.

use privateer_rules::Scenario;
use privateer_rules::privateers_war::{PrivateersWar, TITLE};

use crate::harness::TestGame;

pub type Raid = TestGame<PrivateersWar>;

/// Town, Beach, Fort and Cove touch no edge. Beaches join Bay to Beach and to
/// North, and Cove to South. The battery covers Cove.
const BOARD: &str = r#"
game = "privateers-war"
name = "Puzzle"
rounds = 3
map = """
WNNN112
WTBB112
WTFF442
WSSSSS3
"""
beaches = [["Bay", "Beach"], ["Bay", "North"], ["Cove", "South"]]
"#;

const AREAS: [(char, &str, &str); 10] = [
    ('W', "Woods", "woods"),
    ('N', "North", "open"),
    ('T', "Town", "town"),
    ('B', "Beach", "open"),
    ('F', "Fort", "blockhouse"),
    ('S', "South", "open"),
    ('1', "Bay", "sea"),
    ('2', "Offing", "sea"),
    ('3', "Deep", "sea"),
    ('4', "Cove", "sea"),
];

/// Random play on the built-in boards seldom gets ashore, so these forces start in the thick of it.
pub const CROWDED: &str = "Beach: privateers = 7, civilians = 1; Town: loyalists = 2, highlanders = 2, loot = 2, civilians = 2; \
    Fort: loyalists = 1; Woods: privateers = 5, loot = 3; Hero: crew = 5, at = 'Bay', loot = 2; \
    Swallow: crew = 3, at = 'Offing'";

/// `forces` is `Name: key = value, …; …` for areas and sloops. Unless it gives a sloop, Hero lies in Deep with a
/// crew so large that no test ends by losses.
pub fn scenario_text(forces: &str) -> String {
    let given: Vec<_> = forces.split(';').filter_map(|part| part.trim().split_once(':')).collect();
    let sloops = given.iter().filter(|(name, _)| ["Hero", "Swallow"].contains(name));
    let mut sloops: Vec<_> = sloops.map(|(name, keys)| format!("{{ name = '{name}', {keys} }}")).collect();
    if sloops.is_empty() {
        sloops.push("{ name = 'Hero', crew = 40, at = 'Deep' }".to_owned());
    }
    let areas = AREAS.map(|(key, name, terrain)| {
        let keys: String = given.iter().filter(|(area, _)| *area == name).map(|(_, keys)| format!(",{keys}")).collect();
        format!("{key} = {{ name = '{name}', terrain = '{terrain}'{keys} }}\n")
    });
    format!("{BOARD}sloops = [{}]\n[areas]\n{}", sloops.join(", "), areas.concat())
}

pub fn scenario(forces: &str) -> Scenario {
    TITLE.load(&scenario_text(forces)).unwrap()
}

pub fn opening(forces: &str) -> Raid {
    Raid::start(&scenario(forces), &[])
}

/// The Privateers' first turn, with 6 activations.
pub fn privateers(forces: &str) -> Raid {
    opening(forces).then("activate [6]")
}

/// The Loyalists' first turn, with 6 activations.
pub fn loyalists(forces: &str) -> Raid {
    privateers(forces).then("end; activate [6]")
}

/// The Privateers' second turn, with the Highlanders' boat in Offing.
pub fn with_boat(forces: &str) -> Raid {
    let forces = format!("{forces}; Woods: privateers = 30; South: civilians = 1");
    loyalists(&forces).then("reinforce unit:highlanders to:Offing; end; activate [6]")
}

/// The Loyalists' second turn, with their boat in Offing.
pub fn boat_to_move(forces: &str) -> Raid {
    with_boat(forces).then("end; activate [5]")
}
