//! The picture of a ship's options in the order panel.

use kurbo::{Point, Rect, Vec2};
use privateer_rules::pirates::{Action, Facing, Hex, Pirates, Pose, Ship};

use crate::games::pirates::layout::{FRAME, Grid, RADIUS, hexagon, turn};
use crate::games::pirates::painter::Painter;
use crate::games::pirates::{colours, pieces};
use crate::paint::choices::{Choice, Choices, Reach};
use crate::scene::Scene;

/// Enemies within this many hexes are kept in the picture.
const NEARBY: u8 = 4;

pub fn choices(scene: &Scene<Pirates>, ship: Option<&Ship>, options: &[&[Action]]) -> Choices {
    let mut painter = Painter::new(scene);
    painter.draw_names(&[]);
    pieces::draw(&mut painter);
    let grid = painter.grid;
    let plain = Choices::on(painter.canvas, FRAME, colours::of(scene.at.decider()));
    let Some(ship) = ship else { return plain };

    let islands = scene.game.chart().islands().map(|(_, island)| island.hex);
    let occupied = scene.at.ships.iter().map(|ship| ship.pose.hex).chain(islands);
    let goes_somewhere = |action: &Action| matches!(action, Action::Move { .. } | Action::WeighAnchor { .. });
    let moves = options.iter().copied().flatten().any(goes_somewhere);
    Choices {
        // Her tags overhang her hex.
        piece: Some(grid.square(ship.pose.hex).inflate(5.0, 5.0)),
        options: options.iter().map(|actions| choice(scene, grid, ship, actions)).collect(),
        reach: moves.then(|| enemy_reach(scene, grid, ship)),
        also_show: landmarks(scene, ship).map(|hex| grid.square(hex)).collect(),
        keep_clear: occupied.map(|hex| shrunk(grid.square(hex))).collect(),
        ..plain
    }
}

/// An order to several ships has no one place.
fn choice(scene: &Scene<Pirates>, grid: Grid, ship: &Ship, actions: &[Action]) -> Option<Choice> {
    if actions.iter().filter_map(|action| action.ship()).any(|other| other != ship.id) {
        return None;
    }
    let target = actions.iter().find_map(|&action| match action {
        Action::Shoot { target, .. } | Action::Board { target, .. } => {
            Some(grid.centre(scene.at.ship(target)?.pose.hex))
        }
        _ => None,
    });
    Some(match actions[0] {
        Action::Move { course, .. } => Choice {
            place: grid.centre(course.to.hex),
            path: scene.game.path_of(scene.at, actions[0]).into_iter().map(|hex| grid.centre(hex)).collect(),
            facing: Some(direction(course.to.facing)),
            target,
        },
        // Her own hull fills her hex, so a facing is shown in the hex that she would face.
        Action::WeighAnchor { facing, .. } => Choice {
            facing: Some(direction(facing)),
            target,
            ..Choice::at(grid.centre(Pose { facing, ..ship.pose }.bow()))
        },
        _ => Choice { target, ..Choice::at(grid.centre(ship.pose.hex)) },
    })
}

fn direction(facing: Facing) -> Vec2 {
    (turn(facing) * Point::new(0.0, -1.0)).to_vec2()
}

fn enemy_reach(scene: &Scene<Pirates>, grid: Grid, ship: &Ship) -> Reach {
    let hexes = scene.game.hexes_under_threat(scene.at, ship).into_iter();
    let open_water = hexes.filter(|&hex| scene.at.ship_at(hex).is_none());
    Reach {
        areas: open_water.map(|hex| grid.place(hex) * hexagon(RADIUS)).collect(),
        colour: colours::DANGER,
        meaning: format!("{} could fire on her here next turn", ship.owner.enemy().name()),
    }
}

/// What a player finds their way by: the nearest wild island, and the enemies nearby.
fn landmarks<'a>(scene: &Scene<'a, Pirates>, ship: &Ship) -> impl Iterator<Item = Hex> + use<'a> {
    let here = ship.pose.hex;
    let wild = scene.game.chart().islands().filter(|(id, _)| id.owner().is_none());
    let nearest = wild.map(|(_, island)| island.hex).min_by_key(|&hex| here.distance(hex));
    let enemies = scene.at.fleet(ship.owner.enemy()).map(|enemy| enemy.pose.hex);
    enemies.filter(move |&hex| here.distance(hex) <= NEARBY).chain(nearest)
}

/// A square's corners reach into the next hexes, where they would cut paths short.
fn shrunk(square: Rect) -> Rect {
    square.inset(-0.1 * square.width())
}
