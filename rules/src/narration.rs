//! A game in words. All text is plain: a front escapes it for its own medium.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::dice::Roll;
use crate::{Game, Seat, Side};

pub trait Narration: Game {
    /// What the game's reactions are, as "retreats", if it has any: see [`Game::awaits_reaction`].
    const REACTIONS: Option<&'static str> = None;

    /// The event as a line or a few of the story, or `None` if it is not worth telling.
    fn narrate(&self, event: &Self::Event) -> Option<String>;

    /// The event's dice, each with the side that rolled it, leaving out those where high is not lucky.
    fn luck(&self, event: &Self::Event) -> Vec<(Side, Roll)>;

    /// What `seat` must decide now, for someone who has not read the rules.
    fn prompt(&self, at: &Self::Position, seat: Seat) -> String;

    /// How the game stands, in one short line.
    fn score_line(&self, at: &Self::Position) -> String;

    /// The whole position, with what borders what: enough to play without the map.
    fn describe(&self, at: &Self::Position) -> Vec<Section>;

    /// What is on the board, as briefly as it can be said: the map's alt text.
    fn summarise(&self, at: &Self::Position) -> String;

    fn pieces(&self, at: &Self::Position) -> Vec<Piece>;

    /// A menu's label for the value that `action` gives `option`, where more than the bare value helps.
    fn label(&self, _at: &Self::Position, _action: Self::Action, _option: &str) -> Option<String> {
        None
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Section {
    pub title: String,
    pub lines: Vec<String>,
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
