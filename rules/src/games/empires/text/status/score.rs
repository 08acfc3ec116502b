//! The score, and how a game ended.

use crate::games::empires::game::{Contest, Empires};
use crate::games::empires::position::{Ending, Position};

impl Empires {
    pub(crate) fn score_words(&self, at: &Position) -> String {
        let score = |side| match self.players[side].goal {
            Some(goal) => format!("{} {}/{goal}", self.side_name(side), self.score(at, side)),
            None => format!("{} {}", self.side_name(side), self.score(at, side)),
        };
        let scores: Vec<_> = self.players.ids().map(score).collect();
        let measure = if self.has_land() { "Victory points" } else { "Money and glory" };
        format!("{measure}: {}", scores.join(", "))
    }

    pub(crate) fn how_it_ended(&self, Ending { winner, by_goal }: Ending) -> &'static str {
        match self.contest {
            _ if by_goal => "goal reached",
            _ if winner.is_none() => "level at the end",
            Contest::Trade => "most money and glory",
            Contest::War => "most victory points",
            Contest::Campaign => "nearest to its goal",
        }
    }
}
