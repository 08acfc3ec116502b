//! What a game supplies in order to be drawn, and the list of those that do.

use std::sync::LazyLock;

use kurbo::Rect;
use privateer_rules::baltimore_clipper::BaltimoreClipper;
use privateer_rules::empires::Empires;
use privateer_rules::land_on_fire::LandOnFire;
use privateer_rules::pirates::Pirates;
use privateer_rules::privateers_war::PrivateersWar;
use privateer_rules::{Event, Game, Order, Scenario, Seat, State};

use crate::cache::Cache;
use crate::canvas::Canvas;
use crate::header::{self, Header};
use crate::palette::{INK, Palette};

static GAMES: &[Entry] = &[
    Entry::of::<PrivateersWar>(),
    Entry::of::<BaltimoreClipper>(),
    Entry::of::<Pirates>(),
    Entry::of::<LandOnFire>(),
    Entry::of::<Empires>(),
];

/// A game that has a map.
pub trait Mapped: Game {
    fn map(scene: &Scene<Self>) -> Canvas;

    /// A picture for the eyes of `seat` alone, who has chosen `so_far` from a menu.
    fn preview(_scene: &Scene<Self>, _seat: Seat, _so_far: &Order) -> Option<Canvas> {
        None
    }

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
}

impl<'a, G: Game> Scene<'a, G> {
    fn of(cache: &'a Cache, state: &'a State, recent: &'a [Event]) -> Option<Self> {
        let (game, at) = state.of()?;
        Some(Self { cache, state, game, at, recent: recent.iter().filter_map(Event::of::<G>).collect() })
    }
}

/// One game's functions, each of which gives `None` for any other game.
struct Entry {
    map: fn(&Cache, &State, &[Event]) -> Option<Canvas>,
    preview: fn(&Cache, &State, Seat, &Order) -> Option<Canvas>,
    names: fn(&Scenario) -> Option<Vec<&str>>,
}

impl Entry {
    const fn of<G: Mapped>() -> Self {
        Self {
            map: |cache, state, recent| Some(G::map(&Scene::of(cache, state, recent)?)),
            preview: |cache, state, seat, so_far| G::preview(&Scene::of(cache, state, &[])?, seat, so_far),
            names: |scenario| scenario.of().map(G::drawn_names),
        }
    }
}

pub fn map(cache: &Cache, state: &State, recent: &[Event]) -> Canvas {
    GAMES.iter().find_map(|game| (game.map)(cache, state, recent)).unwrap_or_else(|| placard(cache, state))
}

pub fn preview(cache: &Cache, state: &State, seat: Seat, so_far: &Order) -> Option<Canvas> {
    GAMES.iter().find_map(|game| (game.preview)(cache, state, seat, so_far))
}

pub fn names(scenario: &Scenario) -> Vec<&str> {
    GAMES.iter().find_map(|game| (game.names)(scenario)).unwrap_or_default()
}

/// A game that is not listed gets a header alone, and can still be played from its text.
fn placard(cache: &Cache, state: &State) -> Canvas {
    static PALETTE: LazyLock<Palette> = LazyLock::new(|| Palette::new(&[]));
    let mut canvas = Canvas::blank(Rect::new(0.0, 0.0, 1600.0, header::HEIGHT), &PALETTE);
    Header { colour: INK, headline: state.headline(), detail: state.score_line(), facts: Vec::new() }
        .draw(&mut canvas, cache);
    canvas
}
