//! Why an order or a scenario is refused.

use std::fmt;

/// Why an order is refused, and what would be allowed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Illegal {
    /// Its number in the game's rulebook; `None` where the fault is in the writing of the order.
    pub rule: Option<u8>,
    pub reason: String,
}

impl Illegal {
    #[cold]
    pub fn by_rule(rule: u8, reason: impl Into<String>) -> Self {
        Self { rule: Some(rule), reason: reason.into() }
    }

    #[cold]
    pub fn wording(reason: impl Into<String>) -> Self {
        Self { rule: None, reason: reason.into() }
    }
}

impl fmt::Display for Illegal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.rule {
            Some(rule) => write!(f, "{} (Rule {rule})", self.reason),
            None => f.write_str(&self.reason),
        }
    }
}

impl std::error::Error for Illegal {}

/// Why an order means no action.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Misread {
    /// It leaves out an option that has no default.
    Missing(&'static str),
    Illegal(Illegal),
}

impl From<Illegal> for Misread {
    fn from(illegal: Illegal) -> Self {
        Self::Illegal(illegal)
    }
}

/// A mistake in a scenario file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ScenarioError {
    /// Counted from 1; `None` where no one line is at fault.
    pub line: Option<usize>,
    pub reason: String,
}

impl fmt::Display for ScenarioError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "line {line}: {}", self.reason),
            None => f.write_str(&self.reason),
        }
    }
}

impl std::error::Error for ScenarioError {}
