//! A review in plain words, for any front.

use privateer_rules::text::percent;
use privateer_rules::{Decision, Lineup, Review, Side, SideReview, Turn};

use crate::record::{Cause, Ending};

#[derive(Clone, Copy)]
pub struct ReviewText<'a> {
    pub lineup: &'a Lineup,
    pub review: &'a Review,
    pub ending: &'a Ending,
}

/// A share of a win as points out of 100, with its sign.
fn points(share: f32) -> String {
    match (share * 100.0).round() as i32 {
        0 => "0".to_owned(),
        points => format!("{points:+}").replace('-', "−"),
    }
}

fn chance(share: f32) -> String {
    percent(share.into())
}

impl ReviewText<'_> {
    fn name(&self, side: Side) -> &str {
        &self.lineup.side(side).name
    }

    fn is_seated(self, side: Side) -> bool {
        self.lineup.seats.iter().any(|seat| seat.side == side)
    }

    fn last_chances(self, side: Side) -> f32 {
        self.review.chances_before(self.review.turns.len())[usize::from(side.0)]
    }

    /// Who won, and by what.
    pub fn verdict(self) -> String {
        let is_played_out = matches!(self.ending.cause, Cause::Rules(_));
        let side = self.ending.winner.filter(|&winner| self.is_seated(winner)).unwrap_or(self.lineup.seats[0].side);
        let (name, SideReview { luck, play, error, .. }) = (self.name(side), self.review.sides[usize::from(side.0)]);
        match self.ending.winner {
            _ if !is_played_out => {
                let result = self.ending.winner.map_or("The game ended".to_owned(), |_| format!("{name} won"));
                let (how, last) = (self.ending.cause.how(), chance(self.last_chances(side)));
                format!("{result} ({how}) before it was played out, with {name} at {last}.")
            }
            None => "The game was drawn.".to_owned(),
            Some(winner) => {
                let (result, sign) = if winner == side { ("won", 1.0) } else { ("lost", -1.0) };
                let (luck, play) = (sign * luck, sign * play);
                let gap = (luck - play).abs();
                let cause = match (luck > play, luck.min(play) < -error) {
                    _ if gap < error => ". Dice and play are too close to tell which did more",
                    // An error in one figure moves the other the opposite way, so it counts twice in the gap.
                    (true, _) if gap < 2.0 * error => ". The dice seem to have done more, but not by enough to be sure",
                    (false, _) if gap < 2.0 * error => ". Play seems to have done more, but not by enough to be sure",
                    (true, true) => " by the dice, against the run of play",
                    (true, false) => " mainly by the dice",
                    (false, true) => " by play, against the run of the dice",
                    (false, false) => " mainly by play",
                };
                format!("{name} {result}{cause}.")
            }
        }
    }

    /// For each side that was played, its name and how its chances moved.
    pub fn sides(self) -> Vec<(String, String)> {
        let line = |(side, SideReview { luck, play, cost, .. }): (Side, &SideReview)| {
            let (from, to) = (self.review.start[usize::from(side.0)], self.last_chances(side));
            // Rounding each figure by itself could leave a sum that is a point off.
            let rounded = |share: f32| (share * 100.0).round() / 100.0;
            let play = Some(rounded(to) - rounded(from) - rounded(*luck))
                .filter(|sum| (sum - play).abs() < 0.02)
                .unwrap_or(*play);
            let mistakes = match (cost * 100.0).round() {
                0.0 => "No clear mistake.".to_owned(),
                cost => format!("Their clear mistakes add up to {cost} points."),
            };
            let swing = format!("{:.0}% to {:.0}%", from * 100.0, to * 100.0);
            (self.name(side).to_owned(), format!("{swing}: luck {}, play {}. {mistakes}", points(*luck), points(play)))
        };
        (0..).map(Side).zip(&self.review.sides).filter(|&(side, _)| self.is_seated(side)).map(line).collect()
    }

    pub fn turn(self, turn: Turn) -> String {
        match self.lineup.cooperative {
            true => format!("Round {}", turn.round),
            false => format!("Round {}, {}", turn.round, self.name(turn.side)),
        }
    }

    /// What happened to the chances in the turn at this place in the review.
    pub fn turning_point(self, turn: usize) -> String {
        let gainer = self.review.gain_in(turn).0;
        let side = if self.is_seated(gainer) { gainer } else { self.lineup.seats[0].side };
        let (index, reviewed) = (usize::from(side.0), &self.review.turns[turn]);
        let (from, to) = (self.review.chances_before(turn)[index], reviewed.chances[index]);
        let cause = match reviewed.luck[index] / (to - from) {
            0.67.. => "mostly by the dice",
            ..0.33 => "mostly by play",
            _ => "by dice and play",
        };
        format!("{} went from {} to {}, {cause}.", self.name(side), chance(from), chance(to))
    }

    /// The costliest decisions and then the best one, each with its heading.
    pub fn decisions(&self) -> Vec<(&'static str, &Decision)> {
        let headings = ["Costliest decision", "Second costliest", "Third costliest"];
        headings
            .into_iter()
            .zip(&self.review.mistakes)
            .chain(self.review.best.iter().map(|best| ("Best decision", best)))
            .collect()
    }

    /// Who decided and when, as "Round 3, Privateers".
    pub fn decider(self, decision: &Decision) -> String {
        format!("Round {}, {}", decision.turn.round, self.lineup.seat(decision.seat).name)
    }

    /// The order played and its rival, each after a word for what it is.
    pub fn orders(self, decision: &Decision) -> [(&'static str, String); 2] {
        let rival = if decision.cost() > 0.0 { "Better" } else { "Next best" };
        [("Played", &decision.played), (rival, &decision.rival)]
            .map(|(word, order)| (word, format!("{}. It leaves chances of {}.", order.label, chance(order.chances))))
    }

    /// How to read the figures.
    pub fn caveat(self) -> String {
        let error = self.review.sides.iter().map(|side| side.error).fold(0.0, f32::max) * 100.0;
        let rough =
            if self.review.is_trained { "" } else { " It has not been trained on this board, so they are rough." };
        format!(
            "A win is 100 points. These are the computer's estimates, good to about {error:.0} points over a game.{rough}"
        )
    }
}
