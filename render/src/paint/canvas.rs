//! A picture as a list of what is to be painted on it.
//!
//! Nothing is painted until its rows are wanted, and then only a band at a time. So a picture never takes megabytes,
//! and what is cropped away costs nothing.

use std::sync::Arc;

use kurbo::{Point, Rect, Vec2};

use super::bitmap::Bitmap;
use super::ground::Ground;
use super::palette::{Colour, PAPER, Palette};
use super::sketch::Silhouette;
use super::stencil::Stamp;
use super::window::Window;

/// A band of rows stays in the processor's cache, and is long enough to pay for its own codes in a PNG.
const BAND_BYTES: usize = 256 << 10;

pub struct Canvas {
    pub width: usize,
    pub height: usize,
    pub palette: &'static Palette,
    /// The lowest comes first.
    layers: Vec<Layer>,
}

struct Layer {
    /// The whole pixels of the canvas that it may change.
    area: Rect,
    /// How far it has been moved since it was added, by cropping or joining.
    moved: Vec2,
    paint: Box<dyn Fn(&mut Window) + Send + Sync>,
}

impl Canvas {
    pub fn blank(page: Rect, palette: &'static Palette) -> Self {
        let (width, height) = (page.width() as usize, page.height() as usize);
        let mut canvas = Self { width, height, palette, layers: Vec::new() };
        canvas.fill(canvas.bounds(), PAPER);
        canvas
    }

    pub fn on(ground: &Arc<Ground>) -> Self {
        let Ground { width, height, palette, .. } = **ground;
        let (mut canvas, ground) = (Self { width, height, palette, layers: Vec::new() }, ground.clone());
        canvas.add(canvas.bounds(), move |window| ground.paint(window));
        canvas
    }

    pub fn bounds(&self) -> Rect {
        Rect::new(0.0, 0.0, self.width as f64, self.height as f64)
    }

    /// Adds a layer, which is given each part of `area` when that is painted.
    pub fn add(&mut self, area: Rect, paint: impl Fn(&mut Window) + Send + Sync + 'static) {
        let area = Rect::from_points(area.origin().floor(), Point::new(area.x1, area.y1).floor());
        self.layers.push(Layer { area: area.intersect(self.bounds()), moved: Vec2::ZERO, paint: Box::new(paint) });
    }

    pub fn fill(&mut self, rect: Rect, colour: Colour) {
        self.add(rect, move |window| window.fill(rect, colour));
    }

    /// Fills a rectangle whose corners are rounded. They are not smoothed, so `radius` should be small.
    pub fn fill_rounded(&mut self, rect: Rect, radius: f64, colour: Colour) {
        let rect = rect.round();
        let radius = radius.min(rect.height() / 2.0).min(rect.width() / 2.0).floor().max(0.0);
        self.add(rect, move |window| {
            window.fill(rect.inflate(0.0, -radius), colour);
            for step in (0..radius as u16).map(f64::from) {
                let inset = (radius - (radius.powi(2) - (radius - step - 0.5).powi(2)).sqrt()).round();
                for top in [rect.y0 + step, rect.y1 - step - 1.0] {
                    window.fill(Rect::new(rect.x0 + inset, top, rect.x1 - inset, top + 1.0), colour);
                }
            }
        });
    }

    /// Lays a picture on the canvas with its origin at the pixel nearest `at`. What overhangs is cut off.
    pub fn stamp(&mut self, picture: impl Stamp, at: Point) {
        self.add(picture.place(at), move |window| window.stamp(&picture, at));
    }

    /// Stamps a picture with its left edge at `left.x`, and its origin level with `left.y`.
    pub fn stamp_from_left(&mut self, picture: impl Stamp, left: Point) {
        let at = Point::new(left.x - picture.bounds().x0, left.y);
        self.stamp(picture, at);
    }

    /// See [`Window::hatch`].
    pub fn hatch(&mut self, shape: Silhouette, at: Point, colour: Colour, pitch: usize) {
        self.add(shape.place(at), move |window| window.hatch(&shape, at, colour, pitch));
    }

