//! The parts of a position: what is in an area or a vessel, and how far the turn has got.

use serde::{Deserialize, Serialize};

use crate::games::privateers_war::board::{AreaId, Party, Place, VesselId, is_default};

/// What is in one place.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Stack {
    #[serde(skip_serializing_if = "is_default")]
    pub all: Party,
    /// The figures among `all` that have acted this turn, and the loot that has been moved.
    #[serde(skip_serializing_if = "is_default")]
    pub spent: Party,
}

impl Stack {
    /// A stack in which nothing has acted.
    pub fn of(all: Party) -> Self {
        Self { all, spent: Party::NONE }
    }

    pub fn ready(&self) -> Party {
        self.all - self.spent
    }

    pub(crate) fn add_spent(&mut self, party: Party) {
        self.all += party;
        self.spent += party;
    }

    /// Takes a party away, the ready before the spent.
    pub(crate) fn remove(&mut self, party: Party) {
        self.all = self.all - party;
        self.spent = self.spent.combine(self.all, u8::min);
    }
}

/// The state of one area.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct AreaState {
    #[serde(skip_serializing_if = "is_default")]
    pub stack: Stack,
    /// Loot still in the town.
    #[serde(skip_serializing_if = "is_default")]
    pub unplundered: u8,
}

/// Where a vessel is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Berth {
    /// The boat before it enters, or a second sloop that the scenario lacks.
    #[default]
    Absent,
    Unplaced,
    At(AreaId),
    /// It sailed off the board.
    Safe,
    Lost,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Vessel {
    pub berth: Berth,
    pub hold: Stack,
    /// It has sailed this turn.
    #[serde(skip_serializing_if = "is_default")]
    pub sailed: bool,
    /// It has landed or embarked figures this turn.
    #[serde(rename = "beached", skip_serializing_if = "is_default")]
    pub crossed_beach: bool,
}

impl Vessel {
    pub fn area(&self) -> Option<AreaId> {
        match self.berth {
            Berth::At(area) => Some(area),
            _ => None,
        }
    }

    /// The activations that a landing or embarking takes (rule 6).
    pub fn beach_cost(&self) -> u8 {
        if self.crossed_beach { 1 } else { 2 }
    }
}

/// A retreat that its owner has yet to direct.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Retreat {
    /// `barred` is where the attackers of a melee came from.
    Figures {
        from: Place,
        party: Party,
        barred: Option<AreaId>,
    },
    Vessel(VesselId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    SloopsGone,
    #[serde(rename = "crews_broken")]
    TooManyLost,
    LastRound,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    Placing,
    /// The activation die is yet to be rolled.
    Activating,
    Ordering,
    /// The side whose turn it is not must retreat.
    Retreating(Retreat),
    Over(Ending),
}
