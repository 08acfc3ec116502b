//! What can happen. Events are stored, and hold all that the story and the map's arrows need.

use serde::{Deserialize, Serialize};

use super::board::{AreaId, Force, Party, Place, Reinforcement, VesselId};
use super::position::{Ending, Position};
use crate::game::Side;
use crate::game::dice::Roll;

/// In every variant, a `to` of `None` is off the board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    Placed {
        vessel: VesselId,
        to: AreaId,
    },
    Activated {
        force: Force,
        roll: u8,
    },
    Sailed {
        vessel: VesselId,
        from: AreaId,
        to: Option<AreaId>,
    },
    /// A march, landing or embarking; or the advance to a melee, boarding included, which `attack` marks.
    Moved {
        force: Force,
        from: Location,
        to: Option<Location>,
        party: Party,
        attack: bool,
    },
    Shot {
        force: Force,
        from: Location,
        target: Location,
        shooters: Party,
        dice: Vec<u8>,
        hits: u8,
    },
    /// `force` is the attacker's.
    Melee {
        force: Force,
        at: Location,
        duels: Vec<Duel>,
        fallen: Party,
        won: bool,
    },
    Retreated {
        force: Force,
        from: Location,
        to: Option<Location>,
        party: Party,
    },
    VesselRetreated {
        vessel: VesselId,
        from: AreaId,
        to: Option<AreaId>,
    },
    Surrendered {
        at: Location,
        party: Party,
    },
    VesselLost {
        vessel: VesselId,
        at: AreaId,
        how: LossCause,
        aboard: Party,
    },
    Plundered {
        at: AreaId,
    },
    Spiked {
        at: AreaId,
    },
    Captured {
        at: AreaId,
        count: u8,
    },
    Freed {
        at: AreaId,
        count: u8,
    },
    /// Soldiers took back loot markers.
    Recovered {
        at: AreaId,
        count: u8,
    },
    Reinforced {
        unit: Reinforcement,
        to: Location,
    },
    TurnEnded {
        force: Force,
        unused: u8,
    },
    Ended {
        ending: Ending,
        score: i16,
    },
}

impl Event {
    /// Every die of the event, with the side that rolled it.
    pub(crate) fn rolls(&self) -> Vec<(Side, Roll)> {
        let d6 = |force: Force, face| (force.side(), Roll { sides: 6, face });
        match *self {
            Self::Activated { force, roll } => vec![d6(force, roll)],
            Self::Shot { force, ref dice, .. } => dice.iter().map(|&face| d6(force, face)).collect(),
            Self::Melee { force, ref duels, .. } => {
                let sides = duels.iter().flat_map(|duel| [(force, duel.attacker), (force.enemy(), duel.defender)]);
                sides.flat_map(|(force, rolled)| rolled.dice().map(move |(face, _)| d6(force, face))).collect()
            }
            _ => Vec::new(),
        }
    }
}

/// A place, with the area that it was in at the time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Location {
    pub area: AreaId,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub vessel: Option<VesselId>,
}

impl Location {
    pub(crate) fn of(at: &Position, place: Place) -> Self {
        match place {
            Place::Area(area) => Self { area, vessel: None },
            Place::Vessel(vessel) => {
                Self { area: at[vessel].area().expect("only a vessel on the board takes part"), vessel: Some(vessel) }
            }
        }
    }

    pub fn place(self) -> Place {
        self.vessel.map_or(Place::Area(self.area), Place::Vessel)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum LossCause {
    /// Hit, with nowhere to retreat.
    Surrendered,
    Boarded,
}

/// One pair of a melee.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Duel {
    pub attacker: DuelDice,
    pub defender: DuelDice,
}

/// One side's dice in a pair.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DuelDice {
    pub first: u8,
    /// The die of a figure who doubled up.
    pub second: Option<u8>,
    /// How many of the figures are Highlanders, who fill the first place first.
    pub highlanders: u8,
}

impl DuelDice {
    /// Each figure's die, and whether he is a Highlander.
    pub fn dice(self) -> impl Iterator<Item = (u8, bool)> {
        [(self.first, self.highlanders >= 1)].into_iter().chain(self.second.map(|die| (die, self.highlanders >= 2)))
    }

    /// The better score, and whether a Highlander made it; on a tie the plain soldier did (rule 13).
    pub fn best(self) -> (u8, bool) {
        let scores = self.dice().map(|(die, highlander)| (die + u8::from(highlander), highlander));
        scores.max_by_key(|&(score, highlander)| (score, !highlander)).unwrap_or_default()
    }
}

/// What a pair does to one of its two sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DuelResult {
    Stands,
    Retreats,
    Falls,
}

impl DuelResult {
    /// Rule 14.
    pub fn of(own_score: u8, enemy_score: u8) -> Self {
        if enemy_score >= 2 * own_score {
            Self::Falls
        } else if enemy_score > own_score {
            Self::Retreats
        } else {
            Self::Stands
        }
    }
}
