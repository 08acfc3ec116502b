//! Recent moves, shots and retreats, each as an arrow across the border that was crossed.

use kurbo::{Affine, Line, Point, Rect, Vec2};
use privateer_rules::privateers_war::{AreaId, Board, Edge, Event, Force, Location, Party, Reinforcement};

use crate::games::privateers_war::board::Chart;
use crate::games::privateers_war::colours::{self, GOLD};
use crate::games::privateers_war::pieces::{Counter, Kind, Readiness, Token};
use crate::paint::arrow::{Arrow, Style};
use crate::paint::cache::Sprite;
use crate::paint::palette::{INK, WHITE};
use crate::paint::sketch::{Sketch, polyline, svg};
use crate::paint::text::Font;

/// Six attacks with their retreats seldom make half as many, and more would bury the map.
const MOST_ARROWS: usize = 36;

/// What is drawn on an arrow: what came of an attack, or the loot that went that way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Emblem {
    Melee,
    Hits(u8),
    Loot(u8),
}

impl Emblem {
    pub fn paint(self, sketch: &mut Sketch) {
        let burst = |outer: f64| {
            let spike = |index: u8| {
                let radius = if index.is_multiple_of(2) { outer } else { outer * 0.74 };
                (Vec2::from_angle(f64::from(index) * 15_f64.to_radians()) * radius).to_point()
            };
            polyline((0..=24).map(spike))
        };
        match self {
            Self::Melee => {
                sketch.rimmed(&burst(30.0), GOLD, INK, 2.0);
                for side in [1.0, -1.0] {
                    sketch.transformed(Affine::scale_non_uniform(side, 1.0), |sketch| {
                        sketch.stroke(&svg("M-13 13L13-13M-13 4L-4 13"), INK, 4.2);
                    });
                }
            }
            Self::Hits(hits) => {
                sketch.rimmed(&burst(22.0), WHITE, INK, 2.0);
                sketch.fill(&Font::Upright.set(&hits.to_string(), 34.0).fitted(26.0).at(Point::ZERO), INK);
            }
            Self::Loot(count) => {
                let sack = Token::Counter(Counter { kind: Kind::TakenLoot, count, readiness: Readiness::Ready });
                sketch.transformed(Affine::scale(0.66), |sketch| sack.paint(sketch));
            }
        }
    }
}

impl Sprite for Emblem {
    fn draw(&self) -> Sketch {
        Sketch::of(Rect::ZERO.inflate(33.0, 33.0), Affine::IDENTITY, |sketch| self.paint(sketch))
    }
}

/// A crossing of one border. `None` is off the board, by `edge` if that is known.
#[derive(Clone, Copy, PartialEq)]
struct Crossing {
    force: Force,
    style: Style,
    from: Option<AreaId>,
    to: Option<AreaId>,
    edge: Option<Edge>,
    emblem: Option<Emblem>,
}

impl Crossing {
    fn of(board: &Board, event: &Event) -> Option<Self> {
        let area = |spot: Option<Location>| spot.map(|spot| spot.area);
        let leaving = |force, style, from, to| Self { force, style, from: Some(from), to, edge: None, emblem: None };
        let entering =
            |force, to, edge| Self { from: None, edge: Some(edge), ..leaving(force, Style::Solid, to, Some(to)) };
        let load = |party: Party| (party.loot() > 0).then(|| Emblem::Loot(party.loot()));
        Some(match *event {
            Event::Placed { vessel, to } => entering(vessel.owner(), to, Edge::East),
            Event::Reinforced { unit: Reinforcement::Militia, to } => entering(Force::Loyalists, to.area, Edge::South),
            Event::Reinforced { to, .. } => {
                entering(Force::Loyalists, to.area, if board[to.area].is_sea() { Edge::East } else { Edge::North })
            }
            Event::Sailed { vessel, from, to } => leaving(vessel.owner(), Style::Solid, from, to),
            Event::Moved { force, from, to, party, attack } => {
                let emblem = if attack { Some(Emblem::Melee) } else { load(party) };
                Self { emblem, ..leaving(force, Style::Solid, from.area, area(to)) }
            }
            Event::Shot { force, from, target, hits, .. } => {
                let emblem = (hits > 0).then_some(Emblem::Hits(hits));
                Self { emblem, ..leaving(force, Style::Dotted, from.area, Some(target.area)) }
            }
            Event::Retreated { force, from, to, party } => {
                Self { emblem: load(party), ..leaving(force, Style::Hollow, from.area, area(to)) }
            }
            Event::VesselRetreated { vessel, from, to } => leaving(vessel.owner(), Style::Hollow, from, to),
            _ => return None,
        })
    }

