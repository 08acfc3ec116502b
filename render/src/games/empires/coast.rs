//! The real coasts, under either chart.

use kurbo::{BezPath, PathEl, Point, Rect};
use privateer_rules::empires::LonLat;

use super::colours::{LAND, ROAD, SEA, SHOAL};
use crate::paint::canvas::Canvas;
use crate::paint::palette::{INK, PAPER};
use crate::paint::projection::Projection;
use crate::paint::sketch::{Sketch, svg};

const UNITS_A_DEGREE: f64 = 20.0;

pub fn draw(canvas: &mut Canvas, frame: Rect, projection: &Projection) {
    let land = project(include_str!("../../../coast/land.path"), projection);
    let lakes = project(include_str!("../../../coast/lakes.path"), projection);
    canvas.fill(frame, SEA);
    let mut sketch = Sketch::new(frame);
    sketch.stroke(&land, SHOAL, 18.0);
    sketch.rimmed(&land, LAND, ROAD, 1.6);
    sketch.rimmed(&lakes, SHOAL, ROAD, 1.6);
    canvas.stamp(&sketch, Point::ZERO);
}

/// The chequered border of an old chart, just outside `frame`.
pub fn draw_border(canvas: &mut Canvas, frame: Rect) {
    let sides = |inner: f64, outer: f64| {
        let (inner, outer) = (frame.inflate(inner, inner), frame.inflate(outer, outer));
        [
            Rect { y1: inner.y0, ..outer },
            Rect { y0: inner.y1, ..outer },
            Rect { x1: inner.x0, ..outer },
            Rect { x0: inner.x1, ..outer },
        ]
    };
    sides(0.0, 10.0).into_iter().for_each(|side| canvas.fill(side, INK));
    for side in sides(2.0, 8.0) {
        for start in (0..frame.width().max(frame.height()) as u16).step_by(120).map(f64::from) {
            let (x0, y0) = (side.x0 + start, side.y0 + start);
            let bar = match side.width() > side.height() {
                true => Rect { x0, x1: x0 + 60.0, ..side },
                false => Rect { y0, y1: y0 + 60.0, ..side },
            };
            canvas.fill(bar.intersect(side), PAPER);
        }
    }
}

pub fn degrees(place: LonLat) -> Point {
    Point::new(place.lon.into(), place.lat.into())
}

pub fn is_land(canvas: &Canvas, at: Point) -> bool {
    canvas.pixels.get(at.y as usize * canvas.width + at.x as usize) == Some(&canvas.palette.index(LAND))
}

fn project(outlines: &'static str, projection: &Projection) -> BezPath {
    let point = |at: Point| {
        projection.point(degrees(LonLat { lon: (at.x / UNITS_A_DEGREE) as f32, lat: (at.y / UNITS_A_DEGREE) as f32 }))
    };
    let element = |element| match element {
        PathEl::MoveTo(to) => PathEl::MoveTo(point(to)),
        PathEl::LineTo(to) => PathEl::LineTo(point(to)),
        other => other,
    };
    svg(outlines.trim_end()).into_iter().map(element).collect()
}
