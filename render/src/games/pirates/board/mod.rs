//! All of a scenario's map that never changes.

mod land;

use std::sync::Arc;

use kurbo::{Affine, BezPath, Point, Rect, Shape, Vec2};
use privateer_rules::pirates::{Chart, Hex, Terrain};

use super::colours::{BEACH, MARGIN_SEA, PALETTE, SEA, SHALLOWS, SLATE};
use super::layout::{FRAME, PAGE};
use super::layout::{Grid, RADIUS, hexagon};
use crate::paint::bitmap::Bitmap;
use crate::paint::cache::{Cache, Sprite};
use crate::paint::ground::Ground;
use crate::paint::palette::{BRASS, Colour, INK};
use crate::paint::patch::Patch;
use crate::paint::sketch::Sketch;
use crate::paint::stencil::Stencil;
use crate::paint::text::{Font, Label};
use crate::paint::weigh::Weigh;
use crate::paint::window::Window;

const HEX_NAME_SIZE: f64 = 34.0;
const HEX_NAME_WIDTH: f64 = 1.45 * RADIUS;
const ISLAND_NAME_SIZE: f64 = 32.0;
/// An island's name keeps to its own hex, since ships dock in all those around it.
const ISLAND_NAME_WIDTH: f64 = 1.9 * RADIUS;

/// Islands and hex names are kept apart from the ground, in the page's coordinates, to go over wakes and tinted hexes.
pub struct Base {
    pub ground: Arc<Ground>,
    pub grid: Grid,
    pub hex_names: Vec<(Hex, Arc<Patch>)>,
    pub islands: Vec<Arc<Patch>>,
    /// They go over everything else.
    pub island_names: Vec<Arc<Stencil>>,
}

impl Base {
    pub fn draw(chart: &Chart, cache: &Cache) -> Self {
        let grid = Grid::fitting(chart);
        let mut bitmap = Bitmap::blank(PAGE, &PALETTE);
        let mut window = bitmap.window();
        for (margin, colour) in [(8.0, INK), (5.0, BRASS), (2.0, INK), (0.0, MARGIN_SEA)] {
            window.fill(FRAME.inflate(margin, margin), colour);
        }
        paint_sea(&mut window, chart, grid, cache);
        let around = Rect::ZERO.inflate(1.4 * RADIUS, 1.4 * RADIUS);
        for hex in chart.hexes().filter(|&hex| chart.terrain(hex) == Some(Terrain::Rock)) {
            window.stamp(&Sketch::of(around, grid.place(hex), |sketch| land::paint_rock(sketch, hex)), Point::ZERO);
        }

        let ground = Ground::of(&bitmap);
        let hex_name = |hex| (hex, Patch::record(name_of(hex, grid, cache), &mut bitmap));
        let hex_names = chart.hexes().filter(|&hex| chart.is_sea(hex)).map(hex_name).collect();
        let islands = chart.islands().map(|(id, island)| {
            let paint = |sketch: &mut Sketch| land::paint_island(sketch, island.hex, id.owner());
            Patch::record(Stencil::of(&Sketch::of(around, grid.place(island.hex), paint)), &mut bitmap)
        });
        let island_names = chart.islands().map(|(_, island)| {
            let name = set_island_name(&island.name);
            Stencil::of(&Sketch::of(around, grid.place(island.hex), |sketch| sketch.rimmed(&name, INK, BEACH, 3.0)))
        });
        Self { ground, grid, hex_names, islands: islands.collect(), island_names: island_names.map(Arc::new).collect() }
    }
}

impl Weigh for Base {
    fn bytes(&self) -> usize {
        let patches = self.hex_names.iter().map(|(_, name)| name).chain(&self.islands).map(Weigh::bytes);
        self.ground.bytes() + patches.chain(self.island_names.iter().map(Weigh::bytes)).sum::<usize>()
    }
}

/// A hex of sea. It is placed to the half pixel, which keeps the lines between hexes even and needs few sprites.
#[derive(Hash)]
struct Water {
    colour: Colour,
    scale_bits: u64,
    /// Whether its middle is half a pixel across from the origin, and half a pixel down.
    is_shifted: [bool; 2],
}

impl Sprite for Water {
    fn draw(&self) -> Sketch {
        let shape = Affine::scale(f64::from_bits(self.scale_bits)) * hexagon(RADIUS - 1.2);
        let [across, down] = self.is_shifted.map(|is_shifted| f64::from(is_shifted) / 2.0);
        Sketch::of(shape.bounding_box(), Affine::translate((across, down)), |sketch| sketch.fill(&shape, self.colour))
    }
}

/// The hexes, paler where a ship could dock.
fn paint_sea(window: &mut Window, chart: &Chart, grid: Grid, cache: &Cache) {
    let is_inshore = |hex: Hex| chart.islands().any(|(_, island)| island.hex.distance(hex) <= 1);
    for hex in chart.hexes() {
        let middle = (grid.centre(hex).to_vec2() * 2.0).round() / 2.0;
        let water = Water {
            colour: if is_inshore(hex) { SHALLOWS } else { SEA },
            scale_bits: grid.scale.to_bits(),
            is_shifted: [middle.x, middle.y].map(|place| place.fract() > 0.0),
        };
        window.stamp(&cache.sprite(&water), middle.floor().to_point());
    }
}

/// The letter and the number are set apart, so that each is drawn once, and a row of like numbers compresses well.
fn name_of(hex: Hex, grid: Grid, cache: &Cache) -> Stencil {
    let name = hex.to_string();
    let parts: [&str; 2] = name.split_at(1).into();
    let size = (HEX_NAME_SIZE.min(HEX_NAME_WIDTH / Font::Upright.width(&name, 1.0)) * grid.scale).round();
    let [letter, number] = parts.map(|part| Font::Upright.width(part, size));
    let part = |text: &str, across: f64| {
        let label = Label::new(text, Font::Upright, size as u16, PAGE.width(), SLATE);
        (cache.sprite(&label), grid.centre(hex) + Vec2::new(across, 0.0))
    };
    Stencil::joined(&[part(parts[0], -number / 2.0), part(parts[1], letter / 2.0)])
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
