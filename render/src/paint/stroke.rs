//! A straight line with round ends, worked out as it is stamped.
//!
//! A long slanting line covers little of its bounds, and a sketch of those would cost megabytes.

use std::ops::Range;

use kurbo::{Line, Point, Rect};

use super::palette::Colour;
use super::stencil::{Run, Stamp};

pub struct Stroke {
    line: Line,
    radius: f64,
    colour: Colour,
    gaps: Vec<Rect>,
}

impl Stroke {
    /// A line of no length is a dot.
    pub fn new(line: Line, colour: Colour, width: f64) -> Self {
        Self { line, radius: width / 2.0, colour, gaps: Vec::new() }
    }

    /// Leaves out what lies in any of these.
    #[must_use]
    pub fn under(self, things: &[Rect]) -> Self {
        Self { gaps: things.iter().copied().filter(|thing| thing.overlaps(self.bounds())).collect(), ..self }
    }

    /// The least and greatest x that it may reach at this height.
    fn span_at(&self, y: f64) -> (f64, f64) {
        let (Line { p0, p1 }, reach) = (self.line, self.radius + 0.5);
        let x_at = |y: f64, if_level: f64| {
            let along = if p0.y == p1.y { if_level } else { ((y - p0.y) / (p1.y - p0.y)).clamp(0.0, 1.0) };
            p0.lerp(p1, along).x
        };
        let (one, other) = (x_at(y - reach, 0.0), x_at(y + reach, 1.0));
        (one.min(other) - reach, one.max(other) + reach)
    }

    /// How much it covers of the pixel with this middle, out of 255.
    fn cover(&self, middle: Point) -> u16 {
        let (way, offset) = (self.line.p1 - self.line.p0, middle - self.line.p0);
        let along = (offset.dot(way) / way.length_squared().max(f64::EPSILON)).clamp(0.0, 1.0);
        (255.0 * (self.radius + 0.5 - (offset - way * along).length()).clamp(0.0, 1.0)) as u16
    }
}

impl Stamp for Stroke {
    fn bounds(&self) -> Rect {
        Rect::from_points(self.line.p0, self.line.p1).inflate(self.radius + 0.5, self.radius + 0.5).expand()
    }

    fn runs_in(&self, rows: Range<u16>) -> impl Iterator<Item = Run> {
        let bounds = self.bounds();
        (rows.start..rows.end.min(bounds.height() as u16)).flat_map(move |row| {
            let y = bounds.y0 + f64::from(row) + 0.5;
            let (left, right) = self.span_at(y);
            ((left - bounds.x0) as u16..(right - bounds.x0).ceil() as u16).filter_map(move |column| {
                let middle = Point::new(bounds.x0 + f64::from(column) + 0.5, y);
                let (alpha, [red, green, blue]) = (self.cover(middle), self.colour.0);
                let scaled = |channel: u8| (u16::from(channel) * alpha / 255) as u8;
                let colour = [scaled(red), scaled(green), scaled(blue), alpha as u8];
                let shows = alpha > 0 && !self.gaps.iter().any(|gap| gap.contains(middle));
                shows.then_some(Run { row, column, length: 1, colour })
            })
        })
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;
    use crate::paint::palette::INK;
    use crate::paint::sketch::Sketch;

    fn alphas(picture: &impl Stamp) -> HashMap<(i32, i32), u8> {
        let (left, top) = (picture.bounds().x0 as i32, picture.bounds().y0 as i32);
        let pixels = |Run { row, column, length, colour }| {
            (column..column + length).map(move |column| ((left + i32::from(column), top + i32::from(row)), colour[3]))
        };
        picture.runs().flat_map(pixels).collect()
    }

    #[test]
    fn it_covers_what_a_sketch_of_the_line_does() {
        for end in [(90.0, 20.3), (-40.5, 20.3), (10.0, -60.0), (70.2, 55.0), (-3.0, 80.0), (10.1, 20.3)] {
            let line = Line::new((10.0, 20.3), end);
            let mut sketch = Sketch::new(Rect::new(-100.0, -100.0, 100.0, 100.0));
            sketch.stroke(&line, INK, 9.0);
            let (ours, sketched) = (alphas(&Stroke::new(line, INK, 9.0)), alphas(&sketch));
            for pixel in ours.keys().chain(sketched.keys()) {
                let [one, other] = [&ours, &sketched].map(|all| all.get(pixel).copied().unwrap_or(0));
                assert!(one.abs_diff(other) < 80, "{one} against {other} at {pixel:?} on the way to {end:?}");
            }
        }
    }

    #[test]
    fn it_passes_under_what_must_stay_in_sight() {
        let stroke = Stroke::new(Line::new((0.0, 5.0), (100.0, 5.0)), INK, 4.0);
        let drawn = alphas(&stroke.under(&[Rect::new(40.0, 0.0, 60.0, 10.0)]));
        assert_eq!([39, 40, 59, 60].map(|x| drawn.contains_key(&(x, 5))), [true, false, false, true]);
    }
}
