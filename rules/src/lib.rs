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

mod any;
mod catalogue;
mod computer;
mod errors;
mod game;
mod games;
#[doc(hidden)]
pub mod kit;

#[doc(hidden)]
pub use any::{
    Advice, Decision, JudgedOrder, Review, Reviewer, SideReview, TurnReview, Tutorial, TutorialChoice, TutorialStep,
};
pub use any::{
    BuiltIn, Choice, Event, Menu, RefereeError, Refereed, Report, Scenario, State, Step, StoredError, Title, referee,
};
#[doc(hidden)]
pub use any::{
    Caution, Doubt, Draft, Key, Link, MOST_PICKS, Next, Offer, Panel, Pick, Plan, PlanFault, Press, Stop, Tap,
    TappedGame, View,
};
pub use catalogue::TITLES;
pub use computer::{Effort, Level, Playout, Strategy};
#[doc(hidden)]
pub use computer::{Rated, learning};
pub use errors::{Illegal, Misread, ScenarioError};
#[doc(hidden)]
pub use game::{
    Actor, ActorId, Attack, Barred, Enemy, Journey, Leg, Offering, Planning, Proposal, Reacting, Reaction,
    ReactionRule, Route,
};
pub use game::{
    Chapter, Game, Line, Lineup, Listing, Log, Narration, Notation, Odds, Order, Outcome, Param, ParamKind, Piece,
    Rulebook, Seat, SeatInfo, Seats, Section, Side, SideInfo, Silent, Status, Turn, Verb, Weight, dice,
};
#[doc(hidden)]
pub use games::{baltimore_clipper, empires, land_on_fire, pirates, privateers_war};
#[doc(hidden)]
pub use kit::{names, text};
