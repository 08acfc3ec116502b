//! Arrows for what has just happened, and for the invader's line of march.

use kurbo::{Line, ParamCurve, Vec2};
use privateer_rules::land_on_fire::{Event, LandOnFire, Phase, Position, Roster, TownId};

use super::recent::Recent;
use crate::games::land_on_fire::board::base::Board;
use crate::games::land_on_fire::colours;
use crate::games::land_on_fire::colours::CRIMSON;
use crate::games::land_on_fire::layout::geometry::crossing;
use crate::games::land_on_fire::pieces::towns::TownPieces;
use crate::paint::arrow::{Arrow, Style};
use crate::paint::palette::{Colour, INK};

const LONGEST_ARROW: f64 = 130.0;
const SHORTEST_ARROW: f64 = 44.0;
const VOYAGE_ARROW: f64 = 96.0;
/// Between arrows on the same road.
const LANE: f64 = 26.0;

pub struct Mark {
    pub arrow: Arrow,
    pub line: Line,
}

/// One road travelled, or one end of a voyage, where `None` is the sea.
#[derive(Clone, Copy)]
struct Leg {
    from: Option<TownId>,
    to: Option<TownId>,
    style: Style,
    colour: Colour,
}

impl Leg {
    fn road(from: TownId, to: TownId, style: Style, colour: Colour) -> Self {
        Self { from: Some(from), to: Some(to), style, colour }
    }

    fn at_sea(from: Option<TownId>, to: Option<TownId>, colour: Colour) -> Self {
        Self { from, to, style: Style::Dotted, colour }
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
    // Armies that went the same way share one black arrow, so a road never needs more than three lanes.
    let mut legs: Vec<Leg> = Vec::new();
    for leg in line_of_march(game, at).into_iter().chain(travels(game, recent)) {
        match legs.iter_mut().find(|other| (other.from, other.to, other.style) == (leg.from, leg.to, leg.style)) {
            Some(other) if other.colour != leg.colour => other.colour = INK,
            Some(_) => {}
            None => legs.push(leg),
        }
    }
    let mark = |(index, leg): (usize, &Leg)| {
        let sharing = |legs: &[Leg]| legs.iter().filter(|other| other.way() == leg.way()).count() as f64;
        let line = open_stretch(board, towns, leg.way())?;
        let lane = sharing(&legs[..index]) - (sharing(&legs) - 1.0) / 2.0;
        let line = line + (line.p1 - line.p0).normalize().turn_90() * lane * LANE * board.layout.scale();
        let line = if leg.from == leg.way().0 { line } else { line.reversed() };
        Some(Mark { arrow: Arrow::new(leg.style, leg.colour, line.p1 - line.p0), line })
    };
    legs.iter().enumerate().filter_map(mark).collect()
}

/// Every road that the invader might take to the capital.
fn line_of_march(game: &LandOnFire, at: &Position) -> Vec<Leg> {
    let invasion = at.invasion.filter(|_| !matches!(at.phase, Phase::Over(_)));
    let roads = invasion.into_iter().flat_map(|invasion| game.map().roads_to_capital(invasion.town));
    roads.map(|(from, to)| Leg::road(from, to, Style::Hollow, CRIMSON)).collect()
}

fn travels(game: &LandOnFire, recent: &Recent) -> Vec<Leg> {
    let his = |general| colours::trail(game.generals()[general].colour);
    let theirs = |invader| colours::trail(game.invaders()[invader].colour);
    let mut legs = Vec::new();
    for event in recent.generals {
        match **event {
            Event::Marched { general, from, ref route, .. } => {
                let roads = std::iter::once(&from).chain(route).zip(route);
                legs.extend(roads.map(|(&from, &to)| Leg::road(from, to, Style::Solid, his(general))));
            }
            Event::Sailed { general, from, to } => {
                legs.extend([Leg::at_sea(Some(from), None, his(general)), Leg::at_sea(None, Some(to), his(general))]);
            }
            _ => {}
        }
    }
    legs.extend(recent.enemy.iter().filter_map(|event| match **event {
        Event::Landed { invader, town, .. } => Some(Leg::at_sea(None, Some(town), theirs(invader))),
        Event::AdvanceRolled { invader, from, to, .. } => Some(Leg::road(from, to?, Style::Solid, theirs(invader))),
        _ => None,
    }));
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
