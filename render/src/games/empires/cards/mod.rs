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
/// The room that may be left between cards for lanes and arrows, and what each costs, in percent of the lettering.
const GAPS: [(f64, f64); 2] = [(50.0, 0.0), (32.0, 2.5)];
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

/// Each detail, and the sizes in percent at which it is tried before the cards say less.
const SIZES: [(Detail, &[u8]); 3] = [
    (Detail::Everything, &[100, 91, 82, 73]),
    (Detail::Names, &[100, 94, 88, 82, 76]),
    (Detail::Counts, &[91, 76, 61, 46, 30]),
];
/// How much it matters that cards keep their bearings on each other.
#[derive(Clone, Copy)]
pub enum Bearings {
    /// Neighbours threaten each other, so the lettering gives way.
    Strict,
    /// Ships cross several seas in a move, so the bearings give way.
    Loose,
}

impl Bearings {
    /// How many degrees of [`placement::twist`] are as bad as lettering that is 1% smaller.
    fn twist_a_percent(self) -> f64 {
        match self {
            Self::Strict => 9.0,
            Self::Loose => 40.0,
        }
    }
}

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
    pub percent: u8,
    measures: Vec<Measure>,
}

impl Arrangement {
    /// The fullest and largest cards that fit in `frame`, with no more than `most_detail`.
    pub fn new(
        cache: &Cache,
        frame: Rect,
        most_detail: Detail,
        bearings: Bearings,
        cards: impl Fn(Detail) -> Vec<Card>,
    ) -> Self {
        let mut heap = Self { cards: Vec::new(), rects: Vec::new(), percent: 0, measures: Vec::new() };
        for (detail, percents) in SIZES.into_iter().filter(|&(detail, _)| detail <= most_detail) {
            let cards = cards(detail);
            let measures: Vec<_> = cards.iter().map(|card| card.measure(cache)).collect();
            let anchors: Vec<_> = cards.iter().map(|card| card.anchor).collect();
            if let Some((percent, rects)) = best_fit(&anchors, &measures, percents, frame, bearings) {
                return Self { cards, rects, percent, measures };
            }
            let percent = percents[percents.len() - 1];
            let rects =
                anchors.iter().zip(sizes(&measures, percent)).map(|(&at, size)| Rect::from_center_size(at, size));
            heap = Self { rects: rects.collect(), cards, percent, measures };
        }
        // Only a board with all its places in one spot comes to this, and its cards are left to overlap.
        heap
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

    /// The card of the piece whose choice is shown.
    pub fn chosen(&self) -> Option<usize> {
        self.cards.iter().position(|card| card.rows.iter().any(|row| row.is_chosen))
    }
}

fn sizes(measures: &[Measure], percent: u8) -> Vec<Size> {
    measures.iter().map(|measure| (measure.size * scale(percent)).ceil()).collect()
}

/// The size and places that best weigh large lettering and wide gaps against true bearings.
fn best_fit(
    anchors: &[Point],
    measures: &[Measure],
    percents: &[u8],
    frame: Rect,
    bearings: Bearings,
) -> Option<(u8, Vec<Rect>)> {
    let (mut best, mut least_cost) = (None, f64::INFINITY);
    for (&percent, (gap, gap_cost)) in percents.iter().flat_map(|percent| GAPS.map(|gap| (percent, gap))) {
        let cost = (f64::from(100 - percent) + gap_cost) * bearings.twist_a_percent();
        if cost < least_cost
            && let Some(rects) = placement::place(anchors, &sizes(measures, percent), frame, gap * scale(percent))
        {
            let cost = cost + placement::twist(anchors, &rects);
            if cost < least_cost {
                (best, least_cost) = (Some((percent, rects)), cost);
            }
        }
    }
    best
}
