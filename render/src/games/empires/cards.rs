//! Each place's name and pieces, laid out as large as its neighbours allow.

use kurbo::{Point, Rect, Size, Vec2};

use super::pieces::{Name, Piece, Scaled};
use crate::paint::cache::Cache;
use crate::paint::canvas::Canvas;
use crate::paint::palette::{Colour, WHITE};

const PERCENTS: [u8; 10] = [10, 20, 30, 40, 50, 60, 70, 80, 90, 100];
pub const RIM: f64 = 3.0;
/// Lines of a name are set closer than their sprites are high.
const LEADING: f64 = 0.76;
const PADDING: f64 = 5.0;
const BETWEEN: f64 = 4.0;

pub struct Card {
    /// The point that it must cover, where its lanes or roads meet.
    pub anchor: Point,
    pub name: Name,
    /// What goes before the name.
    pub sign: Option<Piece>,
    pub pieces: Vec<Piece>,
    /// A line of small print under the name.
    pub note: Option<Name>,
    pub plate: Plate,
}

/// The colours of the sheet that a card is written on.
pub struct Plate {
    pub rim: Colour,
    /// Behind the name.
    pub band: Colour,
}

/// Where a card went.
#[derive(Clone, Debug)]
pub struct Spot {
    pub rect: Rect,
    pub percent: u8,
    /// Whether the name is on two lines.
    wrapped: bool,
    /// Each piece's middle, from the middle of the card's top edge.
    middles: Vec<Vec2>,
}

/// The full sizes of a card's parts.
struct Measure {
    /// On one line, and on two.
    names: [Size; 2],
    sign: f64,
    note: Size,
    pieces: Vec<Size>,
}

/// Names keep their size until the pieces are down to half theirs.
fn name_percent(percent: u8) -> u8 {
    (2 * percent).min(100)
}

impl Card {
    /// At full size a crowded card would hide the lanes or roads around it.
    fn most_percent(&self) -> u8 {
        match self.pieces.len() {
            ..=3 => 100,
            4 | 5 => 90,
            _ => 80,
        }
    }

    fn lines(&self, wrapped: bool) -> Vec<Name> {
        match self.name.text.rsplit_once(' ').filter(|_| wrapped) {
            Some(halves) => <[_; 2]>::from(halves).map(|text| Name { text: text.into(), ..self.name }).into(),
            None => vec![self.name.clone()],
        }
    }

    fn name_size(&self, cache: &Cache, wrapped: bool) -> Size {
        let sizes = self.lines(wrapped).into_iter().map(|line| cache.sprite(&line).bounds().size());
        let stacked =
            |upper: Size, lower: Size| Size::new(upper.width.max(lower.width), upper.height * LEADING + lower.height);
        sizes.reduce(stacked).unwrap_or_default()
    }

    fn measure(&self, cache: &Cache) -> Measure {
        let size = |piece: &Piece| cache.sprite(&Scaled(piece.clone(), 100)).bounds().size();
        Measure {
            names: [false, true].map(|wrapped| self.name_size(cache, wrapped)),
            sign: self.sign.as_ref().map_or(0.0, |sign| size(sign).width),
            note: self.note.as_ref().map_or(Size::ZERO, |note| cache.sprite(note).bounds().size()),
            pieces: self.pieces.iter().map(size).collect(),
        }
    }

    fn heading(&self, cache: &Cache, spot: &Spot) -> Size {
        self.name_size(cache, spot.wrapped) * f64::from(name_percent(spot.percent)) / 100.0
    }

    pub fn draw_plate(&self, canvas: &mut Canvas, cache: &Cache, spot: &Spot) {
        canvas.fill(spot.rect.inflate(RIM, RIM), self.plate.rim);
        canvas.fill(spot.rect, WHITE);
        canvas.fill(Rect { y1: spot.rect.y0 + self.heading(cache, spot).height, ..spot.rect }, self.plate.band);
    }

    pub fn draw(&self, canvas: &mut Canvas, cache: &Cache, spot: &Spot) {
        let percent = name_percent(spot.percent);
        let shrunk = |name: &Name| {
            cache.sprite(&Name { size: (u16::from(name.size) * u16::from(percent) / 100) as u8, ..name.clone() })
        };
        let (top, Size { width, height: band }) =
            (Point::new(spot.rect.center().x, spot.rect.y0), self.heading(cache, spot));
        let mut middle = top + Vec2::new(0.0, band / 2.0);
        if let Some(sign) = self.sign.as_ref().map(|sign| cache.sprite(&Scaled(sign.clone(), percent))) {
            canvas.stamp(&sign, middle - Vec2::new(width / 2.0, 0.0));
            middle.x += sign.bounds().width() / 2.0;
        }
        let lines = self.lines(spot.wrapped);
        for (index, line) in lines.iter().map(shrunk).enumerate() {
            let drop = (index as f64 - (lines.len() - 1) as f64 / 2.0) * line.bounds().height() * LEADING - 1.0;
            canvas.stamp(&line, middle + Vec2::new(0.0, drop));
        }
        if let Some(note) = self.note.as_ref().map(shrunk) {
            canvas.stamp(&note, top + Vec2::new(0.0, band + note.bounds().height() / 2.0));
        }
        for (piece, &middle) in self.pieces.iter().zip(&spot.middles) {
            canvas.stamp(&cache.sprite(&Scaled(piece.clone(), spot.percent)), top + middle);
        }
    }
}

