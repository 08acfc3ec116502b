//! The plain orders that one tap gives.

use crate::any::offer::Offer;
use crate::any::opaque::Event;
use crate::any::state::State;
use crate::game::dice::Seeded;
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
        let goes_on = || {
            state.turn() == self.turn
                && !latest.iter().any(|event| state.scenario.game.interrupts(&*event.0))
                && state.apply(offer.seats, order, &mut Seeded::new(0)).is_ok()
        };
        (self.given == 0 || goes_on()).then(|| (offer.seats, order.clone()))
    }
}

impl State {
    /// An order of one of `seats` that involves no decision, with that seat.
    #[doc(hidden)]
    pub fn automatic(&self, seats: Seats) -> Option<(Seats, Order)> {
        self.awaited_among(seats)
            .find_map(|seat| Some((seat.into(), self.scenario.game.automatic(&*self.position, seat)?)))
    }
}
