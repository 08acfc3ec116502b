//! What one map shows.

use anyhow::Context;
use privateer_rules::dice::Seeded;
use privateer_rules::{Event, Scenario, Seat, State};

use crate::error::Result;
use crate::record::{Game, Step};

/// A position, with the events that led up to it.
#[derive(Clone)]
pub struct Frame {
    pub state: State,
    pub events: Vec<Event>,
    /// The name of who plays each seat, or none at all before there is a game.
    pub players: Vec<String>,
}

impl Frame {
    /// The position after some steps, with the events of those that were not undone.
    pub fn after(game: &Game, steps: &[Step]) -> Result<Self> {
        let state = game.scenario.restore(&steps.last().context("a frame needs a step")?.position)?;
        let mut events = Vec::new();
        for step in steps.iter().filter(|step| !step.undone) {
            events.extend(game.scenario.restore_events(&step.events)?);
        }
        let players = game.scenario.lineup().all_seats().iter().map(|seat| players_of(game, seat)).collect();
        Ok(Self { state, events, players })
    }

    /// A position that a scenario could begin with.
    pub fn opening(scenario: &Scenario) -> Self {
        Self { state: scenario.start(&mut Seeded::new(0)).0, events: Vec::new(), players: Vec::new() }
    }
}

fn players_of(game: &Game, seat: Seat) -> String {
    let seat_state = game.seat_state(seat);
    let people = seat_state.players.iter().filter_map(|&participant| game.person(participant));
    let names = people.map(|person| person.name.as_str()).chain(seat_state.computer.map(|_| "Computer"));
    names.collect::<Vec<_>>().join(", ")
}
