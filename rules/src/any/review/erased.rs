//! The computer's quick opinions, for any game.

use crate::any::opaque::{Erased, Opaque, typed};
use crate::computer::{Strategy, best_answer, chances, quick_choice};
use crate::game::{Notation, Order, Seat};

pub(crate) trait AnyJudging {
    /// Whether [`AnyJudging::chances`] come from a net. Those that do not are rougher.
    fn is_trained(&self) -> bool;
    fn chances(&self, at: &Opaque) -> Vec<f32>;
    fn candidates(&self, at: &Opaque, seat: Seat) -> Vec<Order>;
    fn best_answer(&self, at: &Opaque) -> Option<(Seat, Order)>;
    fn quick_choice(&self, at: &Opaque, seat: Seat, seed: u64) -> Order;
}

impl<G: Strategy + Notation> AnyJudging for Erased<G> {
    fn is_trained(&self) -> bool {
        self.0.trained().is_some() && self.0.lineup().sides.len() == 2
    }

    fn chances(&self, at: &Opaque) -> Vec<f32> {
        chances(&self.0, typed(at))
    }

    fn candidates(&self, at: &Opaque, seat: Seat) -> Vec<Order> {
        let mut actions = Vec::new();
        self.0.candidates(typed(at), seat, &mut actions);
        actions.into_iter().map(|action| self.0.write(typed(at), action)).collect()
    }

    fn best_answer(&self, at: &Opaque) -> Option<(Seat, Order)> {
        best_answer(&self.0, typed(at)).map(|(seat, answer)| (seat, self.0.write(typed(at), answer)))
    }

    fn quick_choice(&self, at: &Opaque, seat: Seat, seed: u64) -> Order {
        self.0.write(typed(at), quick_choice(&self.0, typed(at), seat, seed))
    }
}
