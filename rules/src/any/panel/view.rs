//! Which page of the panel a control leads to. Controls keep their text for good, so it is a released format.

use std::fmt;
use std::str::FromStr;

use crate::any::offer::Key;
use crate::game::{ActorId, Seat};

/// A page of the panel. It names things and not places in a list, so it still holds after a partner's order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct View {
    pub seat: Seat,
    pub actor: ActorId,
    /// `None` is the actor's proposals.
    pub more: Option<More>,
}

/// Those of an actor's legal orders that begin alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct More {
    /// How many parts of the order are settled: its verb, and then each option.
    pub(super) settled: usize,
    /// The key of those parts.
    pub(super) beginning: Key,
    pub(super) page: usize,
}

impl View {
    /// The proposals of the same actor.
    #[must_use]
    pub fn home(self) -> Self {
        Self { more: None, ..self }
    }

    pub(super) fn with(self, more: More) -> Self {
        Self { more: Some(more), ..self }
    }
}

impl fmt::Display for View {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.seat.0, self.actor.0)?;
        self.more.map_or(Ok(()), |More { settled, beginning, page }| write!(f, ".{settled}.{beginning}.{page}"))
    }
}

impl FromStr for View {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let parts: Vec<&str> = text.splitn(5, '.').collect();
        let part = |index: usize| parts.get(index).copied().unwrap_or_default();
        let view = Self { seat: Seat(part(0).parse()?), actor: ActorId(part(1).parse()?), more: None };
        if parts.len() == 2 {
            return Ok(view);
        }
        Ok(view.with(More { settled: part(2).parse()?, beginning: part(3).parse()?, page: part(4).parse()? }))
    }
}
