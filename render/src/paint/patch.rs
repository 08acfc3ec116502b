//! A stencil that is nearly always stamped in one place on the same ground, so that the result can be copied.

use kurbo::{Point, Rect};

use super::canvas::Canvas;
use super::stencil::Stencil;
use super::weigh::Weigh;

pub struct Patch {
    /// It is in the canvas's coordinates.
    stencil: Stencil,
    place: Rect,
    /// What the canvas usually has in that place, before and after.
    before: Canvas,
    after: Canvas,
}

impl Patch {
    /// Stamps a stencil on the usual ground, and keeps what that changed.
    pub fn record(stencil: Stencil, ground: &mut Canvas) -> Self {
        let place = stencil.bounds().intersect(ground.bounds());
        let before = ground.part(place);
        ground.stamp(&stencil, Point::ZERO);
        Self { stencil, place, before, after: ground.part(place) }
    }

    pub fn stamp_on(&self, canvas: &mut Canvas) {
        let (left, top, width) = (self.place.x0 as usize, self.place.y0 as usize, self.before.width);
        let rows = canvas.pixels.chunks(canvas.width).skip(top).map(|row| &row[left..][..width]);
        if !rows.zip(self.before.pixels.chunks(width)).all(|(row, usual)| row == usual) {
            return canvas.stamp(&self.stencil, Point::ZERO);
        }
        for (row, after) in canvas.pixels.chunks_mut(canvas.width).skip(top).zip(self.after.pixels.chunks(width)) {
            row[left..][..width].copy_from_slice(after);
        }
    }
}

impl Weigh for Patch {
    fn bytes(&self) -> usize {
        self.stencil.bytes() + self.before.bytes() + self.after.bytes()
    }
}

#[cfg(test)]
mod tests {
    use std::sync::LazyLock;

    use kurbo::Circle;

    use super::*;
    use crate::paint::palette::{BRASS, INK, Palette};
    use crate::paint::sketch::Sketch;

    #[test]
    fn it_gives_what_its_stencil_would_on_the_usual_ground_and_on_any_other() {
        static PALETTE: LazyLock<Palette> = LazyLock::new(|| Palette::new(&[]));
        let mut sketch = Sketch::new(Rect::new(20.0, -5.0, 60.0, 35.0));
        sketch.fill(&Circle::new((40.0, 15.0), 18.5), INK);
        let usual = Canvas::blank(Rect::new(0.0, 0.0, 55.0, 50.0), &PALETTE);
        let (patch, mut other) = (Patch::record(Stencil::of(&sketch), &mut usual.clone()), usual.clone());
        other.fill(Rect::new(0.0, 30.0, 30.0, 50.0), BRASS);
        for mut patched in [usual, other] {
            let mut stamped = patched.clone();
            stamped.stamp(&sketch, Point::ZERO);
            patch.stamp_on(&mut patched);
            assert_eq!(patched.pixels, stamped.pixels);
        }
    }
}
