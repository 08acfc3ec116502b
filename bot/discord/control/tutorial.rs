//! The ids of a guided game's controls, after its title.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TutorialAction {
    /// Go on from the caller's place.
    Resume,
    /// A step, counted from 0. One past the last is the ending.
    Show(usize),
    Pick {
        step: usize,
        choice: usize,
    },
}

impl TutorialAction {
    pub(super) fn parse(parts: &[&str]) -> Option<Self> {
        Some(match *parts {
            ["resume"] => Self::Resume,
            ["show", step] => Self::Show(step.parse().ok()?),
            ["pick", step, choice] => Self::Pick { step: step.parse().ok()?, choice: choice.parse().ok()? },
            _ => return None,
        })
    }
}

impl fmt::Display for TutorialAction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Resume => f.write_str("resume"),
            Self::Show(step) => write!(f, "show:{step}"),
            Self::Pick { step, choice } => write!(f, "pick:{step}:{choice}"),
        }
    }
}
