//! The band across the top of a map: who must act, and how the game stands.

use kurbo::{Point, Rect};

use super::cache::Cache;
use super::canvas::Canvas;
use super::palette::{BRASS, Colour, INK, WHITE};
use super::text::{Font, Label};

pub const HEIGHT: f64 = 120.0;
const WIDEST_FACT: f64 = 230.0;

pub struct Header {
    /// That of the side to act, or of the winner. White must read on it.
    pub colour: Colour,
    pub headline: String,
    pub detail: String,
    /// Up to about six, each a caption and a short value.
    pub facts: Vec<(String, String)>,
}

impl Header {
    pub fn draw(self, canvas: &mut Canvas, cache: &Cache) {
        let width = canvas.width as f64;
        let facts_width = (WIDEST_FACT * self.facts.len() as f64).min(width * 0.62);
        let (banner, each) = (width - facts_width, facts_width / self.facts.len() as f64);
        canvas.fill(Rect::new(0.0, 0.0, banner, HEIGHT), self.colour);
        canvas.fill(Rect::new(banner, 0.0, width, HEIGHT), INK);
        let write = |canvas: &mut Canvas, text: String, font, size, colour, at: Point, room: f64| {
            canvas.stamp(cache.sprite(&Label::new(text, font, size, room - 32.0, colour)), at);
        };
        write(canvas, self.headline, Font::Upright, 64, WHITE, Point::new(banner / 2.0, 39.0), banner - 20.0);
        write(canvas, self.detail, Font::Italic, 36, WHITE, Point::new(banner / 2.0, 94.0), banner - 20.0);
        for (index, (caption, value)) in self.facts.into_iter().enumerate() {
            let left = banner + each * index as f64;
            if index > 0 {
                canvas.fill(Rect::new(left - 1.0, 22.0, left + 1.0, HEIGHT - 22.0), INK.towards(BRASS, 30));
            }
            write(canvas, caption, Font::Italic, 34, BRASS, Point::new(left + each / 2.0, 28.0), each);
            write(canvas, value, Font::Upright, 60, WHITE, Point::new(left + each / 2.0, 80.0), each);
        }
    }
}
