//! What has just happened: the ships' tracks, and gun smoke.

use std::f64::consts::PI;

use kurbo::{Affine, Circle, Point, Rect, Vec2};
use privateer_rules::baltimore_clipper::{BaltimoreClipper, Event, Nation, Ship, Shot, Square};

use super::colours::{self, FLAME, SMOKE};
use super::layout::{Grid, scaled};
use crate::paint::arrow::{Arrow, Style};
use crate::paint::cache::Sprite;
use crate::paint::canvas::Canvas;
use crate::paint::palette::{INK, WHITE};
use crate::paint::sketch::{Sketch, svg};
use crate::paint::text::Font;
use crate::scene::Scene;

/// Where a ship's latest move began and ended.
pub fn latest_move(scene: &Scene<BaltimoreClipper>, ship: Ship) -> Option<(Square, Square)> {
    scene.recent.iter().rev().find_map(|event| match **event {
        Event::Sailed { ship: mover, from, to, .. } if mover == ship => Some((from, to)),
        _ => None,
    })
}

pub fn draw_tracks(canvas: &mut Canvas, scene: &Scene<BaltimoreClipper>, grid: Grid) {
    // The old track of a ship that is choosing a new one would cross the squares on offer.
    for ship in Ship::ALL.into_iter().filter(|&ship| scene.at.rolled_distance(ship).is_none()) {
        if let Some((from, to)) = latest_move(scene, ship) {
            let span = grid.centre(to) - grid.centre(from);
            canvas.stamp(track(ship, span, grid.pitch()), grid.centre(from));
        }
    }
}

/// An arrow from the origin. It is not kept as a sprite, as long ones are large and seldom repeat.
fn track(ship: Ship, span: Vec2, pitch: f64) -> Sketch {
    let mut sketch = Sketch::new(Rect::from_points(Point::ZERO, span.to_point()).inflate(30.0, 30.0));
    // The head stops short of the ship that lies at the end.
    let (colour, shown) = (colours::of_ship(ship), span - span.normalize() * pitch * 0.48);
    let arrow = Arrow::new(Style::Solid, colour, shown);
    sketch.transformed(Affine::translate(shown / 2.0), |sketch| arrow.paint(sketch));
    sketch.rimmed(&Circle::new(Point::ZERO, (pitch * 0.06).clamp(3.0, 7.0)), WHITE, colour, 4.0);
    sketch
}

/// A side's latest shot, unless its target has sailed since.
fn latest_shot(scene: &Scene<BaltimoreClipper>, by: Nation) -> Option<Shot> {
    let target_sails = |event: &Event| matches!(*event, Event::Sailed { ship, .. } if ship == by.enemy().warship());
    let since = scene.recent.iter().rev().take_while(|event| !target_sails(event));
    since.filter_map(|event| event.shot()).find(|shot| shot.by == by)
}

pub fn draw_smoke(canvas: &mut Canvas, scene: &Scene<BaltimoreClipper>, grid: Grid) {
    let shots: Vec<_> = Nation::ALL.into_iter().filter_map(|by| latest_shot(scene, by)).collect();
    // A shot and its answer across the same border each give way to their own right.
    let is_exchange = matches!(shots[..], [one, other] if (one.from, one.target) == (other.target, other.from));
    for shot in shots {
        let (from, target) = (grid.centre(shot.from), grid.centre(shot.target));
        let aim = (target - from).normalize();
        let smoke = Smoke::new(shot.by, shot.hits, aim, grid.smoke_size());
        let aside = if is_exchange { aim.turn_90() * f64::from(grid.smoke_size()) * 0.36 } else { Vec2::ZERO };
        canvas.stamp(scene.cache.sprite(&smoke), from.midpoint(target) + aside);
    }
}

/// A cloud with the hits of a shot on it, and a flash towards the target.
#[derive(Hash)]
pub struct Smoke {
    by: Nation,
    hits: u8,
    /// Eighths of a turn, clockwise from east.
    aim: i8,
    size: u16,
}

impl Smoke {
    pub fn new(by: Nation, hits: u8, aim: Vec2, size: u16) -> Self {
        Self { by, hits, aim: (aim.atan2() / (PI / 4.0)).round() as i8, size }
    }

    pub fn paint(&self, sketch: &mut Sketch) {
        sketch.transformed(Affine::rotate(f64::from(self.aim) * PI / 4.0), |sketch| {
            sketch.rimmed(&svg("M12-15L38-17L31-7L47 0L31 7L38 17L12 15Z"), FLAME, INK, 1.3);
            let puffs = [(0.0, 0.0, 19.0), (12.0, -10.0, 12.0), (12.0, 10.0, 12.0), (-4.0, -14.0, 12.0)];
            let more = [(-4.0, 14.0, 12.0), (-16.0, -5.0, 11.0), (-16.0, 7.0, 10.0), (-29.0, 1.0, 6.0)];
            let cloud: Vec<_> = puffs.iter().chain(&more).map(|&(x, y, radius)| Circle::new((x, y), radius)).collect();
            cloud.iter().for_each(|puff| sketch.stroke(puff, SMOKE.towards(INK, 45), 4.0));
            cloud.iter().for_each(|puff| sketch.fill(puff, WHITE));
        });
        let hits = Font::Upright.set(&self.hits.to_string(), 50.0).fitted(40.0);
        sketch.fill(&hits.at(Point::ZERO), colours::of_nation(self.by));
    }
}

impl Sprite for Smoke {
    fn draw(&self) -> Sketch {
        scaled(self.size, |sketch| self.paint(sketch))
    }
}
