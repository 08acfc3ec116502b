//! The outline of the land: the scenario's coast, or one invented to fit its towns.

use std::f64::consts::TAU;

use kurbo::{BezPath, Circle, Line, Point, Rect, Shape, Vec2};
use privateer_rules::land_on_fire::{Map, Shore};

use crate::games::land_on_fire::layout::page::FRAME;
use crate::games::land_on_fire::layout::towns::{Layout, degrees};
use crate::paint::noise::drift;
use crate::paint::palette::Colour;
use crate::paint::projection::Projection;
use crate::paint::sketch::{Sketch, polygon, polyline};

const BEARINGS: usize = 360;
/// The side of a square in the survey of what is land.
const CELL: f64 = 12.0;
/// A coast that is longer than this on the page is a tangle, and a shore is invented instead.
const LONGEST_COAST: f64 = 40_000.0;
/// Points of a coast that are nearer than this to the one before are left out.
const FINEST_DETAIL: f64 = 4.0;
/// The shore is stroked so many corners at a time, as the cost of one stroke grows with the square of its crossings.
const STRETCH: usize = 24;

pub struct Land {
    outline: BezPath,
    /// The outline in short pieces, each with its bounds.
    stretches: Vec<(BezPath, Rect)>,
    /// Whether each cell of the frame is land, row by row.
    cells: Vec<Vec<bool>>,
}

impl Land {
    pub fn of(map: &Map, projection: &Projection, layout: &Layout) -> Self {
        let islands = given_coast(map, projection).unwrap_or_else(|| vec![invent(map, layout)]);
        let shores: Vec<_> = islands.iter().map(|island| rounded(island)).collect();
        let row = |row: u16| survey_row(&islands, FRAME.y0 + (f64::from(row) + 0.5) * CELL);
        Self {
            outline: shores.iter().flat_map(|shore| as_hole(shore)).collect(),
            stretches: shores.iter().flat_map(|shore| stretches(shore)).collect(),
            cells: (0..(FRAME.height() / CELL).ceil() as u16).map(row).collect(),
        }
    }

    /// Draws a line along all of the shore that would show within `bounds`.
    pub fn stroke_shore(&self, sketch: &mut Sketch, colour: Colour, width: f64, bounds: Rect) {
        let showing = self.stretches.iter().filter(|(_, own)| own.inflate(width, width).overlaps(bounds));
        showing.for_each(|(stretch, _)| sketch.stroke(stretch, colour, width));
    }

    /// The frame with a hole for each island.
    pub fn surroundings(&self) -> BezPath {
        let mut sea = FRAME.to_path(0.1);
        sea.extend(self.outline.iter());
        sea
    }

    /// The share of a rectangle that is land.
    pub fn share_of(&self, rect: Rect) -> f64 {
        let cells = ((rect - FRAME.origin().to_vec2()).scale_from_origin(1.0 / CELL)).expand();
        let rows = self.cells.iter().take(cells.y1 as usize).skip(cells.y0 as usize);
        let land =
            rows.flat_map(|row| row.iter().take(cells.x1 as usize).skip(cells.x0 as usize)).filter(|&&land| land);
        land.count() as f64 / cells.area()
    }

    /// The direction in which a port has most open water.
    pub fn seaward(&self, port: Point) -> Vec2 {
        let land_along = |bearing: Vec2| -> f64 {
            let sample = |step| Rect::from_center_size(port + bearing * 45.0 * f64::from(step), (70.0, 70.0));
            (1..=5).map(|step| self.share_of(sample(step)) / f64::from(step)).sum()
        };
        let bearings = (0..16).map(|point| Vec2::from_angle(f64::from(point) * TAU / 16.0));
        bearings.min_by(|&one, &other| land_along(one).total_cmp(&land_along(other))).expect("there are bearings")
    }
}

