//! A plan as it is kept between turns. Its JSON is a released format.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::risk::Risk;
use crate::game::{Order, Route, Seat, Seats, Turn};

/// What one player means to do on their next turn, and the journeys that go on after it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    /// They are all of one side.
    pub(super) seats: Seats,
    pub(super) steps: Vec<PlannedStep>,
    /// Whether the turn is ended once every step has had its chance.
    pub ends_turn: bool,
    pub caution: Caution,
    /// The opportunity that its owner already had when they began it.
    pub(super) known_opportunity: Option<String>,
    pub(super) timing: Timing,
    /// The rest of the step that is being given. Like the rest of a tap, it does not outlast a hand-over.
    #[serde(skip)]
    pub(super) following: VecDeque<(Seat, Order)>,
}

/// How little it takes to stop a plan.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Caution {
    /// An enemy has come within two moves, or anything that stops a usual plan.
    Wary,
    /// An enemy has come within one move, the odds are worse, or an opportunity has come up.
    #[default]
    Usual,
    /// Only an order that is illegal, or has become grave.
    Bold,
}

/// One pick of the panel, or one journey.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct PlannedStep {
    pub seat: Seat,
    pub label: String,
    pub task: Task,
    /// The risk that its owner saw and accepted.
    pub accepted: Risk,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Task {
    Orders(Vec<String>),
    Journey { route: Route, last_round: u16 },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Timing {
    /// It begins with its side's first turn after this one, unless that is later than `last_round`.
    Waiting {
        after: Turn,
        last_round: u16,
    },
    Running(Progress),
}

/// How far a plan has got in the turn that it is playing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Progress {
    pub turn: Turn,
    pub next_step: usize,
    /// The seats whose die has run out, so that their later steps are passed over.
    pub spent: Seats,
    /// Whether its owner is to finish this turn, whatever the plan says.
    pub keeps_turn: bool,
}

impl Progress {
    pub fn beginning(turn: Turn) -> Self {
        Self { turn, next_step: 0, spent: Seats::NONE, keeps_turn: false }
    }
}

impl PlannedStep {
    pub fn route(&self) -> Option<Route> {
        match self.task {
            Task::Journey { route, .. } => Some(route),
            Task::Orders(_) => None,
        }
    }
}

impl Plan {
    /// More picks than any real turn takes.
    pub const MOST_STEPS: usize = 24;
    pub const MOST_JOURNEYS: usize = 6;
    /// A journey stops after this many rounds, so that two plans cannot play a game out between them.
    pub const MOST_JOURNEY_ROUNDS: u16 = 8;

    pub fn seats(&self) -> Seats {
        self.seats
    }

    /// Whether it would do nothing.
    pub fn is_empty(&self) -> bool {
        self.steps.is_empty() && !self.ends_turn
    }

    /// Whether it has begun a turn, and waits for another's reaction or for a partner.
    pub fn is_running(&self) -> bool {
        matches!(self.timing, Timing::Running(_))
    }

    /// Each step's name, with the warning that its owner accepted.
    pub fn steps(&self) -> impl ExactSizeIterator<Item = (&str, Option<&str>)> {
        self.steps.iter().map(|step| (step.label.as_str(), step.accepted.warning.as_deref()))
    }

    pub fn remove_last_step(&mut self) {
        self.steps.pop();
    }
}
