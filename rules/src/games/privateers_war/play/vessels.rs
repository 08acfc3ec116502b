//! Sailing (rules 5 to 8). A landing or an embarking is a march: see `turn`.

use crate::game::Log;
use crate::game::dice::Dice;
use crate::games::privateers_war::action::Destination;
use crate::games::privateers_war::board::{Place, PrivateersWar, VesselId};
use crate::games::privateers_war::event::{Event, Location};
use crate::games::privateers_war::position::{Berth, Position};

impl PrivateersWar {
    pub(crate) fn sail(
        &self,
        at: &mut Position,
        vessel: VesselId,
        to: Destination,
        dice: &mut impl Dice,
        log: &mut impl Log<Event>,
    ) {
        let from = Location::of(at, Place::Vessel(vessel)).area;
        at[vessel].sailed = true;
        at[vessel].hold.spent = at[vessel].hold.all.fighters(at.active);
        let to = match to {
            Destination::Vessel(enemy) => return self.board_vessel(at, vessel, enemy, dice, log),
            Destination::Area(sea) => Some(sea),
            Destination::Off => None,
        };
        at[vessel].berth = to.map_or(Berth::Safe, Berth::At);
        log.record(|| Event::Sailed { vessel, from, to });
    }
}
