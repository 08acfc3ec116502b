//! The band that marks a picture as not of the real game.

use kurbo::{Point, Rect};

use super::cache::Cache;
use super::canvas::Canvas;
use super::palette::{BRASS, INK};
use super::text::{Font, Label};

/// The band's height, as a share of the picture's width, so that it reads the same at any size on a phone.
const HEIGHT_SHARE: f64 = 0.075;

/// The picture with a band of words above it, and a frame round it.
pub fn with_banner(picture: Canvas, words: &str, cache: &Cache) -> Canvas {
    let width = picture.width as f64;
    let height = (width * HEIGHT_SHARE).round();
    let mut band = Canvas::blank(Rect::new(0.0, 0.0, width, height), picture.palette);
    band.fill(band.bounds(), BRASS);
    let label = Label::new(words, Font::Upright, (height * 0.68) as u16, width * 0.94, INK);
    band.stamp(cache.sprite(&label), Point::new(width / 2.0, height / 2.0));
    let mut whole = band.above([picture]);
    let (edge, bottom) = ((height / 6.0).round(), whole.height as f64);
    for side in [(0.0, 0.0, edge, bottom), (width - edge, 0.0, width, bottom), (0.0, bottom - edge, width, bottom)] {
        whole.fill(Rect::new(side.0, side.1, side.2, side.3), BRASS);
    }
    whole
}
