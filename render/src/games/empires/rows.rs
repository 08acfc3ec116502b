//! Words and symbols strung into rows, which cards and tables are made of.

use std::borrow::Cow;

use kurbo::{Point, Rect, Shape, Size, Vec2};
use privateer_rules::text;

use super::colours::{ALARM, DEEP, Livery, OPTION, OPTION_TINT};
use super::layout::{MARGIN, WIDTH, blank};
use super::symbols::{self, Scaled, Symbol};
use crate::paint::cache::{Cache, Sprite};
use crate::paint::canvas::Canvas;
use crate::paint::palette::{Colour, INK, WHITE};
use crate::paint::sketch::Sketch;
use crate::paint::text::Font;

const TEXT_SIZE: u16 = 33;
/// The height of a row's first line, and of each that follows.
pub const LINE: f64 = 42.0;
const NEXT_LINE: f64 = 34.0;
const SPACE: f64 = 8.0;
/// How wide a name from the scenario may be, in ems, before it is cut short.
const NAME_EMS: u16 = 10;
/// How much larger the lettering of a table is than that of a card, in percent.
const TABLE_PERCENT: u8 = 108;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Words {
    pub text: String,
    font: Font,
    size: u16,
    colour: Colour,
    is_name: bool,
}

impl Sprite for Words {
    fn draw(&self) -> Sketch {
        let set = |length| self.font.set(&text::shorten(&self.text, length), self.size.into());
        let mut cuts = (2..=self.text.len()).rev().map(set);
        let fitting = cuts.find(|text| !self.is_name || text.width <= f64::from(NAME_EMS * self.size));
        let outline = fitting.unwrap_or_else(|| set(2)).at(Point::ZERO);
        let mut sketch = Sketch::new(outline.bounding_box());
        sketch.fill(&outline, self.colour);
        sketch
    }
}

/// A part of a row. A line is never broken inside one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Span {
    Words(Words),
    Symbol(Symbol),
    /// What follows starts a new line.
    Break,
}

impl Span {
    pub fn new(text: impl Into<String>, font: Font, colour: Colour) -> Self {
        Self::Words(Words { text: text.into(), font, size: TEXT_SIZE, colour, is_name: false })
    }

    pub fn plain(text: impl Into<String>) -> Self {
        Self::new(text, Font::Italic, INK)
    }

    pub fn strong(text: impl Into<String>) -> Self {
        Self::new(text, Font::Upright, INK)
    }

    /// A loss or a threat.
    pub fn alarm(text: impl Into<String>) -> Self {
        Self::new(text, Font::Upright, ALARM)
    }

    /// The name of a piece or place, which is cut short if it is very long.
    pub fn name(text: impl Into<String>, colour: Colour) -> Self {
        Self::new(text, Font::Upright, colour).cut()
    }

    /// A name within a phrase, such as that of the trade which a ship raids.
    pub fn object(text: impl Into<String>) -> Self {
        Self::plain(text).cut()
    }

    #[must_use]
    pub fn cut(self) -> Self {
        self.changed(|words| words.is_name = true)
    }

    #[must_use]
    pub fn sized(self, size: u16) -> Self {
        self.changed(|words| words.size = size)
    }

    #[must_use]
    pub fn restyled(self, font: Font, colour: Colour) -> Self {
        self.changed(|words| (words.font, words.colour) = (font, colour))
    }

    fn changed(mut self, change: impl FnOnce(&mut Words)) -> Self {
        if let Self::Words(words) = &mut self {
            change(words);
        }
        self
    }

    /// At full size, with the space that follows it.
    fn advance(&self, cache: &Cache) -> f64 {
        match self {
            Self::Words(words) => {
                cache.sprite(words).bounds().width() + SPACE * f64::from(words.size) / f64::from(TEXT_SIZE)
            }
            Self::Symbol(_) => symbols::SIZE + SPACE / 2.0,
            Self::Break => 0.0,
        }
    }
}

/// The spans with a comma after each but the last.
pub fn listed(spans: impl IntoIterator<Item = Span>) -> Vec<Span> {
    let mut spans = spans.into_iter().peekable();
    let next = || Some(spans.next()?.changed(|words| words.text.extend(spans.peek().map(|_| ','))));
    std::iter::from_fn(next).collect()
}

/// The length of one line at full size.
pub fn length(cache: &Cache, spans: &[Span]) -> f64 {
    (spans.iter().map(|span| span.advance(cache)).sum::<f64>() - SPACE).max(0.0)
}

pub fn scale(percent: u8) -> f64 {
    f64::from(percent) / 100.0
}

/// Writes one line, from the middle of its left edge.
pub fn write(canvas: &mut Canvas, cache: &Cache, spans: &[Span], mut pen: Point, percent: u8) {
    for span in spans {
        match span {
            Span::Words(words) => {
                let size = ((words.size * u16::from(percent) + 30) / 100).max(1);
                canvas.stamp_from_left(cache.sprite(&Words { size, ..words.clone() }), pen);
            }
            Span::Symbol(symbol) => {
                let middle = pen + Vec2::new(symbols::SIZE / 2.0 * scale(percent), 0.0);
                canvas.stamp(cache.sprite(&Scaled(*symbol, percent)), middle);
            }
            Span::Break => {}
        }
        pen.x += span.advance(cache) * scale(percent);
    }
}

