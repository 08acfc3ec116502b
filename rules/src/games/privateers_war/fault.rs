//! Why an action is refused. `text/refusals.rs` gives each fault its words and its rule number.

use super::board::{AreaId, Place, Reinforcement, VesselId};
use super::position::Retreat;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    // The turn.
    GameOver,
    SloopsNotPlaced,
    DieNotRolled,
    RetreatNotFinished,
    AlreadyPlaced,
    AlreadyRolled,
    NoRetreatDue,
    OtherSideDecides,
    NotAStartingArea,
    StartUnderBattery(AreaId),
    SourceIsSea(AreaId),
    NoFighters(Place),
    FightersHaveActed(Place),
    BadSquad(Pool, SquadFault),
    LandNotAdjacent { from: AreaId },
    NotOnEdge(AreaId),

    // Vessels.
    NotYourVessel(VesselId),
    NotOnBoard(VesselId),
    AlreadySailed(VesselId),
    SailingAfterBeach(VesselId),
    CrewTooSmall(VesselId),
    CrewHasActed(VesselId),
    SeaNotAdjacent { vessel: VesselId, from: AreaId },
    UnderBattery(AreaId),
    MarchIntoSea(AreaId),
    LeavingVesselAtSea,
    NoBeach { vessel: VesselId, sea: AreaId, shore: AreaId },
    BeachAfterSailing(VesselId),
    TooFewActivationsForBeach,

    // Shooting.
    TargetIsOwnVessel(VesselId),
    TargetIsSea(AreaId),
    TargetIsBlockhouse,
    NoEnemyAtTarget(AreaId),
    TargetNotAdjacent { from: AreaId, target: AreaId },

    // Melee.
    BoardingOwnVessel { vessel: VesselId, sea: AreaId },
    VesselToBoardNotNamed(AreaId),
    BoardingFromLand,

    // Retreats.
    NoRetreatThere(Retreat),
    VesselRetreatsWhole,
    FiguresMustRetreat,

    // Loot and civilians.
    LoyalistsPlunder,
    LoyalistsSpike,
    NothingToPlunder(AreaId),
    AlreadySpiked,
    NoBlockhouse,
    SoldiersNextTo { area: AreaId, soldiers: AreaId },
    LoyalistsCarryLoot,
    LootLeavesVessel,
    MoreLootThanBearers { bearers: u8 },
    TooLittleLoot(Place),
    PrivateersMoveCivilians,
    NoCivilians(AreaId),
    CiviliansHaveMoved(AreaId),
    BadCivilianCount(AreaId),
    CiviliansAfloat,
    CiviliansNotAdjacent { from: AreaId },
    CiviliansMeetPrivateers,

    // Reinforcements.
    PrivateersReinforce,
    AlreadyEntered,
    NoSixToEnterOn,
    WrongEntrance(Reinforcement, AreaId),
    EntranceHeld(AreaId),
}

/// The fighters that a squad is chosen from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pool {
    ReadyAt(Place),
    Retreating,
}

/// Why a squad cannot be made from a pool.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SquadFault {
    TooManyHighlanders { available: u8 },
    BadCount { available: u8 },
    BadMix { count: u8, fewest_highlanders: u8, most_highlanders: u8 },
}

/// `Ok` if the condition holds.
#[inline]
pub fn require(holds: bool, otherwise: Fault) -> Result<(), Fault> {
    if holds { Ok(()) } else { Err(otherwise) }
}
