//! One decision.

use super::board::ids::{CorpsId, LeaderId, MinorId, NationId, PortId, ProvinceId};
use super::board::politics::Policy;
use super::board::units::{Unit, Units};
use super::position::{Berth, Force, Ground, Mission, Site, Stance, Vessel};
use crate::game::Side;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Sail {
        vessel: Vessel,
        to: Berth,
        passage: Option<Passage>,
    },
    Assign {
        vessel: Vessel,
        mission: Mission,
    },
    Build {
        nation: NationId,
        unit: Unit,
        site: Site,
        count: u8,
    },
    /// A march to where the corps stands calls off its march.
    March {
        corps: CorpsId,
        to: Ground,
    },
    Stance {
        corps: CorpsId,
        stance: Stance,
    },
    Transfer {
        from: Force,
        to: Force,
        load: Load,
    },
    Lead {
        leader: LeaderId,
        with: Option<Force>,
    },
    Promote {
        leader: LeaderId,
    },
    PlaceDepot {
        province: ProvinceId,
        nation: NationId,
    },
    RemoveDepot {
        province: ProvinceId,
    },
    War {
        enemy: Side,
    },
    Peace {
        enemy: Side,
        step: PeaceStep,
    },
    Court {
        minor: MinorId,
    },
    Manipulate {
        policy: Option<Policy>,
    },
    Give {
        colony: NationId,
        money: u8,
    },
    End,
    /// Ends the turn, and the next ones too until something happens to the side (rule 38).
    CarryOn,
}

/// Troops that sail with a fleet (rule 25).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Passage {
    pub party: Party,
    pub land: PortId,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Party {
    One(CorpsId),
    /// Each corps in the port in turn, if it fits.
    All,
}

/// What a transfer hands over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Load {
    All,
    Part(Unit, u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PeaceStep {
    /// Makes an offer, or adds a province to the one that stands.
    Offer(Option<ProvinceId>),
    Accept,
    Impose,
}

impl Load {
    /// The units that it takes from a force that has these.
    pub(crate) fn out_of(self, units: Units) -> Units {
        match self {
            Self::All => units,
            Self::Part(unit, count) => Units::of(unit, count.into()),
        }
    }
}
