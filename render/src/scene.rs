//! What a game supplies in order to be drawn, and what it is given.

use privateer_rules::{ActorId, Event, Game, Order, Seat, Side, State};

use crate::paint::cache::Cache;
use crate::paint::canvas::Canvas;
use crate::paint::choices::Choices;
use crate::paint::landmark::Landmark;
use crate::paint::palette::{Colour, INK};

/// A game that has a map.
pub trait Mapped: Game {
    fn map(scene: &Scene<Self>) -> Canvas;

    /// The map, with what can be tapped on it.
    fn board(scene: &Scene<Self>) -> (Canvas, Vec<Landmark>);

    /// The names of this scenario's closer views, such as "Politics", for what one map has no room for.
    fn views(&self) -> Vec<&'static str> {
        Vec::new()
    }

    /// One of [`Mapped::views`].
    fn view(scene: &Scene<Self>, _name: &str) -> Canvas {
        Self::map(scene)
    }

    /// A picture for the eyes of `seat` alone, who has chosen `so_far` from a menu.
    fn preview(_scene: &Scene<Self>, _seat: Seat, _so_far: &Order) -> Option<Canvas> {
        None
    }

    /// The map and its geometry for a menu of `actor`'s options, each of which is the actions of one order.
    fn choices(scene: &Scene<Self>, _seat: Seat, _actor: ActorId, _options: &[&[Self::Action]]) -> Choices {
        let map = Self::map(scene);
        let frame = map.bounds();
        Choices::on(map, frame, INK)
    }

    /// The colour that stands for a side on the map.
    fn side_colour(&self, side: Side) -> Colour;

    /// All the text that the map takes from the scenario file.
    fn drawn_names(&self) -> Vec<&str>;
}

/// A position to draw, in its game's own types.
pub struct Scene<'a, G: Game> {
    pub cache: &'a Cache,
    pub state: &'a State,
    pub game: &'a G,
    pub at: &'a G::Position,
    /// Oldest first.
    pub recent: Vec<&'a G::Event>,
    /// The name of who plays each seat, or none at all where that is not known.
    pub players: &'a [String],
}

impl<'a, G: Game> Scene<'a, G> {
    pub fn of(cache: &'a Cache, state: &'a State, recent: &'a [Event]) -> Option<Self> {
        let (game, at) = state.of()?;
        Some(Self { cache, state, game, at, recent: recent.iter().filter_map(Event::of::<G>).collect(), players: &[] })
    }
}