/// A cell is land if an odd number of shores lie to its west.
fn survey_row(islands: &[Vec<Point>], y: f64) -> Vec<bool> {
    let crossed = islands.iter().flat_map(|island| edges(island)).filter(|(from, to)| (from.y < y) != (to.y < y));
    let shores: Vec<_> = crossed.map(|(from, to)| from.lerp(to, (y - from.y) / (to.y - from.y)).x).collect();
    let middles = (0..(FRAME.width() / CELL).ceil() as u16).map(|column| FRAME.x0 + (f64::from(column) + 0.5) * CELL);
    middles.map(|x| shores.iter().filter(|&&shore| shore < x).count() % 2 == 1).collect()
}

/// The scenario's islands on the page, unless it has none or they are a tangle.
pub fn given_coast(map: &Map, projection: &Projection) -> Option<Vec<Vec<Point>>> {
    let project = |island: &Vec<_>| {
        let mut corners: Vec<_> = island.iter().map(|&place| projection.point(degrees(place))).collect();
        corners.dedup_by(|next, kept| next.distance(*kept) < FINEST_DETAIL);
        corners
    };
    let islands: Vec<_> = map.coast().iter().map(project).collect();
    let length: f64 = islands.iter().flat_map(|island| edges(island)).map(|(from, to)| from.distance(to)).sum();
    (!islands.is_empty() && length <= LONGEST_COAST).then_some(islands)
}

fn edges(corners: &[Point]) -> impl Iterator<Item = (Point, Point)> {
    corners.iter().copied().zip(corners.iter().copied().cycle().skip(1))
}

/// An outline with its corners cut off.
fn rounded(corners: &[Point]) -> Vec<Point> {
    edges(corners).flat_map(|(from, to)| [from.lerp(to, 0.25), from.lerp(to, 0.75)]).collect()
}

/// A closed outline that runs against the frame's own, so that it can be a hole in that.
fn as_hole(corners: &[Point]) -> BezPath {
    let outline = polygon(corners.iter().copied());
    if outline.area() > 0.0 { outline.reverse_subpaths() } else { outline }
}

fn stretches(corners: &[Point]) -> impl Iterator<Item = (BezPath, Rect)> {
    (0..corners.len()).step_by(STRETCH).map(|start| {
        let ends = (start..=corners.len().min(start + STRETCH)).map(|index| corners[index % corners.len()]);
        let stretch = polyline(ends);
        let bounds = stretch.bounding_box();
        (stretch, bounds)
    })
}

/// An island that holds every town and road, and comes close to the towns that are on the coast.
fn invent(map: &Map, layout: &Layout) -> Vec<Point> {
    let towns = map
        .towns()
        .iter()
        .map(|(id, town)| Circle::new(layout.middle(id), if town.shore == Shore::Inland { 175.0 } else { 55.0 }));
    let verges = layout.main_roads().iter().flat_map(|&Line { p0, p1 }| {
        let shares = (1..12).map(|step| f64::from(step) / 12.0);
        shares.map(move |share| Circle::new(p0.lerp(p1, share), 50.0 + 300.0 * share * (1.0 - share)))
    });
    let discs: Vec<_> = towns.chain(verges).collect();
    let heart = (discs.iter().map(|disc| disc.center.to_vec2()).sum::<Vec2>() / discs.len() as f64).to_point();

    let bearing = |index: usize| Vec2::from_angle(index as f64 * TAU / BEARINGS as f64);
    let far_side = |bearing: Vec2, disc: &Circle| {
        let offset = disc.center - heart;
        bearing.dot(offset) + (disc.radius.powi(2) - bearing.cross(offset).powi(2)).sqrt()
    };
    // A ray that misses a disc gives NaN, which `max` passes over.
    let reach = |index| discs.iter().map(|disc| far_side(bearing(index), disc)).fold(120.0, f64::max);
    let reaches: Vec<_> = (0..BEARINGS).map(reach).collect();
    let shore = |index: usize| {
        let smoothed = (0..7).map(|near| reaches[(index + BEARINGS + near - 3) % BEARINGS]).sum::<f64>() / 7.0;
        let point = heart + bearing(index) * smoothed;
        point + drift(point, 110.0, 1) * 30.0 + drift(point, 38.0, 2) * 14.0 + drift(point, 15.0, 3) * 5.0
    };
    (0..BEARINGS).map(shore).collect()
}
