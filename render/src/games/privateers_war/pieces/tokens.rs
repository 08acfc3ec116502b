//! How each piece looks. Every kind has its own shape, so that colour is never needed to tell two apart.

use kurbo::{Affine, BezPath, Circle, Point, Rect, Shape, Size};

use crate::games::privateers_war::colours::{GOLD, MAROON, NAVY, SCARLET, SEA_INK, TIMBER};
use crate::paint::cache::Sprite;
use crate::paint::palette::{Colour, INK, PAPER, WHITE};
use crate::paint::sketch::{Sketch, svg};
use crate::paint::text::Font;

const COUNTER: Size = Size::new(68.0, 68.0);
/// How much wider and taller the plate under bearers is than their counters.
const PLATE_MARGIN: Size = Size::new(16.0, 10.0);
const SAIL_WIDTH: f64 = 62.0;
const HULL_TEXT: f64 = 33.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    Privateer,
    Loyalist,
    Highlander,
    Civilian,
    Prisoner,
    /// Loot in a town that a privateer could plunder.
    TownLoot,
    /// Loot in a town that has soldiers in it or next to it.
    GuardedLoot,
    TakenLoot,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Readiness {
    Ready,
    Acted,
    Retreating,
}

/// Some pieces of one kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Counter {
    pub kind: Kind,
    /// No number is written for 0, which only the key shows.
    pub count: u8,
    pub readiness: Readiness,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Ship {
    pub name: String,
    pub is_sloop: bool,
    pub readiness: Readiness,
    pub aboard: Vec<Counter>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Gun {
    Live,
    Unmanned,
    Spiked,
}

/// Anything that takes up room in an area.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Token {
    Counter(Counter),
    /// Privateers ashore with the loot that they are carrying.
    Bearers(Vec<Counter>),
    Ship(Ship),
    Gun(Gun),
    Wreck,
}

impl Token {
    pub fn size(&self) -> Size {
        match self {
            Self::Counter(counter) => Size::new(counter.width(), COUNTER.height),
            Self::Bearers(counters) => Size::new(row_width(counters), COUNTER.height) + PLATE_MARGIN,
            Self::Ship(ship) => Size::new(ship.width(), 106.0),
            Self::Gun(_) | Self::Wreck => Size::new(72.0, 56.0),
        }
    }

    pub fn paint(&self, sketch: &mut Sketch) {
        match self {
            Self::Counter(counter) => counter.paint(sketch),
            Self::Bearers(counters) => {
                let plate = Rect::from_center_size(Point::ZERO, self.size()).inset(-3.0).to_rounded_rect(22.0);
                sketch.rimmed(&plate, GOLD.towards(WHITE, 55), INK, 2.5);
                paint_row(sketch, counters, Point::new(-row_width(counters) / 2.0, 0.0));
            }
            Self::Ship(ship) => ship.paint(sketch),
            Self::Gun(gun) => gun.paint(sketch),
            Self::Wreck => {
                sketch.stroke(&svg("M-2 8L14-22M0-19L21-7"), INK, 4.0);
                sketch.fill(&svg("M-28 18L-22-6L26 18Z"), INK);
                sketch.stroke(&svg("M-32 20Q-24 26-16 18Q-8 28 0 18Q8 28 16 18Q24 26 32 20"), SEA_INK, 3.5);
            }
        }
    }
}

/// A token at some percent of its full size.
#[derive(Hash)]
pub struct Scaled(pub Token, pub u8);

impl Sprite for Scaled {
    fn draw(&self) -> Sketch {
        let Self(token, percent) = self;
        let bounds = Rect::from_center_size(Point::ZERO, token.size());
        Sketch::of(bounds, Affine::scale(f64::from(*percent) / 100.0), |sketch| token.paint(sketch))
    }
}

impl Counter {
    fn width(&self) -> f64 {
        match self.kind {
            Kind::Civilian | Kind::Prisoner => 54.0,
            Kind::TownLoot | Kind::GuardedLoot | Kind::TakenLoot => 62.0,
            _ => COUNTER.width,
        }
    }

