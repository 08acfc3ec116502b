//! The map of Baltimore Clipper: a gridded sea chart, with a card for each ship beside it.

mod cards;
mod colours;
mod grid;
mod marks;
mod ships;
mod standing;
#[cfg(test)]
mod tests;

use kurbo::{Rect, Vec2};
use privateer_rules::Game;
use privateer_rules::baltimore_clipper::{BaltimoreClipper, Event, Nation, Phase, Position, Ship, Shot, Square};

use self::colours::{LIMELIGHT, PALETTE};
use self::grid::Grid;
use self::marks::{Offer, Smoke, Tense, Track};
use self::ships::{Condition, Figure};
use crate::paint::canvas::Canvas;
use crate::paint::header;
use crate::scene::{Mapped, Scene};

const PAGE: Rect = Rect::new(0.0, 0.0, 1600.0, 1200.0);
/// The sea, with the grid in the middle of it.
const FRAME: Rect = Rect::new(18.0, header::HEIGHT + 18.0, 1122.0, 1182.0);
/// The ships' cards, and the key below them.
const SIDEBAR: Rect = Rect::new(1140.0, FRAME.y0 - 6.0, 1588.0, FRAME.y1 + 6.0);

type Chase<'a> = Scene<'a, BaltimoreClipper>;

impl Mapped for BaltimoreClipper {
    fn map(scene: &Chase) -> Canvas {
        let grid = Grid::new(scene.game.board());
        let mut canvas = Canvas::clone(&scene.cache.base(scene.state.scenario(), || {
            let mut canvas = Canvas::blank(PAGE, &PALETTE);
            grid.draw(&mut canvas);
            marks::draw_key(&mut canvas, cards::space_below());
            canvas
        }));
        standing::header(scene.game, scene.at).draw(&mut canvas, scene.cache);
        cards::draw(&mut canvas, scene);

        for square in
            Ship::ALL.into_iter().filter(|&ship| is_due(scene.at, ship)).filter_map(|ship| scene.at[ship].square)
        {
            canvas.fill(grid.cell(square).inflate(-2.0, -2.0), LIMELIGHT);
        }
        draw_lines(&mut canvas, scene, grid);
        draw_ships(&mut canvas, scene, grid);
        draw_smoke(&mut canvas, scene, grid);
        for (offer, square) in offers(scene, grid) {
            canvas.stamp(&scene.cache.sprite(&offer), grid.centre(square));
        }
        canvas
    }

    fn drawn_names(&self) -> Vec<&str> {
        vec![self.name()]
    }
}

/// Whether the next order may be for this ship.
fn is_due(at: &Position, ship: Ship) -> bool {
    match at.phase {
        Phase::Placing(due) | Phase::Moving { ship: due, .. } => due == ship,
        Phase::Rolling => at.yet_to_move().any(|due| due == ship),
        Phase::Over(_) => false,
    }
}

/// Where a ship's latest move began and ended.
fn latest_move(scene: &Chase, ship: Ship) -> Option<(Square, Square)> {
    scene.recent.iter().rev().find_map(|event| match **event {
        Event::Sailed { ship: mover, from, to, .. } if mover == ship => Some((from, to)),
        _ => None,
    })
}

/// The tracks that ships have left, and the lines that one may take now.
fn draw_lines(canvas: &mut Canvas, scene: &Chase, grid: Grid) {
    let mut stamp = |tense, ship, from: Square, to: Square| {
        let track = Track { tense, ship, span: grid.centre(to) - grid.centre(from), pitch: grid.pitch() };
        canvas.stamp(&track.sketch(), grid.centre(from));
    };
    for course in scene.game.courses(scene.at) {
        if let Some(from) = scene.at[course.ship].square.filter(|from| from.distance(course.to) > 1) {
            stamp(Tense::Possible, course.ship, from, course.to);
        }
    }
    // The old track of a ship that is choosing a new one would cross the squares on offer.
    let is_choosing = |ship| matches!(scene.at.phase, Phase::Moving { ship: mover, .. } if mover == ship);
    for ship in Ship::ALL.into_iter().filter(|&ship| !is_choosing(ship)) {
        if let Some((from, to)) = latest_move(scene, ship) {
            stamp(Tense::Past, ship, from, to);
        }
    }
}

fn draw_ships(canvas: &mut Canvas, scene: &Chase, grid: Grid) {
    for ship in Ship::ALL {
        let Some(square) = scene.at[ship].square else { continue };
        let faces_west = match latest_move(scene, ship) {
            Some((from, to)) if from.column != to.column => to.column < from.column,
            _ => grid.centre(square).x > FRAME.center().x,
        };
        let figure = Figure { ship, condition: Condition::of(scene.at, ship), faces_west, size: grid.ship_size() };
        canvas.stamp(&scene.cache.sprite(&figure), grid.centre(square));
    }
}

/// A side's latest shot, unless its target has sailed since.
fn lingering_shot(scene: &Chase, by: Nation) -> Option<Shot> {
    let target_sails = |event: &Event| matches!(*event, Event::Sailed { ship, .. } if ship == by.enemy().warship());
    let since = scene.recent.iter().rev().take_while(|event| !target_sails(event));
    since.filter_map(|event| event.shot()).find(|shot| shot.by == by)
}

fn draw_smoke(canvas: &mut Canvas, scene: &Chase, grid: Grid) {
    let shots: Vec<_> = Nation::ALL.into_iter().filter_map(|by| lingering_shot(scene, by)).collect();
    // A shot and its answer across the same border each give way to their own right.
    let is_exchange = matches!(shots[..], [one, other] if (one.from, one.target) == (other.target, other.from));
    for shot in shots {
        let (from, target) = (grid.centre(shot.from), grid.centre(shot.target));
        let aim = (target - from).normalize();
        let smoke = Smoke::new(shot.by, shot.hits, aim, grid.smoke_size());
        let aside = if is_exchange { aim.turn_90() * f64::from(grid.smoke_size()) * 0.36 } else { Vec2::ZERO };
        canvas.stamp(&scene.cache.sprite(&smoke), from.midpoint(target) + aside);
    }
}

fn offers(scene: &Chase, grid: Grid) -> Vec<(Offer, Square)> {
    match scene.at.phase {
        Phase::Placing(ship) => {
            let starts = scene.game.free_starts(scene.at, ship);
            starts.map(|square| (Offer::to_start(ship, square, grid.tag_size(1)), square)).collect()
        }
        Phase::Moving { .. } => {
            // No two tags are nearer to each other than to the ship that moves, so only ships need be kept clear of.
            let room =
                |to: Square| Ship::ALL.iter().filter_map(|&ship| Some(scene.at[ship].square?.distance(to))).min();
            let size = |to| grid.tag_size(room(to).unwrap_or(1));
            let courses = scene.game.courses(scene.at).into_iter();
            courses.map(|course| (Offer::to_sail(course, size(course.to)), course.to)).collect()
        }
        Phase::Rolling | Phase::Over(_) => Vec::new(),
    }
}
