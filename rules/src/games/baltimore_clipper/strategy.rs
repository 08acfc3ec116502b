//! What the computer knows of a chase, and the odds of a shot.

use super::{Action, BaltimoreClipper, Nation, Phase, Position, Ship};
use crate::computer::{Effort, Strategy};
use crate::game::{Game, Odds, Seat, Side};

/// The share of a threat that remains if its victim has a move in which to get out of the way.
const THREAT_AFTER_EVASION: f64 = 0.3;
/// The Clipper's prospects beside the Merchant, with time in hand, both warships whole and no threat on the board.
const BEST_QUIET_PROSPECTS: f64 = 0.6;
/// The squares between Clipper and Merchant that halve those prospects.
const HALVING_DISTANCE: f64 = 14.0;
/// The moves left to the Clipper that halve them.
const HALVING_MOVES: f64 = 2.0;
/// The share of them that she loses with all of her segments.
const DAMAGE_COST: f64 = 0.3;
/// An unfinished game is never quite won or lost.
const DOUBT: f64 = 0.01;

impl Strategy for BaltimoreClipper {
    fn evaluate(&self, at: &Position, side: Side) -> f32 {
        let american = if matches!(at.phase, Phase::Placing(_)) { 0.5 } else { self.prospects(at) };
        let own = if side == Nation::Americans.side() { american } else { 1.0 - american };
        (DOUBT + own * (1.0 - 2.0 * DOUBT)) as f32
    }

    fn is_pass(&self, _: Action) -> bool {
        false
    }

    fn candidates(&self, at: &Position, seat: Seat, into: &mut Vec<Action>) {
        // A shot saved for the move is the same shot, and may not come.
        if at.may_shoot() {
            into.push(Action::Shoot);
        } else {
            self.legal(at, seat, into);
        }
    }

    fn effort(&self) -> Effort {
        // No order is free, so the search may look past the reply. An evaluation costs more than an order does.
        Effort { iterations: 18_000, turns: 3, ..Effort::USUAL }
    }

    fn odds(&self, at: &Position, _: Seat, action: Action) -> Option<Odds> {
        (action == Action::Shoot).then(|| {
            let (enemy, die) = (at.active.enemy(), self.warship_of(at.active).fire_die);
            let left = self.strength(at, enemy);
            Odds {
                chances: vec![(format!("The {} sinks", enemy.warship().name()), self.sinking_chance(at, at.active))],
                averages: vec![(format!("Hits, of the {left} she has left"), die.mean(|hits| hits.min(left).into()))],
            }
        })
    }
}

impl BaltimoreClipper {
    /// About how likely the Americans are to win: each side's next blow in its turn, and then the long run.
    fn prospects(&self, at: &Position) -> f64 {
        let clipper_moves = self.clipper_moves_left(at);
        let capture = if clipper_moves > 0 { self.meeting_chance(at, Ship::Clipper, Ship::Merchant) } else { 0.0 };
        let sinking = self.shot_chance(at, Nation::British) * self.sinking_chance(at, Nation::British);
        let quiet = self.quiet_prospects(at, clipper_moves);
        let or_else = |chance: f64, rest: f64| chance + (1.0 - chance) * rest;
        match at.active {
            Nation::Americans => or_else(capture, quiet * (1.0 - sinking * THREAT_AFTER_EVASION)),
            Nation::British => {
                let capture = if at[Ship::Merchant].moved { capture } else { capture * THREAT_AFTER_EVASION };
                (1.0 - sinking) * or_else(capture, quiet)
            }
        }
    }

    fn quiet_prospects(&self, at: &Position, clipper_moves: u16) -> f64 {
        let distance = f64::from(at.square(Ship::Clipper).distance(at.square(Ship::Merchant)));
        let nearness = HALVING_DISTANCE / (HALVING_DISTANCE + distance);
        let time = f64::from(clipper_moves) / (f64::from(clipper_moves) + HALVING_MOVES);
        let [own_damage, navy_damage] =
            Nation::ALL.map(|nation| f64::from(at[nation.warship()].damage) / f64::from(self.warship_of(nation).hits));
        let by_capture = BEST_QUIET_PROSPECTS * nearness * (1.0 - DAMAGE_COST * own_damage);
        // Hits on the Navy are worth little until she is near to sinking.
        time * (by_capture + (1.0 - by_capture) * navy_damage.powi(2) / 2.0)
    }

    fn clipper_moves_left(&self, at: &Position) -> u16 {
        let has_one_this_round = at.active == Nation::Americans || at.first == Some(Nation::British);
        self.rounds - at.round + u16::from(has_one_this_round)
    }

    /// That a side's warship gets a shot in her coming move, if the enemy stays put.
    fn shot_chance(&self, at: &Position, nation: Nation) -> f64 {
        let ship = nation.warship();
        if at[ship].fired || at[ship].moved {
            0.0
        } else if at.has_target_in_range(ship) && rolled_distance(at, ship).is_none() {
            1.0
        } else {
            self.meeting_chance(at, ship, nation.enemy().warship())
        }
    }

    /// That one shot by this side ends the game.
    fn sinking_chance(&self, at: &Position, nation: Nation) -> f64 {
        let left = self.strength(at, nation.enemy());
        self.warship_of(nation).fire_die.chance(|hits| hits >= left)
    }

    /// That the MOVE die gives `ship` a line that passes next to `other`, as the ships now lie.
    fn meeting_chance(&self, at: &Position, ship: Ship, other: Ship) -> f64 {
        // A bit for each length of line that does, so that one walk along each heading serves all six faces.
        let mut lengths = 0_u128;
        let (own, quarry) = (at.square(ship), at.square(other));
        for &heading in ship.headings().iter().filter(|&&heading| own.could_pass(heading, quarry)) {
            let mut met = false;
            for (length, square) in (1_u8..).zip(self.open_water(at, ship, heading)) {
                met |= at.would_meet(ship, square, Some(other));
                lengths |= u128::from(met) << length;
            }
        }
        let meets = |distance: u8| lengths >> distance & 1 == 1;
        rolled_distance(at, ship).map_or_else(|| self.move_die(ship).chance(meets), |distance| meets(distance).into())
    }
}

fn rolled_distance(at: &Position, ship: Ship) -> Option<u8> {
    match at.phase {
        Phase::Moving { ship: mover, distance } if mover == ship => Some(distance),
        _ => None,
    }
}