    fn paint(&self, sketch: &mut Sketch) {
        let figure = || svg("M-22 31V12Q-22-7-7-10A11.3 11.3 0 1 1 7-10Q22-7 22 12V31Z");
        match self.kind {
            Kind::Privateer => self.fighter(sketch, Circle::new(Point::ZERO, 30.5).to_path(0.05), NAVY, 0.0),
            Kind::Loyalist => {
                self.fighter(
                    sketch,
                    Rect::new(-28.0, -28.0, 28.0, 28.0).to_rounded_rect(3.0).to_path(0.05),
                    SCARLET,
                    0.0,
                );
            }
            Kind::Highlander => {
                self.fighter(sketch, svg("M-29-30L-14-24L0-30L14-24L29-30V0Q27 18 0 31Q-27 18-29 0Z"), MAROON, -2.0);
            }
            Kind::Civilian => {
                sketch.rimmed(&figure(), WHITE, INK, 2.5);
                self.number(sketch, INK, 44.0, 12.0, 38.0);
            }
            Kind::Prisoner => {
                // A civilian's head over a dark, roped body: gold like other loot, but no sack even in grey.
                sketch.rimmed(&figure(), INK, INK, 2.5);
                sketch.fill(&Circle::new((0.0, -18.9), 11.0), WHITE);
                sketch.stroke(&svg("M-13-4H13"), GOLD, 3.0);
                self.number(sketch, GOLD, 44.0, 14.5, 38.0);
            }
            Kind::TownLoot => self.storehouse(sketch, GOLD, GOLD),
            Kind::GuardedLoot => {
                self.storehouse(sketch, PAPER, INK.towards(PAPER, 55));
                sketch.stroke(&svg("M12-19V-23A6.5 6.5 0 0 1 25-23V-19"), WHITE, 8.0);
                sketch.rimmed(&Rect::new(8.0, -20.0, 29.0, -4.0).to_rounded_rect(2.0), SCARLET, WHITE, 2.0);
                sketch.stroke(&svg("M12-19V-23A6.5 6.5 0 0 1 25-23V-19"), SCARLET, 4.0);
            }
            Kind::TakenLoot => {
                let sack = svg("M-8-16L-16-29Q-7-25 0-30Q7-25 16-29L8-16C32-4 36 30 12 30H-12C-36 30-32-4-8-16Z");
                sketch.rimmed(&sack, GOLD, INK, 2.5);
                sketch.stroke(&svg("M-10-16H10"), INK, 4.5);
                self.number(sketch, INK, 48.0, 9.0, 42.0);
            }
        }
        self.readiness.paint(sketch, Point::new(self.width() / 2.0 - 13.0, -21.0));
    }

    fn storehouse(&self, sketch: &mut Sketch, walls: Colour, roof: Colour) {
        sketch.rimmed(&Rect::new(-22.0, -10.0, 22.0, 30.0), walls, INK, 2.5);
        sketch.rimmed(&svg("M-28-10L0-30L28-10Z"), roof, INK, 2.5);
        self.number(sketch, INK, 46.0, 11.0, 40.0);
    }

    /// Fighters who have acted are hollow.
    fn fighter(&self, sketch: &mut Sketch, shape: BezPath, colour: Colour, middle: f64) {
        sketch.rimmed(&shape, colour, if self.readiness == Readiness::Retreating { GOLD } else { WHITE }, 3.0);
        if self.readiness == Readiness::Acted {
            sketch.fill(&(Affine::scale(0.76) * shape), WHITE);
            self.number(sketch, colour, 52.0, middle + 1.0, 40.0);
        } else {
            self.number(sketch, WHITE, 60.0, middle, 49.0);
        }
    }

    fn number(&self, sketch: &mut Sketch, colour: Colour, size: f64, middle: f64, most_width: f64) {
        if self.count > 0 {
            sketch.fill(&Font::Upright.set(&self.count.to_string(), size).fitted(most_width).at((0.0, middle)), colour);
        }
    }
}

fn row_width(counters: &[Counter]) -> f64 {
    counters.iter().map(Counter::width).sum()
}

/// Counters side by side, from the middle of the row's left edge.
fn paint_row(sketch: &mut Sketch, counters: &[Counter], mut left: Point) {
    for counter in counters {
        sketch.transformed(Affine::translate((left.x + counter.width() / 2.0, left.y)), |sketch| counter.paint(sketch));
        left.x += counter.width();
    }
}

