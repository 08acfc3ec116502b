//! Moving places apart until each has room, and finding a way between two of them.

use kurbo::{ParamCurve, Point, QuadBez, Rect, Size};

use crate::paint::noise::jitter;

/// About what a place's card covers.
const FOOTPRINT: Size = Size::new(230.0, 130.0);

/// Nudges places apart until each has about the room that it asks for. More than 16 make do with less.
pub fn spread(places: &[(Point, Size)], frame: Rect) -> Vec<Point> {
    let share = (16.0 / places.len().max(16) as f64).sqrt();
    let mut points: Vec<_> = places.iter().map(|&(point, _)| point).collect();
    for round in 0..400 {
        for one in 0..points.len() {
            for other in 0..one {
                let room = (places[one].1 + places[other].1) * share / 2.0;
                // The jitter parts points that coincide.
                let apart = points[one] - points[other] + jitter(one as i32, other as i32, round);
                let (across, down) = (apart.x / room.width, apart.y / room.height);
                let nearness = (across.powi(4) + down.powi(4)).sqrt().sqrt().max(1e-6);
                let push = apart / nearness * (1.0 - nearness).max(0.0) * 0.2;
                points[one] += push;
                points[other] -= push;
            }
        }
        for (point, (_, room)) in points.iter_mut().zip(places) {
            let inside = frame.inflate(-room.width * share * 0.36, -room.height * share * 0.36);
            *point = Point::new(point.x.clamp(inside.x0, inside.x1), point.y.clamp(inside.y0, inside.y1));
        }
    }
    points.into_iter().map(Point::round).collect()
}

/// The bow between two of `places` that best keeps away from the rest, and off ground that `is_bad`.
pub fn way(start: Point, end: Point, places: &[Point], is_bad: impl Fn(Point) -> bool) -> QuadBez {
    let hazard = |at: Point| {
        let others = places.iter().filter(|&&other| other != start && other != end);
        4 * others.filter(|&&other| Rect::from_center_size(other, FOOTPRINT).contains(at)).count()
            + usize::from(is_bad(at))
    };
    let bowed = |bow: i8| {
        let way = QuadBez::new(start, start.midpoint(end) + (end - start).turn_90() * f64::from(bow) / 12.0, end);
        let hazards: usize = (3..18).map(|step| hazard(way.eval(f64::from(step) / 20.0))).sum();
        (hazards + usize::from(bow.unsigned_abs()), way)
    };
    (-6..=6).map(bowed).min_by_key(|&(cost, _)| cost).expect("there are bows").1
}

pub fn reversed(way: QuadBez) -> QuadBez {
    QuadBez::new(way.p2, way.p1, way.p0)
}
