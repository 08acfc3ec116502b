//! All that changes during a game.

use std::ops::{Add, AddAssign, Index, IndexMut, Sub};

use serde::{Deserialize, Serialize};

use super::AreaId;
use crate::game::{Seat, Side};

/// One of the two sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Force {
    Privateers,
    Loyalists,
}

impl Force {
    pub fn enemy(self) -> Self {
        match self {
            Self::Privateers => Self::Loyalists,
            Self::Loyalists => Self::Privateers,
        }
    }

    pub fn side(self) -> Side {
        Side(self as u8)
    }

    pub fn seat(self) -> Seat {
        Seat(self as u8)
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Privateers => "Privateers",
            Self::Loyalists => "Loyalists",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct VesselId(pub u8);

impl VesselId {
    pub const SLOOPS: [Self; 2] = [Self(0), Self(1)];
    pub const BOAT: Self = Self(2);
    pub const ALL: [Self; 3] = [Self(0), Self(1), Self::BOAT];

    pub fn is_sloop(self) -> bool {
        self != Self::BOAT
    }

    pub fn owner(self) -> Force {
        if self.is_sloop() { Force::Privateers } else { Force::Loyalists }
    }
}

/// Somewhere that figures can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Place {
    Area(AreaId),
    Vessel(VesselId),
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// Some figures and loot.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Party {
    #[serde(skip_serializing_if = "is_default")]
    pub privateers: u8,
    /// Militia included.
    #[serde(skip_serializing_if = "is_default")]
    pub loyalists: u8,
    #[serde(skip_serializing_if = "is_default")]
    pub highlanders: u8,
    #[serde(skip_serializing_if = "is_default")]
    pub civilians: u8,
    #[serde(skip_serializing_if = "is_default")]
    pub prisoners: u8,
    /// Loot markers taken from a town.
    #[serde(skip_serializing_if = "is_default")]
    pub markers: u8,
}

impl Party {
    pub const NONE: Self = Self { privateers: 0, loyalists: 0, highlanders: 0, civilians: 0, prisoners: 0, markers: 0 };

    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }

    pub fn soldiers(self) -> u8 {
        self.loyalists + self.highlanders
    }

    /// Markers and prisoners, each worth 1.
    pub fn loot(self) -> u8 {
        self.prisoners + self.markers
    }

    /// How many of one side's fighters it has.
    pub fn strength(self, force: Force) -> u8 {
        match force {
            Force::Privateers => self.privateers,
            Force::Loyalists => self.soldiers(),
        }
    }

    /// One side's fighters alone.
    pub fn fighters(self, force: Force) -> Self {
        match force {
            Force::Privateers => Self { privateers: self.privateers, ..Self::NONE },
            Force::Loyalists => Self { loyalists: self.loyalists, highlanders: self.highlanders, ..Self::NONE },
        }
    }

    /// Up to `count` of its loot, prisoners first (rule 22).
    pub(super) fn pick_loot(self, count: u8) -> Self {
        let prisoners = count.min(self.prisoners);
        Self { prisoners, markers: (count - prisoners).min(self.markers), ..Self::NONE }
    }

    fn combine(self, other: Self, each: impl Fn(u8, u8) -> u8) -> Self {
        Self {
            privateers: each(self.privateers, other.privateers),
            loyalists: each(self.loyalists, other.loyalists),
            highlanders: each(self.highlanders, other.highlanders),
            civilians: each(self.civilians, other.civilians),
            prisoners: each(self.prisoners, other.prisoners),
            markers: each(self.markers, other.markers),
        }
    }
}

impl Add for Party {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        self.combine(other, u8::add)
    }
}

impl AddAssign for Party {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sub for Party {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.combine(other, u8::sub)
    }
}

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
    pub fn ready(&self) -> Party {
        self.all - self.spent
    }

    pub(super) fn add_spent(&mut self, party: Party) {
        self.all += party;
        self.spent += party;
    }

    /// Takes a party away, the ready before the spent.
    pub(super) fn remove(&mut self, party: Party) {
        self.all = self.all - party;
        self.spent = self.spent.combine(self.all, u8::min);
    }
}

