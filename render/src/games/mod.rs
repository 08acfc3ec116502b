//! The map of each game, and the list that finds the right one.

mod baltimore_clipper;
mod empires;
mod land_on_fire;
mod pirates;
mod privateers_war;

use std::sync::LazyLock;

use kurbo::Rect;
use privateer_rules::baltimore_clipper::BaltimoreClipper;
use privateer_rules::empires::Empires;
use privateer_rules::land_on_fire::LandOnFire;
use privateer_rules::pirates::Pirates;
use privateer_rules::privateers_war::PrivateersWar;
use privateer_rules::{Event, Offering, Order, Panel, Scenario, Seat, Side, State};

use crate::paint::cache::Cache;
use crate::paint::canvas::Canvas;
use crate::paint::choices::Choices;
use crate::paint::header::{self, Header};
use crate::paint::landmark::Landmark;
use crate::paint::palette::{Colour, INK, Palette};
use crate::scene::{Mapped, Scene};

static GAMES: &[Entry] = &[
    Entry::of::<PrivateersWar>(),
    Entry::of::<BaltimoreClipper>(),
    Entry::of::<Pirates>(),
    Entry::of::<LandOnFire>(),
    Entry::of::<Empires>(),
];

type Tappable = (Canvas, Vec<Landmark>);

/// One game's functions, each of which gives `None` for any other game.
struct Entry {
    map: fn(&Cache, &State, &[Event], &[String]) -> Option<Canvas>,
    board: fn(&Cache, &State, &[Event], &[String]) -> Option<Tappable>,
    views: fn(&Scenario) -> Option<Vec<&'static str>>,
    view: fn(&Cache, &State, &[Event], &str) -> Option<Canvas>,
    preview: fn(&Cache, &State, Seat, &Order) -> Option<Canvas>,
    choices: fn(&Cache, &State, &Panel) -> Option<Choices>,
    side_colour: fn(&Scenario, Side) -> Option<Colour>,
    names: fn(&Scenario) -> Option<Vec<&str>>,
}

impl Entry {
    const fn of<G: Mapped + Offering>() -> Self {
        Self {
            map: |cache, state, recent, players| Some(G::map(&Scene { players, ..Scene::of(cache, state, recent)? })),
            board: |cache, state, recent, players| {
                Some(G::board(&Scene { players, ..Scene::of(cache, state, recent)? }))
            },
            views: |scenario| scenario.of().map(G::views),
            view: |cache, state, recent, name| Some(G::view(&Scene::of(cache, state, recent)?, name)),
            preview: |cache, state, seat, so_far| G::preview(&Scene::of(cache, state, &[])?, seat, so_far),
            choices: |cache, state, panel| {
                let scene = Scene::of(cache, state, &[])?;
                Some(G::choices(&scene, panel.seat(), panel.actor(), &panel.numbered_actions::<G>()))
            },
            side_colour: |scenario, side| Some(scenario.of::<G>()?.side_colour(side)),
            names: |scenario| scenario.of().map(G::drawn_names),
        }
    }
}

pub fn map(cache: &Cache, state: &State, recent: &[Event]) -> Canvas {
    map_with_players(cache, state, recent, &[])
}

pub fn map_with_players(cache: &Cache, state: &State, recent: &[Event], players: &[String]) -> Canvas {
    GAMES.iter().find_map(|game| (game.map)(cache, state, recent, players)).unwrap_or_else(|| placard(cache, state))
}

pub fn views(scenario: &Scenario) -> Vec<&'static str> {
    GAMES.iter().find_map(|game| (game.views)(scenario)).unwrap_or_default()
}

pub fn view(cache: &Cache, state: &State, recent: &[Event], name: &str) -> Canvas {
    GAMES.iter().find_map(|game| (game.view)(cache, state, recent, name)).unwrap_or_else(|| placard(cache, state))
}

pub fn preview(cache: &Cache, state: &State, seat: Seat, so_far: &Order) -> Option<Canvas> {
    GAMES.iter().find_map(|game| (game.preview)(cache, state, seat, so_far))
}

pub fn choices(cache: &Cache, state: &State, panel: &Panel) -> Canvas {
    unmarked_choices(cache, state, panel).map_or_else(|| placard(cache, state), |choices| choices.draw(cache))
}

pub fn unmarked_choices(cache: &Cache, state: &State, panel: &Panel) -> Option<Choices> {
    GAMES.iter().find_map(|game| (game.choices)(cache, state, panel))
}

pub fn board(cache: &Cache, state: &State, recent: &[Event], players: &[String]) -> Tappable {
    let board = GAMES.iter().find_map(|game| (game.board)(cache, state, recent, players));
    board.unwrap_or_else(|| (placard(cache, state), Vec::new()))
}

pub fn side_colours(scenario: &Scenario) -> Vec<Colour> {
    let colour = |side| GAMES.iter().find_map(|game| (game.side_colour)(scenario, side)).unwrap_or(INK);
    (0..).map(Side).take(scenario.lineup().sides.len()).map(colour).collect()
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
