//! The ids of the controls of tournaments and lessons, after the event's number.

use std::fmt;

use privateer_rules::Side;

use crate::club::LessonPart;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EventAction {
    Join,
    Leave,
    /// Leave an event that has begun, even though that resigns its games.
    ConfirmLeave,
    Start,
    Export,
    /// Show a pupil what to do next.
    NextStep,
    /// The form for one part of a pupil's worksheet, and its answer.
    Write(LessonPart),
    Nudge,
    Pdf,
    Release,
}

const SIMPLE: [(&str, EventAction); 11] = [
    ("join", EventAction::Join),
    ("leave", EventAction::Leave),
    ("confirm-leave", EventAction::ConfirmLeave),
    ("start", EventAction::Start),
    ("export", EventAction::Export),
    ("next", EventAction::NextStep),
    ("summary", EventAction::Write(LessonPart::Summary)),
    ("article", EventAction::Write(LessonPart::Article)),
    ("nudge", EventAction::Nudge),
    ("pdf", EventAction::Pdf),
    ("release", EventAction::Release),
];

impl EventAction {
    pub(super) fn parse(parts: &[&str]) -> Option<Self> {
        match *parts {
            ["predict", side] => Some(Self::Write(LessonPart::Prediction(Side(side.parse().ok()?)))),
            [name] => Some(SIMPLE.iter().find(|(simple, _)| *simple == name)?.1),
            _ => None,
        }
    }
}

impl fmt::Display for EventAction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Write(LessonPart::Prediction(side)) => write!(f, "predict:{}", side.0),
            action => f.write_str(SIMPLE.iter().find(|(_, simple)| simple == action).ok_or(fmt::Error)?.0),
        }
    }
}
