//! Melee on land and between vessels (rules 12 to 18).

use super::retreats::{lose_if_empty, withdraw};
use crate::game::Log;
use crate::game::dice::Dice;
use crate::games::privateers_war::action::Squad;
use crate::games::privateers_war::board::{AreaId, Force, Party, Place, PrivateersWar, VesselId};
use crate::games::privateers_war::event::{Duel, DuelDice, DuelResult, Event, Location};
use crate::games::privateers_war::position::{Berth, Position, Retreat};

/// One side of a melee as it pairs off (rule 12).
#[derive(Clone, Copy)]
pub struct Formation {
    pub pairs: u8,
    doubled: u8,
    highlanders: u8,
}

impl Formation {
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

    fn roll(self, pair: u8, dice: &mut impl Dice) -> DuelDice {
        let Squad { count, highlanders } = self.squad(pair);
        DuelDice { first: dice.roll(6), second: (count == 2).then(|| dice.roll(6)), highlanders }
    }
}

/// What the pairs did to one side.
#[derive(Clone, Copy, Default)]
struct Casualties {
    fallen: Party,
    routed: Party,
}

impl Casualties {
    fn suffer(&mut self, force: Force, own: DuelDice, enemy: DuelDice) {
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
    /// A melee on land. The attackers have entered `field` from `origin`.
    pub(crate) fn assault(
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

    /// A melee between two vessels (rule 18).
    pub(crate) fn board_vessel(
        &self,
        at: &mut Position,
        vessel: VesselId,
        enemy: VesselId,
        dice: &mut impl Dice,
        log: &mut impl Log<Event>,
    ) {
        let (force, deck) = (at.active, Place::Vessel(enemy));
        let (from, to) = (Location::of(at, Place::Vessel(vessel)), Location::of(at, deck));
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
        let attack_formation = Formation::new(attackers, force, defenders.strength(enemy));
        let defence_formation = Formation::new(defenders, enemy, attackers.strength(force));
        let (mut attack, mut defence, mut duels) = (Casualties::default(), Casualties::default(), Vec::new());
        for pair in 0..attack_formation.pairs {
            let (attacker, defender) = (attack_formation.roll(pair, dice), defence_formation.roll(pair, dice));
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
        log.record(|| Event::Melee { force, at: Location::of(at, field), duels, fallen, won: attack_won });
        at.transfer(attackers_at, None, attack.fallen);
        at.transfer(field, None, defence.fallen);
        let (attackers_going, defenders_going) = match attack_won {
            true => (attack.routed, defenders - defence.fallen),
            false => (attackers - attack.fallen, defence.routed),
        };
        Aftermath { attack_won, attackers_going, defenders_going }
    }
}
