//! Placing the sloops, the activation die, a group's move and the end of a turn (rules 1 to 4).

use super::end::end_game;
use super::loot_and_civilians::{capture_civilians, release_unguarded_loot};
use crate::game::Log;
use crate::game::dice::Dice;
use crate::games::privateers_war::action::{Destination, vessel_at_beach};
use crate::games::privateers_war::board::{AreaId, Force, Party, Place, PrivateersWar};
use crate::games::privateers_war::event::{Event, Location};
use crate::games::privateers_war::position::{AreaState, Berth, Ending, Phase, Position};

pub fn place(at: &mut Position, to: AreaId, log: &mut impl Log<Event>) {
    let Some(vessel) = at.unplaced_sloops().next() else { return };
    at[vessel].berth = Berth::At(to);
    log.record(|| Event::Placed { vessel, to });
    if at.unplaced_sloops().next().is_none() {
        at.phase = Phase::Activating;
    }
}

pub fn activate(at: &mut Position, dice: &mut impl Dice, log: &mut impl Log<Event>) {
    let roll = dice.roll(6);
    (at.activations, at.phase) = (roll, Phase::Ordering);
    at.may_reinforce = roll == 6 && at.active == Force::Loyalists;
    log.record(|| Event::Activated { force: at.active, roll });
}

impl PrivateersWar {
    pub(crate) fn march(
        &self,
        at: &mut Position,
        from: Place,
        to: Destination,
        party: Party,
        dice: &mut impl Dice,
        log: &mut impl Log<Event>,
    ) {
        if let Some(vessel) = vessel_at_beach(from, to) {
            at[vessel].crossed_beach = true;
        }
        let (force, to) = (at.active, to.place());
        let defended = to.filter(|&place| at[place].all.strength(force.enemy()) > 0);
        let location = |place| Location::of(at, place);
        log.record(|| Event::Moved {
            force,
            from: location(from),
            to: to.map(location),
            party,
            attack: defended.is_some(),
        });
        at.transfer(from, to, party);
        if let Some(Place::Area(field)) = defended {
            self.assault(at, from, field, dice, log);
        }
    }

    /// Applies rules 24, 26 and 4, in that order.
    pub(crate) fn after_order(&self, at: &mut Position, log: &mut impl Log<Event>) {
        release_unguarded_loot(at, log);
        if let Some(ending) = self.ending_after_order(at) {
            end_game(at, ending, log);
        } else if !self.has_order(at) {
            self.end_turn(at, log);
        }
    }

    pub(crate) fn end_turn(&self, at: &mut Position, log: &mut impl Log<Event>) {
        for (area, AreaState { stack, .. }) in at.areas.ids().zip(at.areas.values_mut()) {
            capture_civilians(area, stack, log);
        }
        at.ready_all();
        log.record(|| Event::TurnEnded { force: at.active, unused: at.activations });
        (at.activations, at.may_reinforce) = (0, false);
        if at.active == Force::Loyalists {
            if at.round == self.rounds {
                return end_game(at, Ending::LastRound, log);
            }
            at.round += 1;
        }
        (at.active, at.phase) = (at.active.enemy(), Phase::Activating);
    }
}
