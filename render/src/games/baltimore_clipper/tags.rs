//! The squares on offer, as the map names them.

use std::f64::consts::PI;

use kurbo::{BezPath, Circle, Line, Point, Rect, Vec2};
use privateer_rules::baltimore_clipper::{BaltimoreClipper, Course, Nation, Phase, Ship, Square};

use super::colours::{self, FLAME, GILT};
use super::layout::{Grid, scaled};
use crate::paint::cache::Sprite;
use crate::paint::canvas::Canvas;
use crate::paint::palette::{INK, WHITE};
use crate::paint::sketch::{Sketch, polyline, svg};
use crate::paint::text::Font;
use crate::scene::Scene;

/// Dots the lines that the ship which has rolled may take.
pub fn draw_lines(canvas: &mut Canvas, scene: &Scene<BaltimoreClipper>, grid: Grid) {
    for course in scene.game.courses(scene.at) {
        let Some(from) = scene.at[course.ship].square.filter(|from| from.distance(course.to) > 1) else { continue };
        let span = grid.centre(course.to) - grid.centre(from);
        let mut sketch = Sketch::new(Rect::from_points(Point::ZERO, span.to_point()).inflate(30.0, 30.0));
        let clear_of_ship = (span.normalize() * grid.pitch() * 0.6).to_point();
        sketch.dashed(&Line::new(clear_of_ship, span.to_point()), colours::of_ship(course.ship), 6.0, &[0.1, 15.0]);
        canvas.stamp(sketch, grid.centre(from));
    }
}

pub fn draw_tags(canvas: &mut Canvas, scene: &Scene<BaltimoreClipper>, grid: Grid) {
    for (tag, square) in tags(scene, grid) {
        canvas.stamp(scene.cache.sprite(&tag), grid.centre(square));
    }
}

fn tags(scene: &Scene<BaltimoreClipper>, grid: Grid) -> Vec<(Tag, Square)> {
    match scene.at.phase {
        Phase::Placing(ship) => {
            let starts = scene.game.free_starts(scene.at, ship);
            starts.map(|square| (Tag::to_start(ship, square, grid.tag_size(1)), square)).collect()
        }
        Phase::Moving { .. } => {
            // No two tags are nearer to each other than to the ship that moves, so only ships need be kept clear of.
            let room =
                |to: Square| Ship::ALL.iter().filter_map(|&ship| Some(scene.at[ship].square?.distance(to))).min();
            let size = |to| grid.tag_size(room(to).unwrap_or(1));
            let courses = scene.game.courses(scene.at).into_iter();
            courses.map(|course| (Tag::to_sail(course, size(course.to)), course.to)).collect()
        }
        Phase::Rolling | Phase::Over(_) => Vec::new(),
    }
}

/// What a move brings. Each has its own shape of tag.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Prospect {
    Nothing,
    Fires,
    Captures,
    IsCaptured,
}

/// A tag that names a square that a ship may take.
#[derive(Hash)]
pub struct Tag {
    name: String,
    prospect: Prospect,
    nation: Nation,
    size: u16,
}

impl Tag {
    /// A tag with no name, for the key.
    pub fn blank(prospect: Prospect, nation: Nation) -> Self {
        Self { name: String::new(), prospect, nation, size: 0 }
    }

    pub fn to_start(ship: Ship, square: Square, size: u16) -> Self {
        Self { name: square.to_string(), prospect: Prospect::Nothing, nation: ship.nation(), size }
    }

    pub fn to_sail(course: Course, size: u16) -> Self {
        let prospect = match (course.capture_at, course.fires_from) {
            (Some(_), _) if course.ship == Ship::Merchant => Prospect::IsCaptured,
            (Some(_), _) => Prospect::Captures,
            (None, Some(_)) => Prospect::Fires,
            (None, None) => Prospect::Nothing,
        };
        Self { prospect, ..Self::to_start(course.ship, course.to, size) }
    }

    pub fn paint(&self, sketch: &mut Sketch) {
        let colour = colours::of_nation(self.nation);
        let ink = match self.prospect {
            Prospect::Nothing => {
                sketch.rimmed(&Circle::new(Point::ZERO, 43.0), WHITE, colour, 4.5);
                colour
            }
            Prospect::Fires => {
                sketch.rimmed(&burst(), FLAME, INK, 2.5);
                INK
            }
            Prospect::Captures => {
                let crown = svg("M-42 40L-47-42L-22-24L0-50L22-24L47-42L42 40Z");
                sketch.rimmed(&crown, GILT, INK, 4.0);
                INK
            }
            Prospect::IsCaptured => {
                sketch.rimmed(&Rect::ZERO.inflate(43.0, 43.0).to_rounded_rect(6.0), INK, WHITE, 3.0);
                WHITE
            }
        };
        let drop = if self.prospect == Prospect::Captures { 8.0 } else { 0.0 };
        sketch.fill(&Font::Upright.set(&self.name, 56.0).fitted(74.0).at((0.0, drop)), ink);
    }
}

impl Sprite for Tag {
    fn draw(&self) -> Sketch {
        scaled(self.size, |sketch| self.paint(sketch))
    }
}

fn burst() -> BezPath {
    let corner = |index: u8| Vec2::from_angle(f64::from(index) * PI / 10.0) * [55.0, 39.0][usize::from(index % 2)];
    let mut outline = polyline((0..20).map(|index| corner(index).to_point()));
    outline.close_path();
    outline
}
