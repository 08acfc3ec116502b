//! How a mark along a road looks.

use kurbo::{Affine, Rect, Vec2};

use crate::games::land_on_fire::colours::EMBER;
use crate::paint::arrow::Arrow;
use crate::paint::cache::Sprite;
use crate::paint::palette::INK;
use crate::paint::sketch::{Sketch, svg};

/// The distance from one chevron to the next.
const PITCH: f64 = 24.0;
const MOST_CHEVRONS: f64 = 3.0;

#[derive(Hash)]
pub enum Pointer {
    /// An army's way.
    Arrow(Arrow),
    /// The way that a revolt spread. Its shape differs from an arrow's, so that it reads in grey.
    Chevrons { count: u8, degrees: i16, percent: u8 },
}

impl Pointer {
    /// As many chevrons as fit along `span`, at `percent` of their full size.
    pub fn chevrons(span: Vec2, percent: u8) -> Self {
        let count = (span.length() / (PITCH * f64::from(percent) / 100.0)).clamp(2.0, MOST_CHEVRONS) as u8;
        Self::Chevrons { count, degrees: (span.atan2().to_degrees() / 5.0).round() as i16 * 5, percent }
    }
}

impl Sprite for Pointer {
    fn draw(&self) -> Sketch {
        match *self {
            Self::Arrow(arrow) => arrow.draw(),
            Self::Chevrons { count, degrees, percent } => {
                let pose = Affine::rotate(f64::from(degrees).to_radians()) * Affine::scale(f64::from(percent) / 100.0);
                let bounds = Rect::ZERO.inflate(PITCH * f64::from(count) / 2.0 + 8.0, 24.0);
                Sketch::of(bounds, pose, |sketch| paint_chevrons(sketch, count))
            }
        }
    }
}

/// Around the origin, pointing right.
pub fn paint_chevrons(sketch: &mut Sketch, count: u8) {
    for place in 0..count {
        let along = Affine::translate((PITCH * (f64::from(place) - f64::from(count - 1) / 2.0), 0.0));
        sketch.rimmed(&(along * svg("M-14-16H0L14 0L0 16H-14L0 0Z")), EMBER, INK, 2.5);
    }
}
