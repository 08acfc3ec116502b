//! The orders that a player would look for and not find.

use super::groups::Group;
use crate::game::Barred;
use crate::games::privateers_war::action::{Action, Destination};
use crate::games::privateers_war::board::{Place, PrivateersWar};
use crate::games::privateers_war::fault::Fault;
use crate::games::privateers_war::position::Position;

impl PrivateersWar {
    pub(crate) fn barred_orders(&self, at: &Position, group: Group) -> Vec<Barred> {
        let Group::Fighters(from) = group else { return Vec::new() };
        let barred = |action| {
            let fault = self.check(at, at.active.seat(), action).err().filter(|&fault| is_surprising(fault))?;
            Some(Barred { label: self.barred_label(action, fault), reason: self.refusal(at, fault).reason })
        };
        let mut barred: Vec<_> = self.expected_orders(at, from).into_iter().filter_map(barred).collect();
        barred.dedup();
        barred
    }

    /// What the map suggests that the fighters at a place could do.
    fn expected_orders(&self, at: &Position, from: Place) -> Vec<Action> {
        let Some(area) = at.area_of(from) else { return Vec::new() };
        let beaches = self.board[area].beaches.iter().copied();
        let mut orders = Vec::new();
        match from {
            Place::Area(_) => {
                orders.push(Action::Plunder { from: area });
                orders.extend((self.board.blockhouse() == Some(area)).then_some(Action::Spike));
                let vessels = beaches.flat_map(|sea| at.vessels_in(sea, at.active));
                orders.extend(vessels.map(|vessel| Action::march_all(at, from, Place::Vessel(vessel))));
            }
            Place::Vessel(vessel) => {
                orders.extend(beaches.map(|shore| Action::march_all(at, from, Place::Area(shore))));
                orders.extend(
                    self.board[area].sea.iter().map(|&sea| Action::Sail { vessel, to: Destination::Area(sea) }),
                );
            }
        }
        let targets = self.forces_next_to(at, area, at.active.enemy());
        orders.extend(targets.map(|target| Action::shoot_all(at, from, target)));
        orders
    }
}

/// Whether the reason for a refusal is a rule that the map does not show at a glance.
fn is_surprising(fault: Fault) -> bool {
    matches!(
        fault,
        Fault::SoldiersNextTo { .. }
            | Fault::TooFewActivationsForBeach
            | Fault::BeachAfterSailing(_)
            | Fault::SailingAfterBeach(_)
            | Fault::CrewTooSmall(_)
            | Fault::CrewHasActed(_)
            | Fault::UnderBattery(_)
            | Fault::TargetIsBlockhouse
    )
}
