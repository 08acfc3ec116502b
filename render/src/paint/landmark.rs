//! Something on a map that can be tapped.

use kurbo::Rect;
use privateer_rules::{ActorId, Seat};

pub struct Landmark {
    /// As the position's listings begin their lines about it.
    pub name: String,
    pub area: Rect,
    /// The pieces here that could take orders.
    pub actors: Vec<ActorId>,
    /// Whose they are, in a game where several seats use the same ids.
    pub seat: Option<Seat>,
    /// The places in a menu of the options that the picture lists here.
    pub options: Vec<usize>,
}

impl Landmark {
    pub fn new(name: impl ToString, area: Rect) -> Self {
        Self { name: name.to_string(), area, actors: Vec::new(), seat: None, options: Vec::new() }
    }

    pub fn with_actors(self, actors: impl IntoIterator<Item = ActorId>) -> Self {
        Self { actors: actors.into_iter().collect(), ..self }
    }
}
