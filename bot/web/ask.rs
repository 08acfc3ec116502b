//! What a page can ask for. It gets each ask from a screen, and sends it back unread.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::str::FromStr;

use privateer_rules::{Key, Seat, View};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::record::{GameId, Revision};

#[derive(Deserialize)]
pub struct Question {
    #[serde(default)]
    pub ask: Ask,
    #[serde(default)]
    pub answers: BTreeMap<String, String>,
    pub picture: Option<String>,
}

/// A title is given by its id.
#[derive(Clone, Default, Serialize, Deserialize)]
pub enum Ask {
    /// The link's game, or else the list of games.
    #[default]
    Start,
    SetUp {
        title: String,
        scenario: Option<String>,
    },
    Begin {
        title: String,
        scenario: String,
    },
    /// With no step, the guided game goes on from where it was left.
    Guide {
        title: String,
        step: Option<usize>,
        choice: Option<usize>,
    },
    Game(GameId, GameAsk),
}

#[derive(Clone, Serialize, Deserialize)]
pub enum GameAsk {
    /// The news on it begins at the step `since`, or else where the turn message's does.
    Board {
        view: Option<Text<View>>,
        since: Option<Revision>,
    },
    /// The turn that the slider gives, or else the latest.
    Past,
    Rules,
    Review {
        decision: Option<usize>,
    },
    /// An onlooker may ask for all the rest, and for none of these.
    Player(PlayerAsk),
}

#[derive(Clone, Serialize, Deserialize)]
pub enum PlayerAsk {
    /// Give the orders that need no decision.
    Open,
    Give {
        revision: Revision,
        view: Option<Text<View>>,
        key: Text<Key>,
    },
    Undo {
        seen: Revision,
    },
    Hint,
    Resign,
    Export,
    Notes,
    SaveNotes,
    Plan(PlanAsk),
    Sandbox(SandboxAsk),
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum PlanAsk {
    Show(Option<Text<View>>),
    AddOrders { draft: Text<Key>, view: Text<View>, offer: Text<Key> },
    AddJourney { draft: Text<Key>, view: Text<View>, place: usize },
    RemoveLast { steps: usize },
    Clear,
    EndTurn(bool),
    Caution(usize),
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum SandboxAsk {
    Resume,
    StartAt(Option<Revision>),
    TryAgainstComputer { from: Revision, seat: Seat },
    Show(Text<View>),
    Give { shown: usize, view: Text<View>, offer: Text<Key> },
    StepTo(usize),
    RollAgain,
    ChooseDice,
    KeepAsPlan,
}

impl GameAsk {
    pub const BOARD: Self = Self::Board { view: None, since: None };
}

impl From<PlayerAsk> for GameAsk {
    fn from(ask: PlayerAsk) -> Self {
        Self::Player(ask)
    }
}

impl From<PlanAsk> for GameAsk {
    fn from(ask: PlanAsk) -> Self {
        PlayerAsk::Plan(ask).into()
    }
}

impl From<SandboxAsk> for GameAsk {
    fn from(ask: SandboxAsk) -> Self {
        PlayerAsk::Sandbox(ask).into()
    }
}

/// A value that travels as its text.
#[derive(Clone, Copy)]
pub struct Text<T>(pub T);

impl<T: Display> Serialize for Text<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

impl<'de, T: FromStr<Err: Display>> Deserialize<'de> for Text<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map(Self).map_err(de::Error::custom)
    }
}
