//! [`Planning`], for any game.

use std::sync::Arc;

use crate::any::opaque::{Erased, Opaque, typed};
use crate::game::{ActorId, Enemy, Journey, Leg, Order, Planning, Route, Seat};

/// How a planned order stands at a position. It need not be legal there.
pub(crate) struct Reading {
    /// The order as the real die makes it.
    pub order: Order,
    pub is_beyond_die: bool,
    /// The enemies within one move, and within two.
    pub enemies: [Vec<Enemy>; 2],
}

pub(crate) trait AnyPlanning {
    fn die_note(&self) -> Option<&'static str>;
    fn next_turn(&self, at: &Opaque, seat: Seat) -> Option<Arc<Opaque>>;
    fn suppose_roll(&self, at: &Opaque, seat: Seat, order: &Order) -> Option<Arc<Opaque>>;
    fn read_planned(&self, at: &Opaque, seat: Seat, order: &Order) -> Option<Reading>;
    fn planned_label(&self, at: &Opaque, seat: Seat, order: &Order) -> Option<String>;
    /// The actor of a legal order, and why the order is grave if it is.
    fn actor_and_warning(&self, at: &Opaque, seat: Seat, order: &Order) -> (Option<ActorId>, Option<String>);
    fn opportunity(&self, at: &Opaque, seat: Seat) -> Option<String>;
    fn journeys(&self, at: &Opaque, seat: Seat, actor: ActorId) -> Vec<Journey>;
    fn next_leg(&self, at: &Opaque, seat: Seat, route: Route) -> Leg<Order>;
}

impl<G: Planning> AnyPlanning for Erased<G> {
    fn die_note(&self) -> Option<&'static str> {
        G::DIE_NOTE
    }

    fn next_turn(&self, at: &Opaque, seat: Seat) -> Option<Arc<Opaque>> {
        Some(Arc::new(self.0.next_turn(typed(at), seat)?))
    }

    fn suppose_roll(&self, at: &Opaque, seat: Seat, order: &Order) -> Option<Arc<Opaque>> {
        Some(Arc::new(self.0.suppose_roll(typed(at), self.0.read(typed(at), seat, order).ok()?)?))
    }

    fn read_planned(&self, at: &Opaque, seat: Seat, order: &Order) -> Option<Reading> {
        let (game, at) = (&self.0, typed(at));
        let planned = game.read(at, seat, order).ok()?;
        let action = game.adapt(at, planned);
        Some(Reading {
            order: if action == planned { order.clone() } else { game.write(at, action) },
            is_beyond_die: game.is_beyond_die(at, action),
            enemies: [1, 2].map(|moves| game.enemies_near_order(at, seat, action, moves)),
        })
    }

    fn planned_label(&self, at: &Opaque, seat: Seat, order: &Order) -> Option<String> {
        self.0.planned_label(typed(at), self.0.read(typed(at), seat, order).ok()?)
    }

    fn actor_and_warning(&self, at: &Opaque, seat: Seat, order: &Order) -> (Option<ActorId>, Option<String>) {
        let (game, at) = (&self.0, typed(at));
        let Ok(action) = game.read(at, seat, order) else { return (None, None) };
        (game.actor_of(at, seat, action), game.warning(at, seat, &[action]))
    }

    fn opportunity(&self, at: &Opaque, seat: Seat) -> Option<String> {
        self.0.opportunity(typed(at), seat)
    }

    fn journeys(&self, at: &Opaque, seat: Seat, actor: ActorId) -> Vec<Journey> {
        self.0.journeys(typed(at), seat, actor)
    }

    fn next_leg(&self, at: &Opaque, seat: Seat, route: Route) -> Leg<Order> {
        match self.0.next_leg(typed(at), seat, route) {
            Leg::Go(action, left) => Leg::Go(self.0.write(typed(at), action), left),
            Leg::GoAndRest(action, left) => Leg::GoAndRest(self.0.write(typed(at), action), left),
            Leg::Rest => Leg::Rest,
            Leg::Arrived => Leg::Arrived,
            Leg::Blocked => Leg::Blocked,
        }
    }
}
