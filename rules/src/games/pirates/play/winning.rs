//! The end of the game (rule 36).

use crate::game::Log;
use crate::games::pirates::board::flag::Flag;
use crate::games::pirates::event::Event;
use crate::games::pirates::game::Pirates;
use crate::games::pirates::position::ship::Ship;
use crate::games::pirates::position::{Ending, Phase, Position};

impl Pirates {
    pub(crate) fn ending(&self, at: &Position) -> Option<Ending> {
        let [red, blue] = Flag::ALL.map(|flag| at.gold(flag));
        let crippled = |flag| at.fleet(flag).all(Ship::is_stranded);
        if red.max(blue) >= self.gold_to_win {
            Some(Ending::GoldWon)
        } else if red + blue == self.total_gold {
            Some(Ending::AllGoldHome)
        } else {
            Flag::ALL.into_iter().any(crippled).then_some(Ending::FleetCrippled)
        }
    }
}

impl Position {
    pub(crate) fn end_game(&mut self, ending: Ending, log: &mut impl Log<Event>) {
        self.phase = Phase::Over(ending);
        log.record(|| Event::Ended { ending, gold: Flag::ALL.map(|flag| self.gold(flag)) });
    }
}
