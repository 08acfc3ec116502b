//! Where the squares lie on the page, and the empty chart.

use kurbo::{Affine, Point, Rect, Size, Vec2};
use privateer_rules::baltimore_clipper::{Board, Square};

use super::FRAME;
use super::colours::{OFFING, RIPPLE, RULING, SWELL, WATERS};
use crate::paint::canvas::Canvas;
use crate::paint::noise::{drift, jitter};
use crate::paint::palette::{Colour, INK, PAPER};
use crate::paint::sketch::{Sketch, svg};
use crate::paint::text::Font;

/// The band of paper around the grid that holds its coordinates.
const MARGIN: f64 = 52.0;
const WIDEST_SQUARE: f64 = 240.0;
/// A name on a tag of this size can be read on a phone.
const READABLE_TAG: f64 = 88.0;

/// Row 1 is at the bottom, as on a chessboard.
#[derive(Clone, Copy)]
pub struct Grid {
    board: Board,
    bounds: Rect,
    /// The side of a square, in whole pixels.
    pitch: f64,
}

impl Grid {
    pub fn new(board: Board) -> Self {
        let (columns, rows) = (f64::from(board.columns), f64::from(board.rows));
        let room = FRAME.inflate(-MARGIN, -MARGIN);
        let pitch = (room.width() / columns).min(room.height() / rows).min(WIDEST_SQUARE).floor();
        let size = Size::new(pitch * columns, pitch * rows);
        Self { board, bounds: Rect::from_origin_size((room.center() - size.to_vec2() / 2.0).round(), size), pitch }
    }

    pub fn pitch(self) -> f64 {
        self.pitch
    }

    pub fn cell(self, square: Square) -> Rect {
        let left = self.bounds.x0 + self.pitch * f64::from(square.column);
        let bottom = self.bounds.y1 - self.pitch * f64::from(square.row);
        Rect::new(left, bottom - self.pitch, left + self.pitch, bottom)
    }

    pub fn centre(self, square: Square) -> Point {
        self.cell(square).center()
    }

    /// On a fine grid a ship overhangs her square, or she could not be made out.
    pub fn ship_size(self) -> u16 {
        (self.pitch * 0.96).max((self.pitch * 1.3).min(66.0)) as u16
    }

    /// Any larger, smoke would hide the ships that it lies between.
    pub fn smoke_size(self) -> u16 {
        (self.pitch * 0.88).clamp(44.0, 130.0) as u16
    }

    /// A tag that lies `apart` squares from anything else may outgrow a small square.
    pub fn tag_size(self, apart: u8) -> u16 {
        (self.pitch * 0.8).max((self.pitch * f64::from(apart) * 0.96).min(READABLE_TAG)) as u16
    }

    pub fn draw(self, canvas: &mut Canvas) {
        let sheet = self.bounds.inflate(MARGIN, MARGIN);
        // A sliver of open sea around the sheet would look like a mistake, so the sheet then takes the whole frame.
        let sheet = if sheet.area() > FRAME.area() * 0.88 { FRAME } else { sheet };
        draw_offing(canvas);
        canvas.fill(sheet, PAPER);
        self.draw_water(canvas);

        let mut sketch = Sketch::new(FRAME.inflate(8.0, 8.0));
        sketch.stroke(&sheet, INK, 2.0);
        sketch.stroke(&FRAME.inflate(4.0, 4.0), INK, 4.0);
        sketch.stroke(&self.bounds, INK, 4.0);
        self.draw_coordinates(&mut sketch);
        canvas.stamp(&sketch, Point::ZERO);
    }

    /// Bands of depth, as on a sounded chart, under the ruled lines.
    fn draw_water(self, canvas: &mut Canvas) {
        for y in self.bounds.y0 as usize..self.bounds.y1 as usize {
            for x in self.bounds.x0 as usize..self.bounds.x1 as usize {
                let at = Point::new(x as f64, y as f64);
                let depth = drift(at, 390.0, 3).x + 0.3 * drift(at, 130.0, 4).x;
                let band = usize::from(depth > -0.25) + usize::from(depth > 0.3);
                canvas.pixels[y * canvas.width + x] = canvas.palette.index(WATERS[band]);
            }
        }
        let mut ripples = Sketch::new(self.bounds);
        strew_waves(&mut ripples, self.bounds, 150.0, RIPPLE);
        canvas.stamp(&ripples, Point::ZERO);
        for column in 1..self.board.columns {
            let x = self.cell(Square { column, row: 0 }).x0;
            canvas.fill(Rect::new(x - 1.0, self.bounds.y0, x + 1.0, self.bounds.y1), RULING);
        }
        for row in 1..self.board.rows {
            let y = self.cell(Square { column: 0, row }).y1;
            canvas.fill(Rect::new(self.bounds.x0, y - 1.0, self.bounds.x1, y + 1.0), RULING);
        }
    }

    fn draw_coordinates(self, sketch: &mut Sketch) {
        let (size, out) = ((self.pitch * 0.92).min(48.0), MARGIN / 2.0 + 1.0);
        for square in (0..self.board.columns).map(|column| Square { column, row: 0 }) {
            let letter = Font::Upright.set(&square.letter().to_string(), size);
            for y in [self.bounds.y0 - out, self.bounds.y1 + out] {
                sketch.fill(&letter.at((self.centre(square).x, y)), INK);
            }
        }
        for square in (0..self.board.rows).map(|row| Square { column: 0, row }) {
            let number = Font::Upright.set(&square.number().to_string(), size).fitted(MARGIN - 8.0);
            for x in [self.bounds.x0 - out, self.bounds.x1 + out] {
                sketch.fill(&number.at((x, self.centre(square).y)), INK);
            }
        }
    }
}

fn draw_offing(canvas: &mut Canvas) {
    canvas.fill(FRAME, OFFING);
    let mut sketch = Sketch::new(FRAME);
    strew_waves(&mut sketch, FRAME, 84.0, SWELL);
    canvas.stamp(&sketch, Point::ZERO);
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
