//! The ships and the gold, where they are now.

use kurbo::{Point, Vec2};
use privateer_rules::pirates::{Phase, Position, ShipId};

use super::layout::turn;
use super::painter::Painter;
use super::symbols::{Hull, Symbol};

/// Where badges go on a ship that points north: towards the corners of her hex, which leaves its sides for tow lines,
/// and clear of her bow, which tells her heading.
const PORT_BEAM: Point = Point::new(-30.0, 1.0);
const STARBOARD_BEAM: Point = Point::new(32.0, 1.0);
const PORT_QUARTER: Point = Point::new(-24.0, 27.0);

/// The ships that the game is waiting on.
pub fn awaited(at: &Position) -> Vec<ShipId> {
    match at.phase {
        Phase::Ordering => at.ships_waiting().map(|ship| ship.id).collect(),
        _ => Vec::from_iter(at.ship_asked()),
    }
}

/// The ships without their badges, and the islands.
pub fn draw_bare(painter: &mut Painter) {
    draw_hulls(painter);
    draw_islands(painter);
}

fn draw_hulls(painter: &mut Painter) {
    for ship in &painter.scene.at.ships {
        painter.mark(Symbol::Hull(Hull::of(ship.id, ship.owner, ship.pose.facing, ship.masts)), ship.pose.hex);
    }
}

pub fn draw(painter: &mut Painter) {
    let at = painter.scene.at;
    draw_hulls(painter);
    for ship in &at.ships {
        let badges = [
            Some((Symbol::Masts(ship.masts), PORT_BEAM)),
            (ship.hold.gold() > 0).then(|| (Symbol::Gold(ship.hold.gold()), STARBOARD_BEAM)),
            ship.docked_at.map(|_| (Symbol::Anchor, PORT_QUARTER)),
        ];
        for (badge, place) in badges.into_iter().flatten() {
            painter.badge(badge, ship.pose.hex, (turn(ship.pose.facing) * place).to_vec2());
        }
    }
    for ship in &at.ships {
        let hex = ship.pose.hex;
        for other in ship.contacts.iter().map(|other| at[other].pose.hex).filter(|&other| other < hex) {
            painter.between(Symbol::Contact(hex.bearing(other)), hex, other);
        }
        if let Some(towed) = ship.towing.map(|derelict| at[derelict].pose.hex) {
            painter.between(Symbol::TowLine(hex.bearing(towed)), hex, towed);
        }
    }
    draw_islands(painter);
}

/// Their names and what they hold, which nothing may cover.
fn draw_islands(painter: &mut Painter) {
    painter.draw_island_names();
    for (id, island) in painter.scene.game.chart().islands() {
        let shore = painter.scene.at[id];
        let gold = (shore.store.gold() > 0).then(|| Symbol::Gold(shore.store.gold()));
        if let Some(mark) = if shore.unexplored { Some(Symbol::Unexplored) } else { gold } {
            painter.badge(mark, island.hex, Vec2::new(0.0, 35.0));
        }
        if shore.store.crew().next().is_some() {
            painter.badge(Symbol::CrewAshore, island.hex, Vec2::new(25.0, 32.0));
        }
    }
}
