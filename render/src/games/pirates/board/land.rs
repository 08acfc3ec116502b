//! Islands and rocks, each drawn around the origin to fill its hex.

use kurbo::{Affine, BezPath, Point, Vec2};
use privateer_rules::pirates::{Flag, Hex};

use crate::games::pirates::colours::{self, BEACH, BROWN, GREY, JUNGLE, PALM, ROCK, SHALLOWS};
use crate::games::pirates::layout::RADIUS;
use crate::paint::noise::jitter;
use crate::paint::palette::{INK, PAPER, WHITE};
use crate::paint::sketch::{Sketch, svg};

/// A wavering ring that reaches towards the hex's corners, and is different in every hex.
fn shore(hex: Hex, radius: f64) -> BezPath {
    const POINTS: u32 = 18;
    let point = |index: u32| {
        let index = index % POINTS;
        let reach = if index.is_multiple_of(3) { 1.06 } else { 0.93 };
        let waver = 0.11 * jitter(hex.column.into(), hex.row.into(), index).x;
        (Vec2::from_angle(std::f64::consts::TAU * f64::from(index) / f64::from(POINTS)) * radius * (reach + waver))
            .to_point()
    };
    let mut ring = BezPath::new();
    ring.move_to(point(0).midpoint(point(1)));
    (1..=POINTS).for_each(|index| ring.quad_to(point(index), point(index).midpoint(point(index + 1))));
    ring.close_path();
    ring
}

/// The upper part has its palms or fort, as the name goes across the middle and the gold below that.
pub fn paint_island(sketch: &mut Sketch, hex: Hex, owner: Option<Flag>) {
    let coast = shore(hex, RADIUS);
    sketch.stroke(&coast, WHITE, 12.0);
    sketch.rimmed(&coast, BEACH, INK, 2.2);
    sketch.fill(&shore(hex, RADIUS * 0.8), JUNGLE);
    sketch.transformed(Affine::translate((0.0, -17.0)) * Affine::scale(0.66), |sketch| match owner {
        Some(flag) => paint_fort(sketch, flag),
        None => {
            sketch.transformed(Affine::translate((20.0, -13.0)) * Affine::scale_non_uniform(-0.85, 0.85), paint_palm);
            sketch.transformed(Affine::translate((-12.0, -13.0)), paint_palm);
        }
    });
}

/// Rooted at the origin.
fn paint_palm(sketch: &mut Sketch) {
    sketch.stroke(&svg("M0 0Q1-13-5-23"), BROWN, 4.0);
    let crown = "M-5-23Q-16-31-24-18Q-15-23-5-23Q-13-38-22-32Q-12-31-5-23Q-3-39 8-35Q0-31-5-23\
                 Q8-32 14-19Q5-24-5-23Q-15-21-15-10Q-11-18-5-23Z";
    sketch.rimmed(&svg(crown), PALM, PALM, 1.2);
}

fn paint_fort(sketch: &mut Sketch, flag: Flag) {
    sketch.stroke(&svg("M-1-32V-56"), INK, 2.5);
    sketch.rimmed(&svg("M0-56Q7-59 12-56T23-56V-43Q17-40 12-43T0-43Z"), colours::of(flag), WHITE, 1.2);
    sketch.rimmed(&svg("M-21-12V-33H-14V-28H-9V-37H-3V-33H3V-37H9V-28H14V-33H21V-12Z"), PAPER, INK, 2.0);
    sketch.fill(&svg("M-4-12V-21A4 4 0 0 1 4-21V-12Z"), INK);
}

pub fn paint_rock(sketch: &mut Sketch, hex: Hex) {
    let ledge = shore(hex, RADIUS * 0.82);
    sketch.stroke(&ledge, SHALLOWS, 14.0);
    sketch.dashed(&(Affine::scale(1.12) * &ledge), WHITE, 3.0, &[9.0, 7.0]);
    sketch.rimmed(&ledge, GREY, INK, 1.8);
    let mirror = jitter(hex.column.into(), hex.row.into(), 0).y.signum();
    for (foot, size) in [(Point::new(-5.0, 7.0), 1.0), (Point::new(16.0, 17.0), 0.62), (Point::new(-12.0, 23.0), 0.5)] {
        let place = Affine::translate((foot.x * mirror, foot.y)) * Affine::scale(size);
        sketch.transformed(place, |sketch| {
            sketch.rimmed(&svg("M-22 0L-14-20L-8-18L0-38L9-24L14-22L22 0Z"), PAPER, INK, 1.8 / size);
            sketch.fill(&svg("M0-38L9-24L14-22L22 0H1L5-13L-1-21Z"), ROCK);
        });
    }
}
