//! The nations, with their corps, fleets and leaders as the scenario lists them.

use std::fmt;
use std::ops::Range;

use super::chart::Region;
use super::ids::{CorpsId, FleetId, NationId, PortId, PrivateerId, ProvinceId, Set};
use super::units::{Unit, Units};
use crate::game::Side;

/// A power or a colony: whatever has a purse and forces of its own.
#[derive(Clone, Debug)]
pub struct Nation {
    pub id: String,
    pub name: String,
    /// The side that plays it; `None` if it is absent.
    pub side: Option<Side>,
    /// The power that a colony belongs to.
    pub controller: Option<NationId>,
    pub home_port: PortId,
    /// What it collects each quarter from outside America. A nation that has this raises its troops there.
    pub homeland: Option<Homeland>,
    pub infantry_morale: Morale,
    pub ship_morale: Morale,
    pub most_depots: u8,
    pub general: Ratings,
    pub admiral: Ratings,
    pub snipers: bool,
    pub home_waters: bool,
    /// Whether the American events bring it volunteers.
    pub volunteers: bool,
    pub(crate) modifiers: Modifiers,
    pub dominance: Option<Dominance>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Homeland {
    pub money: u16,
    pub manpower: u16,
}

/// A side's own particulars.
#[derive(Clone, Debug)]
pub struct Player {
    pub nation: NationId,
    /// The nations whose purses it spends, its own first.
    pub purses: Vec<NationId>,
    /// The victory points that end a Campaign.
    pub goal: Option<u16>,
    /// The names that its privateers can bear, with any spare ones.
    pub privateers: Set<PrivateerId>,
    pub fleets: Set<FleetId>,
    pub corps: Set<CorpsId>,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Modifiers {
    pub europe: i8,
    pub africa: i8,
}

impl Nation {
    /// What it adds to its roll to court a minor state (rule 37).
    pub fn modifier(&self, region: Region) -> i8 {
        match region {
            Region::Europe => self.modifiers.europe,
            Region::Africa => self.modifiers.africa,
        }
    }
}

/// What makes a power dominant, and what it gains (rule 32).
#[derive(Clone, Debug)]
pub struct Dominance {
    pub all_of: Set<ProvinceId>,
    pub one_of: Set<ProvinceId>,
    pub infantry_morale: Morale,
    pub province: ProvinceId,
    pub money: u16,
}

/// In tenths.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Morale(pub u16);

impl fmt::Display for Morale {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.0 / 10, self.0 % 10)
    }
}

/// A leader's digits and letter (rule 27).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ratings {
    pub strategic: u8,
    pub tactical: u8,
    /// The corps that a general leads at his full tactical rating; 0 for an admiral.
    pub corps: u8,
    /// The earliest letter commands.
    pub seniority: char,
}

#[derive(Clone, Debug)]
pub struct Leader {
    pub name: String,
    pub nation: NationId,
    pub general: Option<Ratings>,
    pub admiral: Option<Ratings>,
    pub years: Range<u16>,
    /// The one corps that he may lead, which cannot commit its guards without him.
    pub own_corps: Option<CorpsId>,
}

/// A name that a side's privateer can bear.
#[derive(Clone, Debug)]
pub struct Commission {
    pub name: String,
    pub side: Side,
}

/// A corps or fleet counter, whether or not it is on the map.
#[derive(Clone, Debug)]
pub struct Formation {
    /// As its side types it: `Corps I`, `Canada Fleet II`.
    pub name: String,
    /// As printed on the counter: `I`, `C`, `U.S.M.C.`.
    pub mark: String,
    pub nation: NationId,
    pub side: Side,
    /// What it holds in each phase; `None` where it is not to be had.
    pub capacities: Vec<Option<Capacity>>,
}

/// A cell of the composition tables (rule 21).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Capacity {
    pub infantry: u16,
    pub guards: u16,
    pub cavalry: u16,
    /// The factors or ships of all kinds together.
    pub total: u16,
    /// The strength of its guards when committed (rule 30). With 0 they cannot be.
    pub shift: u16,
}

impl Capacity {
    /// How many more of `unit` fit beside `units`.
    pub fn room(&self, units: &Units, unit: Unit) -> u16 {
        let of_its_kind = match unit {
            Unit::Infantry => self.infantry.saturating_sub(units[unit]),
            Unit::Guard => self.guards.saturating_sub(units[unit]),
            Unit::LightCavalry | Unit::Cavalry => self.cavalry.saturating_sub(units.horse()),
            _ => self.total,
        };
        of_its_kind.min(self.total.saturating_sub(units.total()))
    }

    pub fn holds(&self, units: &Units) -> bool {
        units[Unit::Infantry] <= self.infantry
            && units[Unit::Guard] <= self.guards
            && units.horse() <= self.cavalry
            && units.total() <= self.total
    }

    /// A cavalry corps marches two provinces (rule 24).
    pub fn is_mounted(&self) -> bool {
        self.infantry + self.guards == 0
    }
}
