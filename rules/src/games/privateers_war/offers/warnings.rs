//! The orders that are grave enough to confirm.

use super::groups::Group;
use crate::games::privateers_war::action::{Action, Destination};
use crate::games::privateers_war::board::{AreaId, Party, Place, PrivateersWar, SAILING_CREW, VesselId};
use crate::games::privateers_war::position::{Phase, Position};

/// Ending a turn with this many activations is more likely a slip than a plan, if there are groups to use them.
const MANY_ACTIVATIONS: u8 = 3;

pub enum Warning {
    /// Leaving the board ends the game with this score.
    EndsGame {
        score: i16,
    },
    /// `ashore` is how many privateers a sloop leaves on land.
    VesselLeaves {
        vessel: VesselId,
        ashore: u8,
    },
    FightersLeave(Party),
    Strands(VesselId),
    ReinforcementUnused,
    PlunderUnused(AreaId),
    ActivationsUnused {
        activations: u8,
        groups: usize,
    },
}

impl PrivateersWar {
    pub(crate) fn warning_for(&self, at: &Position, action: Action) -> Option<Warning> {
        match action {
            Action::End => self.unspent(at),
            // Civilians have no use on the board, so nothing is lost when they leave it.
            Action::MoveCivilians { .. } => None,
            _ if action.destination() == Some(Destination::Off) => self.departure(at, action),
            _ => {
                let (sloop, left) = action.sloop_landing(at)?;
                (left < SAILING_CREW && at[sloop].hold.all.privateers >= SAILING_CREW)
                    .then_some(Warning::Strands(sloop))
            }
        }
    }

    fn departure(&self, at: &Position, action: Action) -> Option<Warning> {
        let after = self.outcome(at, &[action])?;
        Some(match self.group_of(at, action)?.place()? {
            _ if matches!(after.phase, Phase::Over(_)) => Warning::EndsGame { score: after.score() },
            Place::Vessel(vessel) => {
                let ashore = at.areas.values().map(|area| area.stack.all.privateers).sum();
                Warning::VesselLeaves { vessel, ashore: if vessel.is_sloop() { ashore } else { 0 } }
            }
            Place::Area(_) => Warning::FightersLeave(after.gone - at.gone),
        })
    }

    fn unspent(&self, at: &Position) -> Option<Warning> {
        let orders = self.orders_by_group(at);
        let missed = orders.iter().flat_map(|(_, actions)| actions).find_map(|&action| match action {
            Action::Reinforce { .. } => Some(Warning::ReinforcementUnused),
            Action::Plunder { from } => Some(Warning::PlunderUnused(from)),
            _ => None,
        });
        let groups = orders.iter().filter(|(group, _)| matches!(group, Group::Fighters(_))).count();
        let is_much = at.activations >= MANY_ACTIVATIONS && groups > 1;
        missed.or(is_much.then_some(Warning::ActivationsUnused { activations: at.activations, groups }))
    }
}
