//! Who is winning, why, and where the game is heading.

use std::cmp::Reverse;

use crate::game::Side;
use crate::games::empires::board::ids::{ProvinceId, Set};
use crate::games::empires::game::Empires;
use crate::games::empires::position::Position;
use crate::kit::text;

impl Empires {
    pub(crate) fn aim_words(&self, side: Side) -> String {
        let politics = "Each quarter you score for your square on the political track, and 1 for each";
        match self.players[side].goal {
            _ if !self.has_land() => {
                "Most money and glory wins. Glory comes from raiding, escorting and hitting ships.".to_owned()
            }
            Some(goal) => format!(
                "Race to {goal} victory points (VP), or be nearest to your goal after turn {}. {politics} minor state or foreign province you hold.",
                self.turns
            ),
            None => format!("Most victory points (VP) wins. {politics} enemy province you hold."),
        }
    }

    /// Every score, with the sources of those that are to be explained.
    pub(crate) fn standing_words(&self, at: &Position, is_explained: impl Fn(Side) -> bool) -> String {
        let verdict = match (self.leader(at), at.ending) {
            (Some(side), None) => format!("{} leads", self.side_name(side)),
            (Some(side), Some(_)) => format!("{} has won", self.side_name(side)),
            (None, _) => "Nobody leads".to_owned(),
        };
        let mut sides: Vec<_> = self.players.ids().collect();
        sides.sort_by_key(|&side| Reverse(self.share_of_goal(side, self.score(at, side))));
        let scores: Vec<_> =
            sides.into_iter().map(|side| self.score_and_source(at, side, is_explained(side))).collect();
        format!("{verdict}. {}.", scores.join("; "))
    }

    /// A score on the scale that ranks all sides, in millionths of the side's goal if it has one.
    fn share_of_goal(&self, side: Side, score: u32) -> u64 {
        u64::from(score) * 1_000_000 / u64::from(self.players[side].goal.unwrap_or(1).max(1))
    }

    fn score_and_source(&self, at: &Position, side: Side, is_explained: bool) -> String {
        let (name, score, power) = (self.side_name(side), self.score(at, side), &at.powers[side]);
        if !self.has_land() {
            let money = at.purses[self.players[side].nation].money;
            return format!("{name} {score} ({money}$ + {} glory)", power.points);
        }
        let sources = [
            (power.square.victory_points(), "politics"),
            (self.conquests(at, side), "conquests"),
            (self.minors_held(at, side), "minor states"),
        ];
        let goal = self.players[side].goal.map(|goal| format!(" of {goal}")).unwrap_or_default();
        if !is_explained {
            return format!("{name} {score}{goal} ({} each turn)", sources.iter().map(|it| it.0).sum::<u16>());
        }
        let sources: Vec<_> =
            sources.iter().filter(|it| it.0 > 0).map(|(points, what)| format!("{points} for {what}")).collect();
        format!("{name} {score}{goal} (each turn {})", sources.join(", "))
    }

    /// `None` before there is a pace to go by, and once the game is over.
    pub(crate) fn heading_words(&self, at: &Position) -> Option<String> {
        let (round, mut scores) = self.projection(at).filter(|_| at.ending.is_none())?;
        let share = |&(side, score): &(Side, u32)| self.share_of_goal(side, score);
        scores.sort_by_key(|it| Reverse(share(it)));
        let [first @ (winner, most), second @ (next, fewer), ..] = scores[..] else { return None };
        let (winner_name, next_name) = (self.side_name(winner), self.side_name(next));
        Some(match (self.players[winner].goal, self.players[next].goal) {
            _ if share(&first) == share(&second) => {
                format!("At this pace {winner_name} and {next_name} are level after turn {round}.")
            }
            (Some(goal), Some(next_goal)) if most >= goal.into() => format!(
                "At this pace {winner_name} reaches its goal in turn {round}, when {next_name} has {fewer} of {next_goal}."
            ),
            (Some(goal), Some(next_goal)) => format!(
                "At this pace {winner_name} wins after turn {round} as the nearest to its goal, with {most} of {goal} to {next_name}'s {fewer} of {next_goal}."
            ),
            _ => format!("At this pace {winner_name} wins after turn {round}, by {most} to {fewer}."),
        })
    }

    /// `None` for a side that the rules never make dominant.
    pub(crate) fn dominance_words(&self, at: &Position, side: Side) -> Option<String> {
        let terms = self.power(side).dominance.as_ref().filter(|_| self.has_land())?;
        let closed = self.closed_to_dominance(side);
        if !closed.is_empty() {
            let closed = text::all(&self.province_names(closed));
            return Some(format!("It cannot be reached in this game, which leaves out {closed}."));
        }
        let gains = format!("{}$ a quarter, better infantry and a better leader", terms.money);
        let is_missing = |&province: &ProvinceId| self.holder(at, province) != Some(side);
        let all: Set<_> = terms.all_of.iter().filter(is_missing).collect();
        let mut missing: Vec<_> = self.province_names(all).into_iter().map(str::to_owned).collect();
        if !terms.one_of.is_empty() && terms.one_of.iter().all(|it| is_missing(&it)) {
            missing.push(text::either(&self.province_names(terms.one_of)));
        }
        Some(match missing.is_empty() {
            true => format!("It is held, and brings {gains}."),
            false => format!("It still needs {}, and would bring {gains}.", text::all(&missing)),
        })
    }
}
