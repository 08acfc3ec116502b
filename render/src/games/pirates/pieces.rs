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
const PORT_QUARTER: Point = Point::new(-28.0, 28.0);

/// The ships that the game is waiting on.
pub fn awaited(at: &Position) -> Vec<ShipId> {
    match at.phase {
        Phase::Ordering => {
            let able = at.fleet(at.active).filter(|ship| at.tower_of(ship.id).is_none() && !ship.is_stranded());
            able.filter(|ship| !ship.this_round.acted && !ship.this_round.finished).map(|ship| ship.id).collect()
        }
        Phase::ReturnFire { target: ship, .. } | Phase::Spoils { winner: ship, .. } | Phase::FreeMove { ship } => {
            vec![ship]
        }
        Phase::ChoosingFleets | Phase::Over(_) => Vec::new(),
    }
}

/// The ships without their badges, and what the islands hold.
pub fn draw_bare(painter: &mut Painter) {
    for ship in &painter.scene.at.ships {
        painter.mark(Symbol::Hull(Hull::of(ship.id, ship.owner, ship.pose.facing, ship.masts)), ship.pose.hex);
    }
    draw_stores(painter);
}

pub fn draw(painter: &mut Painter) {
    let at = painter.scene.at;
    draw_bare(painter);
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
}

fn draw_stores(painter: &mut Painter) {
    for (id, island) in painter.scene.game.chart().islands() {
        let shore = painter.scene.at[id];
        let gold = (shore.store.gold() > 0).then(|| Symbol::Gold(shore.store.gold()));
        if let Some(mark) = if shore.unexplored { Some(Symbol::Unexplored) } else { gold } {
            painter.badge(mark, island.hex, Vec2::new(0.0, 29.0));
        }
        if shore.store.crew().next().is_some() {
            painter.badge(Symbol::CrewAshore, island.hex, Vec2::new(25.0, 26.0));
        }
    }
}
