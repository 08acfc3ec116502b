//! The counters and small pictures that stand among words.

use kurbo::{Affine, Circle, Point, Rect};

use super::colours::{DEEP, FLAME, Livery, OPTION, ROAD};
use crate::paint::cache::Sprite;
use crate::paint::palette::{INK, WHITE};
use crate::paint::sketch::{Sketch, svg};
use crate::paint::text::Font;

/// The width and height that each takes at full size.
pub const SIZE: f64 = 40.0;
/// Symbols are drawn on a grid on which a side's shape is about 56 across.
const SCALE: f64 = 0.66;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Symbol {
    Side(Livery),
    Privateer(Livery),
    Disabled(Livery),
    /// The ships of a fleet, or the troops of an army.
    Count(Livery, u16),
    /// The number of one of a choice's options.
    Option(usize),
    Raid,
    Escort,
    Threat,
    Battle,
    Sunk,
    Shut,
    Peril,
    Port,
    Leader,
    Depot,
    Crown,
    /// A province that scores a point a turn for its holder.
    Conquest,
}

impl Symbol {
    fn paint(self, sketch: &mut Sketch) {
        let sloop = || svg("M2-20V7H-14Q-9-8 2-20zM5-14Q13-5 15 7H5zM-17 10H17L11 18H-11z");
        let digits = |number: String, room| Font::Upright.set(&number, 52.0).fitted(room).at(Point::ZERO);
        let gold = Livery::Shield.colour();
        match self {
            Self::Side(livery) => sketch.rimmed(&(Affine::scale(0.72) * livery.shape()), livery.colour(), INK, 1.5),
            Self::Privateer(livery) => {
                sketch.rimmed(&livery.shape(), livery.colour(), livery.dark(), 1.0);
                sketch.fill(&sloop(), livery.lettering());
            }
            Self::Disabled(livery) => {
                sketch.rimmed(&(Affine::scale(0.88) * livery.shape()), WHITE, livery.dark(), 4.0);
                sketch.fill(&(Affine::rotate(0.6) * Affine::scale(0.9) * sloop()), livery.dark());
            }
            Self::Count(livery, count) => {
                sketch.rimmed(&livery.shape(), livery.colour(), livery.dark(), 1.0);
                sketch.fill(&digits(count.to_string(), 45.0), livery.lettering());
            }
            Self::Option(number) => {
                sketch.rimmed(&Circle::new(Point::ZERO, 29.0), OPTION, WHITE, 2.0);
                sketch.fill(&digits(number.to_string(), 46.0), WHITE);
            }
            Self::Threat => {
                sketch.rimmed(&svg("M0-22 24 20H-24z"), FLAME, FLAME, 3.0);
                sketch.stroke(&svg("M0-9V5M0 15V15.1"), WHITE, 6.5);
            }
            Self::Crown => sketch.rimmed(&svg("M-21 17-25-16-11-3 0-22 11-3 25-16 21 17z"), gold, INK, 2.5),
            Self::Conquest => {
                sketch.rimmed(&Circle::new(Point::ZERO, 25.0), WHITE, INK, 2.0);
                sketch.fill(&digits("+1".to_owned(), 41.0), INK);
            }
            Self::Port => {
                let anchor = "M0-12V22M-11-5H11M-20 7Q-16 22 0 22T20 7M0-12A5.5 5.5 0 1 1 0.1-12";
                sketch.stroke(&svg(anchor), DEEP, 5.0);
            }
            Self::Raid => enlarged(sketch, |sketch| {
                sketch.fill(&svg("M1-20C3-9 14-6 14 6A14 13 0 0 1-14 6Q-14-3-8-9L-5-2Q-6-13 1-20z"), FLAME);
                sketch.fill(&svg("M0 1Q12 14 0 16Q-10 14 0 1z"), Livery::Shield.ground());
            }),
            Self::Escort => enlarged(sketch, |sketch| {
                sketch.fill(&svg("M-17-3 0-18 17-3V6L0-8-17 6zM-17 11 0-3 17 11V20L0 6-17 20z"), DEEP);
            }),
            Self::Leader => enlarged(sketch, |sketch| {
                sketch.rimmed(&svg("M0-13 3.4-4 13-4 5.4 2 8 11 0 6-8 11-5.4 2-13-4-3.4-4z"), gold, INK, 1.5);
            }),
            Self::Depot => enlarged(sketch, |sketch| {
                sketch.fill(&svg("M0-18 19 16H-19z"), ROAD);
                sketch.fill(&svg("M0-2 7 16H-7z"), WHITE);
            }),
            Self::Battle => enlarged(sketch, |sketch| {
                sketch.stroke(&svg("M-15-16 15 16M15-16-15 16"), INK, 5.0);
                sketch.stroke(&svg("M4 15 15 5M-4 15-15 5"), FLAME, 4.0);
            }),
            Self::Sunk => enlarged(sketch, |sketch| {
                sketch.fill(&svg("M-14 9 12-14 15 0 7 9z"), INK);
                sketch.stroke(&svg("M1-2-11-17M-13-8-2-16"), INK, 2.6);
                sketch.stroke(&svg("M-17 14q4-5 8.5 0t8.5 0 8.5 0 8.5 0"), DEEP, 3.4);
            }),
            Self::Shut => enlarged(sketch, |sketch| {
                let shackle = svg("M-7-2V-8A7 7 0 0 1 7-8V-2");
                sketch.stroke(&shackle, INK, 7.0);
                sketch.stroke(&shackle, WHITE, 3.5);
                sketch.rimmed(&svg("M-12-3H12V15H-12z"), WHITE, INK, 1.7);
                sketch.stroke(&svg("M0 3V9"), INK, 4.0);
            }),
            Self::Peril => enlarged(sketch, |sketch| sketch.stroke(&svg("M-17 13-9-3-3 6 5-14 17 13z"), ROAD, 4.0)),
        }
    }
}

/// The icons have a smaller grid than the counters.
fn enlarged(sketch: &mut Sketch, draw: impl FnOnce(&mut Sketch)) {
    sketch.transformed(Affine::scale(1.3), draw);
}

/// A symbol at some percentage of its full size.
#[derive(Hash)]
pub struct Scaled(pub Symbol, pub u8);

impl Sprite for Scaled {
    fn draw(&self) -> Sketch {
        let scale = Affine::scale(SCALE * f64::from(self.1) / 100.0);
        Sketch::of(Rect::ZERO.inflate(35.0, 35.0), scale, |sketch| self.0.paint(sketch))
    }
}
