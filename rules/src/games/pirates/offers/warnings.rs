//! The few orders that a player is asked to confirm.

use crate::games::pirates::action::{Action, Course, Finish};
use crate::games::pirates::board::roster::ShipId;
use crate::games::pirates::check::fleets::FLEET_POINTS;
use crate::games::pirates::position::{Phase, Position};

/// The price of the cheapest ship.
const MANY_POINTS: u8 = 6;
/// Leaving one ship idle is often meant.
const MANY_SHIPS: usize = 2;

pub(crate) enum Warning {
    /// She has been scuttled.
    TowsSinkingShip(ShipId),
    PointsUnspent(u8),
    ShipsIdle(Vec<ShipId>),
}

impl Warning {
    pub fn of(at: &Position, action: Action) -> Option<Self> {
        match action {
            Action::Move { course: Course { then: Some(Finish::Tow(derelict)), .. }, .. } => {
                at.ship(derelict)?.scuttled_by.map(|_| Self::TowsSinkingShip(derelict))
            }
            Action::End if at.phase == Phase::ChoosingFleets => {
                let left = FLEET_POINTS - at.points(at.active);
                (left >= MANY_POINTS).then_some(Self::PointsUnspent(left))
            }
            Action::End => {
                let idle: Vec<_> = at.ships_waiting().map(|ship| ship.id).collect();
                (idle.len() >= MANY_SHIPS).then_some(Self::ShipsIdle(idle))
            }
            _ => None,
        }
    }
}
