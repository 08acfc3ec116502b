//! A whole picture, one palette index a pixel, so that it is quick to copy and to compress.

use kurbo::{Point, Rect};

use super::palette::{Colour, PAPER, Palette};
use super::sketch::Silhouette;
use super::stencil::{Run, Stamp};
use super::weigh::Weigh;

/// How strongly hatching tints its stripes, and the gaps between them.
const STRIPE_PERCENT: u16 = 48;
const GAP_PERCENT: u16 = 16;

#[derive(Clone)]
pub struct Canvas {
    pub width: usize,
    pub height: usize,
    pub palette: &'static Palette,
    /// Row by row.
    pub pixels: Vec<u8>,
}

impl Canvas {
    pub fn blank(page: Rect, palette: &'static Palette) -> Self {
        let (width, height) = (page.width() as usize, page.height() as usize);
        Self { width, height, palette, pixels: vec![palette.index(PAPER); width * height] }
    }

    pub fn bounds(&self) -> Rect {
        Rect::new(0.0, 0.0, self.width as f64, self.height as f64)
    }

    pub fn fill(&mut self, rect: Rect, colour: Colour) {
        let index = self.palette.index(colour);
        let columns = (rect.x0 as usize).min(self.width)..(rect.x1 as usize).min(self.width);
        for row in self.pixels.chunks_mut(self.width).take(rect.y1 as usize).skip(rect.y0 as usize) {
            row[columns.clone()].fill(index);
        }
    }

    /// Fills a rectangle whose corners are rounded. They are not smoothed, so `radius` should be small.
    pub fn fill_rounded(&mut self, rect: Rect, radius: f64, colour: Colour) {
        let rect = rect.round();
        let radius = radius.min(rect.height() / 2.0).min(rect.width() / 2.0).floor().max(0.0);
        self.fill(rect.inflate(0.0, -radius), colour);
        for step in (0..radius as u16).map(f64::from) {
            let inset = (radius - (radius.powi(2) - (radius - step - 0.5).powi(2)).sqrt()).round();
            for top in [rect.y0 + step, rect.y1 - step - 1.0] {
                self.fill(Rect::new(rect.x0 + inset, top, rect.x1 - inset, top + 1.0), colour);
            }
        }
    }

    /// This picture with others of the same width and palette below it.
    #[must_use]
    pub fn above(mut self, below: &[Self]) -> Self {
        // Growing band by band would copy the whole picture each time.
        self.pixels.reserve_exact(below.iter().map(|band| band.pixels.len()).sum());
        for band in below {
            assert_eq!(self.width, band.width, "only pictures of one width can be joined");
            self.pixels.extend_from_slice(&band.pixels);
            self.height += band.height;
        }
        self
    }

    /// Lays a picture on the canvas with its origin at the pixel nearest `at`. What overhangs is cut off.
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

    /// Stamps a picture with its left edge at `left.x`, and its origin level with `left.y`.
    pub fn stamp_from_left(&mut self, picture: &impl Stamp, left: Point) {
        self.stamp(picture, Point::new(left.x - picture.bounds().x0, left.y));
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
        let corner = picture.bounds().origin() + at.round().to_vec2();
        let (left, top) = (corner.x as i64, corner.y as i64);
        let (width, height) = (self.width as i64, self.height as i64);
        picture.runs().for_each(|Run { row, column, length, colour }| {
            let (y, x) = (top + i64::from(row), left + i64::from(column));
            if (0..height).contains(&y) {
                let (start, end) = (x.clamp(0, width) as usize, (x + i64::from(length)).clamp(0, width) as usize);
                paint(&mut self.pixels[(y * width) as usize..][start..end], (start, y as usize), colour);
            }
        });
    }

    /// A copy of the part within `view`.
    pub fn part(&self, view: Rect) -> Self {
        let [left, top, width, height] = [view.x0, view.y0, view.width(), view.height()].map(|length| length as usize);
        // Copying rows is many times quicker than `image`'s crop, which goes pixel by pixel.
        let rows: Vec<_> = (top..top + height).map(|row| &self.pixels[row * self.width + left..][..width]).collect();
        Self { width, height, palette: self.palette, pixels: rows.concat() }
    }

    /// The part within `view`, with `footer` rows of blank paper below it. It is made in this canvas's memory.
    pub fn cropped(mut self, view: Rect, footer: f64) -> Self {
        let [left, top, width, height] = [view.x0, view.y0, view.width(), view.height()].map(|length| length as usize);
        for row in 0..height {
            let start = (top + row) * self.width + left;
            self.pixels.copy_within(start..start + width, row * width);
        }
        self.pixels.truncate(width * height);
        let height = height + footer as usize;
        self.pixels.resize(width * height, self.palette.index(PAPER));
        Self { width, height, ..self }
    }
}

impl Weigh for Canvas {
    fn bytes(&self) -> usize {
        self.pixels.len()
    }
}
