//! What a player can decide.

use std::ops::Range;

use super::board::{AreaId, Force, Party, Place, Reinforcement, VesselId};
use super::position::Position;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    Place {
        to: AreaId,
    },
    Activate,
    /// A vessel sails; a `Destination::Vessel` is boarded.
    Sail {
        vessel: VesselId,
        to: Destination,
    },
    /// Fighters march, attack, land or embark.
    March {
        from: Place,
        to: Destination,
        squad: Squad,
        loot: u8,
    },
    MoveCivilians {
        from: AreaId,
        to: Destination,
        count: u8,
    },
    Shoot {
        from: Place,
        target: Place,
        squad: Squad,
    },
    Plunder {
        from: AreaId,
    },
    Spike,
    Reinforce {
        unit: Reinforcement,
        to: AreaId,
    },
    Retreat {
        to: Destination,
        squad: Squad,
    },
    RetreatVessel {
        to: Destination,
    },
    End,
}

impl Action {
    /// The activations that it takes (rules 2, 6 and 25).
    pub fn cost(self, at: &Position) -> u8 {
        match self {
            Self::March { from, to, .. } => vessel_at_beach(from, to).map_or(1, |vessel| at[vessel].beach_cost()),
            Self::Sail { .. }
            | Self::MoveCivilians { .. }
            | Self::Shoot { .. }
            | Self::Plunder { .. }
            | Self::Spike
            | Self::Reinforce { .. } => 1,
            Self::Place { .. } | Self::Activate | Self::Retreat { .. } | Self::RetreatVessel { .. } | Self::End => 0,
        }
    }

    /// A march by all who are ready at `from`, with all the loot that they can carry.
    pub(crate) fn march_all(at: &Position, from: Place, to: Place) -> Self {
        let squad = Squad::all_of(at[from].ready(), at.active);
        Self::March { from, to: to.into(), squad, loot: squad.most_loot(at.portable_loot(from)) }
    }

    /// A shot by all who are ready at `from`.
    pub(crate) fn shoot_all(at: &Position, from: Place, target: Place) -> Self {
        Self::Shoot { from, target, squad: Squad::all_of(at[from].ready(), at.active) }
    }

    /// The same march by all who are ready, if this one leaves some behind and is no attack.
    pub(crate) fn by_whole_group(self, at: &Position) -> Option<Self> {
        self.quiet_march(at).map(|(from, to)| Self::march_all(at, from, to)).filter(|&whole| whole != self)
    }

    /// The two ends of a march that is no attack and stays on the board.
    pub(crate) fn quiet_march(self, at: &Position) -> Option<(Place, Place)> {
        let Self::March { from, to, .. } = self else { return None };
        to.place().filter(|&to| at[to].all.strength(at.active.enemy()) == 0).map(|to| (from, to))
    }

    /// One march for two that go the same way.
    pub(crate) fn joined(self, other: Self) -> Option<Self> {
        let Self::March { from, to, squad, loot } = self else { return None };
        let Self::March { from: start, to: end, squad: more, loot: more_loot } = other else { return None };
        ((from, to) == (start, end)).then(|| {
            let squad = Squad { count: squad.count + more.count, highlanders: squad.highlanders + more.highlanders };
            Self::March { from, to, squad, loot: loot + more_loot }
        })
    }

    /// Where it takes a piece, if it moves one.
    pub fn destination(self) -> Option<Destination> {
        match self {
            Self::Place { to } | Self::Reinforce { to, .. } => Some(Destination::Area(to)),
            Self::Sail { to, .. }
            | Self::March { to, .. }
            | Self::MoveCivilians { to, .. }
            | Self::Retreat { to, .. }
            | Self::RetreatVessel { to } => Some(to),
            Self::Activate | Self::Shoot { .. } | Self::Plunder { .. } | Self::Spike | Self::End => None,
        }
    }

    /// The sloop of a legal landing, and the crew that it leaves her.
    pub(crate) fn sloop_landing(self, at: &Position) -> Option<(VesselId, u8)> {
        let Self::March { from: Place::Vessel(vessel), squad, .. } = self else { return None };
        vessel.is_sloop().then(|| (vessel, at[vessel].hold.all.privateers - squad.count))
    }

    pub(crate) fn step(self) -> TurnStep {
        match self {
            Self::Place { .. } => TurnStep::Placing,
            Self::Activate => TurnStep::Activating,
            Self::Retreat { .. } | Self::RetreatVessel { .. } => TurnStep::Retreating,
            _ => TurnStep::Ordering,
        }
    }
}

/// The vessel of a march that is a landing or an embarking.
pub fn vessel_at_beach(from: Place, to: Destination) -> Option<VesselId> {
    match (from, to) {
        (Place::Vessel(vessel), _) | (_, Destination::Vessel(vessel)) => Some(vessel),
        _ => None,
    }
}

/// The part of a turn that an order belongs to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TurnStep {
    Placing,
    Activating,
    Ordering,
    Retreating,
}

/// Where a move or retreat leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Destination {
    Area(AreaId),
    Vessel(VesselId),
    Off,
}

impl Destination {
    pub fn place(self) -> Option<Place> {
        match self {
            Self::Area(area) => Some(Place::Area(area)),
            Self::Vessel(vessel) => Some(Place::Vessel(vessel)),
            Self::Off => None,
        }
    }

    /// Least for the likeliest end of a retreat: figures join friends, and nobody leaves the board.
    pub(crate) fn rank_as_refuge(self, at: &Position) -> u8 {
        self.place().map_or(u8::MAX, |place| u8::MAX - 1 - at[place].all.strength(at.decider()))
    }
}

impl From<Place> for Destination {
    fn from(place: Place) -> Self {
        match place {
            Place::Area(area) => Self::Area(area),
            Place::Vessel(vessel) => Self::Vessel(vessel),
        }
    }
}

/// The fighters that an order is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Squad {
    pub count: u8,
    /// How many of `count` are Highlanders.
    pub highlanders: u8,
}

impl Squad {
    fn all_of(pool: Party, force: Force) -> Self {
        Self::first_of(pool, force, pool.strength(force))
    }

    /// `count` of one side's fighters in `pool`, plain soldiers before Highlanders.
    pub(crate) fn first_of(pool: Party, force: Force, count: u8) -> Self {
        let pool = pool.fighters(force);
        let plain = pool.privateers + pool.loyalists;
        Self { count, highlanders: count.saturating_sub(plain).min(pool.highlanders) }
    }

    /// How many Highlanders there may be among `count` of one side's fighters in `pool`.
    pub(crate) fn highlander_range(pool: Party, force: Force, count: u8) -> Range<u8> {
        Self::first_of(pool, force, count).highlanders..pool.fighters(force).highlanders.min(count) + 1
    }

    /// The most that it can carry of `portable` loot (rule 22).
    pub(crate) fn most_loot(self, portable: u8) -> u8 {
        portable.min(self.count)
    }

    pub(crate) fn party(self, force: Force) -> Party {
        match force {
            Force::Privateers => Party { privateers: self.count, ..Party::NONE },
            Force::Loyalists => {
                Party { loyalists: self.count - self.highlanders, highlanders: self.highlanders, ..Party::NONE }
            }
        }
    }
}
