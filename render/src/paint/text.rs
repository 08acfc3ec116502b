//! Lettering, in the embedded fonts.

use std::sync::{LazyLock, OnceLock};

use kurbo::{Affine, BezPath, Point, Shape};
use rustybuzz::script::LATIN;
use rustybuzz::ttf_parser::{GlyphId, OutlineBuilder, Tag};
use rustybuzz::{Direction, Face, Feature, GlyphBuffer, ShapePlan, UnicodeBuffer};

use super::cache::Sprite;
use super::palette::Colour;
use super::sketch::Sketch;

/// The height of capitals and digits, as a share of the size.
const CAP_HEIGHT: f64 = 0.64;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Font {
    Upright,
    Italic,
    /// For running text in print. It is too light for a map.
    Regular,
}

impl Font {
    pub fn file(self) -> &'static [u8] {
        match self {
            Self::Upright => include_bytes!("../../fonts/Alegreya-ExtraBold.ttf"),
            Self::Italic => include_bytes!("../../fonts/Alegreya-BoldItalic.ttf"),
            Self::Regular => include_bytes!("../../fonts/Alegreya-Regular.ttf"),
        }
    }

    fn face(self) -> &'static Face<'static> {
        static FACES: LazyLock<[Face; 3]> = LazyLock::new(|| {
            let load = |font: Font| Face::from_slice(font.file(), 0).expect("the embedded fonts are valid");
            [Font::Upright, Font::Italic, Font::Regular].map(load)
        });
        &FACES[self as usize]
    }

    /// About the width of one line, without the cost of shaping it. Kerning makes the true width a little less.
    pub fn width(self, text: &str, size: f64) -> f64 {
        let face = self.face();
        let advances = text.chars().filter_map(|letter| face.glyph_hor_advance(face.glyph_index(letter)?));
        advances.map(f64::from).sum::<f64>() * size / f64::from(face.units_per_em())
    }

    /// The text with a question mark for each character that the font lacks.
    pub fn printable(self, text: &str) -> String {
        text.replace(|letter: char| !letter.is_whitespace() && self.face().glyph_index(letter).is_none(), "?")
    }

    /// Planning costs more than shaping a name does, so the plan for the usual script is kept.
    fn shape(self, mut buffer: UnicodeBuffer) -> GlyphBuffer {
        static LATIN_PLANS: [OnceLock<ShapePlan>; 3] = [const { OnceLock::new() }; 3];
        let lining_digits = [Feature::new(Tag::from_bytes(b"lnum"), 1, ..)];
        buffer.guess_segment_properties();
        if buffer.script() != LATIN {
            return rustybuzz::shape(self.face(), &lining_digits, buffer);
        }
        let plan = || ShapePlan::new(self.face(), Direction::LeftToRight, Some(LATIN), None, &lining_digits);
        rustybuzz::shape_with_plan(self.face(), LATIN_PLANS[self as usize].get_or_init(plan), buffer)
    }

    /// One line, `size` pixels to the em.
    pub fn set(self, text: &str, size: f64) -> Text {
        let face = self.face();
        let mut buffer = UnicodeBuffer::new();
        buffer.push_str(text);
        let shaped = self.shape(buffer);
        let (mut outline, mut pen) = (BezPath::new(), 0);
        for (glyph, place) in shaped.glyph_infos().iter().zip(shaped.glyph_positions()) {
            let mut tracer = Tracer(BezPath::new());
            face.outline_glyph(GlyphId(glyph.glyph_id as u16), &mut tracer);
            outline.extend(Affine::translate((f64::from(pen + place.x_offset), f64::from(place.y_offset))) * tracer.0);
            pen += place.x_advance;
        }
        let scale = size / f64::from(face.units_per_em());
        let width = f64::from(pen) * scale;
        outline.apply_affine(Affine::new([scale, 0.0, 0.0, -scale, -width / 2.0, size * CAP_HEIGHT / 2.0]));
        Text { outline, width }
    }
}

/// A line of text as a shape, with the middle of its capitals at the origin.
#[derive(Clone)]
pub struct Text {
    outline: BezPath,
    pub width: f64,
}

impl Text {
    /// Shrinks it, if need be, to be no wider than `most_width`.
    #[must_use]
    pub fn fitted(self, most_width: f64) -> Self {
        if self.width <= most_width {
            return self;
        }
        Self { outline: Affine::scale(most_width / self.width) * self.outline, width: most_width }
    }

    pub fn at(&self, centre: impl Into<Point>) -> BezPath {
        Affine::translate(centre.into().to_vec2()) * &self.outline
    }
}

/// A line of text to stamp by its middle.
#[derive(Hash)]
pub struct Label {
    text: String,
    font: Font,
    size: u16,
    most_width: u16,
    colour: Colour,
}

impl Label {
    pub fn new(text: impl Into<String>, font: Font, size: u16, most_width: f64, colour: Colour) -> Self {
        let text = text.into();
        // Text that fits with room to spare looks the same in any room, and so shares a sprite.
        let fits = 1.2 * font.width(&text, size.into()) < most_width && text.is_ascii();
        Self { text, font, size, most_width: if fits { u16::MAX } else { most_width as u16 }, colour }
    }
}

impl Sprite for Label {
    fn draw(&self) -> Sketch {
        let outline = self.font.set(&self.text, self.size.into()).fitted(self.most_width.into()).outline;
        let mut sketch = Sketch::new(outline.bounding_box());
        sketch.fill(&outline, self.colour);
        sketch
    }
}

/// The characters that one font or the other cannot draw, in order of appearance.
pub fn missing_glyphs<'a>(texts: impl IntoIterator<Item = &'a str>) -> Vec<char> {
    // Shaping, unlike a look in the font's table, knows that a letter can be built from its base and accents.
    let lacks = |font: Font, character: char| {
        let mut buffer = UnicodeBuffer::new();
        buffer.add(character, 0);
        rustybuzz::shape(font.face(), &[], buffer).glyph_infos().iter().any(|glyph| glyph.glyph_id == 0)
    };
    let mut seen = std::collections::HashSet::new();
    let characters = texts.into_iter().flat_map(str::chars).filter(|&character| seen.insert(character));
    characters.filter(|&character| lacks(Font::Upright, character) || lacks(Font::Italic, character)).collect()
}

struct Tracer(BezPath);

impl OutlineBuilder for Tracer {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to((x, y));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to((x, y));
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to((x1, y1), (x, y));
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.curve_to((x1, y1), (x2, y2), (x, y));
    }

    fn close(&mut self) {
        self.0.close_path();
    }
}
