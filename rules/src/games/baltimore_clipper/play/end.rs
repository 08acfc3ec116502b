//! The end of the game (rules 13 and 14).

use crate::game::{Log, Outcome, Seats, Status};
use crate::games::baltimore_clipper::event::Event;
use crate::games::baltimore_clipper::position::{Ending, Phase, Position};

pub fn end_game(at: &mut Position, ending: Ending, log: &mut impl Log<Event>) {
    at.phase = Phase::Over(ending);
    log.record(|| Event::Ended(ending));
}

impl Position {
    pub(crate) fn status(&self) -> Status {
        match self.phase {
            Phase::Over(ending) => Status::Over(Outcome { winner: Some(ending.winner().side()), how: ending.how() }),
            _ => Status::Waiting(Seats::one(self.active.seat())),
        }
    }
}
