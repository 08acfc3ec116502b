//! Why an action is refused. A fault is a small value, so that listing the legal actions writes no sentences.

use super::action::Command;
use super::board::{AssetId, FactionId, GeneralId, TownId};

/// Why a general may not do something.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    GameOver,
    NotActivated,
    AlreadyActivated,
    GeneralLost,
    TurnEnded,
    NoPointsLeft,
    AnothersGeneral,
    TooFewPoints(Command),
    AlreadyThere,
    MustEngage,
    MustSuppress,
    SeasClosed,
    NotLoyalPort(TownId),
    NoBands,
    NoSuchBand(TownId, FactionId),
    NoInvader,
    NotPillaged,
    EnemyPresent,
    EmptyHand,
    NotHeld(AssetId),
    WrongOptions(AssetId),
    GarrisonInCapital,
    AlreadyGarrisoned(TownId),
    GarrisonOutOfReach(TownId),
    NoBandsThere(TownId),
    NotNearby(AssetId, TownId),
    NoBattleToCome(AssetId),
    NoLosses,
    RecruitsNeedPort(AssetId),
    NoFleetToWeaken,
    GiftToSelf,
    NotTogether(GeneralId),
    HandFull(GeneralId),
    NoGarrison,
    AlreadyRecalling,
}
