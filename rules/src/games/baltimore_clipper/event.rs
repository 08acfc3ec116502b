//! What can happen. A `roll` is always the plain die, beside what the scenario makes of it.

use serde::{Deserialize, Serialize};

use super::board::{BaltimoreClipper, DIE_SIDES, Nation, Ship, Square};
use super::position::Ending;
use crate::game::Side;
use crate::game::dice::Roll;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    Placed {
        ship: Ship,
        to: Square,
    },
    RolledForFirst {
        roll: u8,
        first: Nation,
    },
    /// A shot before moving.
    Fired(Shot),
    /// A ship that is `stuck` has no line that long, and stays where she is.
    RolledToMove {
        ship: Ship,
        roll: u8,
        distance: u8,
        stuck: bool,
    },
    /// `to` is short of the line's end if the game ended on the way.
    Sailed {
        ship: Ship,
        from: Square,
        to: Square,
        shot: Option<Shot>,
    },
    Ended(Ending),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shot {
    pub by: Nation,
    pub from: Square,
    pub target: Square,
    pub roll: u8,
    /// As on the FIRE die, even if the target had fewer segments to fill.
    pub hits: u8,
    /// The target's segments afterwards.
    pub hits_left: u8,
}

impl Event {
    pub fn shot(&self) -> Option<Shot> {
        match *self {
            Self::Fired(shot) => Some(shot),
            Self::Sailed { shot, .. } => shot,
            _ => None,
        }
    }
}

impl BaltimoreClipper {
    /// The event's die, if high is lucky. Only shots count: a long move is no luckier than a short one.
    pub(crate) fn lucky_roll(&self, event: &Event) -> Option<(Side, Roll)> {
        let shot = event.shot().filter(|shot| self.warship_of(shot.by).fire_die.0.is_sorted())?;
        Some((shot.by.side(), Roll { sides: DIE_SIDES, face: shot.roll }))
    }
}
