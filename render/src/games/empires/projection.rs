//! An elastic projection, which gives the most paper to the longitudes and latitudes where most happens.

use kurbo::{Point, Rect};
use privateer_rules::empires::LonLat;

const STEPS: usize = 64;
/// The fewest degrees that an axis spans, so that places in a heap still have a country around them.
const LEAST_SPAN: f64 = 16.0;

pub struct Projection {
    across: Axis,
    down: Axis,
}

impl Projection {
    /// Puts all of `places` inside `bounds`.
    pub fn fitting(places: &[LonLat], bounds: Rect) -> Self {
        Self {
            across: Axis::new(places.iter().map(|place| place.lon.into()).collect(), bounds.x0, bounds.x1, 0.18),
            down: Axis::new(places.iter().map(|place| place.lat.into()).collect(), bounds.y1, bounds.y0, 0.07),
        }
    }

    pub fn point(&self, place: LonLat) -> Point {
        Point::new(self.across.pixel(place.lon.into()), self.down.pixel(place.lat.into()))
    }
}

struct Axis {
    least: f64,
    step: f64,
    /// Where each step begins, and the last ends.
    pixels: Vec<f64>,
}

impl Axis {
    /// The greater the `stiffness`, the nearer the scale is to even.
    fn new(degrees: Vec<f64>, from: f64, to: f64, stiffness: f64) -> Self {
        let (low, high) = degrees.iter().fold((180.0_f64, -180.0_f64), |(low, high), &it| (low.min(it), high.max(it)));
        let span = (high - low).max(LEAST_SPAN);
        let (least, step) = ((low + high - span) / 2.0, span / STEPS as f64);
        let crowding = |index: usize| {
            let nearness = |degree: &f64| (-((least + step * index as f64 - degree) / span * 6.0).powi(2)).exp();
            stiffness + degrees.iter().map(nearness).sum::<f64>() / degrees.len().max(1) as f64
        };
        let mut sums = vec![0.0];
        (0..STEPS).for_each(|index| sums.push(sums[index] + crowding(index)));
        Self { least, step, pixels: sums.iter().map(|sum| from + (to - from) * sum / sums[STEPS]).collect() }
    }

    /// Beyond either end the scale stays as it is there.
    fn pixel(&self, degree: f64) -> f64 {
        let steps = (degree - self.least) / self.step;
        let index = (steps as usize).min(STEPS - 1);
        self.pixels[index] + (self.pixels[index + 1] - self.pixels[index]) * (steps - index as f64)
    }
}
