//! Judging one action. A fault is a small value, so that listing the legal actions writes no sentences.

use super::{
    Action, AssetEffect, AssetId, Deed, EventEffect, FactionId, GeneralId, LandOnFire, Phase, Position, TownId,
};
use crate::errors::Illegal;

/// Why a general may not do something.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fault {
    GameOver,
    NotActivated,
    AlreadyActivated,
    Fallen,
    TurnEnded,
    NothingLeft,
    AnothersGeneral,
    TooFewPoints(Deed),
    AlreadyThere,
    OwesBattle,
    OwesSuppression,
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

pub(super) type Verdict = Result<(), Fault>;

fn require(holds: bool, fault: Fault) -> Verdict {
    if holds { Ok(()) } else { Err(fault) }
}

/// Whether a general may give orders in step 3.
pub(super) fn check_acting(at: &Position, general: GeneralId) -> Verdict {
    require(!matches!(at.phase, Phase::Over(_)), Fault::GameOver)?;
    require(at[general].in_play(), Fault::Fallen)?;
    require(at.phase == Phase::Acting, Fault::NotActivated)?;
    require(!at[general].ended_turn, Fault::TurnEnded)?;
    require(at.awaits(general), Fault::NothingLeft)
}

/// Whether a general is free to leave his town (rule 10).
pub(super) fn check_leaving(at: &Position, general: GeneralId) -> Verdict {
    let army = &at[general];
    require(!army.owes_battle || at.invasion_in(army.town).is_none(), Fault::OwesBattle)?;
    require(!army.owes_suppression || at[army.town].bands.is_empty(), Fault::OwesSuppression)
}

fn check_activating(at: &Position, general: GeneralId) -> Verdict {
    require(!matches!(at.phase, Phase::Over(_)), Fault::GameOver)?;
    require(at[general].in_play(), Fault::Fallen)?;
    require(at.phase != Phase::Acting, Fault::AlreadyActivated)
}

impl LandOnFire {
    /// Judges an action given from the seat of `own`.
    pub(super) fn check(&self, at: &Position, own: GeneralId, action: Action) -> Result<(), Illegal> {
        let (general, verdict) = match action {
            Action::Activate => (own, check_activating(at, own)),
            Action::End => (own, check_acting(at, own)),
            // Ownership comes last, so that a player with several generals hears the true fault from any seat.
            Action::Command(general, deed) => {
                let lawful = check_acting(at, general).and_then(|()| self.check_deed(at, general, deed));
                (general, lawful.and(require(general == own, Fault::AnothersGeneral)))
            }
        };
        verdict.map_err(|fault| self.refusal(at, general, fault))
    }

    /// Judges a deed of a general who may act.
    pub(super) fn check_deed(&self, at: &Position, general: GeneralId, deed: Deed) -> Verdict {
        let (army, here) = (&at[general], at[general].town);
        match deed {
            Deed::March { to } => {
                require(to != here, Fault::AlreadyThere)?;
                check_leaving(at, general)?;
            }
            Deed::Sail { to } => {
                let closed = matches!(self.event_in_force(at), EventEffect::Storms | EventEffect::OpenSeas);
                require(to != here, Fault::AlreadyThere)?;
                require(!closed, Fault::SeasClosed)?;
                require(self.is_loyal_port(at, here), Fault::NotLoyalPort(here))?;
                require(self.is_loyal_port(at, to), Fault::NotLoyalPort(to))?;
            }
            Deed::Suppress { faction } => {
                require(!at[here].bands.is_empty(), Fault::NoBands)?;
                require(at[here].bands[faction] > 0, Fault::NoSuchBand(here, faction))?;
            }
            Deed::Engage => require(at.invasion_in(here).is_some(), Fault::NoInvader)?,
            Deed::Pacify => {
                require(at[here].pillage_markers > 0, Fault::NotPillaged)?;
                require(!at.has_enemy(here), Fault::EnemyPresent)?;
            }
            Deed::Play { asset, town, faction } => {
                require(army.assets[asset] > 0, Fault::NotHeld(asset))?;
                self.check_asset(at, general, asset, town, faction)?;
            }
            Deed::Give { to, asset } => {
                require(to != general, Fault::GiftToSelf)?;
                require(at[to].in_play() && at[to].town == here, Fault::NotTogether(to))?;
                require(army.assets[asset] > 0, Fault::NotHeld(asset))?;
                require(!at[to].hand_is_full(), Fault::HandFull(to))?;
            }
            Deed::Recall => {
                require(at[here].garrison.is_some(), Fault::NoGarrison)?;
                require(!army.recalling_garrison, Fault::AlreadyRecalling)?;
                require(!army.hand_is_full(), Fault::HandFull(general))?;
            }
        }
        require(self.cost(at, general, deed) <= army.action_points, Fault::TooFewPoints(deed))
    }

    fn check_asset(
        &self,
        at: &Position,
        general: GeneralId,
        asset: AssetId,
        town: Option<TownId>,
        faction: Option<FactionId>,
    ) -> Verdict {
        let here = at[general].town;
        match (self.assets[asset].effect, town, faction) {
            (AssetEffect::Garrison, Some(town), None) => {
                require(town != self.map.capital(), Fault::GarrisonInCapital)?;
                require(at[town].garrison.is_none(), Fault::AlreadyGarrisoned(town))?;
                let reached = self.is_loyal_port(at, town) || at.generals_in(town).next().is_some();
                require(reached, Fault::GarrisonOutOfReach(town))
            }
            (AssetEffect::RemoveNearby(_), Some(town), _) if self.map.distance(here, town) > 1 => {
                Err(Fault::NotNearby(asset, town))
            }
            (AssetEffect::RemoveAnywhere(_) | AssetEffect::RemoveNearby(_), Some(town), faction) => {
                require(!at[town].bands.is_empty(), Fault::NoBandsThere(town))?;
                let faction = faction.ok_or(Fault::WrongOptions(asset))?;
                require(at[town].bands[faction] > 0, Fault::NoSuchBand(town, faction))
            }
            (AssetEffect::ActionPoints(_) | AssetEffect::SuppressionBonus(_), None, None) => Ok(()),
            (AssetEffect::BattleDice(_), None, None) => require(at.invasion.is_some(), Fault::NoBattleToCome(asset)),
            (AssetEffect::Recruits(_), None, None) => {
                require(self.regiments_lost(at, general) > 0, Fault::NoLosses)?;
                require(self.is_loyal_port(at, here), Fault::RecruitsNeedPort(asset))
            }
            (AssetEffect::WeakenInvader(_), None, None) => {
                require(self.next_invader(at).is_some_and(|(_, strength)| strength > 1), Fault::NoFleetToWeaken)
            }
            _ => Err(Fault::WrongOptions(asset)),
        }
    }
}
