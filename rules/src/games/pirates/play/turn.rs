//! The order of ships, turns and rounds (rules 5 and 6).

use crate::game::Log;
use crate::game::dice::Dice;
use crate::games::pirates::board::flag::Flag;
use crate::games::pirates::board::roster::ShipId;
use crate::games::pirates::event::Event;
use crate::games::pirates::game::Pirates;
use crate::games::pirates::position::ship::{RoundRecord, Ship};
use crate::games::pirates::position::{Ending, Phase, Position};

impl Position {
    /// Makes a ship the current one, which finishes the one before (rule 6).
    pub(crate) fn make_current(&mut self, id: ShipId) {
        if let Some(before) = self.current.replace(id).filter(|&before| before != id) {
            self[before].this_round.finished = true;
            self.follow_up = None;
        }
    }

    pub(crate) fn spend_action(&mut self, id: ShipId) {
        self.make_current(id);
        self[id].this_round.acted = true;
        self.follow_up = None;
    }

    fn begin_turn(&mut self, flag: Flag, log: &mut impl Log<Event>) {
        (self.active, self.phase) = (flag, Phase::Ordering);
        while let Some(scuttled) = self.ships.iter().find(|ship| ship.scuttled_by == Some(flag)) {
            self.sink(scuttled.id, flag, true, log);
        }
    }
}

impl Pirates {
    /// Goes on until someone has a real decision to make, or the game is over.
    pub(crate) fn advance(&self, at: &mut Position, dice: &mut impl Dice, log: &mut impl Log<Event>) {
        while !matches!(at.phase, Phase::ChoosingFleets | Phase::Over(_)) {
            match self.ending(at) {
                Some(ending) => at.end_game(ending, log),
                None if at.phase == Phase::Ordering && !self.has_orders_left(at) => self.end_turn(at, dice, log),
                None => return,
            }
        }
    }

    pub(crate) fn end_turn(&self, at: &mut Position, dice: &mut impl Dice, log: &mut impl Log<Event>) {
        let flag = at.active;
        log.record(|| {
            let idle = |ship: &&Ship| at.current != Some(ship.id) && ship.movement() > 0;
            let unordered = at.fleet(flag).filter(idle).filter(|ship| at.check_action_left(ship).is_ok());
            Event::TurnEnded { flag, idle: unordered.map(|ship| ship.id).collect() }
        });
        if flag == at.first {
            (at.current, at.follow_up) = (None, None);
            at.begin_turn(flag.enemy(), log);
        } else {
            self.finish_round(at, dice, log);
        }
    }

    /// Offers the next free move (rule 35), or with none left starts the next round.
    pub(crate) fn finish_round(&self, at: &mut Position, dice: &mut impl Dice, log: &mut impl Log<Event>) {
        (at.current, at.follow_up) = (None, None);
        if let Some(ending) = self.ending(at) {
            at.end_game(ending, log);
        } else if let Some(ship) = self.next_free_mover(at, dice) {
            at.offer_free_move(ship, log);
        } else if at.round == self.rounds {
            at.end_game(Ending::LastRound, log);
        } else {
            at.round += 1;
            at.ships.iter_mut().for_each(|ship| ship.this_round = RoundRecord::default());
            at.begin_turn(at.first, log);
        }
    }
}
