//! The empty chart, which is drawn once for a scenario.

use kurbo::{Affine, Point, Rect, Vec2};
use privateer_rules::baltimore_clipper::Square;

use super::colours::{GRID_LINE, OPEN_SEA, RIPPLE, SWELL, WATERS};
use super::layout::{FRAME, Grid, MARGIN};
use crate::paint::noise::{drift, jitter};
use crate::paint::palette::{Colour, INK, PAPER};
use crate::paint::sketch::{Sketch, svg};
use crate::paint::text::Font;
use crate::paint::window::Window;

/// The bands of depth are far wider than this, so a span of pixels with one band at both ends lies wholly in it.
const SPAN: usize = 12;

pub fn draw(window: &mut Window, grid: Grid) {
    let sheet = grid.bounds.inflate(MARGIN, MARGIN);
    // A sliver of open sea around the sheet would look like a mistake, so the sheet then takes the whole frame.
    let sheet = if sheet.area() > FRAME.area() * 0.88 { FRAME } else { sheet };
    draw_open_sea(window);
    window.fill(sheet, PAPER);
    draw_water(window, grid);

    let mut sketch = Sketch::new(FRAME.inflate(8.0, 8.0));
    sketch.stroke(&sheet, INK, 2.0);
    sketch.stroke(&FRAME.inflate(4.0, 4.0), INK, 4.0);
    sketch.stroke(&grid.bounds, INK, 4.0);
    draw_coordinates(&mut sketch, grid);
    window.stamp(&sketch, Point::ZERO);
}

fn depth_band(at: Point) -> usize {
    let depth = drift(at, 390.0, 3).x + 0.3 * drift(at, 130.0, 4).x;
    usize::from(depth > -0.25) + usize::from(depth > 0.3)
}

/// Bands of depth, as on a sounded chart, under the ruled lines.
fn draw_water(window: &mut Window, grid: Grid) {
    let (left, right) = (grid.bounds.x0 as usize, grid.bounds.x1 as usize);
    let waters = WATERS.map(|water| window.palette.index(water));
    for y in grid.bounds.y0 as usize..grid.bounds.y1 as usize {
        let water = |x: usize| waters[depth_band(Point::new(x as f64, y as f64))];
        let row = window.span(y, left..right);
        for (start, span) in (left..).step_by(SPAN).zip(row.chunks_mut(SPAN)) {
            match water(start) {
                first if first == water(start + SPAN) => span.fill(first),
                _ => (start..).zip(span).for_each(|(x, pixel)| *pixel = water(x)),
            }
        }
    }
    let mut ripples = Sketch::new(grid.bounds);
    strew_waves(&mut ripples, grid.bounds, 150.0, RIPPLE);
    window.stamp(&ripples, Point::ZERO);
    for column in 1..grid.board.columns {
        let x = grid.cell(Square { column, row: 0 }).x0;
        window.fill(Rect::new(x - 1.0, grid.bounds.y0, x + 1.0, grid.bounds.y1), GRID_LINE);
    }
    for row in 1..grid.board.rows {
        let y = grid.cell(Square { column: 0, row }).y1;
        window.fill(Rect::new(grid.bounds.x0, y - 1.0, grid.bounds.x1, y + 1.0), GRID_LINE);
    }
}

fn draw_coordinates(sketch: &mut Sketch, grid: Grid) {
    let (size, out) = ((grid.pitch() * 0.92).min(48.0), MARGIN / 2.0 + 1.0);
    for square in (0..grid.board.columns).map(|column| Square { column, row: 0 }) {
        let letter = Font::Upright.set(&square.letter().to_string(), size);
        for y in [grid.bounds.y0 - out, grid.bounds.y1 + out] {
            sketch.fill(&letter.at((grid.centre(square).x, y)), INK);
        }
    }
    for square in (0..grid.board.rows).map(|row| Square { column: 0, row }) {
        let number = Font::Upright.set(&square.number().to_string(), size).fitted(MARGIN - 8.0);
        for x in [grid.bounds.x0 - out, grid.bounds.x1 + out] {
            sketch.fill(&number.at((x, grid.centre(square).y)), INK);
        }
    }
}

fn draw_open_sea(window: &mut Window) {
    window.fill(FRAME, OPEN_SEA);
    let mut sketch = Sketch::new(FRAME);
    strew_waves(&mut sketch, FRAME, 84.0, SWELL);
    window.stamp(&sketch, Point::ZERO);
}

fn strew_waves(sketch: &mut Sketch, over: Rect, spacing: f64, colour: Colour) {
    let wave = svg("M-24 0Q-18 7-12 0Q-6 7 0 0Q6 7 12 0M-8 10Q-2 17 4 10Q10 17 16 10Q20 15 24 12");
    for row in 0..=(over.height() / spacing) as i32 {
        for column in 0..=(over.width() / spacing) as i32 {
            let staggered = Vec2::new(f64::from(column) + f64::from(row % 2) / 2.0, f64::from(row) + 0.4);
            let at = over.origin() + (staggered + jitter(column, row, 5) * 0.22) * spacing;
            sketch.stroke(&(Affine::translate(at.to_vec2()) * &wave), colour, 2.2);
        }
    }
}
