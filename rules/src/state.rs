//! A position in any game.

use std::sync::Arc;

use crate::dice::Dice;
use crate::erased::Opaque;
use crate::text::{self, either};
use crate::{Event, Game, Illegal, Level, Odds, Order, Piece, Scenario, Seat, Seats, Section, Status, Turn, Verb};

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

    /// Every order that `seat` may give, written in full.
    pub fn legal(&self, seat: Seat) -> Vec<Order> {
        self.scenario.game.legal(&*self.position, seat)
    }

    /// The verbs of the legal orders, in the order that the game declares them.
    pub fn verbs(&self, seat: Seat) -> Vec<&'static Verb> {
        let legal = self.legal(seat);
        self.scenario.title().verbs.iter().filter(|verb| legal.iter().any(|order| order.verb() == verb.name)).collect()
    }

    /// Carries out an order as a player wrote it.
    pub fn apply(&self, seat: Seat, order: &Order, dice: &mut dyn Dice) -> Result<Step, Illegal> {
        let order = self.check_turn(seat, order)?;
        let applied = self.scenario.game.apply(&*self.position, seat, &order, dice);
        let applied = applied.map_err(|illegal| self.with_way_out(seat, &order, illegal))?;
        let after = Self { scenario: self.scenario.clone(), position: applied.position };
        Ok(Step { order: applied.order, events: applied.events, after })
    }

    /// Carries out an order for someone who holds `seats`, as the first of them that may give it.
    pub fn apply_for(&self, seats: Seats, order: &Order, dice: &mut dyn Dice) -> Result<(Seat, Step), Illegal> {
        let waiting = self.status().waiting();
        let mut able = seats.iter().filter(|&seat| waiting.contains(seat));
        let Some(first) = able.next() else { return Err(self.not_your_turn()) };
        let mut attempt = |seat| self.apply(seat, order, dice).map(|step| (seat, step));
        attempt(first).or_else(|refusal| able.find_map(|seat| attempt(seat).ok()).ok_or(refusal))
    }

    /// The computer's order for `seat`, or `None` if the seat is not awaited. The same seed gives the same order.
    pub fn choose(&self, seat: Seat, level: Level, seed: u64) -> Option<Order> {
        self.scenario.game.choose(&*self.position, seat, level, seed)
    }

    /// The exact odds of an order as a player wrote it, or `None` if it is no attack.
    pub fn odds(&self, seat: Seat, order: &Order) -> Result<Option<Odds>, Illegal> {
        let order = self.check_turn(seat, order)?;
        let odds = self.scenario.game.odds(&*self.position, seat, &order);
        odds.map_err(|illegal| self.with_way_out(seat, &order, illegal))
    }

    /// The order in the game's own spelling, if `seat` may give any order now.
    pub(crate) fn check_turn(&self, seat: Seat, order: &Order) -> Result<Order, Illegal> {
        let order = self.scenario.title().verb(order.verb())?.respell(order)?;
        if self.status().waiting().contains(seat) { Ok(order) } else { Err(self.not_your_turn()) }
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
    fn with_way_out(&self, seat: Seat, order: &Order, mut illegal: Illegal) -> Illegal {
        let verbs: Vec<_> = self.verbs(seat).iter().map(|verb| format!("/{}", verb.name)).collect();
        let already_said = verbs.iter().all(|verb| illegal.reason.contains(verb));
        if !verbs.contains(&format!("/{}", order.verb())) && !already_said {
            illegal.reason += &format!(" You can {}.", either(&verbs));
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
        let lineup = self.scenario.lineup();
        text::all(&self.status().waiting().iter().map(|seat| &lineup.seat(seat).name).collect::<Vec<_>>())
    }

    /// What `seat` must decide now.
    pub fn prompt(&self, seat: Seat) -> String {
        self.scenario.game.prompt(&*self.position, seat)
    }

    pub fn score_line(&self) -> String {
        self.scenario.game.score_line(&*self.position)
    }

    /// The whole position in words.
    pub fn describe(&self) -> Vec<Section> {
        self.scenario.game.describe(&*self.position)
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
