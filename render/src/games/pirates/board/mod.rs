//! All of a scenario's map that never changes.

mod land;

use kurbo::{BezPath, Point, Rect, Shape};
use privateer_rules::pirates::{Chart, Hex, Terrain};

use super::colours::{BEACH, MARGIN_SEA, PALETTE, SEA, SHALLOWS, SLATE};
use super::layout::{FRAME, PAGE};
use super::layout::{Grid, RADIUS, hexagon};
use crate::paint::canvas::Canvas;
use crate::paint::palette::{BRASS, INK};
use crate::paint::patch::Patch;
use crate::paint::sketch::Sketch;
use crate::paint::stencil::Stencil;
use crate::paint::text::Font;
use crate::paint::weigh::Weigh;

const HEX_NAME_SIZE: f64 = 34.0;
const ISLAND_NAME_SIZE: f64 = 32.0;
/// An island's name keeps to its own hex, since ships dock in all those around it.
const ISLAND_NAME_WIDTH: f64 = 1.9 * RADIUS;

/// Islands and hex names are kept apart from the canvas, in the page's coordinates, to go over wakes and tinted hexes.
pub struct Base {
    pub canvas: Canvas,
    pub grid: Grid,
    pub hex_names: Vec<(Hex, Patch)>,
    pub islands: Vec<Patch>,
    /// They go over everything else.
    pub island_names: Vec<Stencil>,
}

impl Base {
    pub fn draw(chart: &Chart) -> Self {
        let grid = Grid::fitting(chart);
        let mut sketch = Sketch::new(PAGE);
        sketch.fill(&FRAME.inflate(8.0, 8.0), INK);
        sketch.fill(&FRAME.inflate(5.0, 5.0), BRASS);
        sketch.fill(&FRAME.inflate(2.0, 2.0), INK);
        sketch.fill(&FRAME, MARGIN_SEA);
        paint_sea(&mut sketch, chart, grid);
        for hex in chart.hexes().filter(|&hex| chart.terrain(hex) == Some(Terrain::Rock)) {
            sketch.transformed(grid.place(hex), |sketch| land::paint_rock(sketch, hex));
        }
        let mut canvas = Canvas::blank(PAGE, &PALETTE);
        canvas.stamp(&sketch, Point::ZERO);

        let mut named = canvas.clone();
        let hex_name = |hex: Hex| {
            let name = Font::Upright.set(&hex.to_string(), HEX_NAME_SIZE).fitted(1.45 * RADIUS).at(Point::ZERO);
            let name = Sketch::of(name.bounding_box(), grid.place(hex), |sketch| sketch.fill(&name, SLATE));
            (hex, Patch::record(Stencil::of(&name), &mut named))
        };
        let hex_names = chart.hexes().filter(|&hex| chart.is_sea(hex)).map(hex_name).collect();
        let around = Rect::ZERO.inflate(1.4 * RADIUS, 1.4 * RADIUS);
        let islands = chart.islands().map(|(id, island)| {
            let paint = |sketch: &mut Sketch| land::paint_island(sketch, island.hex, id.owner());
            Patch::record(Stencil::of(&Sketch::of(around, grid.place(island.hex), paint)), &mut named)
        });
        let island_names = chart.islands().map(|(_, island)| {
            let name = set_island_name(&island.name);
            Stencil::of(&Sketch::of(around, grid.place(island.hex), |sketch| sketch.rimmed(&name, INK, BEACH, 3.0)))
        });
        Self { canvas, grid, hex_names, islands: islands.collect(), island_names: island_names.collect() }
    }
}

impl Weigh for Base {
    fn bytes(&self) -> usize {
        let patches = self.hex_names.iter().map(|(_, name)| name).chain(&self.islands).map(Patch::bytes);
        self.canvas.bytes() + patches.chain(self.island_names.iter().map(Stencil::bytes)).sum::<usize>()
    }
}

/// The hexes, paler where a ship could dock.
fn paint_sea(sketch: &mut Sketch, chart: &Chart, grid: Grid) {
    let is_inshore = |hex: Hex| chart.islands().any(|(_, island)| island.hex.distance(hex) <= 1);
    for hex in chart.hexes() {
        let water = if is_inshore(hex) { SHALLOWS } else { SEA };
        sketch.fill(&(grid.place(hex) * hexagon(RADIUS - 1.2)), water);
    }
}

/// On two lines, if it has a space to break at.
fn set_island_name(name: &str) -> BezPath {
    let line = |(text, y): (&str, f64)| {
        Font::Upright.set(text.trim(), ISLAND_NAME_SIZE).fitted(ISLAND_NAME_WIDTH).at((0.0, y))
    };
    match name.match_indices(' ').map(|(at, _)| at).min_by_key(|at| at.abs_diff(name.len() / 2)) {
        None => line((name, 0.0)),
        Some(space) => [(&name[..space], -14.0), (&name[space..], 10.0)].into_iter().flat_map(line).collect(),
    }
}