    /// Ways to draw it: at several points of the border, at several slants and lengths, each with a cost for being
    /// roundabout, aslant or short.
    fn lines(self, chart: &Chart) -> Vec<(Line, f64)> {
        let mut lines = Vec::new();
        let full: f64 = if self.emblem.is_some() { 150.0 } else { 116.0 };
        // At the edge of the board most of the arrow must be inside.
        let behind = match (self.from, self.to) {
            (None, _) => 0.15,
            (_, None) => 0.85,
            _ => 0.5,
        };
        for border in &chart.borders {
            let forwards = border.sides == [self.from, self.to];
            if !(forwards || border.sides == [self.to, self.from])
                || self.edge.is_some_and(|edge| edge != border.edge())
            {
                continue;
            }
            let last = border.points.len() - 1;
            for index in (last.min(6) / 2..last).step_by((last / 16).max(2)) {
                let at = border.points[index];
                let along = border.points[(index + 3).min(last)] - border.points[index.saturating_sub(3)];
                let across = along.turn_90().atan2() + if forwards { 0.0 } else { std::f64::consts::PI };
                let centres = [self.from, self.to].into_iter().flatten().map(|area| chart.space(area).centre);
                // Near a junction it would be hard to tell which border is crossed.
                let cornered = (45.0 - at.distance(border.points[0]).min(at.distance(border.points[last]))).max(0.0);
                let detour = centres.map(|centre| centre.distance(at)).sum::<f64>() * 0.15 + cornered * 2.5;
                for (slant, share) in
                    [0.0, -0.5, 0.5].into_iter().flat_map(|slant| [1.0, 0.8, 0.6, 0.35].map(|share| (slant, share)))
                {
                    let span = Vec2::from_angle(across + slant) * full * share;
                    let line = Line::new(at - span * behind, at + span * (1.0 - behind));
                    lines.push((line, detour + f64::abs(slant) * 20.0 + (1.0 - share).powi(2) * 400.0));
                }
            }
        }
        lines
    }

    fn clearest_line(self, chart: &Chart, taken: &[Rect]) -> Option<Line> {
        let lines = self.lines(chart);
        let reach =
            lines.iter().map(|(line, _)| Rect::from_points(line.p0, line.p1)).reduce(|all, one| all.union(one))?;
        let near: Vec<_> = taken.iter().copied().filter(|rect| rect.overlaps(reach.inflate(26.0, 26.0))).collect();
        let costed = lines.into_iter().map(|(line, cost)| (line, cost + self.clutter_cost(line, chart, &near)));
        costed.min_by(|one, other| one.1.total_cmp(&other.1)).map(|(line, _)| line)
    }

    /// The cost of a line for ending in the wrong area and for running over things.
    fn clutter_cost(self, line: Line, chart: &Chart, taken: &[Rect]) -> f64 {
        let strays = |area: Option<AreaId>, end| {
            area.is_some_and(|area| !chart.room.holds(area, Rect::from_center_size(end, (8.0, 8.0))))
        };
        let strays = u8::from(strays(self.from, line.p0)) + u8::from(strays(self.to, line.p1));
        let overlap = |part: Rect| taken.iter().map(|other| other.intersect(part).area()).sum::<f64>();
        f64::from(strays) * 400.0 + self.footprint(line).into_iter().map(overlap).sum::<f64>() * 0.25
    }

    fn footprint(self, line: Line) -> [Rect; 5] {
        let middle = if self.emblem.is_some() { 52.0 } else { 22.0 };
        [(0.08, 20.0), (0.28, 22.0), (0.5, middle), (0.72, 32.0), (0.9, 24.0)]
            .map(|(share, side)| Rect::from_center_size(line.p0.lerp(line.p1, share), (side, side)))
    }
}

/// The clearest way past what is `taken` from an area into the next, or off the board.
pub fn way_across(chart: &Chart, force: Force, from: AreaId, to: Option<AreaId>, taken: &[Rect]) -> Option<Line> {
    Crossing { force, style: Style::Solid, from: Some(from), to, edge: None, emblem: None }.clearest_line(chart, taken)
}

pub struct Mark {
    pub arrow: Arrow,
    pub line: Line,
    pub emblem: Option<Emblem>,
}

/// Finds each arrow the clearest way past what is `taken`, and adds it to that.
pub fn plot(board: &Board, chart: &Chart, recent: &[&Event], taken: &mut Vec<Rect>) -> Vec<Mark> {
    let mut crossings: Vec<Crossing> = Vec::new();
    for crossing in recent.iter().rev().filter_map(|event| Crossing::of(board, event)) {
        if crossings.len() < MOST_ARROWS && !crossings.contains(&crossing) {
            crossings.push(crossing);
        }
    }
    // Arrows with an emblem need the most room, so they choose first.
    crossings.sort_by_key(|crossing| crossing.emblem.is_none());
    let plot_one = |crossing: Crossing| {
        let line = crossing.clearest_line(chart, taken)?;
        taken.extend(crossing.footprint(line));
        let arrow = Arrow::new(crossing.style, colours::of(crossing.force), line.p1 - line.p0);

        Some(Mark { arrow, line, emblem: crossing.emblem })
    };
    crossings.into_iter().filter_map(plot_one).collect()
}
