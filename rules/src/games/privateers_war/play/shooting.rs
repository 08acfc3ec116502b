//! Shooting (rules 9 to 11).

use crate::game::Log;
use crate::game::dice::Dice;
use crate::games::privateers_war::action::Squad;
use crate::games::privateers_war::board::{Party, Place, PrivateersWar};
use crate::games::privateers_war::event::{Event, Location};
use crate::games::privateers_war::position::{Position, Retreat};

/// The lowest die that hits (rule 10).
pub const HITS_ON: u8 = 5;

impl PrivateersWar {
    pub(crate) fn shoot(
        &self,
        at: &mut Position,
        from: Place,
        target: Place,
        shooters: Party,
        dice: &mut impl Dice,
        log: &mut impl Log<Event>,
    ) {
        let (force, enemy) = (at.active, at.active.enemy());
        at[from].spent += shooters;
        let (mut faces, mut hits) = (Vec::new(), 0);
        for _ in 0..shooters.strength(force) {
            let face = dice.roll(6);
            hits += u8::from(face >= HITS_ON);
            log.keep(&mut faces, face);
        }
        let location = |place| Location::of(at, place);
        log.record(|| Event::Shot {
            force,
            from: location(from),
            target: location(target),
            shooters,
            dice: faces,
            hits,
        });
        if hits > 0 {
            let retreat = match target {
                Place::Vessel(vessel) => Retreat::Vessel(vessel),
                Place::Area(area) => {
                    let present = at[area].all;
                    let party = Squad::first_of(present, enemy, hits.min(present.strength(enemy))).party(enemy);
                    Retreat::Figures { from: target, party, barred: None }
                }
            };
            self.demand_retreat(at, retreat, log);
        }
    }
}
