//! A private picture for a menu that has chosen a ship: where she can go, and what she could hit.

use kurbo::Vec2;
use privateer_rules::Order;
use privateer_rules::pirates::{Course, Facing, Finish, Hex, Phase, Pirates, Pose, Position, Ship, ShipId};

use crate::games::pirates::colours::{self, GUNFIRE};
use crate::games::pirates::key::Key;
use crate::games::pirates::painter::Painter;
use crate::games::pirates::symbols::Symbol;
use crate::games::pirates::{fleet_list, header, pieces};
use crate::paint::canvas::Canvas;
use crate::paint::header::Header;
use crate::paint::palette::WHITE;
use crate::scene::Scene;

/// `None` for an order that a map would not help with.
pub fn draw(scene: &Scene<Pirates>, ship: &Ship, so_far: &Order) -> Option<Canvas> {
    let Scene { game, at, .. } = *scene;
    let lying = |facing| Course { to: Pose { facing, ..ship.pose }, then: None };
    let (mut courses, detail) = match so_far.verb() {
        "move" => (game.courses(at, ship), format!("Where she can sail, with a move of {}", ship.movement())),
        "anchor" => (game.weighings(at, ship).map(lying).collect(), "How she can weigh anchor".to_owned()),
        "shoot" => (vec![lying(ship.pose.facing)], "What her guns bear on".to_owned()),
        _ => return None,
    };
    if let Some(chosen) = so_far.get("to").and_then(|typed| typed.parse::<Hex>().ok()) {
        courses.retain(|course| course.to.hex == chosen);
    }

    let shots: Vec<_> = courses.iter().map(|&course| targets(game, at, ship, course)).collect();
    let most_guns =
        |enemy: &Ship| shots.iter().flatten().filter(|(id, _)| *id == enemy.id).map(|&(_, guns)| guns).max();
    let enemies_in_reach: Vec<_> =
        at.ships.iter().filter_map(|enemy| Some((enemy.pose.hex, most_guns(enemy)?))).collect();

    let mut painter = Painter::new(scene);
    if so_far.verb() == "shoot" {
        field_of_fire(game, at, ship).for_each(|hex| painter.mark(Symbol::Tile(GUNFIRE), hex));
    } else {
        draw_reach(
            &mut painter,
            courses.iter().zip(&shots).map(|(course, shots)| (course.to, !shots.is_empty())).collect(),
        );
    }
    painter.mark(Symbol::Chosen, ship.pose.hex);
    painter.draw_names(&[]);
    enemies_in_reach.iter().for_each(|&(hex, _)| painter.mark(Symbol::Sights, hex));
    if so_far.verb() == "anchor" {
        // Her own hull hides the sides of her hex, so a choice is shown in the hex that she would face, if it is free.
        pieces::draw_bare(&mut painter);
        for (Course { to, .. }, shots) in courses.iter().zip(&shots) {
            let (facing, bears) = (to.facing, !shots.is_empty());
            match at.ship_at(to.bow()) {
                None => painter.mark(Symbol::Signpost { facing, bears }, to.bow()),
                Some(_) => painter.mark(Symbol::Heading { facing, bears }, to.hex),
            }
        }
    } else {
        pieces::draw(&mut painter);
    }
    for berth in courses.iter().filter(|course| course.then == Some(Finish::Dock) && course.to.hex != ship.pose.hex) {
        // On the side of the hex's name that is away from the island's.
        let is_south = matches!(berth.to.facing, Facing::Nw | Facing::N | Facing::Ne);
        painter.badge(Symbol::Anchor, berth.to.hex, Vec2::new(0.0, if is_south { 26.0 } else { -26.0 }));
    }
    for (hex, guns) in enemies_in_reach {
        painter.badge(Symbol::Guns(guns), hex, Vec2::new(36.0, -36.0));
    }

    let mut canvas = painter.canvas;
    let headline = format!("{} at {}", ship.id, ship.pose.hex);
    Header { colour: colours::of(ship.owner), headline, detail, facts: header::facts(game, at) }
        .draw(&mut canvas, scene.cache);
    fleet_list::draw(&mut canvas, scene, &[ship.id], &Key::of_preview());
    Some(canvas)
}

/// Tints each hex where a move can end, given with whether guns would bear. Facings are marked where they give a shot,
/// and all of them once there is only one hex.
fn draw_reach(painter: &mut Painter, mut ends: Vec<(Pose, bool)>) {
    ends.sort_by_key(|&(to, bears)| (to.hex, bears));
    let hexes: Vec<_> = ends.chunk_by(|(one, _), (other, _)| one.hex == other.hex).collect();
    for &in_hex in &hexes {
        let any_bears = in_hex.iter().any(|&(_, bears)| bears);
        painter.mark(Symbol::Tile(if any_bears { GUNFIRE } else { WHITE }), in_hex[0].0.hex);
        let is_open = painter.scene.at.ship_at(in_hex[0].0.hex).is_none();
        for &(Pose { hex, facing }, bears) in
            in_hex.iter().filter(|&&(_, bears)| is_open && (bears || hexes.len() == 1))
        {
            painter.mark(Symbol::Heading { facing, bears }, hex);
        }
    }
}

/// Each enemy that she could fire on at the end of a course, with the guns that would bear.
fn targets(game: &Pirates, at: &Position, ship: &Ship, course: Course) -> Vec<(ShipId, u8)> {
    let has_shot = match at.phase {
        Phase::Ordering => ship.may_fire() && course.then != Some(Finish::Dock),
        phase => matches!(phase, Phase::ReturnFire { .. }),
    };
    let may_aim_at = |enemy: &&Ship| !matches!(at.phase, Phase::ReturnFire { attacker, .. } if attacker != enemy.id);
    let enemies = at.fleet(ship.owner.enemy()).filter(|_| has_shot).filter(may_aim_at);
    enemies
        .map(|enemy| (enemy.id, game.guns_bearing(at, ship, course.to, enemy)))
        .filter(|&(_, guns)| guns > 0)
        .collect()
}

/// The hexes where an enemy would be under her guns as she lies.
fn field_of_fire<'a>(game: &'a Pirates, at: &'a Position, ship: &'a Ship) -> impl Iterator<Item = Hex> + 'a {
    let is_covered = move |&hex: &Hex| {
        let dummy = Ship { owner: ship.owner.enemy(), pose: Pose { hex, ..ship.pose }, docked_at: None, ..*ship };
        game.chart().is_sea(hex) && game.guns_bearing(at, ship, ship.pose, &dummy) > 0
    };
    game.chart().hexes().filter(is_covered)
}
