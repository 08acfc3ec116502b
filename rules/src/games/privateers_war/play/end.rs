//! When the game ends, and who has won (rules 26 and 27).

use crate::game::{Log, Outcome, Seats, Status};
use crate::games::privateers_war::board::{Force, PrivateersWar, VesselId};
use crate::games::privateers_war::event::Event;
use crate::games::privateers_war::position::{Berth, Ending, Phase, Position};

/// The score at which the Privateers win (rule 27).
pub const WINNING_SCORE: i16 = 4;

/// The lowest score that draws (rule 27).
pub const DRAWING_SCORE: i16 = 1;

/// What a lost sloop takes off the score (rule 27).
pub const SLOOP_PENALTY: i16 = 2;

/// Who wins if the game ends on this score. `None` is a draw.
pub fn winner(score: i16) -> Option<Force> {
    match score {
        WINNING_SCORE.. => Some(Force::Privateers),
        DRAWING_SCORE.. => None,
        _ => Some(Force::Loyalists),
    }
}

impl Position {
    /// The Privateers' score (rule 27).
    pub fn score(&self) -> i16 {
        let worth = |sloop: VesselId| match self[sloop].berth {
            Berth::Lost => -SLOOP_PENALTY,
            _ => i16::from(self[sloop].hold.all.loot()),
        };
        VesselId::SLOOPS.into_iter().map(worth).sum()
    }

    pub(crate) fn status(&self) -> Status {
        match self.phase {
            Phase::Over(ending) => {
                Status::Over(Outcome { winner: winner(self.score()).map(Force::side), how: ending.how() })
            }
            _ => Status::Waiting(Seats::one(self.decider().seat())),
        }
    }
}

impl PrivateersWar {
    /// The ending that an order has brought about, if any.
    pub(crate) fn ending_after_order(&self, at: &Position) -> Option<Ending> {
        if VesselId::SLOOPS.iter().all(|&sloop| at[sloop].area().is_none()) {
            Some(Ending::SloopsGone)
        } else {
            (at.privateers_lost() >= self.loss_limit()).then_some(Ending::TooManyLost)
        }
    }
}

pub fn end_game(at: &mut Position, ending: Ending, log: &mut impl Log<Event>) {
    at.phase = Phase::Over(ending);
    log.record(|| Event::Ended { ending, score: at.score() });
}
