//! Who could attack whom, now or on their next turn.

use crate::game::Attack;
use crate::games::privateers_war::action::{Action, Destination};
use crate::games::privateers_war::board::{AreaId, Force, Place, PrivateersWar};
use crate::games::privateers_war::position::{Phase, Position};

/// The worst that the enemy could do to a place on their next turn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Threat {
    /// `fighters` could attack from a place, and would win with this chance.
    Melee {
        from: Place,
        fighters: u8,
        chance: f64,
    },
    /// Privateers could move in on civilians.
    Capture {
        from: Place,
    },
    Shot {
        from: Place,
    },
}

impl Position {
    /// The pieces as they stand, with `force` about to give orders after a roll that limits none of them.
    fn at_next_turn_of(&self, force: Force) -> Self {
        let mut next = Self { active: force, phase: Phase::Ordering, activations: 6, ..self.clone() };
        next.ready_all();
        next
    }

    fn is_contested(&self, place: Place) -> bool {
        self[place].all.privateers > 0 && self[place].all.soldiers() > 0
    }
}

impl PrivateersWar {
    /// The legal ways for all who are ready at `from` to move in on `target`, and then to shoot at it.
    fn strikes(&self, at: &Position, from: Place, target: Place) -> impl Iterator<Item = Action> {
        let charge = match (from, target) {
            (Place::Vessel(vessel), Place::Vessel(enemy)) => Action::Sail { vessel, to: Destination::Vessel(enemy) },
            _ => Action::march_all(at, from, target),
        };
        let strikes = [charge, Action::shoot_all(at, from, target)];
        strikes.into_iter().filter(|&action| self.check(at, at.active.seat(), action).is_ok())
    }

    /// The enemies next to a place, each with a legal attack on them.
    fn attacks_from<'a>(&'a self, at: &'a Position, from: Place) -> impl Iterator<Item = (Place, Action)> {
        let targets = at.area_of(from).into_iter().flat_map(|area| self.forces_next_to(at, area, at.active.enemy()));
        targets.flat_map(move |target| self.strikes(at, from, target).map(move |action| (target, action)))
    }

    /// The threat to what `owner` has at a place, as the pieces stand.
    pub(crate) fn threat_to(&self, at: &Position, owner: Force, place: Place) -> Option<Threat> {
        let next = &at.at_next_turn_of(owner.enemy());
        let threat = |from: Place, action| match (action, self.forecast(next, action)) {
            (Action::Shoot { .. }, _) => Threat::Shot { from },
            (_, None) => Threat::Capture { from },
            (_, Some(melee)) => {
                Threat::Melee { from, fighters: next[from].all.strength(next.active), chance: melee.chance() }
            }
        };
        let gravity = |threat: &Threat| match *threat {
            Threat::Melee { chance, .. } => chance,
            Threat::Capture { .. } => 1.0,
            Threat::Shot { .. } => -1.0,
        };
        let enemies = self.forces_next_to(next, next.area_of(place)?, next.active);
        let threats = enemies.flat_map(|from| self.strikes(next, from, place).map(move |action| threat(from, action)));
        threats.max_by(|one, other| gravity(one).total_cmp(&gravity(other)))
    }

    /// The threat to the civilians in an area. Nobody shoots at them, but they are taken if their guard is beaten.
    pub(crate) fn threat_to_civilians(&self, at: &Position, area: AreaId) -> Option<Threat> {
        match self.threat_to(at, Force::Loyalists, Place::Area(area))? {
            Threat::Melee { from, .. } | Threat::Capture { from } => Some(Threat::Capture { from }),
            Threat::Shot { .. } => None,
        }
    }

    /// The melee with the best chance that `owner`'s fighters at a place could start on their next turn.
    pub(crate) fn best_attack_from(&self, at: &Position, owner: Force, from: Place) -> Option<(Place, f64)> {
        let next = &at.at_next_turn_of(owner);
        let melees = self.attacks_from(next, from).filter(|(_, action)| !matches!(action, Action::Shoot { .. }));
        let chances = melees.filter_map(|(target, action)| Some((target, self.forecast(next, action)?.chance())));
        chances.max_by(|one, other| one.1.total_cmp(&other.1))
    }

    /// Each whole group's attacks: the melees and then the shots, each with the best chance first.
    pub(crate) fn list_attacks(&self, at: &Position) -> Vec<Attack> {
        let mut attacks = Vec::new();
        for force in [Force::Privateers, Force::Loyalists] {
            let at = &match at.phase {
                Phase::Placing | Phase::Over(_) => continue,
                Phase::Ordering if force == at.active => at.clone(),
                _ => at.at_next_turn_of(force),
            };
            // Who will stand on the field of a melee is not known until the retreat from it is made.
            for from in self.all_places().filter(|&from| !at.is_contested(from)) {
                for (target, action) in self.attacks_from(at, from).filter(|&(target, _)| !at.is_contested(target)) {
                    let Some(forecast) = self.forecast(at, action) else { continue };
                    let is_shot = matches!(action, Action::Shoot { .. });
                    let (label, odds) = (self.attack_label(at, from, target, is_shot), self.odds_words(&forecast));
                    let attack = Attack { by: force.side(), against: force.enemy().side(), label, odds };
                    attacks.push((is_shot, forecast.chance(), attack));
                }
            }
        }
        attacks.sort_by(|one, other| one.0.cmp(&other.0).then(other.1.total_cmp(&one.1)));
        attacks.into_iter().map(|(_, _, attack)| attack).collect()
    }
}
