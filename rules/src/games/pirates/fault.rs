//! Why an action is refused. A fault costs nothing to make, so listing actions and judging one share their checks.

use super::board::cargo::{Cargo, Role};
use super::board::chart::IslandId;
use super::board::flag::Flag;
use super::board::hex::{Facing, Hex, Pose};
use super::board::roster::{Nation, ShipId};
use super::position::Phase;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Fault {
    /// The action does not belong to this phase.
    WrongPhase(Phase),
    NotYourTurn(Flag),
    FleetsChosen,
    NothingAsked,
    FleetBegun,
    FleetEmpty,
    NationTaken(Nation),
    MixedNations(ShipId, Nation),
    AlreadyPicked(ShipId),
    NotPicked(ShipId),
    OverBudget {
        cost: u8,
        left: u8,
    },
    CrewCostsTooMuch(ShipId),
    HiredTwice(ShipId, Role),
    NotAfloat(ShipId),
    NotYours(ShipId),
    NotAnEnemy(ShipId),
    Finished(ShipId),
    Acted(ShipId),
    InTow(ShipId),
    NoOars(ShipId),
    BoardedSoStays(ShipId),
    AtAnchor(ShipId),
    NotAtAnchor(ShipId),
    NotSeaward(ShipId, Facing),
    NotSea(Hex),
    Occupied(Hex, ShipId),
    OutOfReach {
        ship: ShipId,
        to: Pose,
        movement: u8,
    },
    NoIslandAhead(Pose),
    EnemyHome(IslandId),
    TooFarToDock(ShipId),
    SafeAtHome(ShipId),
    OwnTarget(ShipId),
    NotAlongside(ShipId, Pose),
    /// She must face the target this way.
    NotFacing(ShipId, Facing),
    TooFarForContact(ShipId),
    CannotTow(ShipId),
    NotTowable(ShipId),
    NotAtTowingPlace(ShipId, Pose),
    TooFarToTow(ShipId),
    NoTow(ShipId),
    FiresFromDock(ShipId),
    NoGuns(ShipId),
    ShotSpent(ShipId),
    OutOfArc(ShipId, ShipId),
    OutOfRange(ShipId, ShipId, u8),
    LineBlocked(ShipId, ShipId),
    NotInContact(ShipId, ShipId),
    DerelictBoarder(ShipId),
    BoardsTwice(ShipId),
    BoardingInDock(ShipId),
    NoSuchSpoils(ShipId, Cargo, Flag),
    NothingToExplore(ShipId),
    DerelictGalley(ShipId),
    HostilePartner(ShipId),
    Unexplored(IslandId),
    NoTrade,
    GoldStaysHome,
    NotThere(Cargo, Flag),
    NotAboard(ShipId, Cargo, Flag),
    HoldFull(ShipId),
    Undamaged(ShipId),
    NoMeansToRepair(ShipId),
    NotDerelict(ShipId),
    ScuttleTried(ShipId),
}

pub(crate) fn require(holds: bool, fault: Fault) -> Result<(), Fault> {
    if holds { Ok(()) } else { Err(fault) }
}
