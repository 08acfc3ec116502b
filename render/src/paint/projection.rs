//! From the globe to the page. A place is a point whose `x` is degrees east and whose `y` is degrees north.

use kurbo::{Point, Rect, Size};

use super::shapes::bounds_of;

const STEPS: usize = 64;
/// The fewest degrees that an elastic axis spans, so that places in a heap still have a country around them.
const LEAST_SPAN: f64 = 16.0;

pub struct Projection {
    across: Axis,
    down: Axis,
}

impl Projection {
    /// The largest that fits `places` into `room` around `centre`, true to scale at their middle latitude.
    pub fn true_to_scale(places: impl IntoIterator<Item = Point>, centre: Point, room: Size) -> Self {
        let bounds = bounds_of(places).unwrap_or_default();
        let (middle, narrowing) = (bounds.center(), bounds.center().y.to_radians().cos());
        let scale = (room.width / (bounds.width() * narrowing)).min(room.height / bounds.height()).min(1e9);
        Self { across: Axis::even(middle.x, centre.x, scale * narrowing), down: Axis::even(middle.y, centre.y, -scale) }
    }

    /// Stretches `places` over `bounds`, giving the most paper to the longitudes and latitudes where most of them lie.
    pub fn elastic(places: &[Point], bounds: Rect) -> Self {
        Self {
            across: Axis::elastic(places.iter().map(|place| place.x).collect(), bounds.x0, bounds.x1, 0.18),
            down: Axis::elastic(places.iter().map(|place| place.y).collect(), bounds.y1, bounds.y0, 0.07),
        }
    }

    pub fn point(&self, place: Point) -> Point {
        Point::new(self.across.pixel(place.x), self.down.pixel(place.y))
    }
}

/// Equal steps of degrees, each with a scale of its own.
struct Axis {
    /// The degree at which the first step begins.
    first: f64,
    degrees_a_step: f64,
    /// The pixel at which each step begins, and its length in pixels.
    steps: Vec<(f64, f64)>,
}

impl Axis {
    fn even(degree: f64, pixel: f64, pixels_a_degree: f64) -> Self {
        Self { first: degree, degrees_a_step: 1.0, steps: vec![(pixel, pixels_a_degree)] }
    }

    /// The greater the `stiffness`, the nearer the scale is to even.
    fn elastic(degrees: Vec<f64>, from: f64, to: f64, stiffness: f64) -> Self {
        let (low, high) = degrees.iter().fold((180.0_f64, -180.0_f64), |(low, high), &it| (low.min(it), high.max(it)));
        let span = (high - low).max(LEAST_SPAN);
        let (first, degrees_a_step) = ((low + high - span) / 2.0, span / STEPS as f64);
        let crowding = |index: usize| {
            let here = first + degrees_a_step * index as f64;
            let nearness = |degree: &f64| (-((here - degree) / span * 6.0).powi(2)).exp();
            stiffness + degrees.iter().map(nearness).sum::<f64>() / degrees.len().max(1) as f64
        };
        let mut sums = vec![0.0];
        (0..STEPS).for_each(|index| sums.push(sums[index] + crowding(index)));
        let pixels: Vec<_> = sums.iter().map(|sum| from + (to - from) * sum / sums[STEPS]).collect();
        Self { first, degrees_a_step, steps: pixels.windows(2).map(|ends| (ends[0], ends[1] - ends[0])).collect() }
    }

    /// Beyond either end the scale stays as it is there.
    fn pixel(&self, degree: f64) -> f64 {
        let steps = (degree - self.first) / self.degrees_a_step;
        let index = (steps as usize).min(self.steps.len() - 1);
        let (start, length) = self.steps[index];
        start + length * (steps - index as f64)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn at_sixty_north_a_true_degree_east_is_half_a_degree_north() {
        let places = [Point::new(0.0, 59.0), Point::new(2.0, 61.0)];
        let projection = Projection::true_to_scale(places, Point::new(500.0, 500.0), Size::new(800.0, 400.0));
        assert_eq!(
            places.map(|place| projection.point(place).round()),
            [(400.0, 700.0), (600.0, 300.0)].map(Point::from)
        );
    }

    #[test]
    fn an_elastic_projection_fills_its_bounds_and_favours_the_crowd() {
        let places = [(0.0, 0.0), (5.0, 10.0), (10.0, 20.0), (100.0, 50.0)].map(Point::from);
        let projection = Projection::elastic(&places, Rect::new(0.0, 0.0, 1000.0, 500.0));
        let [first, _, third, last] = places.map(|place| projection.point(place).round());
        assert_eq!((first, last), (Point::new(0.0, 500.0), Point::new(1000.0, 0.0)));
        assert!(third.x > 180.0, "{third}");
    }
}
