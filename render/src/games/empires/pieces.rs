//! Counters, icons and notes, strung together into the pieces that stand on the charts.

use kurbo::{Affine, Rect};

use super::colours::{DEEP, FLAME, Livery, QUAY, ROAD};
use super::icons::Icon;
use crate::paint::cache::Sprite;
use crate::paint::palette::{Colour, INK, WHITE};
use crate::paint::sketch::{Sketch, svg};
use crate::paint::text::{Font, Text};

const HIGH: f64 = 68.0;
/// The height of a piece that has no counter in it.
const LOW: f64 = 44.0;
const PADDING: f64 = 7.0;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Part {
    Counter(Livery, u16),
    /// Hollow, with its rim cut.
    Disabled(Livery, u16),
    /// A side's shape, small and blank.
    Badge(Livery),
    Icon(Icon),
    Note(String),
    Loss(String),
    /// The letters of trade routes.
    Letters(String),
}

impl Part {
    fn text(&self) -> Option<(Text, Colour)> {
        match self {
            Self::Note(text) => Some((Font::Italic.set(text, 28.0).fitted(190.0), INK)),
            Self::Loss(text) => Some((Font::Upright.set(text, 42.0).fitted(190.0), FLAME.towards(INK, 30))),
            Self::Letters(text) => Some((Font::Upright.set(text, 28.0).fitted(190.0), DEEP)),
            _ => None,
        }
    }

    fn width(&self) -> f64 {
        match self {
            Self::Counter(Livery::Diamond, _) | Self::Disabled(Livery::Diamond, _) => 69.0,
            Self::Counter(..) | Self::Disabled(..) => 58.0,
            Self::Badge(_) => 32.0,
            Self::Icon(icon) => icon.width(),
            _ => self.text().map_or(0.0, |(text, _)| text.width + 6.0),
        }
    }

    fn is_counter(&self) -> bool {
        matches!(self, Self::Counter(..) | Self::Disabled(..))
    }

    fn paint(&self, sketch: &mut Sketch) {
        let digits = |livery, count: u16| {
            let room = if livery == Livery::Diamond { 39.0 } else { 43.0 };
            Font::Upright.set(&count.to_string(), 52.0).fitted(room).at((0.0, 0.0))
        };
        match *self {
            Self::Counter(livery, count) => {
                sketch.rimmed(&livery.shape(), livery.colour(), INK, 1.5);
                sketch.fill(&digits(livery, count), livery.lettering());
            }
            Self::Disabled(livery, count) => {
                sketch.transformed(Affine::scale(0.9), |sketch| {
                    sketch.rimmed(&livery.shape(), WHITE, livery.dark(), 4.5);
                    sketch.stroke(&svg("M-26 26-16 16M16-16 26-26"), FLAME, 5.0);
                    sketch.fill(&digits(livery, count), INK);
                });
            }
            Self::Badge(livery) => sketch.rimmed(&(Affine::scale(0.46) * livery.shape()), livery.colour(), INK, 1.5),
            Self::Icon(icon) => icon.paint(sketch),
            _ => self.text().into_iter().for_each(|(text, colour)| sketch.fill(&text.at((0.0, 0.0)), colour)),
        }
    }
}

/// What ties a piece's parts together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Backing {
    None,
    Tag,
    /// For whatever lies in a port.
    Quay,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    pub backing: Backing,
    pub parts: Vec<Part>,
}

impl Piece {
    pub fn bare(parts: impl Into<Vec<Part>>) -> Self {
        Self { backing: Backing::None, parts: parts.into() }
    }

    pub fn tag(parts: impl Into<Vec<Part>>) -> Self {
        let parts = parts.into();
        Self {
            backing: if matches!(&parts[..], [only] if only.is_counter()) { Backing::None } else { Backing::Tag },
            parts,
        }
    }

    /// A counter at either end is its own edge, and anything else needs some backing beyond it.
    fn padding(&self, end: Option<&Part>) -> f64 {
        if self.backing == Backing::None || end.is_some_and(Part::is_counter) { 0.0 } else { PADDING }
    }

    pub fn width(&self) -> f64 {
        self.parts.iter().map(Part::width).sum::<f64>()
            + self.padding(self.parts.first())
            + self.padding(self.parts.last())
    }

    pub fn paint(&self, sketch: &mut Sketch) {
        let half = self.width() / 2.0;
        let inset = |end| if self.padding(end) > 0.0 { 1.5 } else { 28.0 };
        let strip = Rect::new(inset(self.parts.first()) - half, -20.5, half - inset(self.parts.last()), 20.5);
        let strip = if self.parts.iter().any(Part::is_counter) { strip.inflate(0.0, 3.0) } else { strip };
        match self.backing {
            Backing::None => {}
            Backing::Tag => sketch.rimmed(&strip.to_rounded_rect(10.0), WHITE, ROAD, 1.5),
            Backing::Quay => sketch.rimmed(&strip.to_rounded_rect(2.0), QUAY, ROAD, 1.5),
        }
        let mut left = self.padding(self.parts.first()) - half;
        for part in &self.parts {
            let width = part.width();
            sketch.transformed(Affine::translate((left + width / 2.0, 0.0)), |sketch| part.paint(sketch));
            left += width;
        }
    }
}

/// A piece at some percentage of its full size.
#[derive(Hash)]
pub struct Scaled(pub Piece, pub u8);

impl Sprite for Scaled {
    fn draw(&self) -> Sketch {
        let Self(piece, percent) = self;
        let height = if piece.parts.iter().any(Part::is_counter) { HIGH } else { LOW };
        let bounds = Rect::ZERO.inflate(piece.width() / 2.0, height / 2.0);
        Sketch::of(bounds, Affine::scale(f64::from(*percent) / 100.0), |sketch| piece.paint(sketch))
    }
}

/// A place's name, with a pale halo where it must read over lines.
#[derive(Clone, Debug, Hash)]
pub struct Name {
    pub text: String,
    pub font: Font,
    pub size: u8,
    pub colour: Colour,
    pub halo: Option<Colour>,
}

impl Sprite for Name {
    fn draw(&self) -> Sketch {
        let size = f64::from(self.size);
        let text = self.font.set(&self.text, size).fitted(size * 8.0);
        let mut sketch = Sketch::new(Rect::ZERO.inflate(text.width / 2.0 + 4.0, size * 0.53 + 3.0));
        let outline = text.at((0.0, 0.0));
        if let Some(halo) = self.halo {
            sketch.stroke(&outline, halo, size / 3.2);
        }
        sketch.fill(&outline, self.colour);
        sketch
    }
}
