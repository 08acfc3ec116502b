//! A replay's frames: each map made smaller, and stored as what differs from the one before.

use std::borrow::Cow;

use gif::{DisposalMethod, Frame};
use image::{Rgb, RgbImage, imageops};
use kurbo::Rect;

use super::lzw;
use crate::paint::bitmap::Bitmap;
use crate::paint::palette::{Colour, UNUSED};

/// The side of the squares in which maps are compared and scaled, once they are scaled.
const SCALED_TILE: usize = 8;

/// What a viewer of the replay sees.
pub struct Screen {
    divisor: usize,
    /// The latest map at its full size, unless it is shown at that size.
    map: Option<Bitmap>,
    shown: Option<Bitmap>,
}

impl Screen {
    pub fn blank(divisor: usize) -> Self {
        Self { divisor, map: None, shown: None }
    }

    /// Moves on to `map`, and gives the compressed frame that takes a viewer there.
    pub fn show(&mut self, map: Bitmap) -> Frame<'static> {
        let before = self.advance(map);
        let after = self.shown.as_ref().expect("a map has just been shown");
        let frame = changes(before.map_or_else(|| vec![UNUSED; after.pixels.len()], |it| it.pixels), after);
        Frame { buffer: Cow::Owned(lzw::compress(&frame.buffer)), ..frame }
    }

    /// Moves on to `map`, and gives what was shown before.
    pub fn advance(&mut self, map: Bitmap) -> Option<Bitmap> {
        if self.divisor == 1 {
            return self.shown.replace(map);
        }
        let small = self.scaled(&map);
        self.map = Some(map);
        self.shown.replace(small)
    }

    /// Scales only the tiles that have changed, which are few.
    fn scaled(&self, map: &Bitmap) -> Bitmap {
        let (divisor, side) = (self.divisor, self.divisor * SCALED_TILE);
        let size = Rect::new(0.0, 0.0, (map.width / divisor) as f64, (map.height / divisor) as f64);
        let mut small = self.shown.clone().unwrap_or_else(|| Bitmap::blank(size, map.palette));
        let (right, bottom) = (small.width * divisor, small.height * divisor);
        for top in (0..bottom).step_by(side) {
            for left in (0..right).step_by(side) {
                let (width, height) = (side.min(right - left), side.min(bottom - top));
                let row = |y: usize| (top + y) * map.width + left..(top + y) * map.width + left + width;
                let is_same = |old: &Bitmap| (0..height).all(|y| old.pixels[row(y)] == map.pixels[row(y)]);
                if self.map.as_ref().is_some_and(is_same) {
                    continue;
                }
                let colour = |x: u32, y: u32| Rgb(map.palette.colour(map.pixels[row(y as usize)][x as usize]).0);
                let tile = RgbImage::from_fn(width as u32, height as u32, colour);
                let tile = imageops::thumbnail(&tile, (width / divisor) as u32, (height / divisor) as u32);
                for (x, y, &Rgb(colour)) in tile.enumerate_pixels() {
                    let (x, y) = (left / divisor + x as usize, top / divisor + y as usize);
                    small.pixels[y * small.width + x] = map.palette.index(Colour(colour));
                }
            }
        }
        small
    }
}

/// The most that a compressed frame adds to the file, where it has a heading and a length for every 255 bytes.
pub fn bytes(frame: &Frame) -> usize {
    frame.buffer.len() + frame.buffer.len() / 255 + 21
}

/// The rows from the first that differs to the last, see-through wherever they are as before. They take the place of
/// `shown`, as a map's pixels are most of a replay's memory.
fn changes(mut shown: Vec<u8>, next: &Bitmap) -> Frame<'static> {
    let rows = || shown.chunks(next.width).zip(next.pixels.chunks(next.width));
    let top = rows().position(|(old, new)| old != new).unwrap_or(0);
    let bottom = rows().rposition(|(old, new)| old != new).unwrap_or(0) + 1;
    let span = top * next.width..bottom * next.width;
    shown.truncate(span.end);
    shown.drain(..span.start);
    shown.iter_mut().zip(&next.pixels[span]).for_each(|(old, &new)| *old = if *old == new { UNUSED } else { new });
    Frame {
        top: top as u16,
        width: next.width as u16,
        height: (bottom - top) as u16,
        dispose: DisposalMethod::Keep,
        transparent: Some(UNUSED),
        buffer: Cow::Owned(shown),
        ..Frame::default()
    }
}