impl Readiness {
    /// A tick for having acted, and an exclamation mark for having to retreat.
    fn paint(self, sketch: &mut Sketch, at: Point) {
        let (ground, ink, sign) = match self {
            Self::Ready => return,
            Self::Acted => (INK, WHITE, "M-5 0L-1.5 4L5-4"),
            Self::Retreating => (GOLD, INK, "M0-6V1M0 6.4V6.5"),
        };
        sketch.transformed(Affine::translate(at.to_vec2()), |sketch| {
            sketch.rimmed(&Circle::new(Point::ZERO, 10.5), ground, ink, 2.0);
            sketch.stroke(&svg(sign), ink, 3.6);
        });
    }
}

impl Ship {
    fn deck_width(&self) -> f64 {
        SAIL_WIDTH + row_width(&self.aboard)
    }

    /// The hull grows for a long name, up to a point. Counting letters spares setting the name for every map.
    fn width(&self) -> f64 {
        (self.deck_width() + 8.0).max((40.0 + 16.0 * self.name.chars().count() as f64).min(230.0))
    }

    /// What is aboard stands on the deck, and the name is on the hull.
    fn paint(&self, sketch: &mut Sketch) {
        let (half, colour) = (self.width() / 2.0 - 3.0, if self.is_sloop { NAVY } else { SCARLET });
        let left = -self.deck_width() / 2.0;
        sketch.transformed(Affine::translate((left + SAIL_WIDTH / 2.0, 0.0)), |sketch| {
            if self.is_sloop {
                sketch.rimmed(&svg("M-5-44Q-12-14-28 9H-5ZM2-33L22-45Q21-16 28 9H2Z"), WHITE, INK, 2.0);
                sketch.stroke(&svg("M-1.5 16V-50"), INK, 3.5);
            } else {
                sketch.stroke(&svg("M-20 16L12-26M20 16L-12-26"), INK, 4.0);
                sketch.stroke(&svg("M12-26L20-37M-12-26L-20-37"), INK, 10.0);
            }
            self.readiness.paint(sketch, Point::new(-17.0, -38.0));
        });
        paint_row(sketch, &self.aboard, Point::new(left + SAIL_WIDTH, -19.0));
        let mut hull = BezPath::new();
        hull.move_to((-half, 12.0));
        hull.quad_to((-half + 8.0, 16.0), (-half + 24.0, 16.0));
        hull.line_to((half, 16.0));
        hull.quad_to((half - 2.0, 44.0), (half - 14.0, 50.0));
        hull.line_to((-half + 24.0, 50.0));
        hull.quad_to((-half + 6.0, 42.0), (-half, 12.0));
        sketch.rimmed(&hull, colour, if self.readiness == Readiness::Retreating { GOLD } else { WHITE }, 2.5);
        sketch.fill(&Font::Upright.set(&self.name, HULL_TEXT).fitted(2.0 * half - 26.0).at((2.0, 32.0)), WHITE);
    }
}

impl Gun {
    fn paint(self, sketch: &mut Sketch) {
        let iron = if self == Self::Live { INK } else { INK.towards(PAPER, 40) };
        sketch.fill(&svg("M-32 22L-12 0H4L-22 22Z"), if self == Self::Live { TIMBER } else { iron });
        sketch.fill(&svg("M-24-8L20-18L21-20L25-21L29-4L25-3L23-5L-19 10Q-29 12-31 4Q-32-5-24-8Z"), iron);
        sketch.rimmed(&Circle::new((-4.0, 11.0), 9.5), PAPER, iron, 4.0);
        sketch.stroke(&svg("M-4 2V20M-13 11H5"), iron, 2.5);
        match self {
            Self::Live => sketch.stroke(&svg("M30-22L33-25M32-14L35-15M32-7L34-5"), SCARLET, 2.5),
            Self::Unmanned => {}
            Self::Spiked => {
                let cross = svg("M-2-21L24 7M24-21L-2 7");
                sketch.stroke(&cross, WHITE, 10.0);
                sketch.stroke(&cross, NAVY, 6.0);
            }
        }
    }
}
