//! The real coasts, under either chart.

use kurbo::{BezPath, PathEl, Point, Vec2};
use privateer_rules::empires::LonLat;

use crate::games::empires::colours::{LAND, ROAD, SEA};
use crate::paint::bitmap::Bitmap;
use crate::paint::projection::Projection;
use crate::paint::sketch::{Sketch, svg};

const UNITS_A_DEGREE: f64 = 20.0;
/// The distance in pixels over which one place's move blends into the next's. Less would crease the coast.
const SOFTNESS: f64 = 140.0;

/// A projection that is bent so that each of some places lies where its card was given room.
pub struct Bent {
    projection: Projection,
    /// Where each place would have been, and how far it moved.
    moves: Vec<(Point, Vec2)>,
}

impl Bent {
    pub fn new(projection: Projection, places: &[Point], anchors: &[Point]) -> Self {
        Self {
            projection,
            moves: places.iter().zip(anchors).map(|(&place, &anchor)| (place, anchor - place)).collect(),
        }
    }

    /// A point moves as the places do, the nearest counting most.
    pub fn point(&self, place: LonLat) -> Point {
        let point = self.projection.point(degrees(place));
        let (mut sum, mut weights) = (Vec2::ZERO, f64::MIN_POSITIVE);
        for &(other, moved) in &self.moves {
            let weight = (point.distance_squared(other) + SOFTNESS * SOFTNESS).powi(-2);
            (sum, weights) = (sum + moved * weight, weights + weight);
        }
        point + sum / weights
    }
}

pub fn draw(bitmap: &mut Bitmap, projection: &Bent) {
    let land = project(include_str!("../../../../coast/land.path"), projection);
    let lakes = project(include_str!("../../../../coast/lakes.path"), projection);
    let shore = ROAD.towards(SEA, 40);
    let (mut sketch, mut window) = (Sketch::new(bitmap.bounds()), bitmap.window());
    window.fill(window.bounds(), SEA);
    sketch.rimmed(&land, LAND, shore, 1.3);
    sketch.rimmed(&lakes, SEA, shore, 1.3);
    window.stamp(&sketch, Point::ZERO);
}

pub fn degrees(place: LonLat) -> Point {
    Point::new(place.lon.into(), place.lat.into())
}

pub fn is_land(bitmap: &Bitmap, at: Point) -> bool {
    bitmap.pixels.get(at.y as usize * bitmap.width + at.x as usize) == Some(&bitmap.palette.index(LAND))
}

fn project(outlines: &'static str, projection: &Bent) -> BezPath {
    let point = |at: Point| {
        projection.point(LonLat { lon: (at.x / UNITS_A_DEGREE) as f32, lat: (at.y / UNITS_A_DEGREE) as f32 })
    };
    let element = |element| match element {
        PathEl::MoveTo(to) => PathEl::MoveTo(point(to)),
        PathEl::LineTo(to) => PathEl::LineTo(point(to)),
        other => other,
    };
    svg(outlines.trim_end()).into_iter().map(element).collect()
}
