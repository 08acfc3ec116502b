//! A scenario of any game.

use std::fmt;
use std::sync::Arc;

use super::erased::AnyGame;
use super::opaque::Event;
use super::title::Title;
use crate::computer::{Level, Playout};
use crate::game::dice::Roll;
use crate::game::{Game, Lineup, Side, Weight};

/// A validated scenario of any game. Cheap to clone.
#[derive(Clone)]
pub struct Scenario {
    title: &'static Title,
    text: Arc<str>,
    pub(crate) game: Arc<dyn AnyGame>,
}

/// Stored JSON that is not what its game wrote.
#[derive(Debug, thiserror::Error)]
#[error("the stored game cannot be read: {0}")]
pub struct StoredError(#[from] serde_json::Error);

impl Scenario {
    /// The size of the largest scenario file.
    pub const MOST_BYTES: usize = 100_000;

    pub(crate) fn new(title: &'static Title, text: &str, game: Arc<dyn AnyGame>) -> Self {
        Self { title, text: text.into(), game }
    }

    pub fn title(&self) -> &'static Title {
        self.title
    }

    /// The file that it was read from.
    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn name(&self) -> &str {
        self.game.name()
    }

    pub fn lineup(&self) -> &Lineup {
        self.game.lineup()
    }

    /// See [`Game::warnings`].
    pub fn warnings(&self) -> Vec<String> {
        self.game.warnings()
    }

    /// This scenario under a version of its game's rules, or `None` if there has been no such version.
    pub fn under_rules(&self, version: u32) -> Option<Self> {
        if version == self.title.rules_version {
            return Some(self.clone());
        }
        Some(Self { game: self.game.under_earlier_rules(version)?, ..self.clone() })
    }

    /// See [`crate::Narration::REACTIONS`].
    pub fn reactions(&self) -> Option<&'static str> {
        self.game.reactions()
    }

    /// The scenario in its game's own type.
    pub fn of<G: Game>(&self) -> Option<&G> {
        self.game.game().downcast_ref()
    }

    /// A whole game between computer players: see [`Playout::of`].
    pub fn play_out(&self, players: &[Level], seed: u64) -> Playout {
        self.game.play_out(players, seed)
    }

    /// The story of some events, a line at a time.
    pub fn narrate(&self, events: &[Event]) -> Vec<String> {
        let told = events.iter().filter_map(|event| self.game.narrate(event));
        told.flat_map(|text| text.lines().map(str::to_owned).collect::<Vec<_>>()).collect()
    }

    /// See [`crate::Narration::weight`].
    pub fn weight(&self, event: &Event) -> Weight {
        self.game.weight(event)
    }

    /// The dice of some events on which high is lucky, each with the side that rolled it.
    pub fn luck(&self, events: &[Event]) -> Vec<(Side, Roll)> {
        events.iter().flat_map(|event| self.game.luck(event)).collect()
    }

    pub fn store_events(&self, events: &[Event]) -> String {
        self.game.store_events(events).expect("events are plain data")
    }

    pub fn restore_events(&self, json: &str) -> Result<Vec<Event>, StoredError> {
        Ok(self.game.restore_events(json)?)
    }
}

impl fmt::Debug for Scenario {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.title.name, self.name())
    }
}
