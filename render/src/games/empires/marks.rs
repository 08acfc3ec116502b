//! The lanes and roads between cards, and the arrows of voyages and marches on them.

use kurbo::{Affine, Circle, ParamCurve, ParamCurveArclen, Point, QuadBez, Rect, Vec2};
use privateer_rules::empires::{Empires, Event, Ground, Id, Movement, ProvinceId, SeaId};

use super::colours::Livery;
use crate::paint::arrow::{Arrow, Style};
use crate::paint::cache::{Cache, Sprite};
use crate::paint::canvas::Canvas;
use crate::paint::palette::Colour;
use crate::paint::sketch::Sketch;
use crate::scene::Scene;

const SHORTEST_ARROW: f64 = 36.0;
const LONGEST_ARROW: f64 = 68.0;
const ABREAST: f64 = 24.0;
const DOT_RADIUS: f64 = 3.6;
const DOT_PITCH: f64 = 11.0;

/// A lane or road between two cards, which are given by their places in the chart's list.
pub struct Way {
    ends: (usize, usize),
    /// From the first end to the second. One that goes round the back of the world is in two pieces.
    curves: Vec<QuadBez>,
}

impl Way {
    /// The bow that best keeps clear of the other cards.
    pub fn between(ends: (usize, usize), cards: &[Rect]) -> Self {
        let (start, end) = (cards[ends.0].center(), cards[ends.1].center());
        Self { ends, curves: vec![clearest(start, end, cards)] }
    }

    /// Out by one side of the frame, and in by the other.
    pub fn round_the_back(ends: (usize, usize), cards: &[Rect], frame: Rect) -> Self {
        let (start, end) = (cards[ends.0].center(), cards[ends.1].center());
        let (exit, entry) = if start.x < end.x { (frame.x0, frame.x1) } else { (frame.x1, frame.x0) };
        let (exit, entry) = (Point::new(exit, start.y), Point::new(entry, end.y));
        Self { ends, curves: vec![clearest(start, exit, cards), clearest(entry, end, cards)] }
    }

    pub fn draw(&self, canvas: &mut Canvas, cache: &Cache, cards: &[Rect], colour: Colour) {
        let dot = cache.sprite(&Dot(colour));
        for curve in &self.curves {
            let dots = (curve.arclen(1.0) / DOT_PITCH).ceil().max(1.0) as u16;
            let points = (0..=dots).map(|step| curve.eval(f64::from(step) / f64::from(dots)));
            let is_seen = |&at: &Point| !cards[self.ends.0].contains(at) && !cards[self.ends.1].contains(at);
            points.filter(is_seen).for_each(|at| canvas.stamp(dot.clone(), at));
        }
    }
}

fn clearest(start: Point, end: Point, cards: &[Rect]) -> QuadBez {
    let others = cards.iter().filter(|card| !card.contains(start) && !card.contains(end));
    let others: Vec<_> = others.map(|card| card.inset(7.0)).collect();
    let bowed = |bow: i8| {
        let way = QuadBez::new(start, start.midpoint(end) + (end - start).turn_90() * f64::from(bow) / 12.0, end);
        let is_hidden = |&step: &u8| others.iter().any(|card| card.contains(way.eval(f64::from(step) / 20.0)));
        (4 * (1..20).filter(is_hidden).count() + usize::from(bow.unsigned_abs()), way)
    };
    match bowed(0) {
        (0, straight) => straight,
        _ => (-8..=8).map(bowed).min_by_key(|&(cost, _)| cost).expect("there are bows").1,
    }
}

#[derive(Hash)]
struct Dot(Colour);

impl Sprite for Dot {
    fn draw(&self) -> Sketch {
        let mut sketch = Sketch::new(Rect::ZERO.inflate(DOT_RADIUS, DOT_RADIUS));
        sketch.fill(&Circle::new(Point::ZERO, DOT_RADIUS), self.0);
        sketch
    }
}

/// A move from one card to its neighbour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub from: usize,
    pub to: usize,
    pub colour: Colour,
    pub style: Style,
}

