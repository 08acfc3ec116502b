//! A card for each place. An empty place is only a name, and a busy one grows and pushes its neighbours aside.

pub mod placement;

use kurbo::{Point, Rect, Size, Vec2};

use super::rows::{self, Flow, Row, Span, scale};
use crate::paint::cache::Cache;
use crate::paint::canvas::Canvas;
use crate::paint::palette::{Colour, WHITE};

const RIM: f64 = 3.0;
const CORNER: f64 = 10.0;
const TITLE_LINE: f64 = 30.0;
const TITLE_PADDING: f64 = 6.0;
const SIDE_PADDING: f64 = 7.0;
const FOOT: f64 = 4.0;
/// The room left between cards for lanes and arrows: what is wanted, and what will do.
const GAPS: [f64; 2] = [50.0, 32.0];
/// The widths at which rows may be broken. Each card takes the one that makes it smallest.
const ROW_WIDTHS: [f64; 3] = [490.0, 390.0, 290.0];
/// What each broken line adds to a card's area when they are compared, since whole lines read better.
const COST_OF_A_BREAK: f64 = 5000.0;

/// How much the cards say.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Detail {
    /// Each side's forces in a place are only counted.
    Counts,
    /// Each piece is named, with what it is doing.
    Names,
    /// Also what each force is made of, and what each place is worth.
    Everything,
}

/// What is tried in turn until the cards fit: their detail, and their size in percent.
const ATTEMPTS: [(Detail, u8); 13] = [
    (Detail::Everything, 100),
    (Detail::Everything, 91),
    (Detail::Everything, 82),
    (Detail::Everything, 73),
    (Detail::Names, 100),
    (Detail::Names, 91),
    (Detail::Names, 82),
    (Detail::Names, 76),
    (Detail::Counts, 91),
    (Detail::Counts, 76),
    (Detail::Counts, 61),
    (Detail::Counts, 46),
    (Detail::Counts, 30),
];

pub struct Card {
    /// Where it would like to be.
    pub anchor: Point,
    /// Its lines.
    pub title: Vec<Vec<Span>>,
    /// The colour behind the title.
    pub plate: Colour,
    pub rim: Colour,
    pub rows: Vec<Row>,
}

/// A card's rows broken into lines, and the size that this gives it.
struct Measure {
    flows: Vec<Flow>,
    size: Size,
}

impl Card {
    fn title_height(&self) -> f64 {
        TITLE_LINE * self.title.len() as f64 + 2.0 * TITLE_PADDING
    }

    fn measure(&self, cache: &Cache) -> Measure {
        let title = self.title.iter().map(|line| rows::length(cache, line) + SIDE_PADDING).fold(0.0, f64::max);
        let broken_at = |most_width: f64| {
            let flows: Vec<_> = self.rows.iter().map(|row| row.flow(cache, most_width.max(title))).collect();
            let width = flows.iter().map(|flow| flow.size.width).fold(title, f64::max);
            let body = flows.iter().map(|flow| flow.size.height).reduce(|all, one| all + one);
            let height = self.title_height() + body.map_or(0.0, |body| body + FOOT);
            Measure { flows, size: Size::new(width + 2.0 * (SIDE_PADDING + RIM), height + 2.0 * RIM) }
        };
        let cost = |it: &Measure| it.size.area() + COST_OF_A_BREAK * it.size.height / rows::LINE;
        let measures = ROW_WIDTHS.into_iter().map(broken_at);
        measures.min_by(|one, other| cost(one).total_cmp(&cost(other))).expect("there are widths")
    }
}

/// The cards of one chart, each in its place.
pub struct Arrangement {
    pub cards: Vec<Card>,
    pub rects: Vec<Rect>,
    pub detail: Detail,
    pub percent: u8,
    measures: Vec<Measure>,
}

impl Arrangement {
    /// The fullest and largest cards that fit in `frame`, with no more than `most_detail`.
    pub fn new(cache: &Cache, frame: Rect, most_detail: Detail, cards: impl Fn(Detail) -> Vec<Card>) -> Self {
        let mut best =
            Self { cards: Vec::new(), rects: Vec::new(), detail: most_detail, percent: 100, measures: Vec::new() };
        for attempts in ATTEMPTS.chunk_by(|one, next| one.0 == next.0).filter(|it| it[0].0 <= most_detail) {
            best.detail = attempts[0].0;
            best.cards = cards(best.detail);
            best.measures = best.cards.iter().map(|card| card.measure(cache)).collect();
            let anchors: Vec<_> = best.cards.iter().map(|card| card.anchor).collect();
            for (&(_, percent), gap) in attempts.iter().flat_map(|attempt| GAPS.map(|gap| (attempt, gap))) {
                let sizes: Vec<_> = best.measures.iter().map(|it| (it.size * scale(percent)).ceil()).collect();
                best.percent = percent;
                if let Some(rects) = placement::place(&anchors, &sizes, frame, gap * scale(percent)) {
                    return Self { rects, ..best };
                }
            }
        }
        // Only a board with everything in a heap comes to this, and its cards are left to overlap.
        let heaped = |(card, it): (&Card, &Measure)| Rect::from_center_size(card.anchor, it.size * scale(best.percent));
        Self { rects: best.cards.iter().zip(&best.measures).map(heaped).collect(), ..best }
    }

    pub fn draw(&self, canvas: &mut Canvas, cache: &Cache) {
        let scale = scale(self.percent);
        for (index, (card, &rect)) in self.cards.iter().zip(&self.rects).enumerate() {
            let inside = rect.inset(-(RIM * scale).round());
            canvas.fill_rounded(rect, CORNER * scale, card.rim);
            canvas.fill_rounded(inside, (CORNER - RIM) * scale, card.plate);
            for (line, spans) in card.title.iter().enumerate() {
                let drop = TITLE_PADDING + TITLE_LINE * (line as f64 + 0.5) - 1.0;
                let offset = Vec2::new(-rows::length(cache, spans) / 2.0, drop) * scale;
                rows::write(canvas, cache, spans, Point::new(inside.center().x, inside.y0) + offset, self.percent);
            }
            if !card.rows.is_empty() {
                let body = Rect { y0: inside.y0 + card.title_height() * scale, ..inside }.round();
                canvas.fill_rounded(
                    body,
                    (CORNER - RIM) * scale,
                    card.rows.last().and_then(|it| it.tint).unwrap_or(WHITE),
                );
                canvas.fill(Rect { y1: body.y1 - CORNER * scale, ..body }, WHITE);
            }
            for ((row, flow), strip) in card.rows.iter().zip(&self.measures[index].flows).zip(self.strips(index)) {
                row.draw(canvas, cache, flow, strip, SIDE_PADDING - 3.0, self.percent);
            }
        }
    }

    /// Where each of a card's rows lies.
    fn strips(&self, index: usize) -> impl Iterator<Item = Rect> {
        let scale = scale(self.percent);
        let inside = self.rects[index].inset(-(RIM * scale).round());
        let top = inside.y0 + self.cards[index].title_height() * scale;
        self.measures[index].flows.iter().scan(top, move |top, flow| {
            let strip = Rect { y0: *top, y1: *top + flow.size.height * scale, ..inside };
            *top = strip.y1;
            Some(strip)
        })
    }

    /// Where the rows of the piece whose choice is shown lie.
    pub fn chosen(&self) -> Option<Rect> {
        let rows = self.cards.iter().enumerate().flat_map(|(index, card)| card.rows.iter().zip(self.strips(index)));
        rows.filter(|(row, _)| row.is_chosen).map(|(_, strip)| strip).reduce(|all, one| all.union(one))
    }
}
