//! Where the generals and the invader stand: beside their town, on the clearest ground.

use kurbo::{Line, Rect};
use privateer_rules::land_on_fire::{GeneralId, LandOnFire, Position, Roster, TownId};

use super::towns::TownPieces;
use crate::games::land_on_fire::board::base::Board;
use crate::games::land_on_fire::layout::geometry::{covered, gap, length_within, rects_within};
use crate::games::land_on_fire::layout::towns::Layout;
use crate::games::land_on_fire::symbols::{Piece, Shield, initials};
use crate::paint::palette::{INK, WHITE};
use crate::paint::placing::{by_distance, near_and_cheap};
use crate::paint::stroke::Stroke;

/// How far from its town an army may stand.
const REACH: f64 = 250.0;
/// An army nearer than this to another town might be taken to be in it.
const AMBIGUOUS: f64 = 36.0;
/// Among more arrows than this there is no clear ground to look for.
const MOST_ARROWS_AVOIDED: usize = 30;

pub struct PlacedArmy {
    pub piece: Piece,
    /// `None` for the invader.
    pub general: Option<GeneralId>,
    pub town: TownId,
    pub rect: Rect,
}

impl PlacedArmy {
    /// A line from the army to its town, which shows only if they do not touch.
    pub fn pointer(&self, layout: &Layout) -> [Stroke; 2] {
        let line = pointer(self.rect, layout.plates[self.town]);
        [(WHITE, 11.0), (INK, 5.0)].map(|(colour, width)| Stroke::new(line, colour, width * layout.scale()))
    }
}

fn pointer(army: Rect, plate: Rect) -> Line {
    let (from, inner) = (army.center(), plate.inset(-plate.height() / 3.0));
    Line::new(from, (from.x.clamp(inner.x0, inner.x1), from.y.clamp(inner.y0, inner.y1)))
}

pub fn place(
    game: &LandOnFire,
    at: &Position,
    board: &Board,
    towns: &Roster<TownId, TownPieces>,
    arrows: &[Line],
) -> Vec<PlacedArmy> {
    let invader = at.invasion.map(|invasion| {
        let leader = &game.invaders()[invasion.invader];
        (
            Piece::Invader { name: leader.name.clone(), colour: leader.colour, strength: invasion.strength },
            None,
            invasion.town,
        )
    });
    let generals = at.in_play().map(|general| {
        let (army, colour) = (&at[general], game.generals()[general].colour);
        let text = format!("{}{}", initials(game, general), army.regiments);
        (Piece::General(Shield { text, colour, action_points: army.action_points }), Some(general), army.town)
    });
    let mut placed = Vec::new();
    for (piece, general, town) in invader.into_iter().chain(generals) {
        let rect = find_room(&piece, town, board, towns, arrows, &placed);
        placed.push(PlacedArmy { piece, general, town, rect });
    }
    placed
}

fn find_room(
    piece: &Piece,
    town: TownId,
    board: &Board,
    towns: &Roster<TownId, TownPieces>,
    arrows: &[Line],
    placed: &[PlacedArmy],
) -> Rect {
    let plate = board.layout.plates[town];
    let bounds = plate.inflate(REACH, REACH);
    let elsewhere = towns.iter().filter(|&(id, _)| id != town).flat_map(|(_, other)| other.rects.iter().copied());
    let elsewhere = elsewhere.chain(placed.iter().filter(|army| army.town != town).map(|army| army.rect));
    let elsewhere: Vec<_> = elsewhere.filter(|rect| rect.overlaps(bounds)).collect();
    let armies_here = placed.iter().filter(|army| army.town == town).map(|army| army.rect);
    let own: Vec<_> = towns[town].rects.iter().copied().chain(armies_here).collect();
    let nearby = |line: &Line| Rect::from_points(line.p0, line.p1).overlaps(bounds);
    let roads: Vec<_> = board.layout.main_roads().iter().copied().filter(nearby).collect();
    let arrows: Vec<_> = arrows.iter().copied().filter(nearby).take(MOST_ARROWS_AVOIDED).collect();

    let cost = |rect| {
        let (hidden, pointer) = (covered(rect, &own) + covered(rect, &elsewhere), pointer(rect, plate));
        if hidden > 0.0 {
            return 1e6 + hidden;
        }
        let nearest = |rects: &[Rect]| rects.iter().map(|&other| gap(rect, other)).fold(f64::MAX, f64::min);
        let under = |lines: &[Line], rect| lines.iter().map(|&line| length_within(line, rect)).sum::<f64>();
        2.0 * nearest(&own)
            + 3.0 * (AMBIGUOUS - nearest(&elsewhere)).max(0.0)
            + 4.0 * elsewhere.iter().map(|&other| length_within(pointer, other)).sum::<f64>()
            + 0.7 * under(&roads, rect)
            + 1.5 * under(&arrows, rect.inflate(10.0, 10.0))
            + 0.03 * covered(rect, &board.lettering)
    };
    let rects = rects_within(piece.size() * board.layout.scale(), bounds, 8.0);
    near_and_cheap(by_distance(rects, |&rect| pointer(rect, plate).length()), cost)
        .expect("there is always a rectangle")
}
