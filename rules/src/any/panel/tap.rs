//! The plain orders that one tap gives.

use crate::any::offer::Offer;
use crate::any::opaque::Event;
use crate::any::state::{State, Step};
use crate::errors::Illegal;
use crate::game::dice::{Dice, Seeded};
use crate::game::{Order, Seats, Turn};

/// A custom board could leave a player no decision for the rest of a game, and one tap must still be quick.
const MOST_ORDERS: usize = 40;

/// Yields an offer's orders and then those that need no decision. Each is applied before the next is asked for, since
/// its dice decide whether there is a next.
#[derive(Clone, Debug)]
pub struct Tap {
    held: Seats,
    picked: Option<Offer>,
    turn: Turn,
    given: usize,
}

impl Tap {
    /// The tap of a player who holds `held`. With nothing `picked`, it only opens the panel.
    pub fn new(state: &State, held: Seats, picked: Option<Offer>) -> Self {
        Self { held, picked, turn: state.turn(), given: 0 }
    }

    /// The orders that are given unasked for the `tapping` seats, whose players tap, when the turn comes to them.
    pub fn at_hand_over(state: &State, tapping: Seats) -> Self {
        Self::new(state, if state.scenario.game.rolls_at_hand_over() { tapping } else { Seats::NONE }, None)
    }

    /// The next order and the seats that give it. `latest` are the events of the one before.
    pub fn next(&mut self, state: &State, latest: &[Event]) -> Option<(Seats, Order)> {
        if self.given == MOST_ORDERS {
            return None;
        }
        let offered = self.next_offered(state, latest);
        if offered.is_none() {
            self.picked = None;
        }
        self.given += 1;
        offered.or_else(|| state.automatic(self.held))
    }

    fn next_offered(&self, state: &State, latest: &[Event]) -> Option<(Seats, Order)> {
        let offer = self.picked.as_ref()?;
        let order = offer.orders.get(self.given)?;
        let goes_on = || state.turn() == self.turn && state.may_follow(offer.seats, order, latest);
        (self.given == 0 || goes_on()).then(|| (offer.seats, order.clone()))
    }
}

impl State {
    /// Whether a later order of an offer is still to be given, after the `latest` events of the one before.
    pub(crate) fn may_follow(&self, seats: Seats, order: &Order, latest: &[Event]) -> bool {
        !latest.iter().any(|event| self.scenario.game.interrupts(&*event.0))
            && self.apply(seats, order, &mut Seeded::new(0)).is_ok()
    }

    /// Applies an offer's orders as a tap would, and none after them.
    #[doc(hidden)]
    pub fn apply_offered(&self, seats: Seats, orders: &[Order], dice: &mut dyn Dice) -> Result<Vec<Step>, Illegal> {
        let mut steps: Vec<Step> = Vec::new();
        for order in orders {
            let state = match steps.last() {
                None => self,
                Some(Step { after, events, .. })
                    if after.turn() == self.turn() && after.may_follow(seats, order, events) =>
                {
                    after
                }
                Some(_) => break,
            };
            steps.push(state.apply(seats, order, dice)?);
        }
        Ok(steps)
    }

    /// An order of one of `seats` that involves no decision, with that seat.
    #[doc(hidden)]
    pub fn automatic(&self, seats: Seats) -> Option<(Seats, Order)> {
        self.awaited_among(seats)
            .find_map(|seat| Some((seat.into(), self.scenario.game.automatic(&*self.position, seat)?)))
    }
}