    /// This picture with others of the same width and palette below it.
    #[must_use]
    pub fn above(mut self, below: impl IntoIterator<Item = Self>) -> Self {
        for band in below {
            assert_eq!(self.width, band.width, "only pictures of one width can be joined");
            let down = Vec2::new(0.0, self.height as f64);
            self.layers.extend(band.layers.into_iter().map(|layer| layer.moved_by(down)));
            self.height += band.height;
        }
        self
    }

    /// The part within `view`, which is of whole pixels.
    #[must_use]
    pub fn cropped(self, view: Rect) -> Self {
        let cut = |layer: Layer| Layer { area: layer.area.intersect(view), ..layer }.moved_by(-view.origin().to_vec2());
        let layers = self.layers.into_iter().map(cut).collect();
        Self { width: view.width() as usize, height: view.height() as usize, palette: self.palette, layers }
    }

    pub fn bitmap(&self) -> Bitmap {
        let mut pixels = Vec::with_capacity(self.width * self.height);
        self.for_each_band(0, |band| pixels.extend_from_slice(band));
        Bitmap { width: self.width, height: self.height, palette: self.palette, pixels }
    }

    /// Paints the picture from the top, and gives `take` each band of rows. Each row has `margin` zeros before it.
    pub fn for_each_band(&self, margin: usize, mut take: impl FnMut(&[u8])) {
        let (stride, rows) = (margin + self.width, BAND_BYTES.div_ceil(self.width));
        let mut pixels = vec![0; rows.min(self.height) * stride];
        for top in (0..self.height).step_by(rows) {
            let bottom = self.height.min(top + rows);
            let band = Rect { y0: top as f64, y1: bottom as f64, ..self.bounds() };
            for layer in &self.layers {
                let area = layer.area.intersect(band);
                if !area.is_zero_area() {
                    let corner = (area.y0 as usize - top) * stride + margin + area.x0 as usize;
                    (layer.paint)(&mut Window::new(area - layer.moved, self.palette, &mut pixels[corner..], stride));
                }
            }
            take(&pixels[..(bottom - top) * stride]);
        }
    }
}

impl Layer {
    fn moved_by(self, offset: Vec2) -> Self {
        Self { area: self.area + offset, moved: self.moved + offset, ..self }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::LazyLock;

    use kurbo::{Circle, Line, Shape};

    use super::*;
    use crate::paint::palette::{BRASS, INK, WHITE};
    use crate::paint::sketch::Sketch;
    use crate::paint::stencil::Stencil;
    use crate::paint::stroke::Stroke;

    #[test]
    fn painting_in_bands_joining_and_cropping_give_what_painting_the_whole_does() {
        static PALETTE: LazyLock<Palette> = LazyLock::new(|| Palette::new(&[]));
        let (page, at) = (Rect::new(0.0, 0.0, 1001.0, 700.0), Point::new(700.0, 300.0));
        let disc = Circle::new(Point::ZERO, 350.5);
        let sketch = || Sketch::of(disc.bounding_box(), Default::default(), |sketch| sketch.fill(&disc, BRASS));
        let stroke = || Stroke::new(Line::new((-20.0, 720.0), (900.0, -9.0)), INK, 7.0);
        let shape = || Silhouette::of(&[disc.to_path(0.1)], disc.bounding_box());
        let mut whole = Bitmap::blank(page, &PALETTE);
        whole.window().stamp(&sketch(), Point::ZERO);
        let mut canvas = Canvas::on(&Ground::of(&whole));

        let mut window = whole.window();
        window.fill(Rect::new(-5.0, 100.5, 80.5, 900.0), WHITE);
        canvas.fill(Rect::new(-5.0, 100.5, 80.5, 900.0), WHITE);
        window.stamp(&sketch(), at);
        canvas.stamp(Stencil::of(&sketch()), at);
        window.stamp(&stroke(), Point::ZERO);
        canvas.stamp(stroke(), Point::ZERO);
        window.hatch(&shape(), Point::new(300.0, 600.0), INK, 9);
        canvas.hatch(shape(), Point::new(300.0, 600.0), INK, 9);
        assert!(canvas.bitmap().pixels == whole.pixels);

        let view = Rect::new(37.0, 0.0, 990.0, 650.0);
        let joined = Canvas::blank(Rect { y1: 50.0, ..page }, &PALETTE).above([canvas]);
        assert!(joined.cropped(view + Vec2::new(0.0, 50.0)).bitmap().pixels == whole.part(view).pixels);
    }
}
