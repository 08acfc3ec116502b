//! A whole picture in memory, one palette index a pixel.

use kurbo::Rect;

use super::palette::{PAPER, Palette};
use super::window::Window;

#[derive(Clone)]
pub struct Bitmap {
    pub width: usize,
    pub height: usize,
    pub palette: &'static Palette,
    /// Row by row.
    pub pixels: Vec<u8>,
}

impl Bitmap {
    pub fn blank(page: Rect, palette: &'static Palette) -> Self {
        let (width, height) = (page.width() as usize, page.height() as usize);
        Self { width, height, palette, pixels: vec![palette.index(PAPER); width * height] }
    }

    pub fn bounds(&self) -> Rect {
        Rect::new(0.0, 0.0, self.width as f64, self.height as f64)
    }

    /// The whole of it, to paint on.
    pub fn window(&mut self) -> Window<'_> {
        Window::new(self.bounds(), self.palette, &mut self.pixels, self.width)
    }

    /// A copy of the part within `view`.
    pub fn part(&self, view: Rect) -> Self {
        let [left, top, width, height] = [view.x0, view.y0, view.width(), view.height()].map(|length| length as usize);
        // Copying rows is many times quicker than `image`'s crop, which goes pixel by pixel.
        let rows: Vec<_> = (top..top + height).map(|row| &self.pixels[row * self.width + left..][..width]).collect();
        Self { width, height, palette: self.palette, pixels: rows.concat() }
    }
}
