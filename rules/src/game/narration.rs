//! A game in words. All text is plain: a front escapes it for its own medium.

use std::collections::BTreeMap;
use std::fmt;

use serde::Serialize;

use super::dice::Roll;
use super::lineup::{Seat, Side};
use super::rules::Game;

pub trait Narration: Game {
    /// What the game's reactions are, as "retreats", if it has any: see [`Game::awaits_reaction`].
    const REACTIONS: Option<&'static str> = None;

    /// The event as a line or a few of the story, or `None` if it is not worth telling.
    fn narrate(&self, event: &Self::Event) -> Option<String>;

    /// How much the event matters. A story that must be cut keeps the weightiest lines.
    fn weight(&self, _event: &Self::Event) -> Weight {
        Weight::Notable
    }

    /// What `seat` most needs to know as its turn opens, in a few short lines. `recent` is all that has happened
    /// since its last turn.
    fn briefing(&self, _at: &Self::Position, _seat: Seat, _recent: &[&Self::Event]) -> Vec<Line> {
        Vec::new()
    }

    /// The event's dice, each with the side that rolled it, leaving out those where high is not lucky.
    fn luck(&self, event: &Self::Event) -> Vec<(Side, Roll)>;

    /// What `seat` must decide now, for someone who has not read the rules.
    fn prompt(&self, at: &Self::Position, seat: Seat) -> String;

    /// How the game stands, in one short line.
    fn score_line(&self, at: &Self::Position) -> String;

    /// The whole position, with what borders what: enough to play without the map.
    fn describe(&self, at: &Self::Position) -> Vec<Section>;

    /// What [`Narration::describe`] says, with the name that leads each line kept apart for a front to set in bold.
    fn listings(&self, at: &Self::Position) -> Vec<Listing> {
        let listing = |Section { title, lines }| Listing::new(title, lines.into_iter().map(Line::plain));
        self.describe(at).into_iter().map(listing).collect()
    }

    /// What is on the board, as briefly as it can be said: the map's alt text.
    fn summarise(&self, at: &Self::Position) -> String;

    fn pieces(&self, at: &Self::Position) -> Vec<Piece>;

    /// A menu's label for the value that `action` gives `option`, where more than the bare value helps.
    fn label(&self, _at: &Self::Position, _action: Self::Action, _option: &str) -> Option<String> {
        None
    }
}

/// How much an event matters to someone who is catching up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Weight {
    /// A plain move, an activation roll or the end of a turn.
    Routine,
    /// A shot that missed, a purchase or a card drawn.
    Notable,
    /// Something was won, lost or hurt.
    Outcome,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Section {
    pub title: String,
    pub lines: Vec<String>,
}

/// A [`Section`] whose lines may each be about something with a name.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Listing {
    pub title: String,
    pub lines: Vec<Line>,
}

/// A line of a [`Listing`]. It is displayed as "name: text".
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Line {
    pub name: Option<String>,
    pub text: String,
}

impl Listing {
    pub fn new(title: impl Into<String>, lines: impl IntoIterator<Item = Line>) -> Self {
        Self { title: title.into(), lines: lines.into_iter().collect() }
    }
}

impl From<Listing> for Section {
    fn from(Listing { title, lines }: Listing) -> Self {
        Self { title, lines: lines.iter().map(Line::to_string).collect() }
    }
}

impl Line {
    pub fn named(name: impl Into<String>, text: impl Into<String>) -> Self {
        Self { name: Some(name.into()), text: text.into() }
    }

    pub fn plain(text: impl Into<String>) -> Self {
        Self { name: None, text: text.into() }
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.name {
            Some(name) => write!(f, "{name}: {}", self.text),
            None => f.write_str(&self.text),
        }
    }
}

/// An entry of the `pieces` that `privateer referee` prints.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Piece {
    pub at: String,
    pub kind: &'static str,
    pub count: u32,
    #[serde(flatten)]
    details: BTreeMap<&'static str, Detail>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
enum Detail {
    Number(i32),
    Text(String),
}

impl Piece {
    pub fn new(at: &str, kind: &'static str, count: u8) -> Self {
        Self { at: at.to_owned(), kind, count: count.into(), details: BTreeMap::new() }
    }

    #[must_use]
    pub fn with_text(mut self, key: &'static str, text: &str) -> Self {
        self.details.insert(key, Detail::Text(text.to_owned()));
        self
    }

    #[must_use]
    pub fn with_number(mut self, key: &'static str, number: impl Into<i32>) -> Self {
        self.details.insert(key, Detail::Number(number.into()));
        self
    }
}
