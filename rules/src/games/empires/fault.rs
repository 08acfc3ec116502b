//! Why an action is not legal. `text/refusals/` has the words and the rule for each.

use super::board::ids::{CorpsId, FleetId, LeaderId, MinorId, NationId, PortId, ProvinceId, SeaId, TradeId};
use super::board::units::Unit;
use super::position::{Berth, Force, Mission, Vessel};
use crate::game::Side;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    NotYourTurn,
    OutsideTradeWar,
    NoDiplomacy,
    NoCarryingOn,

    // Sailing.
    NotAfloat(Vessel),
    HasSailed(Vessel),
    AlreadyThere(Vessel),
    OutOfRange { from: SeaId, to: Berth },
    ForeignPort(PortId),
    ColonialShipLeavesAmerica,
    ConfinedToHomeWaters,

    // Carrying troops.
    PrivateerCarries,
    EmbarksAtSea,
    ColonialFleetCarriesOthers,
    ColonialTroopsLeaveAmerica,
    NoTroopsWaiting(PortId),
    NoRoomAboard(FleetId),
    OnlyOneCorpsFits,
    LandingInAnotherBox(PortId),
    LandingAtStart(PortId),
    ClosedLanding(PortId),
    FloodedLanding,

    // Missions.
    InPort(Vessel),
    Disabled(Vessel),
    ShutOut(Vessel, SeaId),
    FleetEscorts,
    NoFrigates(Vessel),
    NoTarget(Mission),
    TradeNotOpen(TradeId, SeaId),
    PortInAnotherBox(PortId),
    SameMission(Vessel),

    // Building.
    NotBuiltInTradeWar,
    NotYourPurse(NationId),
    BuildsNothing,
    CannotAfford { nation: NationId, unit: Unit, count: u8 },
    TooManyPrivateers,
    NoRoomToBuild { nation: NationId, unit: Unit, fleet: Option<FleetId> },
    PrivateerNotAtHome,
    ShipNeedsFleet,
    TroopsNotAtHome(NationId),
    TroopsNeedFreeProvince,

    // Transfers.
    NothingToTransfer(Force),
    DifferentNations,
    DifferentKinds,
    Apart(Force, Force),
    Embarked,
    NotInThisPhase(Force),
    LacksUnits(Force),
    JustReceived(Force),
    Overfull(Force),
    FleetTooSmall,

    // Leaders.
    NoNamedLeaders,
    NotServing(LeaderId),
    SamePost(LeaderId),
    NothingToLead(Force),
    ForeignForce(LeaderId),
    NotAnAdmiral(LeaderId),
    NotAGeneral(LeaderId),
    LeadsOnly(LeaderId, CorpsId),
    NotDominant,
    AlreadyPromoted(LeaderId),

    // Marches and stances.
    NotInTheField(CorpsId),
    Aboard(CorpsId),
    SameMarch(CorpsId),
    MarchOverOcean,
    BeyondMarch { corps: CorpsId, from: ProvinceId, to: ProvinceId },
    ClosedProvince(ProvinceId),
    FloodedMarch,
    SameStance(CorpsId),
    NoGuards(CorpsId),
    NoShift(CorpsId),
    GuardsNeedLeader(CorpsId, LeaderId),

    // Depots.
    ProvinceNotHeld(ProvinceId),
    HasDepot(ProvinceId),
    NoDepotsLeft(NationId),
    CannotAffordDepot(NationId),
    NoDepotThere,

    // Politics.
    WarOnSelf,
    AlreadyAtWar(Side),
    PeaceBinds { enemy: Side, until: u16 },
    NotAtWar(Side),
    OfferStands(Side),
    CapitalCeded(ProvinceId),
    NotOccupied(ProvinceId),
    AlreadyInOffer(ProvinceId),
    NoOffer(Side),
    TooSoonToImpose { from: u16 },
    MinorAlreadyYours(MinorId),
    AlreadyCourted(MinorId),
    CannotAffordCourting,
    SamePolicy,
    NotYourColony,
    GiftSize,
    CannotAffordGift,
}

/// Fails with `fault` unless the condition holds.
pub(crate) fn require(holds: bool, fault: Fault) -> Result<(), Fault> {
    if holds { Ok(()) } else { Err(fault) }
}
