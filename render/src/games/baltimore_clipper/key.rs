//! The key to the marks on the sea.

use kurbo::{Affine, Point, Rect, Vec2};
use privateer_rules::baltimore_clipper::Nation;

use super::colours;
use super::marks::Smoke;
use super::tags::{Prospect, Tag};
use crate::paint::arrow::{Arrow, Style};
use crate::paint::palette::INK;
use crate::paint::sketch::Sketch;
use crate::paint::text::Font;
use crate::paint::window::Window;

pub fn draw(window: &mut Window, bounds: Rect) {
    let nation = Nation::Americans;
    let tag = |prospect| {
        let tag = Tag::blank(prospect, nation);
        move |sketch: &mut Sketch| sketch.transformed(Affine::scale(0.44), |sketch| tag.paint(sketch))
    };
    let track = |sketch: &mut Sketch| Arrow::new(Style::Solid, colours::BLUE, Vec2::new(52.0, 0.0)).paint(sketch);
    let smoke = |sketch: &mut Sketch| {
        sketch.transformed(Affine::scale(0.62), |sketch| Smoke::new(nation, 2, Vec2::new(1.0, 0.0), 0).paint(sketch));
    };
    let mut sketch = Sketch::new(bounds);
    // Two columns, so that the symbols line up under each other.
    let mut entry = |column: usize, row: u8, meaning: &str, symbol: &dyn Fn(&mut Sketch)| {
        let centre = bounds.origin() + Vec2::new([34.0, 246.0][column], bounds.height() * (f64::from(row) + 0.5) / 3.0);
        sketch.transformed(Affine::translate(centre.to_vec2()), symbol);
        let text = Font::Upright.set(meaning, 32.0);
        sketch.fill(&text.at((centre.x + 37.0 + text.width / 2.0, centre.y)), INK);
    };
    entry(0, 0, "Last move", &track);
    entry(1, 0, "Hits dealt", &smoke);
    entry(0, 1, "On offer", &tag(Prospect::Nothing));
    entry(1, 1, "Fires", &tag(Prospect::Fires));
    entry(0, 2, "Captures", &tag(Prospect::Captures));
    entry(1, 2, "Is captured", &tag(Prospect::IsCaptured));
    window.stamp(&sketch, Point::ZERO);
}
