//! A position in any game.

use std::collections::HashSet;
use std::sync::Arc;

use super::opaque::{Event, Opaque};
use super::scenario::{Scenario, StoredError};
use crate::computer::{Level, Rated};
use crate::errors::Illegal;
use crate::game::dice::{Dice, Seeded};
use crate::game::{Game, Line, Listing, Odds, Order, Piece, Seat, Seats, Section, Side, Status, Turn, Verb};
use crate::kit::text::{self, either};

/// A position together with its scenario. It never changes, and is cheap to clone.
#[derive(Clone, Debug)]
pub struct State {
    pub(crate) scenario: Scenario,
    pub(crate) position: Arc<Opaque>,
}

/// An accepted order and what came of it.
#[derive(Clone, Debug)]
pub struct Step {
    /// The order written in full, whatever was left out or shortened.
    pub order: Order,
    pub events: Vec<Event>,
    pub after: State,
}

impl Scenario {
    /// The opening position, and the events of the set-up.
    pub fn start(&self, dice: &mut dyn Dice) -> (State, Vec<Event>) {
        let (position, events) = self.game.start(dice);
        (State { scenario: self.clone(), position }, events)
    }

    /// Opens the JSON of [`State::store`].
    pub fn restore(&self, json: &str) -> Result<State, StoredError> {
        Ok(State { scenario: self.clone(), position: self.game.restore_position(json)? })
    }
}

impl State {
    pub fn scenario(&self) -> &Scenario {
        &self.scenario
    }

    /// The scenario and position in their game's own types.
    pub fn of<G: Game>(&self) -> Option<(&G, &G::Position)> {
        self.scenario.of().zip(self.position.downcast_ref())
    }

    pub fn status(&self) -> Status {
        self.scenario.game.status(&*self.position)
    }

    /// See [`Game::turn`].
    pub fn turn(&self) -> Turn {
        self.scenario.game.turn(&*self.position)
    }

    /// See [`Game::awaits_reaction`].
    pub fn awaits_reaction(&self) -> bool {
        self.scenario.game.awaits_reaction(&*self.position)
    }

    /// Every order that the holder of `seats` may give, written in full.
    pub fn legal(&self, seats: impl Into<Seats>) -> Vec<Order> {
        self.legal_by_seat(seats.into()).into_iter().map(|(_, order)| order).collect()
    }

    /// The legal orders, each with the first of `seats` that may give it.
    pub(crate) fn legal_by_seat(&self, seats: Seats) -> Vec<(Seat, Order)> {
        let legal = |seat| self.scenario.game.legal(&*self.position, seat).into_iter().map(move |order| (seat, order));
        let mut offered: Vec<_> = self.awaited_among(seats).flat_map(legal).collect();
        if self.awaited_among(seats).count() > 1 {
            let mut seen = HashSet::new();
            offered.retain(|(_, order)| seen.insert(order.clone()));
        }
        offered
    }

    pub(crate) fn awaited_among(&self, seats: Seats) -> impl Iterator<Item = Seat> + use<> {
        self.status().waiting().iter().filter(move |&seat| seats.contains(seat))
    }

