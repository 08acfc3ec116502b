//! What each side could do in its coming move, if the other ships stay where they are.

use crate::game::Attack;
use crate::games::baltimore_clipper::board::{BaltimoreClipper, Nation, Ship, Square};
use crate::games::baltimore_clipper::position::{Phase, Position};

impl Position {
    /// The ships between turns, with one of them moved to a square.
    pub(crate) fn with_ship_on(&self, ship: Ship, square: Square) -> Self {
        let mut next = self.clone();
        next.ready_all();
        next[ship].square = Some(square);
        next
    }
}

impl BaltimoreClipper {
    /// Whether the side that is not acting has another turn before the convoy escapes.
    fn enemy_moves_again(&self, at: &Position) -> bool {
        at.round < self.rounds || at.first == Some(at.active)
    }

    /// The chance that the enemy's next move reaches a ship that ends hers on a square: with a shot at a warship, or
    /// with the capture of the Merchant.
    pub fn risk_at(&self, at: &Position, ship: Ship, square: Square) -> f64 {
        if !self.enemy_moves_again(at) {
            return 0.0;
        }
        let next = at.with_ship_on(ship, square);
        match ship {
            Ship::Merchant if next.would_meet(ship, square, Some(Ship::Clipper)) => 1.0,
            Ship::Merchant => self.meeting_chance(&next, Ship::Clipper, Ship::Merchant),
            _ => self.shot_chance(&next, ship.nation().enemy()),
        }
    }

    /// The capture first, and then each warship's shot.
    pub(crate) fn list_attacks(&self, at: &Position) -> Vec<Attack> {
        if matches!(at.phase, Phase::Placing(_) | Phase::Over(_)) {
            return Vec::new();
        }
        let has_a_move = |nation: Nation| nation == at.active || self.enemy_moves_again(at);
        let capture = self.meeting_chance(at, Ship::Clipper, Ship::Merchant);
        let capture = (capture > 0.0 && has_a_move(Nation::Americans)).then(|| self.capture_attack(capture));
        let shots = [Nation::British, Nation::Americans].into_iter().filter(|&by| has_a_move(by)).filter_map(|by| {
            let chance = self.shot_chance(at, by);
            (chance > 0.0).then(|| self.shot_attack(at, by, chance))
        });
        capture.into_iter().chain(shots).collect()
    }
}
