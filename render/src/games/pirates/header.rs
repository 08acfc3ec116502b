//! What the header says.

use privateer_rules::Game;
use privateer_rules::pirates::{Flag, Phase, Pirates, Position};

use super::colours::{self, BROWN};
use crate::paint::header::Header;

pub fn header(game: &Pirates, at: &Position) -> Header {
    let (mut flag, side) = (Some(at.decider()), at.decider().name());
    let (headline, detail) = match at.phase {
        Phase::ChoosingFleets => {
            (format!("{side} to pick a fleet"), format!("{}: {} sails first", game.name(), at.first.name()))
        }
        Phase::Ordering => (format!("{side} to act"), game.name().to_owned()),
        Phase::ReturnFire { attacker, target, .. } => {
            (format!("{side} may return fire"), format!("{target} at {attacker}"))
        }
        Phase::Spoils { winner, loser } => (format!("{side} takes spoils"), format!("{winner} has beaten {loser}")),
        Phase::FreeMove { ship } => (format!("{side} has a free move"), format!("{ship} may slip away")),
        Phase::Over(ending) => {
            flag = at.leader();
            let result = flag.map_or_else(|| "A draw".to_owned(), |winner| format!("{} wins", winner.name()));
            (result, format!("{}: {}", game.name(), ending.how()))
        }
    };
    Header { colour: flag.map_or(BROWN, colours::of), headline, detail, facts: facts(game, at) }
}

pub fn facts(game: &Pirates, at: &Position) -> Vec<(String, String)> {
    let gold = |flag: Flag| (format!("{}’s gold", flag.name()), format!("{}/{}", at.gold(flag), game.gold_to_win()));
    let round = ("Round".to_owned(), format!("{}/{}", at.round, game.rounds()));
    [round].into_iter().chain(Flag::ALL.map(gold)).collect()
}
