//! The key at the foot of a map.

use kurbo::{Affine, Rect};

use super::palette::INK;
use super::sketch::Sketch;
use super::text::Font;

const TEXT_SIZE: f64 = 33.0;
const AFTER_SYMBOL: f64 = 8.0;
const LEAST_GAP: f64 = 16.0;

/// A symbol and its meaning.
pub struct Entry<'a> {
    pub meaning: &'a str,
    pub width: f64,
    /// Draws the symbol around the origin, up to about 46 pixels high.
    pub symbol: &'a dyn Fn(&mut Sketch),
}

/// Spreads each row evenly across `bounds`, shrinking one that is too long.
pub fn draw(sketch: &mut Sketch, bounds: Rect, rows: &[&[Entry]]) {
    for (index, row) in rows.iter().enumerate() {
        let texts: Vec<_> = row.iter().map(|entry| Font::Upright.set(entry.meaning, TEXT_SIZE)).collect();
        let filled: f64 = row.iter().zip(&texts).map(|(entry, text)| entry.width + AFTER_SYMBOL + text.width).sum();
        let gaps = (row.len() + 1) as f64;
        let gap = ((bounds.width() - filled) / gaps).max(LEAST_GAP);
        let middle = bounds.y0 + bounds.height() * (index as f64 + 0.5) / rows.len() as f64;
        let scale = bounds.width() / (filled + gap * gaps);
        sketch.transformed(Affine::translate((bounds.x0, middle)) * Affine::scale(scale), |sketch| {
            let mut left = gap;
            for (entry, text) in row.iter().zip(&texts) {
                sketch.transformed(Affine::translate((left + entry.width / 2.0, 0.0)), entry.symbol);
                left += entry.width + AFTER_SYMBOL;
                sketch.fill(&text.at((left + text.width / 2.0, 0.0)), INK);
                left += text.width + gap;
            }
        });
    }
}
