//! What is drawn on the sea besides ships: tracks, gun smoke and the squares on offer; and their key.

use std::f64::consts::PI;

use kurbo::{Affine, BezPath, Circle, Line, Point, Rect, Vec2};
use privateer_rules::baltimore_clipper::{Course, Nation, Ship, Square};

use super::colours::{self, FLAME, GILT, SMOKE};
use crate::paint::arrow::{Arrow, Style};
use crate::paint::cache::Sprite;
use crate::paint::canvas::Canvas;
use crate::paint::palette::{INK, WHITE};
use crate::paint::sketch::{Sketch, polyline, svg};
use crate::paint::text::Font;

/// Smoke and tags are drawn in a box of this side, and then scaled.
const DRAWN_SIZE: f64 = 100.0;

#[derive(Clone, Copy)]
pub enum Tense {
    Past,
    Possible,
}

/// A line from the origin. It is not kept as a sprite, as long ones are large and seldom repeat.
pub struct Track {
    pub tense: Tense,
    pub ship: Ship,
    pub span: Vec2,
    /// The side of a square.
    pub pitch: f64,
}

impl Track {
    pub fn sketch(&self) -> Sketch {
        let mut sketch = Sketch::new(Rect::from_points(Point::ZERO, self.span.to_point()).inflate(30.0, 30.0));
        let (colour, way) = (colours::of_ship(self.ship), self.span.normalize());
        match self.tense {
            Tense::Possible => {
                let clear_of_ship = (way * self.pitch * 0.6).to_point();
                sketch.dashed(&Line::new(clear_of_ship, self.span.to_point()), colour, 6.0, &[0.1, 15.0]);
            }
            Tense::Past => {
                // The head stops short of the ship that now lies at the end.
                let shown = self.span - way * self.pitch * 0.48;
                let arrow = Arrow::new(Style::Solid, colour, shown);
                sketch.transformed(Affine::translate(shown / 2.0), |sketch| arrow.paint(sketch));
                sketch.rimmed(&Circle::new(Point::ZERO, (self.pitch * 0.06).clamp(3.0, 7.0)), WHITE, colour, 4.0);
            }
        }
        sketch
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

    fn paint(&self, sketch: &mut Sketch) {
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

/// What a move brings. Each has its own shape of tag.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Prospect {
    Nothing,
    Fires,
    Captures,
    IsCaptured,
}

/// A tag that names a square that a ship may take.
#[derive(Hash)]
pub struct Offer {
    name: String,
    prospect: Prospect,
    nation: Nation,
    size: u16,
}

impl Offer {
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

    fn paint(&self, sketch: &mut Sketch) {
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

impl Sprite for Offer {
    fn draw(&self) -> Sketch {
        scaled(self.size, |sketch| self.paint(sketch))
    }
}

fn scaled(size: u16, paint: impl FnOnce(&mut Sketch)) -> Sketch {
    Sketch::of(Rect::ZERO.inflate(60.0, 60.0), Affine::scale(f64::from(size) / DRAWN_SIZE), paint)
}

fn burst() -> BezPath {
    let corner = |index: u8| Vec2::from_angle(f64::from(index) * PI / 10.0) * [55.0, 39.0][usize::from(index % 2)];
    let mut outline = polyline((0..20).map(|index| corner(index).to_point()));
    outline.close_path();
    outline
}

pub fn draw_key(canvas: &mut Canvas, bounds: Rect) {
    let nation = Nation::Americans;
    let tag = |prospect| {
        let offer = Offer { name: String::new(), prospect, nation, size: 0 };
        move |sketch: &mut Sketch| sketch.transformed(Affine::scale(0.44), |sketch| offer.paint(sketch))
    };
    let track = |sketch: &mut Sketch| Arrow::new(Style::Solid, colours::BLUE, Vec2::new(52.0, 0.0)).paint(sketch);
    let smoke = |sketch: &mut Sketch| {
        sketch.transformed(Affine::scale(0.62), |sketch| Smoke { by: nation, hits: 2, aim: 0, size: 0 }.paint(sketch));
    };
    let mut sketch = Sketch::new(bounds);
    // Two columns, so that the symbols line up under each other.
    let mut entry = |column: usize, row: u8, meaning: &str, symbol: &dyn Fn(&mut Sketch)| {
        let centre = bounds.origin() + Vec2::new([34.0, 246.0][column], bounds.height() * (f64::from(row) + 0.5) / 3.0);
        sketch.transformed(Affine::translate(centre.to_vec2()), symbol);
        let text = Font::Upright.set(meaning, 32.0);
        sketch.fill(&text.at((centre.x + 37.0 + text.width / 2.0, centre.y)), INK);
    };
    entry(0, 0, "Last move", &track);
    entry(1, 0, "Hits dealt", &smoke);
    entry(0, 1, "On offer", &tag(Prospect::Nothing));
    entry(1, 1, "Fires", &tag(Prospect::Fires));
    entry(0, 2, "Captures", &tag(Prospect::Captures));
    entry(1, 2, "Is captured", &tag(Prospect::IsCaptured));
    canvas.stamp(&sketch, Point::ZERO);
}
