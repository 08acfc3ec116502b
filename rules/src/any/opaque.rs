//! Values whose type only their own game knows.

use std::any::Any;
use std::sync::Arc;

use crate::game::Game;

pub(crate) type Opaque = dyn Any + Send + Sync;

/// A game, to be seen through the object-safe traits of this module.
pub(super) struct Erased<G>(pub G);

/// Something that happened in any game. Only its own scenario can tell or store it.
#[derive(Clone, Debug)]
pub struct Event(pub(crate) Arc<Opaque>);

impl Event {
    /// The event in its game's own type.
    pub fn of<G: Game>(&self) -> Option<&G::Event> {
        self.0.downcast_ref()
    }
}

pub(super) fn typed<T: 'static>(value: &Opaque) -> &T {
    value.downcast_ref().expect("a position or event is only ever given to the game that made it")
}