/// The state of one area.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Site {
    #[serde(skip_serializing_if = "is_default")]
    pub stack: Stack,
    /// Loot still in the town.
    #[serde(skip_serializing_if = "is_default")]
    pub unplundered: u8,
}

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
    #[serde(skip_serializing_if = "is_default")]
    pub beached: bool,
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
        if self.beached { 1 } else { 2 }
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
    CrewsBroken,
    LastRound,
}

impl Ending {
    pub fn how(self) -> &'static str {
        match self {
            Self::SloopsGone => "no sloop left on the board",
            Self::CrewsBroken => "over half the privateers lost",
            Self::LastRound => "the last round ended",
        }
    }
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

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Position {
    pub round: u16,
    /// Whose turn it is.
    pub active: Force,
    pub phase: Phase,
    /// Those left this turn.
    pub activations: u8,
    /// The Loyalists rolled 6 this turn and no group has entered on it.
    pub may_reinforce: bool,
    pub militia_entered: bool,
    pub highlanders_entered: bool,
    pub spiked: bool,
    /// One for each area.
    pub sites: Vec<Site>,
    pub vessels: [Vessel; 3],
    /// All that has left play, other than aboard a vessel that sailed off.
    pub gone: Party,
}

impl Position {
    /// Who must decide now.
    pub fn decider(&self) -> Force {
        if matches!(self.phase, Phase::Retreating(_)) { self.active.enemy() } else { self.active }
    }

    /// Rule 27.
    pub fn score(&self) -> i16 {
        let worth = |sloop: VesselId| match self[sloop].berth {
            Berth::Lost => -2,
            _ => i16::from(self[sloop].hold.all.loot()),
        };
        VesselId::SLOOPS.into_iter().map(worth).sum()
    }

    pub fn privateers_lost(&self) -> u8 {
        self.gone.privateers
    }

    pub fn unplundered(&self, area: AreaId) -> u8 {
        self.sites[usize::from(area.0)].unplundered
    }

    /// The vessels on the board, each with its area.
    pub fn afloat(&self) -> impl Iterator<Item = (VesselId, AreaId)> + '_ {
        VesselId::ALL.into_iter().filter_map(|vessel| Some((vessel, self[vessel].area()?)))
    }

    /// One side's vessels in a sea area.
    pub fn vessels_in(&self, sea: AreaId, force: Force) -> impl Iterator<Item = VesselId> + '_ {
        VesselId::ALL.into_iter().filter(move |&vessel| vessel.owner() == force && self[vessel].berth == Berth::At(sea))
    }

    /// The area that a place is in; `None` for a vessel off the board.
    pub fn area_of(&self, place: Place) -> Option<AreaId> {
        match place {
            Place::Area(area) => Some(area),
            Place::Vessel(vessel) => self[vessel].area(),
        }
    }

    pub fn next_to_place(&self) -> Option<VesselId> {
        VesselId::SLOOPS.into_iter().find(|&sloop| self[sloop].berth == Berth::Unplaced)
    }
}

impl Index<AreaId> for Position {
    type Output = Stack;

    fn index(&self, area: AreaId) -> &Stack {
        &self.sites[usize::from(area.0)].stack
    }
}

impl IndexMut<AreaId> for Position {
    fn index_mut(&mut self, area: AreaId) -> &mut Stack {
        &mut self.sites[usize::from(area.0)].stack
    }
}

impl Index<VesselId> for Position {
    type Output = Vessel;

    fn index(&self, vessel: VesselId) -> &Vessel {
        &self.vessels[usize::from(vessel.0)]
    }
}

impl IndexMut<VesselId> for Position {
    fn index_mut(&mut self, vessel: VesselId) -> &mut Vessel {
        &mut self.vessels[usize::from(vessel.0)]
    }
}

impl Index<Place> for Position {
    type Output = Stack;

    fn index(&self, place: Place) -> &Stack {
        match place {
            Place::Area(area) => &self[area],
            Place::Vessel(vessel) => &self[vessel].hold,
        }
    }
}

impl IndexMut<Place> for Position {
    fn index_mut(&mut self, place: Place) -> &mut Stack {
        match place {
            Place::Area(area) => &mut self[area],
            Place::Vessel(vessel) => &mut self[vessel].hold,
        }
    }
}