    /// The verbs of the legal orders, in the order that the game declares them.
    pub fn verbs(&self, seats: impl Into<Seats>) -> Vec<&'static Verb> {
        let legal = self.legal(seats);
        self.scenario.title().verbs.iter().filter(|verb| legal.iter().any(|order| order.verb() == verb.name)).collect()
    }

    /// Carries out an order as the holder of `seats` wrote it. An order with no options, such as `/end`, is given for
    /// each of those seats that can give it this turn.
    pub fn apply(&self, seats: impl Into<Seats>, order: &Order, dice: &mut dyn Dice) -> Result<Step, Illegal> {
        let seats = seats.into();
        let (seat, order) = self.intended_seat(seats, order)?;
        let mut step =
            self.apply_as(seat, &order, dice).map_err(|illegal| self.with_way_out(seats, &order, illegal))?;
        let is_bare = step.order.options().next().is_none();
        for other in self.awaited_among(seats).filter(|&other| is_bare && other != seat) {
            if step.after.turn() == self.turn()
                && let Ok(again) = step.after.apply_as(other, &order, dice)
            {
                step.events.extend(again.events);
                step.after = again.after;
            }
        }
        Ok(step)
    }

    pub(crate) fn apply_as(&self, seat: Seat, order: &Order, dice: &mut dyn Dice) -> Result<Step, Illegal> {
        let applied = self.scenario.game.apply(&*self.position, seat, order, dice)?;
        let after = Self { scenario: self.scenario.clone(), position: applied.position };
        Ok(Step { order: applied.order, events: applied.events, after })
    }

    /// The computer's order for `seat`, or `None` if the seat is not awaited. The same seed gives the same order.
    pub fn choose(&self, seat: Seat, level: Level, seed: u64) -> Option<Order> {
        self.scenario.game.choose(&*self.position, seat, level, seed)
    }

    /// The orders that `hard` weighs for `seat`, its choice against an equal first. There are none if the seat is not awaited.
    #[doc(hidden)]
    pub fn rate(&self, seat: Seat, seed: u64) -> Vec<Rated<Order>> {
        self.awaited_among(seat.into()).flat_map(|seat| self.scenario.game.rate(&*self.position, seat, seed)).collect()
    }

    /// Of some sides, the one that the computer thinks stands best.
    pub fn best_placed(&self, sides: &[Side]) -> Option<Side> {
        let worth = |side| self.scenario.game.evaluate(&*self.position, side);
        sides.iter().copied().max_by(|&one, &other| worth(one).total_cmp(&worth(other)))
    }

    /// The exact odds of an order as a player wrote it, or `None` if it is no attack.
    pub fn odds(&self, seats: impl Into<Seats>, order: &Order) -> Result<Option<Odds>, Illegal> {
        let seats = seats.into();
        let (seat, order) = self.intended_seat(seats, order)?;
        let odds = self.scenario.game.odds(&*self.position, seat, &order);
        odds.map_err(|illegal| self.with_way_out(seats, &order, illegal))
    }

    /// The one of `seats` that an order is meant for, and the order in the game's own spelling.
    fn intended_seat(&self, seats: Seats, order: &Order) -> Result<(Seat, Order), Illegal> {
        let order = self.scenario.title().verb(order.verb())?.respell(order)?;
        let awaited: Vec<Seat> = self.awaited_among(seats).collect();
        let first = match awaited[..] {
            [] => return Err(self.not_your_turn()),
            [only] => return Ok((only, order)),
            [first, ..] => first,
        };
        let trial = |&seat: &Seat| Some((seat, self.apply_as(seat, &order, &mut Seeded::new(0)).ok()?.order));
        let mut readings: Vec<_> = awaited.iter().filter_map(trial).collect();
        readings.dedup_by(|(_, one), (_, other)| one == other);
        match &readings[..] {
            // If none may give it, the seat that it names has the clearest reason.
            [] => {
                let named = self.scenario.game.seat_named(&order).filter(|seat| awaited.contains(seat));
                Ok((named.unwrap_or(first), order))
            }
            [(seat, _)] => Ok((*seat, order)),
            several => {
                let orders: Vec<_> = several.iter().map(|(_, order)| order.to_string()).collect();
                Err(Illegal::wording(format!("Say which you mean: {}.", either(&orders))))
            }
        }
    }

    /// The refusal for a player who is not awaited.
    pub fn not_your_turn(&self) -> Illegal {
        Illegal::wording(match self.status() {
            Status::Over(_) => "The game is over.".to_owned(),
            Status::Waiting(_) => {
                format!("It is not your turn: {} to act. Wait for the hand-over.", self.waiting_names())
            }
        })
    }

    /// Where no order with this verb is legal, says which verbs are.
    fn with_way_out(&self, seats: Seats, order: &Order, mut illegal: Illegal) -> Illegal {
        let verbs = self.verbs(seats);
        if verbs.iter().all(|verb| verb.name != order.verb()) {
            let commands: Vec<_> = verbs.iter().map(|verb| format!("/{}", verb.name)).collect();
            illegal.reason += &format!(" You can {}.", either(&commands));
        }
        illegal
    }

    /// "Round 4 · Loyalists to act", or the result.
    pub fn headline(&self) -> String {
        let standing = match self.status().outcome().map(|outcome| outcome.winner) {
            None => format!("{} to act", self.waiting_names()),
            Some(Some(side)) => format!("{} win", self.scenario.lineup().side(side).name),
            Some(None) => "Draw".to_owned(),
        };
        format!("Round {} · {standing}", self.turn().round)
    }

    fn waiting_names(&self) -> String {
        let (lineup, waiting) = (self.scenario.lineup(), self.status().waiting());
        if lineup.cooperative && waiting.iter().count() > 2 {
            return lineup.side(self.turn().side).name.clone();
        }
        text::all(&waiting.iter().map(|seat| &lineup.seat(seat).name).collect::<Vec<_>>())
    }

    /// What `seat` must decide now.
    pub fn prompt(&self, seat: Seat) -> String {
        self.scenario.game.prompt(&*self.position, seat)
    }

    /// See [`crate::Narration::briefing`].
    pub fn briefing(&self, seat: Seat, recent: &[Event]) -> Vec<Line> {
        self.scenario.game.briefing(&*self.position, seat, recent)
    }

    pub fn score_line(&self) -> String {
        self.scenario.game.score_line(&*self.position)
    }

    /// The whole position in words.
    pub fn describe(&self) -> Vec<Section> {
        self.listings().into_iter().map(Section::from).collect()
    }

    /// See [`crate::Narration::listings`].
    pub fn listings(&self) -> Vec<Listing> {
        self.scenario.game.listings(&*self.position)
    }

    /// What the map shows, for those who cannot see it.
    pub fn alt_text(&self) -> String {
        let board = self.scenario.game.summarise(&*self.position);
        format!("Map of {}. {}. {}. {board}", self.scenario.name(), self.headline(), self.score_line())
    }

    pub fn pieces(&self) -> Vec<Piece> {
        self.scenario.game.pieces(&*self.position)
    }

    /// The position as JSON, which [`Scenario::restore`] opens.
    pub fn store(&self) -> String {
        self.scenario.game.store_position(&*self.position).expect("positions are plain data")
    }
}
