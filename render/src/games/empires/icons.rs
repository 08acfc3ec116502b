//! The small pictures that go beside counters.

use kurbo::Circle;

use super::colours::{DEEP, FLAME, Livery, ROAD};
use crate::paint::palette::{INK, WHITE};
use crate::paint::sketch::{Sketch, svg};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Icon {
    Raid,
    Escort,
    Hunt,
    Blockade,
    Fleet,
    Troops,
    Leader,
    Depot,
    Battle,
    Sunk,
    Shut,
    Peril,
}

impl Icon {
    pub fn width(self) -> f64 {
        match self {
            Self::Fleet => 48.0,
            Self::Leader => 28.0,
            Self::Raid | Self::Shut | Self::Troops => 32.0,
            _ => 38.0,
        }
    }

    /// Draws it around the origin, up to 46 pixels high.
    pub fn paint(self, sketch: &mut Sketch) {
        match self {
            Self::Raid => {
                sketch.fill(&svg("M1-20C3-9 14-6 14 6A14 13 0 0 1-14 6Q-14-3-8-9L-5-2Q-6-13 1-20z"), FLAME);
                sketch.fill(&svg("M0 1Q12 14 0 16Q-10 14 0 1z"), Livery::Shield.ground());
            }
            Self::Escort => sketch.fill(&svg("M-17-3 0-18 17-3V6L0-8-17 6zM-17 11 0-3 17 11V20L0 6-17 20z"), DEEP),
            Self::Hunt => {
                sketch.stroke(&Circle::new((0.0, 0.0), 12.0), INK, 3.5);
                sketch.stroke(&svg("M-17 0H-6M17 0H6M0-17V-6M0 17V6"), INK, 3.5);
            }
            Self::Blockade => {
                sketch.fill(&Circle::new((0.0, 0.0), 17.0), INK);
                sketch.fill(&svg("M-12-4H12V4H-12z"), WHITE);
            }
            Self::Fleet => {
                sketch.fill(&svg("M-23 7H-13V10H23L15 20H-18z"), INK);
                sketch.stroke(&svg("M-13-15V10M1-21V10M14-14V10"), INK, 2.0);
                let sails = "M-18-12H-8L-7-4H-19zM-19-2H-7V6H-20zM-4-18H6L7-8H-5zM-5-6H7L8 7H-5zM10-11H19L20-3H9zM10-1H20L21 7H10z";
                sketch.fill(&svg(sails), INK);
            }
            Self::Troops => {
                sketch.fill(&svg("M-13-13Q-9-15-4-21Q1-15 5-13zM-9-12H1Q1-5-4-5T-9-12zM-12-1Q-4-7 4-1L5 10H2L3 21H-1L-4 10-7 21H-11L-10 10H-13z"), INK);
                sketch.stroke(&svg("M10-20 8 20M4 3H9"), INK, 2.2);
            }
            Self::Leader => {
                let star = svg("M0-13 3.4-4 13-4 5.4 2 8 11 0 6-8 11-5.4 2-13-4-3.4-4z");
                sketch.rimmed(&star, Livery::Shield.colour(), INK, 1.5);
            }
            Self::Depot => {
                sketch.fill(&svg("M0-18 19 16H-19z"), ROAD);
                sketch.fill(&svg("M0-2 7 16H-7z"), WHITE);
            }
            Self::Battle => {
                sketch.stroke(&svg("M-15-16 15 16M15-16-15 16"), INK, 5.0);
                sketch.stroke(&svg("M4 15 15 5M-4 15-15 5"), FLAME, 4.0);
            }
            Self::Sunk => {
                sketch.fill(&svg("M-14 9 12-14 15 0 7 9z"), INK);
                sketch.stroke(&svg("M1-2-11-17M-13-8-2-16"), INK, 2.6);
                sketch.stroke(&svg("M-17 14q4-5 8.5 0t8.5 0 8.5 0 8.5 0"), DEEP, 3.4);
            }
            Self::Shut => {
                sketch.stroke(&svg("M-7-2V-8A7 7 0 0 1 7-8V-2"), WHITE, 8.0);
                sketch.rimmed(&svg("M-12-3H12V15H-12z"), INK, WHITE, 2.0);
                sketch.stroke(&svg("M-7-2V-8A7 7 0 0 1 7-8V-2"), INK, 4.0);
                sketch.stroke(&svg("M0 3V9"), WHITE, 4.0);
            }
            Self::Peril => sketch.stroke(&svg("M-17 13-9-3-3 6 5-14 17 13z"), ROAD, 4.0),
        }
    }
}
