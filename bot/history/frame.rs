//! What one map shows.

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
    pub(super) fn new(game: &Game, state: State, steps: &[Step]) -> Result<Self> {
        let events = events_in_force(game, steps)?;
        let players = game.scenario.lineup().all_seats().iter().map(|seat| players_of(game, seat)).collect();
        Ok(Self { state, events, players })
    }

    /// A position that a scenario could begin with.
    pub fn opening(scenario: &Scenario) -> Self {
        Self { state: scenario.start(&mut Seeded::new(0)).0, events: Vec::new(), players: Vec::new() }
    }
}

/// The events of those steps that were not undone.
pub(super) fn events_in_force(game: &Game, steps: &[Step]) -> Result<Vec<Event>> {
    let mut events = Vec::new();
    for step in steps.iter().filter(|step| !step.undone) {
        events.extend(game.scenario.restore_events(&step.events)?);
    }
    Ok(events)
}

fn players_of(game: &Game, seat: Seat) -> String {
    let seat_state = game.seat_state(seat);
    let people = seat_state.players.iter().filter_map(|&participant| game.person(participant));
    let names = people.map(|person| person.name.as_str()).chain(seat_state.computer.map(|_| "Computer"));
    names.collect::<Vec<_>>().join(", ")
}
