//! What has just happened: wakes, broadsides, boardings and sinkings.

use kurbo::{BezPath, Circle, Point, Shape, Vec2};
use privateer_rules::pirates::{Event, Flag, Hex, Pirates};

use super::colours::{self, BROWN};
use super::painter::Painter;
use super::symbols::Symbol;
use crate::paint::arrow::{Arrow, Style};
use crate::paint::sketch::Sketch;
use crate::scene::Scene;

/// A round of the largest fleets, with return fire, makes no more of any kind. More would bury the map.
const MOST_OF_A_KIND: usize = 24;
const WAKE_WIDTH: f64 = 9.0;

/// What `pick` finds in the latest events, oldest first.
fn latest<'a, T>(scene: &Scene<'a, Pirates>, pick: impl Fn(&'a Event) -> Option<T>) -> impl Iterator<Item = T> {
    let found: Vec<_> = scene.recent.iter().rev().filter_map(|event| pick(event)).take(MOST_OF_A_KIND).collect();
    found.into_iter().rev()
}

pub fn wrecks(scene: &Scene<Pirates>) -> impl Iterator<Item = Hex> {
    let sinkings = latest(scene, |event| if let Event::Sank { ship, .. } = event { Some(ship.hex) } else { None });
    sinkings.filter(|&hex| scene.at.ship_at(hex).is_none())
}

/// Red's is solid and Blue's is broken, from a spot where the ship began.
fn paint_wake(sketch: &mut Sketch, flag: Flag, course: &BezPath, start: Point, scale: f64) {
    let dashes = [13.0, 15.0].map(|length| (length * scale) as f32);
    let pattern: &[f32] = if flag == Flag::Blue { &dashes } else { &[] };
    sketch.dashed(course, colours::wake(flag), WAKE_WIDTH * scale, pattern);
    sketch.fill(&Circle::new(start, 13.0 * scale), colours::wake(flag));
}

pub fn draw_wakes(painter: &mut Painter) {
    let moves = latest(painter.scene, |event| match event {
        Event::Sailed { flag, path, .. } if path.len() > 1 => Some((*flag, path)),
        _ => None,
    });
    for (flag, path) in moves {
        let points: Vec<_> = path.iter().map(|&hex| painter.grid.centre(hex)).collect();
        // Curving from one hex side to the next keeps it inside the hexes that she passed through.
        let mut course = BezPath::new();
        course.move_to(points[0]);
        course.line_to(points[0].midpoint(points[1]));
        points[1..].windows(2).for_each(|pair| course.quad_to(pair[0], pair[0].midpoint(pair[1])));
        course.line_to(points[points.len() - 1]);
        let mut sketch = Sketch::new(course.bounding_box().inset(16.0 * painter.grid.scale));
        paint_wake(&mut sketch, flag, &course, points[0], painter.grid.scale);
        painter.canvas.stamp(sketch, Point::ZERO);
    }
}

pub fn draw_gunfire(painter: &mut Painter) {
    for hex in wrecks(painter.scene) {
        painter.mark(Symbol::Wreck, hex);
    }
    let shots = latest(painter.scene, |event| match event {
        Event::Fired { ship, target, dice, .. } => {
            Some((ship, target.hex, dice.iter().filter(|gun| gun.hits()).count()))
        }
        _ => None,
    });
    let mut smoke = Vec::new();
    for (ship, target, hits) in shots {
        let (from, to) = (painter.grid.centre(ship.hex), painter.grid.centre(target));
        let ahead = (to - from).normalize() * painter.grid.scale;
        // Shots keep to the right, so that a reply has a line of its own. Between neighbours they must clear the hulls.
        let is_point_blank = ship.hex.distance(target) == 1;
        let is_hemmed_in =
            is_point_blank && [ship.hex, target].iter().all(|&hex| painter.scene.at.ship_at(hex).is_some());
        let aside = ahead.turn_90() * if is_hemmed_in { 44.0 } else { 18.0 };
        let short = ahead * if is_point_blank { 4.0 } else { 26.0 };
        let (tail, tip) = (from + short + aside, to - short + aside);
        // In a side's colour, its head would pass for one more ship.
        let arrow = Arrow::new(Style::Dotted, BROWN, tip - tail);
        painter.canvas.stamp(painter.scene.cache.sprite(&arrow), tail.midpoint(tip));
        let at = clear_spot(painter, tip - ahead * 48.0, ahead, &smoke);
        smoke.push((Symbol::Hits(hits as u8), at));
    }
    smoke.into_iter().for_each(|(mark, at)| painter.stamp(mark, at));
}

/// The place near `wanted`, back along a line of fire or beside it, that ships, islands and other smoke cover least.
fn clear_spot(painter: &Painter, wanted: Point, ahead: Vec2, smoke: &[(Symbol, Point)]) -> Point {
    let ships = painter.scene.at.ships.iter().map(|ship| (painter.grid.centre(ship.pose.hex), 58.0));
    let islands = painter.scene.game.chart().islands().map(|(_, island)| (painter.grid.centre(island.hex), 62.0));
    let obstacles: Vec<_> = ships.chain(islands).chain(smoke.iter().map(|&(_, at)| (at, 40.0))).collect();
    let cost = |spot: &Point| {
        let overlap = |&(at, reach): &(Point, f64)| (reach * painter.grid.scale - at.distance(*spot)).max(0.0);
        spot.distance(wanted) + 4.0 * obstacles.iter().map(overlap).sum::<f64>()
    };
    let along = [0.0, 25.0, 50.0].map(|back| wanted - ahead * back);
    let spots =
        along.into_iter().flat_map(|spot| [0.0, 18.0, 36.0, -36.0, 54.0].map(|out| spot + ahead.turn_90() * out));
    spots.min_by(|one, other| cost(one).total_cmp(&cost(other))).unwrap_or(wanted)
}

pub fn draw_boardings(painter: &mut Painter) {
    let boardings = latest(painter.scene, |event| match event {
        Event::Boarded { ship, target, .. } => Some((ship.hex, target.hex)),
        _ => None,
    });
    for (ship, target) in boardings {
        painter.between(Symbol::Boarding, ship, target);
    }
}
