//! Where a ship's options lie on the map.

use kurbo::Shape;
use privateer_rules::baltimore_clipper::{Action, BaltimoreClipper, Phase, Ship, Square};

use super::colours;
use super::layout::{FRAME, Grid, MARGIN};
use crate::paint::canvas::Canvas;
use crate::paint::choices::{Choice, Choices, Reach};
use crate::scene::Scene;

/// A board with no more squares a side than this can be read whole on a phone, with its letters and numbers.
const MOST_SQUARES_IN_VIEW: u8 = 13;

pub fn mark(map: Canvas, scene: &Scene<BaltimoreClipper>, grid: Grid, options: &[&[Action]]) -> Choices {
    let at = scene.at;
    let cell_of = |ship: Ship| at[ship].square.map(|square| grid.cell(square));
    let ships: Vec<_> = Ship::ALL.into_iter().filter_map(cell_of).collect();
    let is_small = grid.board.columns.max(grid.board.rows) <= MOST_SQUARES_IN_VIEW;
    Choices {
        piece: if let [only] = at.due_ships()[..] { cell_of(only).map(|cell| cell.inset(-6.0)) } else { None },
        options: options.iter().map(|actions| choice(scene, grid, actions)).collect(),
        reach: reach(scene, grid),
        also_show: if is_small { vec![grid.bounds.inflate(MARGIN, MARGIN)] } else { ships.clone() },
        keep_clear: ships,
        ..Choices::on(map, FRAME, colours::of_nation(at.active))
    }
}

fn choice(&Scene { game, at, .. }: &Scene<BaltimoreClipper>, grid: Grid, actions: &[Action]) -> Option<Choice> {
    let centre_of = |ship: Ship| at[ship].square.map(|square| grid.centre(square));
    let enemy = centre_of(at.active.enemy().warship());
    match *actions.last()? {
        Action::Place { to } => Some(Choice::at(grid.centre(to))),
        Action::Shoot => Some(Choice { target: enemy, ..Choice::at(centre_of(at.active.warship())?) }),
        Action::Activate { ship } => centre_of(ship).map(Choice::at),
        Action::Move { to } => {
            let course = game.courses(at).into_iter().find(|course| course.to == to)?;
            let (start, place) = (centre_of(course.ship)?, grid.centre(to));
            let target = match course.capture_at {
                Some(_) => centre_of(Ship::Merchant).filter(|_| course.ship == Ship::Clipper),
                None => course.fires_from.and(enemy),
            };
            Some(Choice { place, path: vec![start, place], facing: Some(place - start), target })
        }
    }
}

/// The squares where the ship that has rolled could be sunk or captured. The Navy has little to fear, and gets none.
fn reach(&Scene { game, at, .. }: &Scene<BaltimoreClipper>, grid: Grid) -> Option<Reach> {
    let (ship, meaning) = match at.phase {
        Phase::Moving { ship: ship @ Ship::Clipper, .. } => (ship, "The Navy could fire on you here"),
        Phase::Moving { ship: ship @ Ship::Merchant, .. } => (ship, "The Clipper could capture her here"),
        _ => return None,
    };
    let squares =
        (0..grid.board.columns).flat_map(|column| (0..grid.board.rows).map(move |row| Square { column, row }));
    let is_free = |square| Ship::ALL.into_iter().all(|other| at[other].square != Some(square));
    let exposed = squares.filter(|&square| is_free(square) && game.risk_at(at, ship, square) > 0.0);
    Some(Reach {
        areas: exposed.map(|square| grid.cell(square).to_path(0.1)).collect(),
        colour: colours::of_nation(at.active.enemy()),
        meaning: meaning.to_owned(),
    })
}
