//! Bringing on the militia or the Highlanders (rule 25).

use crate::game::Log;
use crate::games::privateers_war::board::{AreaId, Place, PrivateersWar, Reinforcement, VesselId};
use crate::games::privateers_war::event::{Event, Location};
use crate::games::privateers_war::position::{Berth, Position};

impl PrivateersWar {
    pub(crate) fn reinforce(&self, at: &mut Position, unit: Reinforcement, to: AreaId, log: &mut impl Log<Event>) {
        at.may_reinforce = false;
        match unit {
            Reinforcement::Militia => at.militia_entered = true,
            Reinforcement::Highlanders => at.highlanders_entered = true,
        }
        let place = if self.board[to].is_sea() {
            at[VesselId::BOAT].berth = Berth::At(to);
            at[VesselId::BOAT].sailed = true;
            Place::Vessel(VesselId::BOAT)
        } else {
            Place::Area(to)
        };
        at[place].add_spent(unit.party());
        log.record(|| Event::Reinforced { unit, to: Location::of(at, place) });
    }
}
