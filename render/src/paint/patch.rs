//! A stencil that is nearly always stamped in one place on the same ground, so that the result can be copied.

use std::sync::Arc;

use kurbo::{Point, Rect};

use super::bitmap::Bitmap;
use super::canvas::Canvas;
use super::stencil::Stencil;
use super::weigh::Weigh;
use super::window::Window;

pub struct Patch {
    /// It is in the canvas's coordinates.
    stencil: Stencil,
    place: Rect,
    /// What the canvas usually has in that place, before and after.
    before: Bitmap,
    after: Bitmap,
}

impl Patch {
    /// Stamps a stencil on the usual ground, and keeps what that changed.
    pub fn record(stencil: Stencil, ground: &mut Bitmap) -> Arc<Self> {
        let place = stencil.bounds().intersect(ground.bounds());
        let before = ground.part(place);
        ground.window().stamp(&stencil, Point::ZERO);
        Arc::new(Self { stencil, place, before, after: ground.part(place) })
    }

    pub fn stamp_on(self: Arc<Self>, canvas: &mut Canvas) {
        canvas.add(self.place, move |window| self.paint(window));
    }

    fn paint(&self, window: &mut Window) {
        let (columns, rows) = (window.columns.clone(), window.rows.clone());
        let own = |row: usize| {
            let start = (row - self.place.y0 as usize) * self.before.width + columns.start - self.place.x0 as usize;
            start..start + columns.len()
        };
        if rows.clone().all(|row| *window.span(row, columns.clone()) == self.before.pixels[own(row)]) {
            rows.for_each(|row| window.span(row, columns.clone()).copy_from_slice(&self.after.pixels[own(row)]));
        } else {
            window.stamp(&self.stencil, Point::ZERO);
        }
    }
}

impl Weigh for Patch {
    fn bytes(&self) -> usize {
        self.stencil.bytes() + self.before.pixels.len() + self.after.pixels.len()
    }
}

#[cfg(test)]
mod tests {
    use std::sync::LazyLock;

    use kurbo::Circle;

    use super::*;
    use crate::paint::ground::Ground;
    use crate::paint::palette::{BRASS, INK, Palette};
    use crate::paint::sketch::Sketch;

    #[test]
    fn it_gives_what_its_stencil_would_on_the_usual_ground_and_on_any_other() {
        static PALETTE: LazyLock<Palette> = LazyLock::new(|| Palette::new(&[]));
        let mut sketch = Sketch::new(Rect::new(20.0, -5.0, 60.0, 35.0));
        sketch.fill(&Circle::new((40.0, 15.0), 18.5), INK);
        let usual = Bitmap::blank(Rect::new(0.0, 0.0, 55.0, 50.0), &PALETTE);
        let (patch, mut other) = (Patch::record(Stencil::of(&sketch), &mut usual.clone()), usual.clone());
        other.window().fill(Rect::new(0.0, 30.0, 30.0, 50.0), BRASS);
        let view = Rect::new(25.0, 8.0, 50.0, 50.0);
        for mut stamped in [usual, other] {
            let mut patched = Canvas::on(&Ground::of(&stamped));
            stamped.window().stamp(&sketch, Point::ZERO);
            patch.clone().stamp_on(&mut patched);
            assert_eq!(patched.bitmap().pixels, stamped.pixels);
            assert_eq!(patched.cropped(view).bitmap().pixels, stamped.part(view).pixels);
        }
    }
}
