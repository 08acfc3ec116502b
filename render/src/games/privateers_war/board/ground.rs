//! Land, water and beaches, and the hatching of the water that the battery covers.

use kurbo::{BezPath, Circle, Line, Point, Rect, Shape};
use privateer_rules::privateers_war::{AreaId, Board, Terrain};

use super::borders::Border;
use super::room::{Room, Space};
use crate::games::privateers_war::colours::{DANGER, SAND, SEA_INK, SHALLOWS, TIMBER, WAVE, ground, verge};
use crate::games::privateers_war::layout::FRAME;
use crate::paint::palette::INK;
use crate::paint::sketch::Sketch;

pub const HATCH_WIDTH: f64 = 3.5;

pub const BEACH_WIDTH: f64 = 19.0;

pub fn paint_ground(board: &Board, borders: &[Border], outlines: &[BezPath], weight: f64) -> Sketch {
    let lines = |wanted: &dyn Fn(AreaId, AreaId) -> bool| -> Vec<BezPath> {
        let chosen = borders.iter().filter(|border| border.areas().is_some_and(|(left, right)| wanted(left, right)));
        chosen.map(Border::line).collect()
    };
    let is_sea = |area: AreaId| board[area].is_sea();
    let coasts = lines(&|left, right| is_sea(left) != is_sea(right));
    let mut sketch = Sketch::new(FRAME);
    sketch.fill(&FRAME, ground(Terrain::Sea));

    // Each stroke of the coast covers all but the rim of the last, which leaves an engraver's water lines.
    let ripple = WAVE.towards(SHALLOWS, 45);
    for (colour, width) in
        [(verge(Terrain::Sea), 66.0), (ripple, 40.0), (SHALLOWS, 37.0), (WAVE, 19.0), (SHALLOWS, 16.0)]
    {
        coasts.iter().for_each(|coast| sketch.stroke(coast, colour, width * weight));
    }
    for line in lines(&|left, right| is_sea(left) && is_sea(right)) {
        sketch.dashed(&line, SEA_INK, 3.5 * weight, &[(13.0 * weight) as f32, (11.0 * weight) as f32]);
    }
    for beach in borders.iter().filter(|border| border.is_beach(board)) {
        paint_beach(&mut sketch, &beach.points, weight);
    }
    for ((id, area), outline) in board.areas().zip(outlines).filter(|((_, area), _)| !area.is_sea()) {
        sketch.fill(outline, ground(area.terrain));
        sketch.within(outline, |sketch| {
            for line in lines(&|left, right| left == id || right == id) {
                sketch.stroke(&line, verge(area.terrain), 22.0 * weight);
            }
        });
    }
    for line in lines(&|left, right| !is_sea(left) && !is_sea(right)) {
        sketch.stroke(&line, TIMBER, 4.0 * weight);
    }
    coasts.iter().for_each(|coast| sketch.stroke(coast, INK, 4.5 * weight));
    sketch
}

/// Stippled sand on both sides of a coast, of which the land later covers one. It tapers to end with its border.
pub fn paint_beach(sketch: &mut Sketch, coast: &[Point], weight: f64) {
    let last = coast.len() - 1;
    let reach = |index: usize| (4.0 + 5.0 * index.min(last - index) as f64).min(BEACH_WIDTH) * weight;
    for (colour, rim) in [(TIMBER, 2.0 * weight), (SAND, 0.0)] {
        for (index, pair) in coast.windows(2).enumerate() {
            sketch.stroke(&Line::new(pair[0], pair[1]), colour, 2.0 * (reach(index).min(reach(index + 1)) + rim));
        }
    }
    for (index, three) in (1..).zip(coast.windows(3)) {
        let across = (three[2] - three[0]).normalize().turn_90() * reach(index) * [0.36, 0.7][index % 2];
        for grain in [three[1] + across, three[1] - across].into_iter().filter(|grain| grain.is_finite()) {
            sketch.fill(&Circle::new(grain, 1.9 * weight), TIMBER);
        }
    }
}

pub fn hatch_reach(board: &Board, outlines: &[BezPath], room: &Room, spaces: &[Space]) -> Option<Sketch> {
    let covered = || board.areas().zip(outlines).filter(|((_, area), _)| area.under_battery);
    let bounds = covered().map(|(_, outline)| outline.bounding_box()).reduce(|all, one| all.union(one))?;
    let mut sketch = Sketch::new(bounds);
    // Short strokes that stop before the shore leave beaches and names clean.
    for space in spaces.iter().filter(|space| board[space.area].under_battery) {
        for &spot in &space.spots {
            let stroke = Rect::from_center_size(spot, (4.0, 4.0));
            let is_clear =
                room.holds(space.area, stroke.inflate(3.0, 3.0)) && !stroke.inflate(4.0, 0.0).overlaps(space.name);
            if ((spot.x + spot.y) as u32).is_multiple_of(24) && is_clear {
                sketch.stroke(&Line::new((stroke.x0, stroke.y1), (stroke.x1, stroke.y0)), DANGER, HATCH_WIDTH);
            }
        }
    }
    Some(sketch)
}