/// An arrow for each step, in the clearest stretch of its way. Steps that are alike share one.
pub fn draw_arrows(canvas: &mut Canvas, cache: &Cache, steps: &[Step], ways: &[Way], cards: &[Rect]) {
    for way in ways {
        let mut users = Vec::new();
        for step in steps.iter().filter(|it| way.ends == (it.from, it.to) || way.ends == (it.to, it.from)) {
            if !users.contains(step) {
                users.push(*step);
            }
        }
        for (index, step) in users.iter().enumerate() {
            for &curve in &way.curves {
                let lane = index as f64 - (users.len() - 1) as f64 / 2.0;
                let aside = Vec2::from_angle((curve.p2 - curve.p0).atan2()).turn_90() * lane * ABREAST;
                let (middle, span) = opening(Affine::translate(aside) * curve, cards);
                let arrow = Arrow::new(step.style, step.colour, if step.from == way.ends.0 { span } else { -span });
                canvas.stamp(cache.sprite(&arrow), middle);
            }
        }
    }
}

/// The middle and span of an arrow in the longest stretch of a curve that no card covers.
fn opening(curve: QuadBez, cards: &[Rect]) -> (Point, Vec2) {
    let points: Vec<_> = (0..=60).map(|step| curve.eval(f64::from(step) / 60.0)).collect();
    let stretches = points.split(|&at| cards.iter().any(|card| card.contains(at)));
    let stretch = stretches.max_by_key(|stretch| stretch.len()).filter(|it| it.len() > 1).unwrap_or(&points[29..32]);
    let span = stretch[stretch.len() - 1] - stretch[0];
    let middle = stretch[(stretch.len() - 1) / 2].midpoint(stretch[stretch.len() / 2]);
    (middle, Vec2::from_angle(span.atan2()) * span.length().clamp(SHORTEST_ARROW, LONGEST_ARROW))
}

/// The steps of a shortest way between two seas, which goes round a perilous one if it can.
pub fn voyage(game: &Empires, mut here: SeaId, end: SeaId, colour: Colour, style: Style) -> Vec<Step> {
    let (chart, mut steps) = (game.chart(), Vec::new());
    let remoteness = |&sea: &SeaId| (chart.distance(sea, end), chart.seas[sea].perilous);
    while let Some(next) = chart.seas[here].touches.iter().min_by_key(remoteness).filter(|_| here != end) {
        steps.push(Step { from: here.index(), to: next.index(), colour, style });
        here = next;
    }
    steps
}

/// The steps of a march of one province, or of two. A longer journey was made by sea, and has none.
pub fn march(
    game: &Empires,
    listed: &[ProvinceId],
    from: Ground,
    to: Ground,
    colour: Colour,
    style: Style,
) -> Vec<Step> {
    let (Ground::Province(from), Ground::Province(to)) = (from, to) else { return Vec::new() };
    let borders = |id| game.chart().provinces[id].borders;
    let stops = match borders(from).iter().find(|&via| listed.contains(&via) && borders(via).contains(to)) {
        _ if from == to => Vec::new(),
        _ if borders(from).contains(to) => vec![from, to],
        Some(via) => vec![from, via, to],
        None => Vec::new(),
    };
    let place = |id| listed.iter().position(|&other| other == id);
    stops.windows(2).filter_map(|leg| Some(Step { from: place(leg[0])?, to: place(leg[1])?, colour, style })).collect()
}

pub fn recent_voyages(&Scene { game, ref recent, .. }: &Scene<Empires>) -> Vec<Step> {
    let sailed = recent.iter().filter_map(|event| match **event {
        Event::Sailed { vessel, from, to } => Some((vessel, from, to, Style::Solid)),
        Event::Driven { vessel, from, to } => Some((vessel, from, to, Style::Hollow)),
        _ => None,
    });
    let steps = |(vessel, from, to, style)| {
        voyage(game, game.sea_of(from), game.sea_of(to), Livery::of(game, game.side_of(vessel)).dark(), style)
    };
    sailed.flat_map(steps).collect()
}

/// The marches just made, and those that are ordered.
pub fn marches(&Scene { game, at, ref recent, .. }: &Scene<Empires>, listed: &[ProvinceId]) -> Vec<Step> {
    let made = recent.iter().filter_map(|event| match **event {
        Event::Moved { corps, from, to, how: Movement::March } => Some((corps, from, to, Style::Solid)),
        Event::Moved { corps, from, to, how: Movement::Retreat } => Some((corps, from, to, Style::Hollow)),
        _ => None,
    });
    let ashore = at.corps.present().filter(|(_, corps)| !corps.is_aboard());
    let ordered = ashore.map(|(id, corps)| (id, corps.ground, corps.destination(), Style::Solid));
    let steps = |(corps, from, to, style)| {
        march(game, listed, from, to, Livery::of(game, game.corps()[corps].side).dark(), style)
    };
    made.chain(ordered).flat_map(steps).collect()
}
