//! The maps and replays of Privateer. Nothing here does I/O or depends on the host's fonts.
//!
//! ```
//! use privateer_render::Renderer;
//! use privateer_rules::{Title, dice::Seeded};
//!
//! let (state, events) = Title::find("privateers-war")?.default_scenario().start(&mut Seeded::new(0));
//! let png = Renderer::default().map(&state, &events);
//! assert!(png.starts_with(b"\x89PNG"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod chances;
mod games;
mod paint;
mod pdf;
mod replay;
mod results;
mod scene;
mod tournament;

use privateer_rules::{Event, Order, Scenario, Seat, State};

#[doc(hidden)]
pub use crate::board::{Board, Outlines, Place};
use crate::paint::banner::with_banner;
use crate::paint::cache::Cache;
#[doc(hidden)]
pub use crate::pdf::{Block, pdf};
pub use crate::results::{Bar, Chart, Panel};
#[doc(hidden)]
pub use crate::tournament::{Bracket, BracketPlace, Standings, StandingsRow};

/// Draws any game. Share one: it keeps what it has drawn, within a bound, to make the next map quick.
#[derive(Default)]
pub struct Renderer {
    cache: Cache,
}

impl Renderer {
    /// A PNG of the position, with `recent` (the events of the last turn or two) drawn on it.
    pub fn map(&self, state: &State, recent: &[Event]) -> Vec<u8> {
        games::map(&self.cache, state, recent).png()
    }

    /// [`Renderer::map`], which may also say who plays. `players` has a name for each seat.
    pub fn map_with_players(&self, state: &State, recent: &[Event], players: &[String]) -> Vec<u8> {
        games::map_with_players(&self.cache, state, recent, players).png()
    }

    /// The names of a scenario's closer views, such as "Politics". Most games have none.
    pub fn views(scenario: &Scenario) -> Vec<&'static str> {
        games::views(scenario)
    }

    /// A PNG of one of [`Renderer::views`]. Any other name gives the map.
    pub fn view(&self, state: &State, recent: &[Event], name: &str) -> Vec<u8> {
        games::view(&self.cache, state, recent, name).png()
    }

    /// A private PNG to go with a menu where `seat` has chosen `so_far`, in games that have one.
    pub fn preview(&self, state: &State, seat: Seat, so_far: &Order) -> Option<Vec<u8>> {
        games::preview(&self.cache, state, seat, so_far).map(|canvas| canvas.png())
    }

    /// A PNG to go with an order panel, cropped for a phone, with the panel's options numbered on it.
    #[doc(hidden)]
    pub fn choices(&self, state: &State, panel: &privateer_rules::Panel) -> Vec<u8> {
        games::choices(&self.cache, state, panel).png()
    }

    /// [`Renderer::choices`], or with no panel the map, under a band that says what kind of position it is.
    #[doc(hidden)]
    pub fn marked(&self, state: &State, panel: Option<&privateer_rules::Panel>, words: &str) -> Vec<u8> {
        let picture = match panel {
            Some(panel) => games::choices(&self.cache, state, panel),
            None => games::map(&self.cache, state, &[]),
        };
        with_banner(picture, words, &self.cache).png()
    }

    /// [`Renderer::map_with_players`] for a front that takes taps on it, with the outlines of a panel's options.
    #[doc(hidden)]
    pub fn board(
        &self,
        state: &State,
        recent: &[Event],
        players: &[String],
        panel: Option<&privateer_rules::Panel>,
    ) -> Board {
        let map = || games::board(&self.cache, state, recent, players);
        match panel.and_then(|panel| games::unmarked_choices(&self.cache, state, panel)) {
            Some(choices) => Board::with_choices(choices, map),
            None => Board::plain(map()),
        }
    }

    /// A looping GIF of one game, with a frame for each turn. To keep within `most_bytes` it shrinks, and then skips
    /// turns, though never the last. It is empty if there is no turn, or no room for even a thumbnail.
    pub fn replay(&self, turns: &[(State, Vec<Event>)], most_bytes: usize) -> Vec<u8> {
        replay::gif(turns.len(), most_bytes, |turn| games::map(&self.cache, &turns[turn].0, &turns[turn].1).bitmap())
    }

    /// A PNG of the chart's panels, one above another.
    pub fn chart(&self, chart: &Chart) -> Vec<u8> {
        chart.draw().png()
    }

    /// A PNG of each side's chances over a game, with its turning points numbered.
    #[doc(hidden)]
    pub fn chances(&self, scenario: &Scenario, review: &privateer_rules::Review) -> Vec<u8> {
        chances::chart(scenario, review, &games::side_colours(scenario)).png()
    }

    /// The characters in the scenario's drawn names that the embedded fonts lack, each once.
    pub fn missing_glyphs(scenario: &Scenario) -> Vec<char> {
        paint::text::missing_glyphs(games::names(scenario))
    }
}
