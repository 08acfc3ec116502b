//! What a game offers a player who gives orders by tapping: pieces, each with its sensible orders complete.

use super::lineup::{Seat, Side};
use super::notation::Notation;
use super::odds::Odds;

/// A game's part in the order panel. Labels and details are plain text that states facts, never the computer's opinion.
pub trait Offering: Notation<Action: Send + Sync + 'static> {
    /// The pieces of `seat` that have a legal action other than a pass, the one most in need of an order first.
    fn actors(&self, at: &Self::Position, seat: Seat) -> Vec<Actor<Self::Action>>;

    /// The actor that a legal action belongs to. A pass belongs to none.
    fn actor_of(&self, at: &Self::Position, seat: Seat, action: Self::Action) -> Option<ActorId>;

    /// Any one legal action, in full, with its cost and risk. It is what the player sees behind "More".
    fn propose(&self, at: &Self::Position, seat: Seat, action: Self::Action) -> Proposal<Self::Action>;

    /// Why the player should think twice about these actions, if they are grave. They are then asked to confirm.
    fn warning(&self, at: &Self::Position, seat: Seat, actions: &[Self::Action]) -> Option<String>;

    /// An action that involves no decision, which the panel gives unasked: by default, the only legal one.
    fn automatic(&self, at: &Self::Position, seat: Seat) -> Option<Self::Action> {
        let mut legal = Vec::new();
        self.legal(at, seat, &mut legal);
        legal.first().copied().filter(|_| legal.len() == 1)
    }

    /// Whether a player who taps is given their automatic actions as soon as the turn is theirs. That suits a game
    /// whose turn message can then hold the whole choice. Its price is that the turn before cannot be freely undone.
    fn rolls_at_hand_over(&self) -> bool {
        false
    }

    /// Whether the rest of a proposal is dropped after this event, even if it is still legal.
    fn interrupts(&self, _event: &Self::Event) -> bool {
        false
    }

    /// The attacks that any side could make as things stand, now or on its next turn, the weightiest first.
    fn attacks(&self, at: &Self::Position) -> Vec<Attack>;
}

/// Tells one of a seat's actors from the rest. A piece keeps its id while others act, since buttons carry it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ActorId(pub u16);

/// Something that takes orders: a ship, a group, a general or a treasury.
#[derive(Clone, Debug)]
pub struct Actor<A> {
    pub id: ActorId,
    /// In at most 80 characters, as "6 privateers at Quay".
    pub name: String,
    /// How it stands, in at most 100 characters.
    pub note: String,
    /// At most 25, the likeliest first. With none, its orders are all behind "More".
    pub proposals: Vec<Proposal<A>>,
    pub barred: Vec<Barred>,
}

impl<A> Actor<A> {
    pub fn new(id: ActorId, name: impl Into<String>, note: impl Into<String>) -> Self {
        Self { id, name: name.into(), note: note.into(), proposals: Vec::new(), barred: Vec::new() }
    }
}

/// A whole order, which one pick gives.
#[derive(Clone, Debug)]
pub struct Proposal<A> {
    /// The first is legal. Each of the rest follows in the same turn, until one is not legal or an event
    /// [interrupts](Offering::interrupts). All are written as orders at the present position.
    pub actions: Vec<A>,
    /// In at most 90 characters, as "Sail to H7 and fire on Meermin".
    pub label: String,
    /// What it costs and risks, in at most 100 characters. It gives the headline chance of `odds`.
    pub detail: String,
    /// Those of the attack that it makes.
    pub odds: Option<Odds>,
}

impl<A> Proposal<A> {
    pub fn new(actions: impl IntoIterator<Item = A>, label: impl Into<String>, detail: impl Into<String>) -> Self {
        Self { actions: actions.into_iter().collect(), label: label.into(), detail: detail.into(), odds: None }
    }

    #[must_use]
    pub fn with_odds(self, odds: impl Into<Option<Odds>>) -> Self {
        Self { odds: odds.into(), ..self }
    }
}

/// An order that a player would expect of an actor, and why it cannot be given.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Barred {
    pub label: String,
    pub reason: String,
}

/// An attack that is open to a side.
#[derive(Clone, Debug, PartialEq)]
pub struct Attack {
    pub by: Side,
    pub against: Side,
    /// Who would attack whom, as "Petrel fires on Meermin from H7".
    pub label: String,
    pub odds: Odds,
}
