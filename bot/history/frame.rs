//! What one map shows.

use anyhow::Context;
use privateer_rules::dice::Seeded;
use privateer_rules::{Event, Scenario, State};

use crate::error::Result;
use crate::record::{Game, Step};

/// A position, with the events that led up to it.
#[derive(Clone)]
pub struct Frame {
    pub state: State,
    pub events: Vec<Event>,
}

impl Frame {
    /// The position after some steps, with the events of those that were not undone.
    pub fn after(game: &Game, steps: &[Step]) -> Result<Self> {
        let state = game.scenario.restore(&steps.last().context("a frame needs a step")?.position)?;
        let mut events = Vec::new();
        for step in steps.iter().filter(|step| !step.undone) {
            events.extend(game.scenario.restore_events(&step.events)?);
        }
        Ok(Self { state, events })
    }

    /// A position that a scenario could begin with.
    pub fn opening(scenario: &Scenario) -> Self {
        Self { state: scenario.start(&mut Seeded::new(0)).0, events: Vec::new() }
    }
}
