//! The games of Privateer, with their order notation and dice. Nothing here does I/O or reads a clock.
//!
//! A game is a type that implements [`Game`], [`Notation`], [`Narration`] and [`Strategy`], and has a [`Title`] in
//! [`TITLES`]. Callers that serve every game alike use [`Scenario`] and [`State`], which hide that type.
//!
//! The public API is what these pages show. The games' own modules are open only so that `privateer-render` can draw
//! them, and the helpers for text so that the bot can share them: those may change in any release.
//!
//! ```
//! use privateer_rules::{Seat, Title, dice::Scripted};
//!
//! let scenario = Title::find("privateers-war")?.default_scenario();
//! let (state, _) = scenario.start(&mut Scripted::default());
//! let first = state.legal(Seat(0)).remove(0);
//! let step = state.apply(Seat(0), &first, &mut Scripted::default())?;
//! assert_eq!(step.order.verb(), "place");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod dice;

#[doc(hidden)]
pub mod baltimore_clipper;
#[doc(hidden)]
pub mod empires;
#[doc(hidden)]
pub mod land_on_fire;
#[doc(hidden)]
pub mod names;
#[doc(hidden)]
pub mod pirates;
#[doc(hidden)]
pub mod privateers_war;
#[doc(hidden)]
pub mod text;

mod computer;
mod erased;
mod game;
mod menu;
mod narration;
mod notation;
mod order;
mod referee;
mod roster;
mod rulebook;
mod scenario;
mod scenario_file;
mod state;
mod title;
mod typography;

pub use computer::{Effort, Level, Odds, Playout, Strategy};
pub use game::{Game, Illegal, Lineup, Log, Outcome, Seat, SeatInfo, Seats, Side, SideInfo, Silent, Status, Turn};
pub use menu::{Choice, Menu};
pub use narration::{Narration, Piece, Section};
pub use notation::{Misread, Notation, Param, ParamKind, Verb};
pub use order::Order;
pub use referee::{RefereeError, Refereed, Report, referee};
pub use rulebook::{Chapter, Rulebook};
pub use scenario::{Event, Scenario, StoredError};
pub use scenario_file::ScenarioError;
pub use state::{State, Step};
pub use title::{BuiltIn, TITLES, Title};
