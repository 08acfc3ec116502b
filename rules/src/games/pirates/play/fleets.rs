//! Choosing the fleets, and who goes first (rules 2 to 4).

use crate::game::Log;
use crate::game::dice::Dice;
use crate::games::pirates::action::Pick;
use crate::games::pirates::board::cargo::{Item, Role};
use crate::games::pirates::board::chart::IslandId;
use crate::games::pirates::board::flag::Flag;
use crate::games::pirates::event::Event;
use crate::games::pirates::game::Pirates;
use crate::games::pirates::position::ship::Ship;
use crate::games::pirates::position::{Phase, Position};

impl Position {
    pub(crate) fn roll_for_first(&mut self, dice: &mut impl Dice, log: &mut impl Log<Event>) {
        let mut rolls = Vec::new();
        self.first = loop {
            let [red, blue] = [dice.roll(6), dice.roll(6)];
            log.keep(&mut rolls, [red, blue]);
            if red != blue {
                self.opening_roll = [red, blue];
                break if red > blue { Flag::Red } else { Flag::Blue };
            }
        };
        log.record(|| Event::RolledForFirst { rolls, first: self.first });
        if self.phase == Phase::Ordering {
            self.active = self.first;
        }
    }
}

impl Pirates {
    pub(crate) fn pick(&self, at: &mut Position, pick: Pick, log: &mut impl Log<Event>) {
        let flag = at.active;
        let berths = self.chart.starting_berths(flag);
        let launch = |at: &mut Position, id, crew: &[Role]| {
            let (pose, docked_at) = (berths[at.fleet(flag).count()], Some(IslandId::home_of(flag)));
            at.ships.push(Ship { pose, docked_at, ..Ship::manned(id, flag, crew) });
        };
        match pick {
            Pick::Ready(nation) => {
                nation.ready_fleet(self.rulings).for_each(|(id, crew)| launch(at, id, crew));
                finish_fleet(at, log);
            }
            Pick::Ship(ship) => {
                launch(at, ship, &[]);
                log.record(|| Event::ShipPicked { flag, ship });
            }
            Pick::Crew(ship, role) => {
                at[ship].hold.add(Item::hired(role, flag));
                log.record(|| Event::CrewHired { ship, role });
            }
            Pick::Drop(ship) => {
                at.ships.retain(|other| other.id != ship);
                let fleet = at.ships.iter_mut().filter(|other| other.owner == flag);
                fleet.zip(&berths).for_each(|(other, &berth)| other.pose = berth);
                log.record(|| Event::ShipDropped { flag, ship });
            }
        }
    }
}

pub(crate) fn finish_fleet(at: &mut Position, log: &mut impl Log<Event>) {
    let flag = at.active;
    log.record(|| {
        let ships: Vec<_> = at.fleet(flag).map(|ship| ship.id).collect();
        Event::FleetChosen { flag, nation: ships[0].nation(), ships, points: at.points(flag) }
    });
    match flag {
        Flag::Red => at.active = Flag::Blue,
        Flag::Blue => (at.active, at.phase) = (at.first, Phase::Ordering),
    }
}
