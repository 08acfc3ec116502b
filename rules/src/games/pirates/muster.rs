//! Choosing the fleets (rules 2 to 4).

use super::fault::{Fault, Verdict, require};
use super::{Crew, Event, Flag, IslandId, Item, Nation, Phase, Pick, Pirates, Position, Role, Ship, ShipId};
use crate::game::Log;

/// What a side may spend on ships and crew.
pub const FLEET_POINTS: u8 = 40;

impl Ship {
    fn crew_points(&self) -> u8 {
        self.hold.crew().map(|crew| crew.role.points()).sum()
    }
}

impl Position {
    /// What a side has spent, while the fleets are being chosen.
    pub fn points(&self, flag: Flag) -> u8 {
        self.fleet(flag).map(|ship| ship.id.design().points + ship.crew_points()).sum()
    }

    /// `None` while it has no ship of its own.
    pub fn nation(&self, flag: Flag) -> Option<Nation> {
        self.fleet(flag).find(|ship| !ship.prize).map(|ship| ship.id.nation())
    }

    pub(super) fn check_pick(&self, pick: Pick) -> Verdict {
        let (own, left) = (self.nation(self.active), FLEET_POINTS - self.points(self.active));
        let afford = |cost| require(cost <= left, Fault::OverBudget { cost, left });
        let free = |nation| require(self.nation(self.active.enemy()) != Some(nation), Fault::NationTaken(nation));
        let picked = |id| self.fleet(self.active).find(|ship| ship.id == id).ok_or(Fault::NotPicked(id));
        match pick {
            Pick::Ready(nation) => free(nation).and(require(own.is_none(), Fault::FleetBegun)),
            Pick::Ship(id) => {
                free(id.nation())?;
                own.map_or(Ok(()), |own| require(own == id.nation(), Fault::MixedNations(id, own)))?;
                require(self.ship(id).is_none(), Fault::AlreadyPicked(id))?;
                afford(id.design().points)
            }
            Pick::Crew(id, role) => {
                let ship = picked(id)?;
                require(!ship.has(role), Fault::HiredTwice(id, role))?;
                require(hand(role, ship.owner).spaces() <= ship.room(), Fault::HoldFull(id))?;
                require(ship.crew_points() + role.points() <= id.design().points, Fault::CrewTooDear(id))?;
                afford(role.points())
            }
            Pick::Drop(id) => picked(id).map(drop),
        }
    }

    pub(super) fn picks(&self) -> impl Iterator<Item = Pick> {
        let own = || self.fleet(self.active).map(|ship| ship.id);
        let crew = own().flat_map(|id| Role::ALL.map(|role| Pick::Crew(id, role)));
        let ready = Nation::ALL.into_iter().map(Pick::Ready);
        let all = ready.chain(ShipId::all().map(Pick::Ship)).chain(crew).chain(own().map(Pick::Drop));
        all.filter(|&pick| self.check_pick(pick).is_ok())
    }
}

pub(super) fn hand(role: Role, hired_by: Flag) -> Item {
    Item::Crew(Crew { role, hired_by })
}

impl Pirates {
    pub(super) fn pick(&self, at: &mut Position, pick: Pick, log: &mut impl Log<Event>) {
        let flag = at.active;
        let berths = self.chart.starting_berths(flag);
        let launch = |at: &mut Position, id, crew: &[Role]| {
            let ship = Ship::new(id, flag, berths[at.fleet(flag).count()], Some(IslandId::home_of(flag)));
            at.ships.push(Ship { hold: crew.iter().map(|&role| hand(role, flag)).collect(), ..ship });
        };
        match pick {
            Pick::Ready(nation) => {
                nation.ready_fleet().for_each(|(id, crew)| launch(at, id, crew));
                finish_mustering(at, log);
            }
            Pick::Ship(ship) => {
                launch(at, ship, &[]);
                log.record(|| Event::ShipPicked { flag, ship });
            }
            Pick::Crew(ship, role) => {
                at[ship].hold.add(hand(role, flag));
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

pub(super) fn finish_mustering(at: &mut Position, log: &mut impl Log<Event>) {
    let flag = at.active;
    log.record(|| {
        let ships: Vec<_> = at.fleet(flag).map(|ship| ship.id).collect();
        Event::Mustered { flag, nation: ships[0].nation(), ships, points: at.points(flag) }
    });
    match flag {
        Flag::Red => at.active = Flag::Blue,
        Flag::Blue => (at.active, at.phase) = (at.first, Phase::Ordering),
    }
}
