//! Shooting and melee (rules 9 to 18).

use super::retreat::{lose_if_empty, withdraw};
use super::turn::transfer;
use super::{
    AreaId, Berth, Duel, DuelResult, Event, Force, Hand, Party, Place, Position, PrivateersWar, Retreat, Spot, Squad,
    VesselId,
};
use crate::game::Log;
use crate::game::dice::Dice;

/// The lowest die that hits (rule 10).
pub(super) const HITS_ON: u8 = 5;

/// One side of a melee as it pairs off (rule 12).
#[derive(Clone, Copy)]
pub(super) struct Line {
    pub pairs: u8,
    doubled: u8,
    highlanders: u8,
}

impl Line {
    pub fn new(own: Party, force: Force, enemies: u8) -> Self {
        let pairs = own.strength(force).min(enemies);
        Self { pairs, doubled: (own.strength(force) - pairs).min(pairs), highlanders: own.fighters(force).highlanders }
    }

    /// The figures in one pair, counted from 0.
    pub fn squad(self, pair: u8) -> Squad {
        let doubled = pair < self.doubled;
        let in_first_place = pair < self.highlanders;
        let in_second_place = doubled && pair < self.highlanders.saturating_sub(self.pairs);
        Squad { count: 1 + u8::from(doubled), highlanders: u8::from(in_first_place) + u8::from(in_second_place) }
    }

    fn roll(self, pair: u8, dice: &mut impl Dice) -> Hand {
        let Squad { count, highlanders } = self.squad(pair);
        Hand { first: dice.roll(6), second: (count == 2).then(|| dice.roll(6)), highlanders }
    }
}

/// What the pairs did to one side.
#[derive(Clone, Copy, Default)]
struct Toll {
    fallen: Party,
    routed: Party,
}

impl Toll {
    fn suffer(&mut self, force: Force, own: Hand, enemy: Hand) {
        let (score, highlander) = own.best();
        let figure = Squad { count: 1, highlanders: u8::from(highlander) }.party(force);
        match DuelResult::of(score, enemy.best().0) {
            DuelResult::Stands => {}
            DuelResult::Retreats => self.routed += figure,
            DuelResult::Falls => self.fallen += figure,
        }
    }

    fn combats_lost(self, force: Force) -> u8 {
        (self.fallen + self.routed).strength(force)
    }
}

/// Who must go once the fallen are removed.
struct Aftermath {
    attack_won: bool,
    attackers_going: Party,
    defenders_going: Party,
}

impl PrivateersWar {
    pub(super) fn shoot(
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
        let spot = |place| Spot::of(at, place);
        log.record(|| Event::Shot { force, from: spot(from), target: spot(target), shooters, dice: faces, hits });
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

    /// A melee on land. The attackers have entered `field` from `origin`.
    pub(super) fn assault(
        &self,
        at: &mut Position,
        origin: Place,
        field: AreaId,
        dice: &mut impl Dice,
        log: &mut impl Log<Event>,
    ) {
        let field = Place::Area(field);
        let aftermath = self.melee(at, field, field, dice, log);
        if !aftermath.attackers_going.is_empty() {
            withdraw(at, field, Some(origin), aftermath.attackers_going, Party::NONE, log);
        }
        if !aftermath.defenders_going.is_empty() {
            let barred = at.area_of(origin);
            self.demand_retreat(at, Retreat::Figures { from: field, party: aftermath.defenders_going, barred }, log);
        }
    }

    /// Rule 18.
    pub(super) fn board_vessel(
        &self,
        at: &mut Position,
        vessel: VesselId,
        enemy: VesselId,
        dice: &mut impl Dice,
        log: &mut impl Log<Event>,
    ) {
        let (force, deck) = (at.active, Place::Vessel(enemy));
        let (from, to) = (Spot::of(at, Place::Vessel(vessel)), Spot::of(at, deck));
        let party = at[vessel].hold.all.fighters(force);
        log.record(|| Event::Moved { force, from, to: Some(to), party, attack: true });
        let (attack_won, going) = if at[deck].all.strength(force.enemy()) == 0 {
            (true, Party::NONE)
        } else {
            let aftermath = self.melee(at, Place::Vessel(vessel), deck, dice, log);
            (aftermath.attack_won, aftermath.defenders_going)
        };
        if attack_won {
            at[vessel].berth = Berth::At(to.area);
        }
        if going.is_empty() {
            lose_if_empty(at, enemy, log);
        } else {
            self.demand_retreat(at, Retreat::Figures { from: deck, party: going, barred: None }, log);
        }
    }

    /// Whether the defenders of `field` have the blockhouse's cover (rule 15).
    pub(super) fn is_fortified(&self, field: Place) -> bool {
        self.board.blockhouse().map(Place::Area) == Some(field)
    }

    /// Rolls the pairs and removes the fallen (rules 12 to 16).
    fn melee(
        &self,
        at: &mut Position,
        attackers_at: Place,
        field: Place,
        dice: &mut impl Dice,
        log: &mut impl Log<Event>,
    ) -> Aftermath {
        let (force, enemy) = (at.active, at.active.enemy());
        let (attackers, defenders) = (at[attackers_at].all.fighters(force), at[field].all.fighters(enemy));
        let attack_line = Line::new(attackers, force, defenders.strength(enemy));
        let defence_line = Line::new(defenders, enemy, attackers.strength(force));
        let (mut attack, mut defence, mut duels) = (Toll::default(), Toll::default(), Vec::new());
        for pair in 0..attack_line.pairs {
            let (attacker, defender) = (attack_line.roll(pair, dice), defence_line.roll(pair, dice));
            attack.suffer(force, attacker, defender);
            defence.suffer(enemy, defender, attacker);
            log.keep(&mut duels, Duel { attacker, defender });
        }
        let fortified = self.is_fortified(field);
        if fortified {
            defence.routed = Party::NONE;
        }
        let attack_won = if fortified && enemy == Force::Loyalists {
            defence.fallen == defenders
        } else {
            defence.combats_lost(enemy) > attack.combats_lost(force)
        };
        let fallen = attack.fallen + defence.fallen;
        log.record(|| Event::Melee { force, at: Spot::of(at, field), duels, fallen, won: attack_won });
        transfer(at, attackers_at, None, attack.fallen);
        transfer(at, field, None, defence.fallen);
        let (attackers_going, defenders_going) = match attack_won {
            true => (attack.routed, defenders - defence.fallen),
            false => (attackers - attack.fallen, defence.routed),
        };
        Aftermath { attack_won, attackers_going, defenders_going }
    }
}
