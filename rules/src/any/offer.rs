//! A whole order on offer, in any game.

use std::fmt;
use std::num::ParseIntError;
use std::str::FromStr;
use std::sync::Arc;

use sha2::{Digest, Sha256};

use super::opaque::{Erased, Opaque, typed};
use crate::game::{Actor, ActorId, Attack, Barred, Odds, Offering, Order, Proposal, Seat, Seats};

/// A [`Proposal`] of any game, written as plain orders.
#[derive(Clone, Debug)]
pub struct Offer {
    pub seats: Seats,
    pub orders: Vec<Order>,
    pub label: String,
    pub detail: String,
    pub odds: Option<Odds>,
    /// Why the player must confirm it, if it is grave.
    pub warning: Option<String>,
    /// The game's own actions, for the picture.
    pub(crate) actions: Arc<Opaque>,
}

impl Offer {
    /// Two offers have the same key only if they are the same orders, shown with the same cost and risk.
    pub fn key(&self) -> Key {
        let orders = self.orders.iter().map(Order::to_string);
        let chances = self.odds.iter().flat_map(|odds| &odds.chances).map(|(_, chance)| format!("{chance:.6}"));
        let shown = [self.seats.0.to_string(), self.detail.clone()].into_iter().chain(self.warning.clone());
        Key::of(orders.chain(chances).chain(shown))
    }
}

/// A digest that is short enough for a button's id, and the same in every run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Key(u64);

impl Key {
    pub(crate) fn of(parts: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let hash =
            parts.into_iter().fold(Sha256::new(), |hash, part| hash.chain_update(part.as_ref()).chain_update([0]));
        Self(hash.finalize().iter().take(6).fold(0, |key, &byte| key << 8 | u64::from(byte)))
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:x}", self.0)
    }
}

impl FromStr for Key {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, ParseIntError> {
        u64::from_str_radix(text, 16).map(Self)
    }
}

/// An [`Actor`] of any game.
pub(crate) struct AnyActor {
    pub seat: Seat,
    pub id: ActorId,
    pub name: String,
    pub note: String,
    pub offers: Vec<Offer>,
    pub barred: Vec<Barred>,
}

/// [`Offering`], for any game.
pub(crate) trait AnyOffering {
    fn actors(&self, at: &Opaque, seat: Seat) -> Vec<AnyActor>;
    /// The legal orders of one actor, or the passes.
    fn orders_of(&self, at: &Opaque, seat: Seat, actor: Option<ActorId>) -> Vec<Order>;
    /// The offer of one legal order, written in full.
    fn offer(&self, at: &Opaque, seat: Seat, order: &Order) -> Option<Offer>;
    fn automatic(&self, at: &Opaque, seat: Seat) -> Option<Order>;
    fn rolls_at_hand_over(&self) -> bool;
    fn interrupts(&self, event: &Opaque) -> bool;
    fn attacks(&self, at: &Opaque) -> Vec<Attack>;
}

impl<G: Offering> Erased<G> {
    fn offer_of(&self, at: &G::Position, seat: Seat, proposal: Proposal<G::Action>) -> Offer {
        let Proposal { actions, label, detail, odds } = proposal;
        let orders = actions.iter().map(|&action| self.0.write(at, action)).collect();
        let warning = self.0.warning(at, seat, &actions);
        Offer { seats: seat.into(), orders, label, detail, odds, warning, actions: Arc::new(actions) }
    }
}

impl<G: Offering> AnyOffering for Erased<G> {
    fn actors(&self, at: &Opaque, seat: Seat) -> Vec<AnyActor> {
        let erase = |Actor { id, name, note, proposals, barred }| {
            let offers = proposals.into_iter().map(|proposal| self.offer_of(typed(at), seat, proposal)).collect();
            AnyActor { seat, id, name, note, offers, barred }
        };
        self.0.actors(typed(at), seat).into_iter().map(erase).collect()
    }

    fn orders_of(&self, at: &Opaque, seat: Seat, actor: Option<ActorId>) -> Vec<Order> {
        let (at, mut legal) = (typed(at), Vec::new());
        self.0.legal(at, seat, &mut legal);
        legal.retain(|&action| self.0.actor_of(at, seat, action) == actor);
        legal.into_iter().map(|action| self.0.write(at, action)).collect()
    }

    fn offer(&self, at: &Opaque, seat: Seat, order: &Order) -> Option<Offer> {
        let at = typed(at);
        Some(self.offer_of(at, seat, self.0.propose(at, seat, self.0.read(at, seat, order).ok()?)))
    }

    fn automatic(&self, at: &Opaque, seat: Seat) -> Option<Order> {
        self.0.automatic(typed(at), seat).map(|action| self.0.write(typed(at), action))
    }

    fn rolls_at_hand_over(&self) -> bool {
        self.0.rolls_at_hand_over()
    }

    fn interrupts(&self, event: &Opaque) -> bool {
        self.0.interrupts(typed(event))
    }

    fn attacks(&self, at: &Opaque) -> Vec<Attack> {
        self.0.attacks(typed(at))
    }
}
