//! The real coasts, under either chart.

use kurbo::{BezPath, PathEl, Point};
use privateer_rules::empires::LonLat;

use crate::games::empires::colours::{LAND, ROAD, SEA};
use crate::paint::canvas::Canvas;
use crate::paint::projection::Projection;
use crate::paint::sketch::{Sketch, svg};

const UNITS_A_DEGREE: f64 = 20.0;

pub fn draw(canvas: &mut Canvas, projection: &Projection) {
    let land = project(include_str!("../../../../coast/land.path"), projection);
    let lakes = project(include_str!("../../../../coast/lakes.path"), projection);
    let shore = ROAD.towards(SEA, 40);
    canvas.fill(canvas.bounds(), SEA);
    let mut sketch = Sketch::new(canvas.bounds());
    sketch.rimmed(&land, LAND, shore, 1.3);
    sketch.rimmed(&lakes, SEA, shore, 1.3);
    canvas.stamp(&sketch, Point::ZERO);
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
