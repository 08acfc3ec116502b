//! Whether an action is legal.

use super::action::{Action, Command};
use super::board::{AssetEffect, AssetId, EventEffect, FactionId, GeneralId, LandOnFire, TownId};
use super::fault::Fault;
use super::position::{Phase, Position};

pub(crate) type Verdict = Result<(), Fault>;

fn require(holds: bool, fault: Fault) -> Verdict {
    if holds { Ok(()) } else { Err(fault) }
}

/// Whether a general may give orders in step 3.
pub(crate) fn check_acting(at: &Position, general: GeneralId) -> Verdict {
    require(!matches!(at.phase, Phase::Over(_)), Fault::GameOver)?;
    require(at[general].in_play(), Fault::GeneralLost)?;
    require(at.phase == Phase::Acting, Fault::NotActivated)?;
    require(!at[general].ended_turn, Fault::TurnEnded)?;
    require(at.awaits(general), Fault::NoPointsLeft)
}

/// Whether a general is free to leave his town (rule 10).
pub(crate) fn check_leaving(at: &Position, general: GeneralId) -> Verdict {
    let army = &at[general];
    require(!army.owes_battle || at.invasion_in(army.town).is_none(), Fault::MustEngage)?;
    require(!army.owes_suppression || at[army.town].bands.is_empty(), Fault::MustSuppress)
}

fn check_activating(at: &Position, general: GeneralId) -> Verdict {
    require(!matches!(at.phase, Phase::Over(_)), Fault::GameOver)?;
    require(at[general].in_play(), Fault::GeneralLost)?;
    require(at.phase != Phase::Acting, Fault::AlreadyActivated)
}

impl LandOnFire {
    /// Judges an action given from the seat of `own`.
    pub(crate) fn check(&self, at: &Position, own: GeneralId, action: Action) -> Verdict {
        match action {
            Action::Activate => check_activating(at, own),
            Action::End => check_acting(at, own),
            Action::Command(general, command) => {
                check_acting(at, general)?;
                self.check_command(at, general, command)?;
                // Ownership comes last, so that a player with several generals hears the true fault from any seat.
                require(general == own, Fault::AnothersGeneral)
            }
        }
    }

    /// Judges a command of a general who may act.
    pub(crate) fn check_command(&self, at: &Position, general: GeneralId, command: Command) -> Verdict {
        let (army, here) = (&at[general], at[general].town);
        match command {
            Command::March { to } => {
                require(to != here, Fault::AlreadyThere)?;
                check_leaving(at, general)?;
            }
            Command::Sail { to } => {
                let closed = matches!(self.event_in_force(at), EventEffect::Storms | EventEffect::OpenSeas);
                require(to != here, Fault::AlreadyThere)?;
                require(!closed, Fault::SeasClosed)?;
                require(self.is_loyal_port(at, here), Fault::NotLoyalPort(here))?;
                require(self.is_loyal_port(at, to), Fault::NotLoyalPort(to))?;
            }
            Command::Suppress { faction } => {
                require(!at[here].bands.is_empty(), Fault::NoBands)?;
                require(at[here].bands[faction] > 0, Fault::NoSuchBand(here, faction))?;
            }
            Command::SuppressEasiest => require(!at[here].bands.is_empty(), Fault::NoBands)?,
            Command::Engage => require(at.invasion_in(here).is_some(), Fault::NoInvader)?,
            Command::Pacify => {
                require(at[here].pillage_markers > 0, Fault::NotPillaged)?;
                require(!at.has_enemy(here), Fault::EnemyPresent)?;
            }
            Command::Play { asset, town, faction } => {
                require(army.assets[asset] > 0, Fault::NotHeld(asset))?;
                self.check_asset(at, general, asset, town, faction)?;
            }
            Command::Give { to, asset } => {
                require(to != general, Fault::GiftToSelf)?;
                require(at[to].in_play() && at[to].town == here, Fault::NotTogether(to))?;
                require(army.assets[asset] > 0, Fault::NotHeld(asset))?;
                require(!at[to].hand_is_full(), Fault::HandFull(to))?;
            }
            Command::Recall => {
                require(at[here].garrison.is_some(), Fault::NoGarrison)?;
                require(!army.recalling_garrison, Fault::AlreadyRecalling)?;
                require(!army.hand_is_full(), Fault::HandFull(general))?;
            }
        }
        require(self.cost(at, general, command) <= army.action_points, Fault::TooFewPoints(command))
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
