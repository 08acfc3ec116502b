//! What the header says.

use privateer_rules::Game;
use privateer_rules::privateers_war::{Berth, Force, Phase, Position, PrivateersWar, Retreat, VesselId, WINNING_SCORE};

use super::colours::{self, TIMBER};
use crate::paint::header::Header;

pub fn of(game: &PrivateersWar, at: &Position) -> Header {
    let side = at.decider().name();
    let (force, headline, detail) = match at.phase {
        Phase::Over(ending) => {
            let won = game.status(at).outcome().and_then(|outcome| outcome.winner);
            let winner = [Force::Privateers, Force::Loyalists].into_iter().find(|force| Some(force.side()) == won);
            let headline = winner.map_or_else(|| "A draw".to_owned(), |force| format!("{} win", force.name()));
            (winner, headline, format!("{}: {}", game.name(), ending.how()))
        }
        Phase::Retreating(retreat) => {
            let detail = match retreat {
                Retreat::Vessel(vessel) => format!("{} is hit", game.vessel_name(vessel)),
                Retreat::Figures { from, party, .. } => {
                    let count = party.strength(at.decider());
                    format!(
                        "{count} {} must leave {}",
                        if count == 1 { "figure" } else { "figures" },
                        game.place_name(from)
                    )
                }
            };
            (Some(at.decider()), format!("{side} to retreat"), detail)
        }
        _ => (Some(at.decider()), format!("{side} to act"), game.name().to_owned()),
    };

    let mut facts = vec![("Round".to_owned(), format!("{}/{}", at.round, game.rounds()))];
    match at.phase {
        Phase::Activating => facts.push(("Activations".to_owned(), "roll".to_owned())),
        Phase::Ordering | Phase::Retreating(_) => facts.push(("Activations".to_owned(), at.activations.to_string())),
        Phase::Placing | Phase::Over(_) => {}
    }
    facts.push((format!("Score, {WINNING_SCORE} wins"), at.score().to_string().replace('-', "−")));
    let carried: u8 = game.board().areas().map(|(area, _)| at.carried_loot(area)).sum();
    if carried > 0 && !matches!(at.phase, Phase::Over(_)) {
        facts.push(("Carried".to_owned(), carried.to_string()));
    }
    facts.push(("Crew lost".to_owned(), format!("{}/{}", at.privateers_lost(), game.loss_limit())));
    facts.extend(VesselId::SLOOPS.into_iter().filter_map(|sloop| {
        let fate = match at[sloop].berth {
            Berth::Unplaced => "to place",
            Berth::Safe => "safe",
            Berth::Lost => "lost",
            Berth::Absent | Berth::At(_) => return None,
        };
        Some((game.vessel_name(sloop).to_owned(), fate.to_owned()))
    }));
    Header { colour: force.map_or(TIMBER, colours::of), headline, detail, facts }
}
