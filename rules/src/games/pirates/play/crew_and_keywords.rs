//! What crew and keywords add to a ship's turn (rules 32 to 35).
//!
//! Their effects on her movement and her guns are methods of `Ship`.

use crate::game::Log;
use crate::game::dice::Dice;
use crate::games::pirates::board::cargo::Role;
use crate::games::pirates::board::chart::IslandId;
use crate::games::pirates::board::hex::Pose;
use crate::games::pirates::board::roster::{Keyword, ShipId};
use crate::games::pirates::event::Event;
use crate::games::pirates::game::Pirates;
use crate::games::pirates::position::ship::{RoundRecord, Ship};
use crate::games::pirates::position::{FollowUp, Phase, Position};

impl Pirates {
    /// What a ship that has just docked may still do in the same action.
    pub(crate) fn follow_up_on_docking(&self, ship: &Ship) -> Option<FollowUp> {
        match (ship.has(Role::Explorer) && !ship.is_home(), self.may_dock_and_weigh(ship, ship.pose)) {
            (true, true) => Some(FollowUp::ExploreAndWeighAnchor),
            (true, false) => Some(FollowUp::Explore { partner: None }),
            (false, true) => Some(FollowUp::WeighAnchor),
            (false, false) => None,
        }
    }

    /// Whether a ship that docks in a berth may weigh anchor in the same action (rule 34).
    pub(crate) fn may_dock_and_weigh(&self, ship: &Ship, berth: Pose) -> bool {
        let is_home = berth.bow() == self.chart[IslandId::home_of(ship.owner)].hex;
        ship.is(Keyword::DockAndMove) && (is_home || self.rulings.dock_and_move_anywhere)
    }

    fn is_owed_free_move(&self, at: &Position, ship: &Ship) -> bool {
        let RoundRecord { moved, fired, returned_fire, offered_free_move, .. } = ship.this_round;
        let earned = returned_fire || fired && (moved || !self.rulings.free_move_needs_move);
        let able = ship.docked_at.is_none() && ship.movement() > 0 && at.tower_of(ship.id).is_none();
        ship.is(Keyword::ShootAndMove) && earned && !offered_free_move && able
    }

    /// The next ship that is owed a free move. A die picks among several.
    pub(crate) fn next_free_mover(&self, at: &Position, dice: &mut impl Dice) -> Option<ShipId> {
        let owed = || at.ships.iter().filter(|ship| self.is_owed_free_move(at, ship));
        let waiting = owed().count() as u8;
        let place = if waiting > 1 { dice.roll(waiting) - 1 } else { 0 };
        owed().nth(place.into()).map(|ship| ship.id)
    }
}

impl Position {
    pub(crate) fn offer_free_move(&mut self, ship: ShipId, log: &mut impl Log<Event>) {
        self[ship].this_round.offered_free_move = true;
        (self.active, self.phase) = (self[ship].owner, Phase::FreeMove { ship });
        log.record(|| Event::FreeMoveOffered { ship });
    }
}
