//! Writing an export.

use serde_json::Map;

use super::format::{Export, Player};
use crate::error::Result;
use crate::history::History;
use crate::record::{FORMAT, Person, Step};

/// A game as the JSON text of an export.
pub fn export_json(history: &History) -> Result<String> {
    let game = &history.game;
    let step = |step: &Step| {
        let mut contents: Map<_, _> = serde_json::from_value(step.contents()?)?;
        contents.insert("hash".to_owned(), step.hash.clone().into());
        Ok(contents)
    };
    let player = |person: &Person| {
        let seats = game.seats_of(person.participant).iter().map(|seat| game.scenario.lineup().seat(seat).id.clone());
        Player { participant: person.participant, name: person.name.clone(), seats: seats.collect() }
    };
    let took_part = |player: &Player| {
        !player.seats.is_empty() || history.steps.iter().any(|step| step.by == Some(player.participant))
    };
    let export = Export {
        format: FORMAT,
        game: game.scenario.title().id.to_owned(),
        scenario: game.scenario.text().to_owned(),
        seed_sha256: game.seed.hash(),
        seed: game.revealed_seed(),
        last_hash: game.last_hash.clone(),
        players: game.people.iter().map(player).filter(took_part).collect(),
        steps: history.steps.iter().map(step).collect::<anyhow::Result<_>>()?,
    };
    Ok(serde_json::to_string(&export).map_err(anyhow::Error::from)?)
}
