//! A scenario of any game.

use std::fmt;
use std::sync::Arc;

use crate::dice::{Dice, Roll};
use crate::erased::{AnyGame, Opaque};
use crate::{Game, Level, Lineup, Playout, Side, State, Title};

/// A validated scenario of any game. Cheap to clone.
#[derive(Clone)]
pub struct Scenario {
    title: &'static Title,
    text: Arc<str>,
    pub(crate) game: Arc<dyn AnyGame>,
}

/// Something that happened in any game. Only its own scenario can tell or store it.
#[derive(Clone, Debug)]
pub struct Event(pub(crate) Arc<Opaque>);

impl Event {
    /// The event in its game's own type.
    pub fn of<G: Game>(&self) -> Option<&G::Event> {
        self.0.downcast_ref()
    }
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

    /// See [`crate::Narration::REACTIONS`].
    pub fn reactions(&self) -> Option<&'static str> {
        self.game.reactions()
    }

    /// The scenario in its game's own type.
    pub fn of<G: Game>(&self) -> Option<&G> {
        self.game.game().downcast_ref()
    }

    pub fn start(&self, dice: &mut dyn Dice) -> (State, Vec<Event>) {
        let (position, events) = self.game.start(dice);
        (State { scenario: self.clone(), position }, events)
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

    /// The dice of some events on which high is lucky, each with the side that rolled it.
    pub fn luck(&self, events: &[Event]) -> Vec<(Side, Roll)> {
        events.iter().flat_map(|event| self.game.luck(event)).collect()
    }

    /// Opens the JSON of [`State::store`].
    pub fn restore(&self, json: &str) -> Result<State, StoredError> {
        Ok(State { scenario: self.clone(), position: self.game.restore_position(json)? })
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
