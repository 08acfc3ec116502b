//! All of a scenario's map that never changes.

use kurbo::{BezPath, Circle, Line, Point, Rect, Shape};
use privateer_rules::privateers_war::{AreaId, Board, Terrain};

use super::borders::{self, Border};
use super::colours::{DANGER, PALETTE, SAND, SEA_INK, SHALLOWS, TIMBER, WAVE, ground, verge};
use super::room::{Room, Yard};
use super::scenery::{self, Scenery};
use super::{FRAME, PAGE, margins, names};
use crate::paint::canvas::Canvas;
use crate::paint::palette::INK;
use crate::paint::sketch::Sketch;
use crate::paint::weigh::Weigh;

pub const HATCH_WIDTH: f64 = 3.5;
const BEACH_WIDTH: f64 = 19.0;

/// Sketches here are in the page's coordinates.
pub struct Chart {
    pub canvas: Canvas,
    pub borders: Vec<Border>,
    pub room: Room,
    /// One for each area.
    pub yards: Vec<Yard>,
    pub names: Vec<Sketch>,
    pub scenery: Vec<(Scenery, Rect)>,
    /// Hatching over the water that the battery covers.
    pub reach: Option<Sketch>,
}

impl Chart {
    pub fn draw(board: &Board) -> Self {
        let borders = borders::trace(board, FRAME);
        let outlines: Vec<_> = board.areas().map(|(area, _)| borders::outline(&borders, area)).collect();
        // Lines are finer where areas are many and small.
        let weight = (40.0 / outlines.len() as f64).sqrt().min(1.0);
        let room = Room::survey(PAGE, &outlines, 4.0 * weight, |area, sketch| {
            let shores = borders.iter().filter(|border| board[area].is_sea() && border.sides.contains(&Some(area)));
            for beach in shores.filter(|border| border.is_beach(board)) {
                sketch.stroke(&beach.line(), SAND, 2.0 * BEACH_WIDTH * weight);
            }
        });
        let lettered = board
            .areas()
            .zip(room.spots(outlines.len()))
            .map(|((id, area), spots)| names::letter(id, area, &room, spots, first_cell(board, id)));
        let (names, yards): (Vec<_>, Vec<_>) = lettered.unzip();

        let mut canvas = Canvas::blank(PAGE, &PALETTE);
        canvas.stamp(&paint_ground(board, &borders, &outlines, weight), Point::ZERO);
        margins::draw_fixed(&mut canvas);
        let scenery = scenery::scatter(board, &room, &yards);
        let reach = hatch_reach(board, &outlines, &room, &yards);
        Self { canvas, borders, room, yards, names: names.into_iter().flatten().collect(), scenery, reach }
    }

    pub fn yard(&self, area: AreaId) -> &Yard {
        &self.yards[usize::from(area.0)]
    }
}

impl Weigh for Chart {
    fn bytes(&self) -> usize {
        let lists = self.borders.iter().map(|border| &border.points).chain(self.yards.iter().map(|yard| &yard.spots));
        let points: usize = lists.map(|list| size_of::<Yard>() + list.capacity() * size_of::<Point>()).sum();
        let sketches: usize = self.names.iter().chain(&self.reach).map(Sketch::bytes).sum();
        self.canvas.bytes() + self.room.bytes() + points + sketches + size_of_val(&self.scenery[..])
    }
}

fn first_cell(board: &Board, area: AreaId) -> Point {
    let mut cells = (0..board.rows()).flat_map(|row| (0..board.columns()).map(move |column| (column, row)));
    let (column, row) = cells.find(|&(column, row)| board.cell(column, row) == area).unwrap_or_default();
    let middle = |index: usize, count: usize| (index as f64 + 0.5) / count as f64;
    FRAME.origin() + (FRAME.width() * middle(column, board.columns()), FRAME.height() * middle(row, board.rows()))
}

fn paint_ground(board: &Board, borders: &[Border], outlines: &[BezPath], weight: f64) -> Sketch {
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

fn hatch_reach(board: &Board, outlines: &[BezPath], room: &Room, yards: &[Yard]) -> Option<Sketch> {
    let covered = || board.areas().zip(outlines).filter(|((_, area), _)| area.under_battery);
    let bounds = covered().map(|(_, outline)| outline.bounding_box()).reduce(|all, one| all.union(one))?;
    let mut sketch = Sketch::new(bounds);
    // Short strokes that stop before the shore leave beaches and names clean.
    for yard in yards.iter().filter(|yard| board[yard.area].under_battery) {
        for &spot in &yard.spots {
            let stroke = Rect::from_center_size(spot, (4.0, 4.0));
            let is_clear =
                room.holds(yard.area, stroke.inflate(3.0, 3.0)) && !stroke.inflate(4.0, 0.0).overlaps(yard.name);
            if ((spot.x + spot.y) as u32).is_multiple_of(24) && is_clear {
                sketch.stroke(&Line::new((stroke.x0, stroke.y1), (stroke.x1, stroke.y0)), DANGER, HATCH_WIDTH);
            }
        }
    }
    Some(sketch)
}