impl Measure {
    /// Flows the pieces into centred rows, each no longer than `most_width` unless the name or one piece is.
    fn flow(&self, percent: u8, wrapped: bool, most_width: f64) -> (Size, Vec<Vec2>) {
        let name = self.names[usize::from(wrapped)];
        let (scale, name_scale) = (f64::from(percent) / 100.0, f64::from(name_percent(percent)) / 100.0);
        let mut width = (name.width + self.sign).max(self.note.width) * name_scale;
        let mut height = (name.height + self.note.height) * name_scale + if self.pieces.is_empty() { 0.0 } else { 2.0 };
        let most_width = self.pieces.iter().fold(most_width.max(width), |most, piece| most.max(piece.width * scale));
        let length = |row: &[Size]| (row.iter().map(|piece| piece.width + BETWEEN).sum::<f64>() - BETWEEN) * scale;
        let (mut rest, mut middles) = (&self.pieces[..], Vec::new());
        while !rest.is_empty() {
            let count = (2..=rest.len()).take_while(|&count| length(&rest[..count]) <= most_width).last().unwrap_or(1);
            let row = &rest[..count];
            let tallest = row.iter().fold(0.0, |tallest, piece| piece.height.max(tallest)) * scale;
            let mut left = -length(row) / 2.0;
            for piece in row {
                middles.push(Vec2::new(left + piece.width * scale / 2.0, height + tallest / 2.0));
                left += (piece.width + BETWEEN) * scale;
            }
            (width, height, rest) = (width.max(length(row)), height + tallest, &rest[count..]);
        }
        let foot = if middles.is_empty() { 0.0 } else { PADDING };
        (Size::new(width + 2.0 * PADDING, height + foot).ceil(), middles)
    }
}

/// All cards grow together, a step at a time, so that a crowded one takes only what its neighbours do not need.
pub fn arrange(cache: &Cache, cards: &[Card], frame: Rect, gap: f64) -> Vec<Spot> {
    let measures: Vec<_> = cards.iter().map(|card| card.measure(cache)).collect();
    let seed = |(card, measure): (&Card, &Measure)| {
        let (size, middles) = measure.flow(PERCENTS[0], false, 60.0);
        Spot { rect: Rect::from_center_size(card.anchor, size), percent: PERCENTS[0], wrapped: false, middles }
    };
    let mut spots: Vec<_> = cards.iter().zip(&measures).map(seed).collect();
    let clashes = |one: Rect, other: Rect| one.inflate(gap, gap).overlaps(other);
    // The best place for a card, given where all but the `ignored` are.
    let fit = |spots: &[Spot], index: usize, percent, ignored: usize| {
        let others = || spots.iter().enumerate().filter(|&(other, _)| other != index && other != ignored);
        let is_free = |rect| !others().any(|(_, spot)| clashes(rect, spot.rect));
        best_spot(cards[index].anchor, &measures[index], percent, frame, is_free)
    };
    for &percent in &PERCENTS[1..] {
        for index in (0..cards.len()).filter(|&index| percent <= cards[index].most_percent()) {
            if let Some(spot) = fit(&spots, index, percent, index) {
                spots[index] = spot;
                continue;
            }
            // A neighbour may be able to step aside, or to give up a step if it is ahead.
            let next = spots[index].percent + 10;
            let reach = spots[index].rect.inflate(60.0, 60.0);
            for other in (0..cards.len()).filter(|&other| other != index) {
                let wanted = clashes(reach, spots[other].rect).then(|| fit(&spots, index, next, other)).flatten();
                let Some(wanted) = wanted else { continue };
                let (before, size) = (std::mem::replace(&mut spots[index], wanted), spots[other].percent);
                let mut sizes = [size, size - 10].into_iter().filter(|&it| it == size || it >= next);
                if let Some(aside) = sizes.find_map(|size| fit(&spots, other, size, other)) {
                    spots[other] = aside;
                    break;
                }
                spots[index] = before;
            }
        }
    }
    spots
}

/// The most compact and central of the free ways to cover `anchor`.
fn best_spot(
    anchor: Point,
    measure: &Measure,
    percent: u8,
    frame: Rect,
    is_free: impl Fn(Rect) -> bool,
) -> Option<Spot> {
    const SHIFTS: [f64; 9] = [0.0, -0.25, 0.25, -0.5, 0.5, -0.75, 0.75, -1.0, 1.0];
    let mut best: Option<(f64, Spot)> = None;
    for (wrapped, most_width) in
        [(true, 150.0), (true, 230.0), (false, 200.0), (false, 270.0), (false, 330.0), (false, 400.0)]
    {
        let (size, middles) = measure.flow(percent, wrapped, most_width);
        let slack = Vec2::new(size.width / 2.0 - 24.0, size.height / 2.0 - 12.0);
        for (across, down) in SHIFTS.iter().flat_map(|across| SHIFTS.iter().map(move |down| (across, down))) {
            let shift = Vec2::new(across * slack.x.max(0.0), down * slack.y.max(0.0));
            let corner = anchor + shift - size.to_vec2() / 2.0;
            let (x, y) =
                (corner.x.min(frame.x1 - size.width).max(frame.x0), corner.y.min(frame.y1 - size.height).max(frame.y0));
            let rect = Rect::from_origin_size(Point::new(x, y).round(), size);
            let cost = size.width + 1.4 * size.height + 1.5 * (rect.center() - anchor).length();
            if best.as_ref().is_none_or(|(least, _)| cost < *least) && frame.contains_rect(rect) && is_free(rect) {
                best = Some((cost, Spot { rect, percent, wrapped, middles: middles.clone() }));
            }
        }
    }
    best.map(|(_, spot)| spot)
}