/// Writes one line in `cell`, shrunk if need be. `along` is 0 to set it at the left, and 1 at the right.
pub fn write_in(canvas: &mut Canvas, cache: &Cache, spans: &[Span], cell: Rect, along: f64) {
    let length = length(cache, spans);
    // Steps of 4 keep the sizes few, so that sprites are used again.
    let percent = (cell.width() / length.max(1.0) * 25.0).clamp(5.0, 25.0) as u8 * 4;
    let left = cell.x0 + (cell.width() - length * scale(percent)) * along;
    write(canvas, cache, spans, Point::new(left, cell.center().y), percent);
}

/// One statement, which runs on to further lines if it is long.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    pub spans: Vec<Span>,
    pub tint: Option<Colour>,
    /// Whether it tells of the piece whose choice is shown, and so is white on purple.
    pub is_chosen: bool,
}

/// A row, broken into lines.
pub struct Flow {
    /// The index of each line's first span.
    starts: Vec<usize>,
    /// At full size.
    pub size: Size,
}

impl Row {
    pub fn new(spans: impl IntoIterator<Item = Span>) -> Self {
        Self { spans: spans.into_iter().collect(), tint: None, is_chosen: false }
    }

    pub fn after(symbol: Symbol, spans: impl IntoIterator<Item = Span>) -> Self {
        Self::new([Span::Symbol(symbol)].into_iter().chain(spans))
    }

    /// The heading of a table.
    pub fn heading(text: impl Into<String>) -> Self {
        Self { tint: Some(DEEP), ..Self::new([Span::new(text, Font::Upright, WHITE)]) }
    }

    pub fn option(number: usize, words: impl IntoIterator<Item = Span>) -> Self {
        let coloured = |span: Span| span.restyled(Font::Upright, OPTION);
        Self { tint: Some(OPTION_TINT), ..Self::after(Symbol::Option(number), words.into_iter().map(coloured)) }
    }

    #[must_use]
    pub fn of_side(self, livery: Livery) -> Self {
        Self { tint: Some(livery.ground()), ..self }
    }

    /// Later lines start under the words of the first.
    fn indent(&self, cache: &Cache) -> f64 {
        self.spans.first().filter(|span| matches!(span, Span::Symbol(_))).map_or(0.0, |span| span.advance(cache))
    }

    pub fn flow(&self, cache: &Cache, most_width: f64) -> Flow {
        let (indent, mut starts, mut pen, mut width) = (self.indent(cache), vec![0], 0.0, 0.0_f64);
        let mut index = 0;
        // A symbol stays with the words that follow it.
        for unbroken in self.spans.split_inclusive(|span| matches!(span, Span::Words(_))) {
            let length = length(cache, unbroken);
            if index > 0 && (pen + length > most_width || unbroken[0] == Span::Break) {
                starts.push(index);
                pen = indent;
            }
            width = width.max(pen + length);
            (pen, index) = (pen + length + SPACE, index + unbroken.len());
        }
        Flow { size: Size::new(width, LINE + NEXT_LINE * (starts.len() - 1) as f64), starts }
    }

    /// Draws it on a strip of its tint, with its words `inset` from the left.
    pub fn draw(&self, canvas: &mut Canvas, cache: &Cache, flow: &Flow, strip: Rect, inset: f64, percent: u8) {
        if let Some(tint) = if self.is_chosen { Some(OPTION) } else { self.tint } {
            canvas.fill(strip.round(), tint);
        }
        let whitened = |span: &Span| span.clone().changed(|words| words.colour = WHITE);
        let spans: Cow<[Span]> =
            if self.is_chosen { self.spans.iter().map(whitened).collect() } else { Cow::from(&self.spans) };
        let ends = flow.starts[1..].iter().copied().chain([self.spans.len()]);
        for (line, (&start, end)) in flow.starts.iter().zip(ends).enumerate() {
            let indent = if line == 0 { 0.0 } else { self.indent(cache) };
            let offset = Vec2::new(inset + indent, LINE / 2.0 + NEXT_LINE * line as f64) * scale(percent);
            write(canvas, cache, &spans[start..end], strip.origin() + offset, percent);
        }
    }
}

/// A band of rows that is as high as they need.
pub fn table(cache: &Cache, rows: &[Row]) -> Canvas {
    const PADDING: f64 = 3.0;
    let scale = scale(TABLE_PERCENT);
    let flows: Vec<_> = rows.iter().map(|row| row.flow(cache, WIDTH / scale - 2.0 * MARGIN)).collect();
    let height = |flow: &Flow| (flow.size.height * scale).round() + 2.0 * PADDING;
    let (mut canvas, mut top) = (blank(flows.iter().map(height).sum()), 0.0);
    for (row, flow) in rows.iter().zip(&flows) {
        let strip = Rect::new(0.0, top, WIDTH, top + height(flow));
        row.tint.into_iter().for_each(|tint| canvas.fill(strip, tint));
        row.draw(&mut canvas, cache, flow, strip.inflate(0.0, -PADDING), MARGIN, TABLE_PERCENT);
        top = strip.y1;
    }
    canvas
}
