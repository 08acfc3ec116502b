//! Scenarios and winning: when a game ends, and who wins it (rules 1 to 3).

use super::context::Play;
use crate::game::Log;
use crate::game::dice::Dice;
use crate::games::empires::event::Event;
use crate::games::empires::position::Ending;

impl<D: Dice, L: Log<Event>> Play<'_, D, L> {
    /// Ends the game if a goal is reached or this quarter was the last.
    pub(super) fn judge_ending(&mut self) {
        let game = self.game;
        let by_goal =
            game.players.iter().any(|(side, it)| it.goal.is_some_and(|goal| self.at.powers[side].points >= goal));
        if by_goal || self.at.round >= game.turns {
            let ending = Ending { winner: game.leader(self.at), by_goal };
            self.at.ending = Some(ending);
            self.log.record(|| Event::Ended { ending });
        }
    }
}
