//! What the header says.

use privateer_rules::Game;
use privateer_rules::baltimore_clipper::{BaltimoreClipper, Phase, Position};

use super::colours;
use crate::paint::header::Header;

pub fn of(game: &BaltimoreClipper, at: &Position) -> Header {
    let (nation, verb) = match at.phase {
        Phase::Placing(_) => (at.active, "to place"),
        Phase::Rolling => (at.active, "to roll"),
        Phase::Moving { .. } => (at.active, "to sail"),
        Phase::Over(ending) => (ending.winner(), "win"),
    };
    let detail = match at.phase {
        Phase::Placing(ship) | Phase::Moving { ship, .. } => format!("choose a marked square for the {}", ship.name()),
        Phase::Rolling => format!("the convoy escapes after round {}", game.rounds()),
        Phase::Over(ending) => ending.how().to_owned(),
    };
    let (caption, value) = match at.phase {
        Phase::Placing(ship) => ("To place", ship.name().to_owned()),
        Phase::Rolling => ("Squares", "?".to_owned()),
        Phase::Moving { distance, .. } => ("Squares", distance.to_string()),
        Phase::Over(ending) => {
            ending.loss().map_or(("Convoy", "safe".to_owned()), |(ship, fate)| (ship.name(), fate.name().to_owned()))
        }
    };
    Header {
        colour: colours::of_nation(nation),
        headline: format!("{} {verb}", nation.name()),
        detail: format!("{}: {detail}", game.name()),
        facts: vec![("Round".to_owned(), format!("{}/{}", at.round, game.rounds())), (caption.to_owned(), value)],
    }
}
