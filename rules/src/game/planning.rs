//! What a game offers a player who lays out orders before their turn comes.

use serde::{Deserialize, Serialize};

use super::lineup::Seat;
use super::offering::{ActorId, Offering};

/// A game's part in plans and journeys. All text is plain, and states facts.
pub trait Planning: Offering {
    /// How a plan copes with the die that begins a turn, in a sentence, if there is such a die.
    const DIE_NOTE: Option<&'static str> = None;

    /// The start of `seat`'s next turn, if nobody did anything until then. It is `None` while the game is being set
    /// up, while their present turn is not over, and if they have no further turn.
    fn next_turn(&self, at: &Self::Position, seat: Seat) -> Option<Self::Position>;

    /// If the action only rolls for activations or for a move, the position after the roll that allows most orders.
    fn suppose_roll(&self, _at: &Self::Position, _action: Self::Action) -> Option<Self::Position> {
        None
    }

    /// What a planned action comes to, now that the real die is known.
    fn adapt(&self, _at: &Self::Position, action: Self::Action) -> Self::Action {
        action
    }

    /// The name of an action in a plan, where [`Planning::adapt`] would make the panel's untrue.
    fn planned_label(&self, _at: &Self::Position, _action: Self::Action) -> Option<String> {
        None
    }

    /// Whether an action takes more than the die has left.
    fn is_beyond_die(&self, _at: &Self::Position, _action: Self::Action) -> bool {
        false
    }

    /// The enemies within `moves` of the piece that an action uses, or of where it goes. It need not be legal.
    fn enemies_near_order(&self, at: &Self::Position, seat: Seat, action: Self::Action, moves: u8) -> Vec<Enemy>;

    /// A chance that is open to `seat` for this turn only, and that a plan would waste, in a sentence.
    fn opportunity(&self, _at: &Self::Position, _seat: Seat) -> Option<String> {
        None
    }

    /// The journeys that an actor could set out on, the likeliest first.
    fn journeys(&self, at: &Self::Position, seat: Seat, actor: ActorId) -> Vec<Journey>;

    /// What a journey calls for now. The route may have been stored long ago, but on this scenario.
    fn next_leg(&self, at: &Self::Position, seat: Seat, route: Route) -> Leg<Self::Action>;
}

/// An enemy force. A plan stores it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Enemy {
    /// It tells this force from every other, as "soldiers at Quay" or "Meermin".
    pub name: String,
    pub strength: u16,
}

/// A move that may take several turns.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Journey {
    pub route: Route,
    /// As "March to Cork".
    pub label: String,
    /// How far it is.
    pub detail: String,
}

/// Who goes where, in numbers that their game gives a meaning. A plan stores it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Route {
    pub piece: u16,
    /// How many figures go, where a piece is a part of a stack.
    pub size: u8,
    pub goal: u16,
}

impl Route {
    pub fn new(piece: impl Into<u16>, goal: impl Into<u16>) -> Self {
        Self { piece: piece.into(), size: 0, goal: goal.into() }
    }
}

/// The next part of a journey.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Leg<A> {
    /// An action, and the route that is left after it.
    Go(A, Route),
    /// The same, where the position will not show that this piece has moved. The journey then waits for the next turn.
    GoAndRest(A, Route),
    /// The piece has done what it can this turn.
    Rest,
    Arrived,
    /// The piece is gone, or no way leads on.
    Blocked,
}
