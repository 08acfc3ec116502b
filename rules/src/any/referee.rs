//! Applying a file of orders with their dice written in.

use serde::Serialize;

use super::opaque::Event;
use super::scenario::Scenario;
use super::state::State;
use crate::errors::Illegal;
use crate::game::dice::{Scripted, Seeded};
use crate::game::{Order, Piece};
use crate::kit::faces;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {illegal}")]
pub struct RefereeError {
    /// Counted from 1.
    pub line: usize,
    pub illegal: Illegal,
}

#[derive(Clone, Debug)]
pub struct Refereed {
    pub state: State,
    /// All that happened.
    pub events: Vec<Event>,
    /// The index in `events` where the latest turn that saw any order begins.
    pub latest_turn: usize,
}

/// Applies orders, one a line, each for whichever seat is to act. A line ends with the dice that it
/// rolls, as `/activate [4]`, and `#` starts a comment. A first line `/start [...]` gives the dice of the set-up.
pub fn referee(scenario: &Scenario, orders: &str) -> Result<Refereed, RefereeError> {
    let (state, events) = scenario.start(&mut Seeded::new(0));
    Refereed { state, events, latest_turn: 0 }.play_on(orders)
}

impl Refereed {
    pub(crate) fn play_on(mut self, orders: &str) -> Result<Self, RefereeError> {
        let mut turn = self.state.turn();
        let lines =
            (1..).zip(orders.lines()).map(|(line, text)| (line, text.split('#').next().unwrap_or_default().trim()));
        for (index, (line, text)) in lines.filter(|(_, text)| !text.is_empty()).enumerate() {
            if self.state.turn() != turn {
                (turn, self.latest_turn) = (self.state.turn(), self.events.len());
            }
            self.follow(text, index == 0).map_err(|illegal| RefereeError { line, illegal })?;
        }
        Ok(self)
    }

    fn follow(&mut self, text: &str, first: bool) -> Result<(), Illegal> {
        let (order, faces) = faces::split_off(text)?;
        let order: Order = order.parse()?;
        let mut dice = Scripted::new(faces);
        if order == Order::new("start") {
            if !first {
                return Err(Illegal::wording("/start gives the dice of the set-up, so it must be the first order."));
            }
            (self.state, self.events) = self.state.scenario().start(&mut dice);
        } else {
            let step = self.state.apply(self.state.status().waiting(), &order, &mut dice)?;
            self.state = step.after;
            self.events.extend(step.events);
        }
        dice.finish().map_err(|mismatch| Illegal::wording(mismatch.to_string()))
    }
}

/// A position as `privateer referee` prints it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Report {
    pub game: &'static str,
    pub round: u16,
    pub to_act: Option<String>,
    pub result: Option<String>,
    /// How the game ended.
    pub how: Option<&'static str>,
    pub standing: String,
    pub pieces: Vec<Piece>,
    pub legal: Vec<String>,
}

impl Report {
    pub fn of(state: &State) -> Self {
        let lineup = state.scenario().lineup();
        let (waiting, outcome) = (state.status().waiting(), state.status().outcome());
        let side_id = |side| lineup.side(side).id.clone();
        Self {
            game: state.scenario().title().id,
            round: state.turn().round,
            to_act: waiting.first().map(|seat| side_id(lineup.seat(seat).side)),
            result: outcome.map(|outcome| outcome.winner.map_or_else(|| "draw".to_owned(), side_id)),
            how: outcome.map(|outcome| outcome.how),
            standing: state.score_line(),
            pieces: state.pieces(),
            legal: state.legal(waiting).iter().map(Order::to_string).collect(),
        }
    }
}
