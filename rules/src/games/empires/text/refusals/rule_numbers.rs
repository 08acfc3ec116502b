//! The rule that each fault breaks.

use crate::games::empires::fault::Fault;

impl Fault {
    /// Its number in the rulebook.
    pub(super) fn rule(self) -> u8 {
        match self {
            Self::OutsideTradeWar | Self::NotBuiltInTradeWar => 1,
            Self::NoDiplomacy => 2,
            Self::NotYourTurn => 4,
            Self::FloodedLanding | Self::FloodedMarch => 5,
            Self::SameMission(..)
            | Self::SamePost(..)
            | Self::AlreadyPromoted(..)
            | Self::SameStance(..)
            | Self::SamePolicy => 6,
            Self::NotAfloat(..)
            | Self::HasSailed(..)
            | Self::AlreadyThere(..)
            | Self::OutOfRange { .. }
            | Self::ForeignPort(..) => 7,
            Self::InPort(..)
            | Self::FleetEscorts
            | Self::NoFrigates(..)
            | Self::NoTarget(..)
            | Self::TradeNotOpen(..)
            | Self::PortInAnotherBox(..) => 9,
            Self::ShutOut(..) => 10,
            Self::ConfinedToHomeWaters => 11,
            Self::Disabled(..) => 17,
            Self::BuildsNothing | Self::CannotAfford { .. } | Self::TooManyPrivateers => 19,
            Self::PrivateerNotAtHome
            | Self::ShipNeedsFleet
            | Self::TroopsNotAtHome(..)
            | Self::TroopsNeedFreeProvince => 20,
            Self::NoRoomToBuild { .. }
            | Self::NothingToTransfer(..)
            | Self::DifferentKinds
            | Self::Apart(..)
            | Self::NotInThisPhase(..)
            | Self::LacksUnits(..)
            | Self::JustReceived(..)
            | Self::Overfull(..)
            | Self::FleetTooSmall => 21,
            Self::ColonialShipLeavesAmerica
            | Self::ColonialFleetCarriesOthers
            | Self::ColonialTroopsLeaveAmerica
            | Self::NotYourPurse(..)
            | Self::DifferentNations
            | Self::NotYourColony
            | Self::GiftSize
            | Self::CannotAffordGift => 23,
            Self::NotInTheField(..) | Self::SameMarch(..) | Self::BeyondMarch { .. } | Self::ClosedProvince(..) => 24,
            Self::PrivateerCarries
            | Self::EmbarksAtSea
            | Self::NoTroopsWaiting(..)
            | Self::NoRoomAboard(..)
            | Self::OnlyOneCorpsFits
            | Self::LandingInAnotherBox(..)
            | Self::LandingAtStart(..)
            | Self::ClosedLanding(..)
            | Self::Embarked
            | Self::Aboard(..)
            | Self::MarchOverOcean => 25,
            Self::ProvinceNotHeld(..)
            | Self::HasDepot(..)
            | Self::NoDepotsLeft(..)
            | Self::CannotAffordDepot(..)
            | Self::NoDepotThere => 26,
            Self::NoNamedLeaders
            | Self::NotServing(..)
            | Self::NothingToLead(..)
            | Self::ForeignForce(..)
            | Self::NotAnAdmiral(..)
            | Self::NotAGeneral(..) => 27,
            Self::LeadsOnly(..) | Self::NoGuards(..) | Self::NoShift(..) | Self::GuardsNeedLeader(..) => 30,
            Self::NotDominant => 32,
            Self::WarOnSelf | Self::AlreadyAtWar(..) => 35,
            Self::PeaceBinds { .. }
            | Self::NotAtWar(..)
            | Self::OfferStands(..)
            | Self::CapitalCeded(..)
            | Self::NotOccupied(..)
            | Self::AlreadyInOffer(..)
            | Self::NoOffer(..)
            | Self::TooSoonToImpose { .. } => 36,
            Self::MinorAlreadyYours(..) | Self::AlreadyCourted(..) | Self::CannotAffordCourting => 37,
            Self::NoCarryingOn => 38,
        }
    }
}
