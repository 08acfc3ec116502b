//! Arrows for what has just happened, and for the invader's line of march.

use kurbo::{Line, ParamCurve, Vec2};
use privateer_rules::land_on_fire::{Event, LandOnFire, Link, Phase, Position, Rising, Roster, TownId};

use super::pointer::Pointer;
use super::recent::Recent;
use crate::games::land_on_fire::board::base::Board;
use crate::games::land_on_fire::colours;
use crate::games::land_on_fire::colours::{CRIMSON, EMBER};
use crate::games::land_on_fire::layout::geometry::crossing;
use crate::games::land_on_fire::pieces::towns::TownPieces;
use crate::paint::arrow::{Arrow, Style};
use crate::paint::palette::{Colour, INK};

const LONGEST_ARROW: f64 = 130.0;
const SHORTEST_ARROW: f64 = 44.0;
const VOYAGE_ARROW: f64 = 96.0;
/// Between arrows on the same road.
const LANE: f64 = 26.0;
/// More arrows than this, of the line of march or of the past, would hide the map.
const MOST_OF_A_KIND: usize = 64;

pub struct Mark {
    pub pointer: Pointer,
    pub line: Line,
}

/// One road travelled, or one end of a voyage, where `None` is the sea.
#[derive(Clone, Copy)]
struct Leg {
    from: Option<TownId>,
    to: Option<TownId>,
    /// `None` for the spread of a revolt.
    style: Option<Style>,
    colour: Colour,
}

impl Leg {
    fn road(from: TownId, to: TownId, style: Style, colour: Colour) -> Self {
        Self { from: Some(from), to: Some(to), style: Some(style), colour }
    }

    fn at_sea(from: Option<TownId>, to: Option<TownId>, colour: Colour) -> Self {
        Self { from, to, style: Some(Style::Dotted), colour }
    }

    fn spread(Link { from, to }: Link) -> Self {
        Self { from: Some(from), to: Some(to), style: None, colour: EMBER }
    }

    /// The same for both directions.
    fn way(&self) -> (Option<TownId>, Option<TownId>) {
        (self.from.max(self.to), self.from.min(self.to))
    }
}

pub fn plot(
    game: &LandOnFire,
    at: &Position,
    board: &Board,
    towns: &Roster<TownId, TownPieces>,
    recent: &Recent,
) -> Vec<Mark> {
    let spread = recent.risings().flat_map(Rising::links).map(Leg::spread).collect();
    let legs = [merged(spread), line_of_march(game, at), merged(travels(game, recent))].concat();
    let mark = |(index, leg): (usize, &Leg)| {
        let sharing = |legs: &[Leg]| legs.iter().filter(|other| other.way() == leg.way()).count() as f64;
        let line = open_stretch(board, towns, leg.way())?;
        let lane = sharing(&legs[..index]) - (sharing(&legs) - 1.0) / 2.0;
        let line = line + (line.p1 - line.p0).normalize().turn_90() * lane * LANE * board.layout.scale();
        let line = if leg.from == leg.way().0 { line } else { line.reversed() };
        let pointer = match leg.style {
            Some(style) => Pointer::Arrow(Arrow::new(style, leg.colour, line.p1 - line.p0)),
            None => Pointer::chevrons(line.p1 - line.p0, board.layout.percent),
        };
        Some(Mark { pointer, line })
    };
    legs.iter().enumerate().filter_map(mark).collect()
}

/// The latest legs, of which those that went the same way share one black arrow, so that a road needs few lanes.
fn merged(all: Vec<Leg>) -> Vec<Leg> {
    let mut legs: Vec<Leg> = Vec::new();
    for leg in all.into_iter().rev() {
        let has_room = legs.len() < MOST_OF_A_KIND;
        // A revolt that went both ways along a road is shown by the later.
        let is_alike = |other: &&mut Leg| {
            (other.way(), other.style) == (leg.way(), leg.style) && (other.from == leg.from || leg.style.is_none())
        };
        match legs.iter_mut().find(is_alike) {
            Some(other) if other.colour != leg.colour => other.colour = INK,
            None if has_room => legs.push(leg),
            _ => {}
        }
    }
    legs.reverse();
    legs
}

/// Every road that the invader might take to the capital.
fn line_of_march(game: &LandOnFire, at: &Position) -> Vec<Leg> {
    let invasion = at.invasion.filter(|_| !matches!(at.phase, Phase::Over(_)));
    let roads = invasion.into_iter().flat_map(|invasion| game.map().roads_to_capital(invasion.town));
    roads.take(MOST_OF_A_KIND).map(|(from, to)| Leg::road(from, to, Style::Hollow, CRIMSON)).collect()
}

fn travels(game: &LandOnFire, recent: &Recent) -> Vec<Leg> {
    let his = |general| colours::trail(game.generals()[general].colour);
    let theirs = |invader| colours::trail(game.invaders()[invader].colour);
    let mut legs = Vec::new();
    for event in recent.0 {
        match **event {
            Event::Marched { general, from, ref route, .. } => {
                let roads = std::iter::once(&from).chain(route).zip(route);
                legs.extend(roads.map(|(&from, &to)| Leg::road(from, to, Style::Solid, his(general))));
            }
            Event::Sailed { general, from, to } => {
                legs.extend([Leg::at_sea(Some(from), None, his(general)), Leg::at_sea(None, Some(to), his(general))]);
            }
            Event::Landed { invader, town, .. } => legs.push(Leg::at_sea(None, Some(town), theirs(invader))),
            Event::AdvanceRolled { invader, from, to: Some(to), .. } => {
                legs.push(Leg::road(from, to, Style::Solid, theirs(invader)));
            }
            _ => {}
        }
    }
    legs
}

/// The part of a way that no piece of its towns covers, cut to an arrow's length.
fn open_stretch(
    board: &Board,
    towns: &Roster<TownId, TownPieces>,
    (from, to): (Option<TownId>, Option<TownId>),
) -> Option<Line> {
    let (from, scale) = (from?, board.layout.scale());
    let start = board.layout.middle(from);
    let whole = Line::new(start, to.map_or(start + board.seaward[from] * 400.0, |to| board.layout.middle(to)));
    let crossings = |town: TownId| towns[town].rects.iter().filter_map(|rect| crossing(whole, rect.inflate(4.0, 4.0)));
    let leaves = crossings(from).map(|(_, leaves)| leaves).fold(0.0, f64::max);
    let arrives = match to {
        Some(to) => crossings(to).map(|(enters, _)| enters).fold(1.0, f64::min),
        None => leaves + VOYAGE_ARROW * scale / whole.length(),
    };
    let length = ((arrives - leaves) * whole.length()).clamp(SHORTEST_ARROW * scale, LONGEST_ARROW);
    let (middle, half) =
        (whole.eval(leaves.midpoint(arrives)), Vec2::from_angle((whole.p1 - start).atan2()) * length / 2.0);
    Some(Line::new(middle - half, middle + half))
}
