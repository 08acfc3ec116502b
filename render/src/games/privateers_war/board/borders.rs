//! From a board's painted cells to winding borders.
//!
//! Neighbours share one line, and no point of it strays half a cell from where it was painted, so areas touch on the
//! map just where they touch in the rules.

use std::collections::BTreeMap;

use kurbo::{BezPath, Point, Rect, Vec2};
use privateer_rules::privateers_war::{AreaId, Board, Edge};

use crate::games::privateers_war::layout::FRAME;
use crate::paint::noise::drift;
use crate::paint::sketch::polyline;

/// About how many pixels apart a border's points are.
const STEP: f64 = 6.0;

/// A stretch of border from one junction to the next, or right round an island.
pub struct Border {
    /// What lies to the left and to the right, going along it. `None` is off the board.
    pub sides: [Option<AreaId>; 2],
    pub points: Vec<Point>,
}

impl Border {
    pub fn line(&self) -> BezPath {
        polyline(self.points.iter().copied())
    }

    /// Its two areas, unless it is an edge of the board.
    pub fn areas(&self) -> Option<(AreaId, AreaId)> {
        self.sides[0].zip(self.sides[1])
    }

    pub fn is_beach(&self, board: &Board) -> bool {
        self.areas().is_some_and(|(left, right)| board[left].beaches.contains(&right))
    }

    /// The edge that it lies on, given that it lies on one.
    pub fn edge(&self) -> Edge {
        let Point { x, y } = self.points[0].midpoint(self.points[self.points.len() - 1]);
        let gaps = [
            (y - FRAME.y0, Edge::North),
            (FRAME.x1 - x, Edge::East),
            (FRAME.y1 - y, Edge::South),
            (x - FRAME.x0, Edge::West),
        ];
        gaps.into_iter().min_by(|one, other| one.0.total_cmp(&other.0)).map_or(Edge::West, |(_, edge)| edge)
    }

    fn is_coast(&self, board: &Board) -> bool {
        self.areas().is_some_and(|(left, right)| board[left].is_sea() != board[right].is_sea())
    }
}

/// A corner of a cell, as column and row.
type Corner = (i32, i32);

/// The borders of a board that is stretched to fill `frame`.
pub fn trace(board: &Board, frame: Rect) -> Vec<Border> {
    let cell = Vec2::new(frame.width() / board.columns() as f64, frame.height() / board.rows() as f64);
    let place = |(column, row): Corner| frame.origin() + (f64::from(column) * cell.x, f64::from(row) * cell.y);
    let mut borders = Vec::new();
    let mut ends: BTreeMap<Corner, Vec<End>> = BTreeMap::new();
    for (border, (sides, corners)) in walk(board).into_iter().enumerate() {
        let mut points = vec![place(corners[0])];
        for pair in corners.windows(2) {
            let (from, to) = (place(pair[0]), place(pair[1]));
            let steps = (from.distance(to) / STEP).round().max(2.0);
            points.extend((1..=steps as u32).map(|step| from.lerp(to, f64::from(step) / steps)));
        }
        let last = points.len() - 1;
        ends.entry(corners[0]).or_default().push(End { border, point: 0, next: 1 });
        ends.entry(corners[corners.len() - 1]).or_default().push(End { border, point: last, next: last - 1 });
        borders.push(Border { sides, points });
    }
    let junctions: Vec<_> = ends.into_values().collect();
    relax(&mut borders, &junctions, cell);
    for border in &mut borders {
        roughen(border, board, frame, cell.x.min(cell.y));
    }
    borders
}

/// The closed shape of an area, with holes for any that it surrounds.
pub fn outline(borders: &[Border], area: AreaId) -> BezPath {
    let with_area_on_left = |border: &Border| match border.sides.map(|side| side == Some(area)) {
        [true, _] => Some(border.points.clone()),
        [_, true] => Some(border.points.iter().rev().copied().collect()),
        _ => None,
    };
    let mut stretches: Vec<Vec<Point>> = borders.iter().filter_map(with_area_on_left).collect();
    let mut outline = BezPath::new();
    while let Some(mut ring) = stretches.pop() {
        while let Some(next) = stretches.iter().position(|stretch| stretch.first() == ring.last()) {
            ring.extend(&stretches.swap_remove(next)[1..]);
        }
        outline.extend(polyline(ring));
        outline.close_path();
    }
    outline
}

