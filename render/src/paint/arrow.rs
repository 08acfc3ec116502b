//! Arrows for what has just happened.

use kurbo::{Affine, Circle, Line, Point, Rect, Vec2};

use super::cache::Sprite;
use super::palette::{Colour, WHITE};
use super::sketch::{Sketch, polygon};

const HEAD_LENGTH: f64 = 32.0;
const HEAD_HALF_WIDTH: f64 = 20.0;

/// Styles differ in shape, so that they can be told apart in grey.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Style {
    Solid,
    Hollow,
    Dotted,
}

/// A straight arrow, stamped by its middle.
#[derive(Clone, Copy, Debug, Hash)]
pub struct Arrow {
    style: Style,
    colour: Colour,
    /// Rounded, like the length, so that arrows much alike share a sprite.
    degrees: i16,
    length: u16,
}

impl Arrow {
    /// `span` runs from the tail to the tip.
    pub fn new(style: Style, colour: Colour, span: Vec2) -> Self {
        let degrees = (span.atan2().to_degrees() / 3.0).round() as i16 * 3;
        Self { style, colour, degrees, length: (span.length() / 4.0).round().max(1.0) as u16 * 4 }
    }

    pub fn paint(&self, sketch: &mut Sketch) {
        sketch.transformed(self.pose(), |sketch| {
            let tip = self.half_length();
            let (tail, neck) = (-tip, tip - HEAD_LENGTH);
            let mirrored = |side: &[(f64, f64)]| {
                let points = side.iter().copied().chain(side.iter().rev().map(|&(x, y)| (x, -y)));
                polygon(points.map(Point::from))
            };
            let whole = mirrored(&[(tail, 4.0), (neck + 5.0, 8.0), (neck, HEAD_HALF_WIDTH), (tip, 0.0)]);
            match self.style {
                Style::Solid => sketch.rimmed(&whole, self.colour, WHITE, 3.0),
                Style::Hollow => {
                    sketch.fill(&whole, WHITE);
                    sketch.stroke(&whole, self.colour, 4.0);
                }
                Style::Dotted => {
                    let shaft = Line::new((neck - 10.0, 0.0), (tail, 0.0));
                    for step in 0..=(shaft.length() / 18.0) as u16 {
                        let dot = Circle::new((shaft.p0.x - 18.0 * f64::from(step), 0.0), 6.0);
                        sketch.rimmed(&dot, self.colour, WHITE, 2.5);
                    }
                    let head = mirrored(&[(neck + 7.0, 0.0), (neck, HEAD_HALF_WIDTH - 3.0), (tip, 0.0)]);
                    sketch.rimmed(&head, self.colour, WHITE, 3.0);
                }
            }
        });
    }

    /// A short arrow is a longer one drawn small, as its head would otherwise be all of it.
    fn half_length(&self) -> f64 {
        (f64::from(self.length) / 2.0).max(HEAD_LENGTH * 1.2)
    }

    fn pose(&self) -> Affine {
        let scale = f64::from(self.length) / 2.0 / self.half_length();
        Affine::rotate(f64::from(self.degrees).to_radians()) * Affine::scale(scale)
    }
}

impl Sprite for Arrow {
    fn draw(&self) -> Sketch {
        let bounds = Rect::ZERO.inflate(self.half_length() + 9.0, HEAD_HALF_WIDTH + 4.0);
        let mut sketch = Sketch::new(self.pose().transform_rect_bbox(bounds));
        self.paint(&mut sketch);
        sketch
    }
}
