//! Listing the legal actions. This file proposes what lies next to each piece, and the parts of `check` judge it.
//!
//! Released buttons are indices into this list, so its order must not change.

use std::ops::ControlFlow;

use super::action::{Action, Destination, Squad};
use super::board::{AreaId, Force, Party, Place, PrivateersWar, Reinforcement, VesselId};
use super::check::{check_can_sail, check_civilian_group, check_decider, check_group, check_may_enter};
use super::position::{Phase, Position, Retreat};
use crate::game::Seat;

/// `Break` stops the listing early.
type Flow = ControlFlow<()>;
const GO_ON: Flow = ControlFlow::Continue(());

/// Each way to choose fighters from `pool`, the largest first.
fn each_squad(pool: Party, force: Force, mut visit: impl FnMut(Squad) -> Flow) -> Flow {
    for count in (1..pool.strength(force) + 1).rev() {
        for highlanders in Squad::highlander_range(pool, force, count) {
            visit(Squad { count, highlanders })?;
        }
    }
    GO_ON
}

impl PrivateersWar {
    pub(crate) fn list_actions(&self, at: &Position, seat: Seat, into: &mut Vec<Action>) {
        if check_decider(at, seat).is_err() {
            return;
        }
        let mut push = |action| {
            into.push(action);
            GO_ON
        };
        let _ = match at.phase {
            Phase::Placing => self.free_starts(at).try_for_each(|to| push(Action::Place { to })),
            Phase::Activating => push(Action::Activate),
            Phase::Ordering => {
                let _ = self.each_order(at, &mut push);
                push(Action::End)
            }
            Phase::Retreating(retreat) => self.retreat_destinations(at, retreat).try_for_each(|to| match retreat {
                Retreat::Vessel(_) => push(Action::RetreatVessel { to }),
                Retreat::Figures { party, .. } => {
                    each_squad(party, at.decider(), |squad| push(Action::Retreat { to, squad }))
                }
            }),
            Phase::Over(_) => GO_ON,
        };
    }

    /// Whether anything but ending the turn is legal (rule 4).
    pub(crate) fn has_order(&self, at: &Position) -> bool {
        self.each_order(at, &mut |_| ControlFlow::Break(())).is_break()
    }

    /// Where the next sloop may be placed.
    pub(crate) fn free_starts<'a>(&'a self, at: &'a Position) -> impl Iterator<Item = AreaId> + 'a {
        self.board.areas.ids().filter(|&area| self.check_placing(at, area).is_ok())
    }

    fn each_order(&self, at: &Position, visit: &mut impl FnMut(Action) -> Flow) -> Flow {
        if at.activations == 0 {
            return GO_ON;
        }
        for (area, _) in at.areas.iter().filter(|(_, state)| state.stack.all != state.stack.spent) {
            if let Ok(ready) = check_group(at, Place::Area(area)) {
                self.each_march(at, area, ready, visit)?;
                self.each_shot(at, Place::Area(area), area, ready, visit)?;
                if self.check_plunder(at, area).is_ok() {
                    visit(Action::Plunder { from: area })?;
                }
                if self.board.blockhouse() == Some(area) && self.check_spiking(at).is_ok() {
                    visit(Action::Spike)?;
                }
            }
            if let Ok(ready) = check_civilian_group(at, area) {
                self.each_civilian_move(at, area, ready, visit)?;
            }
        }
        for vessel in VesselId::ALL {
            let from = Place::Vessel(vessel);
            let Ok(sea) = self.check_source(at, from) else { continue };
            let Ok(ready) = check_group(at, from) else { continue };
            for &shore in &self.board[sea].beaches {
                self.each_march_to(at, from, Destination::Area(shore), ready, visit)?;
            }
            if check_can_sail(at, vessel).is_ok() {
                self.each_sail(at, vessel, sea, visit)?;
            }
            self.each_shot(at, from, sea, ready, visit)?;
        }
        self.each_entry(at, visit)
    }

    fn each_march(&self, at: &Position, area: AreaId, ready: Party, visit: &mut impl FnMut(Action) -> Flow) -> Flow {
        let from = Place::Area(area);
        for &sea in &self.board[area].beaches {
            at.all_vessels_in(sea)
                .try_for_each(|vessel| self.each_march_to(at, from, Destination::Vessel(vessel), ready, visit))?;
        }
        for &next in &self.board[area].land {
            self.each_march_to(at, from, Destination::Area(next), ready, visit)?;
        }
        self.each_march_to(at, from, Destination::Off, ready, visit)
    }

    /// Each squad with each load, if the route is open. Inlining lets each caller drop the other kinds of route.
    #[inline(always)]
    fn each_march_to(
        &self,
        at: &Position,
        from: Place,
        to: Destination,
        ready: Party,
        visit: &mut impl FnMut(Action) -> Flow,
    ) -> Flow {
        if self.check_route(at, from, to).is_err() {
            return GO_ON;
        }
        let portable = at.portable_loot(from);
        each_squad(ready, at.active, |squad| {
            let mut loads = (0..squad.most_loot(portable) + 1).rev();
            loads.try_for_each(|loot| visit(Action::March { from, to, squad, loot }))
        })
    }

    fn each_civilian_move(
        &self,
        at: &Position,
        from: AreaId,
        ready: u8,
        visit: &mut impl FnMut(Action) -> Flow,
    ) -> Flow {
        let nearby = self.board[from].land.iter().copied().map(Destination::Area).chain([Destination::Off]);
        nearby.filter(|&to| self.check_civilian_route(at, from, to).is_ok()).try_for_each(|to| {
            (1..ready + 1).rev().try_for_each(|count| visit(Action::MoveCivilians { from, to, count }))
        })
    }

    fn each_shot(
        &self,
        at: &Position,
        from: Place,
        area: AreaId,
        ready: Party,
        visit: &mut impl FnMut(Action) -> Flow,
    ) -> Flow {
        self.forces_next_to(at, area, at.active.enemy())
            .filter(|&target| self.check_target(at, area, target).is_ok())
            .try_for_each(|target| each_squad(ready, at.active, |squad| visit(Action::Shoot { from, target, squad })))
    }

    fn each_sail(&self, at: &Position, vessel: VesselId, from: AreaId, visit: &mut impl FnMut(Action) -> Flow) -> Flow {
        let mut sail_to = |to| match self.check_course(at, vessel, from, to) {
            Ok(()) => visit(Action::Sail { vessel, to }),
            Err(_) => GO_ON,
        };
        for &next in &self.board[from].sea {
            sail_to(Destination::Area(next))?;
            at.all_vessels_in(next).try_for_each(|other| sail_to(Destination::Vessel(other)))?;
        }
        sail_to(Destination::Off)
    }

    fn each_entry(&self, at: &Position, visit: &mut impl FnMut(Action) -> Flow) -> Flow {
        for unit in Reinforcement::ALL.into_iter().filter(|&unit| check_may_enter(at, unit).is_ok()) {
            let mut entrances = self.board.areas.ids().filter(|&to| self.check_entrance(at, unit, to).is_ok());
            entrances.try_for_each(|to| visit(Action::Reinforce { unit, to }))?;
        }
        GO_ON
    }
}