/// Follows the sides of cells that part two areas, and gives each stretch's areas and corners.
fn walk(board: &Board) -> Vec<([Option<AreaId>; 2], Vec<Corner>)> {
    let (columns, rows) = (board.columns() as i32, board.rows() as i32);
    let cell = |column: i32, row: i32| {
        ((0..columns).contains(&column) && (0..rows).contains(&row)).then(|| board.cell(column as usize, row as usize))
    };
    let ways_from = |(x, y): Corner| {
        let [north_west, north_east, south_west, south_east] =
            [cell(x - 1, y - 1), cell(x, y - 1), cell(x - 1, y), cell(x, y)];
        let ways = [
            ((x + 1, y), [north_east, south_east]),
            ((x, y + 1), [south_east, south_west]),
            ((x - 1, y), [south_west, north_west]),
            ((x, y - 1), [north_west, north_east]),
        ];
        ways.into_iter().filter(|(_, [left, right])| left != right)
    };
    let is_junction = |(x, y): Corner| ways_from((x, y)).count() > 2 || (x % columns == 0 && y % rows == 0);
    let corners = (0..=rows).flat_map(|y| (0..=columns).map(move |x| (x, y)));
    let mut walked = std::collections::HashSet::new();
    let mut is_new = |from: Corner, to: Corner| walked.insert((from.min(to), from.max(to)));
    let mut stretches = Vec::new();
    // What is left once the junctions are done can only be islands, which may start anywhere.
    for start in corners.clone().filter(|&corner| is_junction(corner)).chain(corners) {
        for (mut here, sides) in ways_from(start) {
            if !is_new(start, here) {
                continue;
            }
            let mut stretch = vec![start, here];
            while !is_junction(here)
                && let Some((next, _)) = ways_from(here).find(|&(next, _)| is_new(here, next))
            {
                stretch.push(next);
                here = next;
            }
            stretches.push((sides, stretch));
        }
    }
    stretches
}

/// Where a border meets a junction: indices of the border, of its end point and of the point beside that.
struct End {
    border: usize,
    point: usize,
    next: usize,
}

/// Rounds off the cells' steps by drawing each point towards its neighbours, on a tether.
fn relax(borders: &mut [Border], junctions: &[Vec<End>], cell: Vec2) {
    let painted: Vec<_> = borders.iter().map(|border| border.points.clone()).collect();
    let tethered = |to: Point, home: Point, cells: f64| {
        let (pull, slack) = (to - home, cell * cells);
        home + pull / (pull.x / slack.x).hypot(pull.y / slack.y).max(1.0)
    };
    let radius = (cell.x.max(cell.y) * 0.7).min(60.0);
    for _ in 0..(2.0 * (radius / STEP).powi(2)) as usize + 2 {
        for (border, painted) in borders.iter_mut().zip(&painted).filter(|(border, _)| border.areas().is_some()) {
            let before = border.points.clone();
            for (index, three) in (1..).zip(before.windows(3)) {
                border.points[index] = tethered(three[1].midpoint(three[0].midpoint(three[2])), painted[index], 0.42);
            }
        }
        for ends in junctions {
            if ends.iter().any(|end| borders[end.border].areas().is_none()) {
                continue;
            }
            let sum: Vec2 = ends.iter().map(|end| borders[end.border].points[end.next].to_vec2()).sum();
            // The tether is shorter here, so that a border one cell long stays plain to see.
            let moved = tethered((sum / ends.len() as f64).to_point(), painted[ends[0].border][ends[0].point], 0.25);
            ends.iter().for_each(|end| borders[end.border].points[end.point] = moved);
        }
    }
}

/// Bends the whole sheet a little, which cannot make lines cross, and frets the coast.
fn roughen(border: &mut Border, board: &Board, frame: Rect, cell: f64) {
    let (is_coast, last) = (border.is_coast(board), border.points.len() - 1);
    let cell = cell.min(70.0);
    for (index, point) in border.points.iter_mut().enumerate() {
        let mut shift = drift(*point, 120.0, 0) * cell * 0.15 + drift(*point, 41.0, 1) * cell * 0.05;
        if is_coast {
            let from_end = (index.min(last - index) as f64 / 3.0).min(1.0);
            shift += (drift(*point, 27.0, 2) * 0.12 + drift(*point, 11.0, 3) * 0.05) * cell * from_end;
        }
        // Points on the frame may only slide along it.
        let freedom = |at: f64, low: f64, high: f64| ((at - low).min(high - at) / 40.0).clamp(0.0, 1.0);
        *point += (shift.x * freedom(point.x, frame.x0, frame.x1), shift.y * freedom(point.y, frame.y0, frame.y1));
    }
}
