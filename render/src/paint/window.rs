//! The pixels of some rectangle of a picture, to paint on. Whatever falls outside it is left out.

use std::ops::Range;

use kurbo::{Point, Rect};

use super::palette::{Colour, Palette};
use super::sketch::Silhouette;
use super::stencil::{Run, Stamp};

/// How strongly hatching tints its stripes, and the gaps between them.
const STRIPE_PERCENT: u16 = 48;
const GAP_PERCENT: u16 = 16;

pub struct Window<'a> {
    /// Where it is in the picture.
    pub columns: Range<usize>,
    pub rows: Range<usize>,
    pub palette: &'static Palette,
    /// They begin with its top left one.
    pixels: &'a mut [u8],
    /// How far apart the rows are in `pixels`.
    stride: usize,
}

impl<'a> Window<'a> {
    pub fn new(area: Rect, palette: &'static Palette, pixels: &'a mut [u8], stride: usize) -> Self {
        let (columns, rows) = (area.x0 as usize..area.x1 as usize, area.y0 as usize..area.y1 as usize);
        Self { columns, rows, palette, pixels, stride }
    }

    pub fn bounds(&self) -> Rect {
        Rect::new(self.columns.start as f64, self.rows.start as f64, self.columns.end as f64, self.rows.end as f64)
    }

    /// The columns and the rows of it that lie in a rectangle.
    pub fn within(&self, rect: Rect) -> (Range<usize>, Range<usize>) {
        let cut = |from: f64, to: f64, own: &Range<usize>| {
            let start = (from as usize).clamp(own.start, own.end);
            start..(to as usize).clamp(start, own.end)
        };
        (cut(rect.x0, rect.x1, &self.columns), cut(rect.y0, rect.y1, &self.rows))
    }

    /// Some pixels of one of its rows.
    #[inline]
    pub fn span(&mut self, row: usize, columns: Range<usize>) -> &mut [u8] {
        let start = (row - self.rows.start) * self.stride + (columns.start - self.columns.start);
        &mut self.pixels[start..][..columns.len()]
    }

    pub fn fill(&mut self, rect: Rect, colour: Colour) {
        let (index, (columns, rows)) = (self.palette.index(colour), self.within(rect));
        rows.for_each(|row| self.span(row, columns.clone()).fill(index));
    }

    /// Lays a picture on it with its origin at the pixel nearest `at`.
    pub fn stamp(&mut self, picture: &impl Stamp, at: Point) {
        let palette = self.palette;
        self.under_runs(picture, at, |pixels, _, [red, green, blue, alpha]| {
            if alpha == u8::MAX {
                let index = palette.index(Colour([red, green, blue]));
                // Many runs are one pixel of an edge, for which a call to fill costs far more than the write.
                return if let [pixel] = pixels { *pixel = index } else { pixels.fill(index) };
            }
            let mix = |over: u8, under: u8| over.saturating_add((u16::from(under) * u16::from(!alpha) / 255) as u8);
            for pixel in pixels {
                let under = palette.colour(*pixel).0;
                *pixel = palette.index(Colour([mix(red, under[0]), mix(green, under[1]), mix(blue, under[2])]));
            }
        });
    }

    /// Tints what `shape` would cover if it were stamped, with slanting stripes `pitch` apart that also show in grey.
    pub fn hatch(&mut self, shape: &Silhouette, at: Point, colour: Colour, pitch: usize) {
        let (palette, pitch) = (self.palette, pitch.max(4));
        let tints = |percent| palette.each(|index| palette.index(palette.colour(index).towards(colour, percent)));
        let (stripe, gap) = (tints(STRIPE_PERCENT), tints(GAP_PERCENT));
        self.under_runs(shape, at, |mut pixels, (x, y), _| {
            let mut phase = (x + y) % pitch;
            while !pixels.is_empty() {
                let (tints, end) = if phase < pitch / 4 { (&stripe, pitch / 4) } else { (&gap, pitch) };
                let band;
                (band, pixels) = pixels.split_at_mut(pixels.len().min(end - phase));
                band.iter_mut().for_each(|pixel| *pixel = tints[usize::from(*pixel)]);
                phase = end % pitch;
            }
        });
    }

    /// Gives `paint` the pixels under each of a picture's runs, with the column and row of the first, and the run's colour.
    fn under_runs(
        &mut self,
        picture: &impl Stamp,
        at: Point,
        mut paint: impl FnMut(&mut [u8], (usize, usize), [u8; 4]),
    ) {
        let place = picture.place(at);
        let (left, top) = (place.x0 as isize, place.y0 as isize);
        let own_row = |row: usize| (row as isize - top).clamp(0, u16::MAX as isize) as u16;
        let Range { start: first, end: last } = self.columns;
        let rows = own_row(self.rows.start)..own_row(self.rows.end);
        picture.runs_in(rows).for_each(|Run { row, column, length, colour }| {
            let (y, x) = ((top + row as isize) as usize, left + column as isize);
            let cut = |x: isize| x.max(first as isize).min(last as isize) as usize;
            paint(self.span(y, cut(x)..cut(x + length as isize)), (cut(x), y), colour);
        });
    }
}
