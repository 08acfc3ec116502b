//! The cards of the two decks.

use super::ids::FactionId;

#[derive(Clone, Debug)]
pub struct Card<E> {
    pub name: String,
    pub copies: u8,
    pub effect: E,
}

pub type Asset = Card<AssetEffect>;

pub type EventCard = Card<EventEffect>;

/// Rule 33.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AssetEffect {
    Garrison,
    ActionPoints(u8),
    BattleDice(u8),
    SuppressionBonus(u8),
    Recruits(u8),
    RemoveAnywhere(u8),
    RemoveNearby(u8),
    WeakenInvader(u8),
}

/// Rule 34.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EventEffect {
    Nothing,
    GoHome(FactionId),
    Storms,
    OpenSeas,
    MoreRisings(u8),
    FewerRisings(u8),
    Reprisals,
}
