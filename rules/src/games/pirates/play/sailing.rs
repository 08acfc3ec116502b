//! Moving, docking and weighing anchor (rules 7 to 11).

use crate::game::Log;
use crate::games::pirates::action::{Course, Finish};
use crate::games::pirates::board::cargo::{Cargo, Item};
use crate::games::pirates::board::chart::IslandId;
use crate::games::pirates::board::hex::{Facing, Hex};
use crate::games::pirates::board::roster::{Keyword, ShipId};
use crate::games::pirates::event::Event;
use crate::games::pirates::game::Pirates;
use crate::games::pirates::position::Position;

impl Pirates {
    pub(crate) fn sail(&self, at: &mut Position, id: ShipId, course: Course, path: &[Hex], log: &mut impl Log<Event>) {
        let (ship, to) = (at[id], course.to);
        self.get_under_way(at, id);
        at[id].pose = to;
        let turned = to.facing != ship.pose.facing;
        log.record(|| Event::Sailed { flag: ship.owner, ship: id, path: path.to_vec(), facing: to.facing, turned });
        self.pull_tow(at, id, path, log);
        match course.then {
            None => {}
            Some(Finish::Dock) => self.dock(at, id, log),
            Some(Finish::Contact(target)) => at.make_contact(id, target, log),
            Some(Finish::Tow(derelict)) => at.take_in_tow(id, derelict, log),
        }
    }

    pub(crate) fn weigh_anchor(&self, at: &mut Position, id: ShipId, facing: Facing, log: &mut impl Log<Event>) {
        self.get_under_way(at, id);
        let ship = &mut at[id];
        ship.pose.facing = facing;
        if let Some(island) = ship.docked_at.take() {
            log.record(|| Event::WeighedAnchor { ship: ship.snapshot(), island, facing });
        }
        self.pull_tow(at, id, &[], log);
    }

    /// What sailing and weighing anchor have in common: each is her action, and counts as a move.
    fn get_under_way(&self, at: &mut Position, id: ShipId) {
        at.spend_action(id);
        at.break_contacts(id);
        at[id].this_round.moved = self.rulings.free_move_needs_move && at[id].is(Keyword::ShootAndMove);
    }

    fn dock(&self, at: &mut Position, id: ShipId, log: &mut impl Log<Event>) {
        let Some(island) = self.chart.island_at(at[id].pose.bow()) else { return };
        moor(at, id, island, log);
        if let Some(derelict) = self.berth_tow(at, id, log) {
            moor(at, derelict, island, log);
        }
        if at[id].is_home() {
            at[id].towing = None;
        }
        at.follow_up = self.follow_up_on_docking(&at[id]);
    }
}

fn moor(at: &mut Position, id: ShipId, island: IslandId, log: &mut impl Log<Event>) {
    at.break_contacts(id);
    let ship = &mut at[id];
    (ship.docked_at, ship.this_round.acted) = (Some(island), true);
    log.record(|| Event::Docked { ship: ship.snapshot(), island });
    if ship.prize && ship.is_home() {
        let crew: Cargo = ship.hold.crew().filter(|crew| crew.hired_by != ship.owner).map(Item::Crew).collect();
        if !crew.is_empty() {
            crew.items().for_each(|item| ship.hold.remove(item));
            log.record(|| Event::PrizeCrewRemoved { ship: id, crew });
        }
    }
    at.unload(id, log);
}
