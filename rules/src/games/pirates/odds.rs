//! The exact odds of a shot or a boarding.

use crate::games::pirates::action::Action;
use crate::games::pirates::board::cargo::Role;
use crate::games::pirates::game::Pirates;
use crate::games::pirates::play::boarding::DECISIVE_MARGIN;
use crate::games::pirates::position::Position;
use crate::games::pirates::position::ship::Ship;

/// Five cannons and a Musketeer.
const MOST_HITS: usize = 6;

/// The hits of a shot and of the return fire that it draws.
#[derive(Clone, Copy)]
pub(crate) struct Exchange {
    pub dealt: u8,
    pub taken: u8,
}

#[derive(Clone, Copy)]
pub(crate) enum AttackChances {
    Shot(ShotChances),
    Boarding(BoardingChances),
}

#[derive(Clone, Copy)]
pub(crate) struct ShotChances {
    pub ship: Ship,
    pub target: Ship,
    /// The chance of at least one hit.
    pub hits: f64,
    pub dismasts: f64,
    pub sinks: f64,
    /// The mean number of the target's masts that fall.
    pub masts_felled: f64,
    /// The same of her own, if the target can return fire.
    pub masts_lost: Option<f64>,
}

#[derive(Clone, Copy)]
pub(crate) struct BoardingChances {
    pub ship: Ship,
    pub target: Ship,
    pub wins: f64,
    pub fells_mast: f64,
    pub loses: f64,
    pub loses_mast: f64,
}

impl Ship {
    /// Each number of hits that her shot may score at a range, with its chance.
    pub(crate) fn hit_chances(&self, range: u8) -> impl Iterator<Item = (u8, f64)> + Clone + use<> {
        // By hits so far: while a Cannoneer's second roll is in hand, and once it is not.
        let (mut in_hand, mut spent) = ([0.0; MOST_HITS + 1], [0.0; MOST_HITS + 1]);
        let may_reroll = self.has(Role::Cannoneer) && !self.this_round.rerolled;
        (if may_reroll { &mut in_hand } else { &mut spent })[0] = 1.0;
        let cannons = self.cannons_at(range);
        for (index, rank) in self.dice_at(range).enumerate() {
            let miss = f64::from(rank) / 6.0;
            let rerolled = if index < cannons { 1.0 - miss } else { 0.0 };
            for hits in (0..=index).rev() {
                let (with, without) = (std::mem::take(&mut in_hand[hits]), spent[hits]);
                in_hand[hits + 1] += with * (1.0 - miss);
                spent[hits + 1] += without * (1.0 - miss) + with * miss * rerolled;
                spent[hits] = without * miss + with * miss * (1.0 - rerolled);
            }
        }
        (0..).zip(in_hand).zip(spent).map(|((hits, with), without)| (hits, with + without)).filter(|hit| hit.1 > 0.0)
    }

    /// Each margin by which she may win a boarding, below 0 if she loses it, with its chance.
    pub(crate) fn boarding_margins(&self, target: &Self) -> Vec<(i8, f64)> {
        let Some(defence) = target.defence() else { return vec![(DECISIVE_MARGIN as i8, 1.0)] };
        let edge = self.masts as i8 - defence as i8;
        (-5..=5_i8).map(|lead| (edge + lead, f64::from(6 - lead.abs()) / 36.0)).collect()
    }
}

impl Pirates {
    /// Every way that a legal shot can go, with its chance, given that the target returns fire if she can.
    pub(crate) fn exchanges(&self, at: &Position, ship: &Ship, target: &Ship) -> Vec<(Exchange, f64)> {
        let range = ship.pose.hex.distance(target.pose.hex);
        if !self.draws_reply(at, ship, target) {
            return ship.hit_chances(range).map(|(dealt, chance)| (Exchange { dealt, taken: 0 }, chance)).collect();
        }
        let target_fires_first = target.fires_before(ship);
        let (first, second) = if target_fires_first { (target, ship) } else { (ship, target) };
        let answers = |(opening, chance): (u8, f64)| {
            let damaged = Ship { masts: second.masts.saturating_sub(opening), ..*second };
            damaged.hit_chances(range).map(move |(answer, given)| {
                let (dealt, taken) = if target_fires_first { (answer, opening) } else { (opening, answer) };
                (Exchange { dealt, taken }, chance * given)
            })
        };
        first.hit_chances(range).flat_map(answers).collect()
    }

    /// Return fire itself draws none.
    fn draws_reply(&self, at: &Position, ship: &Ship, target: &Ship) -> bool {
        ship.owner == at.active && self.can_reply(at, target.id, ship.id)
    }

    /// `None` for an action that is no attack.
    pub(crate) fn attack_chances(&self, at: &Position, action: Action) -> Option<AttackChances> {
        match action {
            Action::Shoot { ship, target } => {
                Some(AttackChances::Shot(self.shot_chances(at, at.ship(ship)?, at.ship(target)?)))
            }
            Action::Board { ship, target } => {
                Some(AttackChances::Boarding(boarding_chances(at.ship(ship)?, at.ship(target)?)))
            }
            _ => None,
        }
    }

    fn shot_chances(&self, at: &Position, ship: &Ship, target: &Ship) -> ShotChances {
        let ways = self.exchanges(at, ship, target);
        let mean = |of: &dyn Fn(Exchange) -> u8| ways.iter().map(|&(way, chance)| f64::from(of(way)) * chance).sum();
        let chance = |that: &dyn Fn(Exchange) -> bool| mean(&|way| that(way).into());
        ShotChances {
            ship: *ship,
            target: *target,
            hits: chance(&|way| way.dealt > 0),
            dismasts: chance(&|way| way.dealt == target.masts),
            sinks: chance(&|way| way.dealt > target.masts),
            masts_felled: mean(&|way| way.dealt.min(target.masts)),
            masts_lost: self.draws_reply(at, ship, target).then(|| mean(&|way| way.taken.min(ship.masts))),
        }
    }
}

fn boarding_chances(ship: &Ship, target: &Ship) -> BoardingChances {
    let margins = ship.boarding_margins(target);
    let chance = |that: fn(i8) -> bool| margins.iter().map(|&(margin, chance)| f64::from(that(margin)) * chance).sum();
    BoardingChances {
        ship: *ship,
        target: *target,
        wins: chance(|margin| margin > 0),
        fells_mast: chance(|margin| margin >= DECISIVE_MARGIN as i8),
        loses: chance(|margin| margin < 0),
        loses_mast: chance(|margin| -margin >= DECISIVE_MARGIN as i8),
    }
}
