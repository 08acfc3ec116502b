//! Whether an action is allowed. Each chapter of the rulebook has its checks in a file of its name.

pub mod boarding;
pub mod derelicts;
pub mod fleets;
pub mod gunnery;
pub mod reach;
pub mod sailing;
pub mod treasure;
pub mod turn;

use self::reach::Path;
use super::action::{Action, Course, Pick, Spoils, Trade};
use super::board::cargo::Cargo;
use super::board::hex::Facing;
use super::board::roster::ShipId;
use super::fault::{Fault, require};
use super::game::Pirates;
use super::position::{Phase, Position, Store};
use crate::game::Seat;

/// An action that has passed every check, with what the checks worked out on the way.
#[derive(Clone, Copy)]
pub(crate) enum Checked {
    Pick(Pick),
    FinishFleet,
    Move { ship: ShipId, course: Course, path: Path },
    WeighAnchor { ship: ShipId, facing: Facing },
    Shoot { ship: ShipId, target: ShipId },
    ReturnFire,
    HoldFire,
    Board { ship: ShipId, target: ShipId },
    TakeSpoils { winner: ShipId, loser: ShipId, spoils: Spoils },
    DeclineSpoils { winner: ShipId },
    Explore { ship: ShipId, trade: Trade, store: Store, taken: Cargo },
    Repair { ship: ShipId },
    Scuttle { ship: ShipId },
    CastOff { ship: ShipId, derelict: ShipId },
    DeclineFreeMove { ship: ShipId },
    EndTurn,
}

impl Pirates {
    pub(crate) fn check(&self, at: &Position, seat: Seat, action: Action) -> Result<Checked, Fault> {
        let decider = at.decider();
        require(seat == decider.seat(), Fault::NotYourTurn(decider))?;
        match (at.phase, action) {
            (Phase::Ordering, _) => self.check_order(at, action),
            (Phase::ChoosingFleets, Action::Fleet(pick)) => {
                at.check_pick(pick, self.rulings).map(|()| Checked::Pick(pick))
            }
            (Phase::ChoosingFleets, Action::End) => {
                at.nation(at.active).map(|_| Checked::FinishFleet).ok_or(Fault::FleetEmpty)
            }
            (Phase::ReturnFire { attacker, target: defender, .. }, Action::Shoot { ship, target })
                if (ship, target) == (defender, attacker) =>
            {
                Ok(Checked::ReturnFire)
            }
            (Phase::ReturnFire { .. }, Action::Pass) => Ok(Checked::HoldFire),
            (Phase::Spoils { winner, loser }, Action::Take(spoils)) => at
                .check_spoils(winner, loser, spoils, self.rulings)
                .map(|()| Checked::TakeSpoils { winner, loser, spoils }),
            (Phase::Spoils { winner, .. }, Action::Pass) => Ok(Checked::DeclineSpoils { winner }),
            (Phase::FreeMove { ship: owed }, Action::Move { ship, .. }) if ship == owed => self.check_order(at, action),
            (Phase::FreeMove { ship }, Action::Pass) => Ok(Checked::DeclineFreeMove { ship }),
            (phase, _) => Err(Fault::WrongPhase(phase)),
        }
    }

    /// Checks an action in a side's own turn.
    fn check_order(&self, at: &Position, action: Action) -> Result<Checked, Fault> {
        Ok(match action {
            Action::Fleet(_) => return Err(Fault::FleetsChosen),
            Action::Take(_) | Action::Pass => return Err(Fault::NothingAsked),
            Action::Move { ship, course } => {
                Checked::Move { ship, course, path: self.check_move(at, at.own(ship)?, course)? }
            }
            Action::WeighAnchor { ship, facing } => {
                self.check_weighing(at, at.own(ship)?, facing)?;
                Checked::WeighAnchor { ship, facing }
            }
            Action::Shoot { ship, target } => {
                self.check_shot(at, at.own(ship)?, at.afloat(target)?)?;
                Checked::Shoot { ship, target }
            }
            Action::Board { ship, target } => {
                at.own(ship)?.check_boarding(at.afloat(target)?)?;
                Checked::Board { ship, target }
            }
            Action::Explore { ship, trade } => {
                let explorer = at.own(ship)?;
                let store = at.check_exploring(explorer, trade.partner)?;
                Checked::Explore { ship, trade, store, taken: at.check_trade(explorer, store, trade, self.rulings)? }
            }
            Action::Repair { ship } => {
                at.check_repair(at.own(ship)?)?;
                Checked::Repair { ship }
            }
            Action::Scuttle { ship } => {
                at.own(ship)?.check_scuttling()?;
                Checked::Scuttle { ship }
            }
            Action::CastOff { ship } => {
                Checked::CastOff { ship, derelict: at.own(ship)?.towing.ok_or(Fault::NoTow(ship))? }
            }
            Action::End => Checked::EndTurn,
        })
    }
}
