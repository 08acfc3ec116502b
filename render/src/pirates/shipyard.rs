//! A private picture for the choosing of a fleet: every ship, by nation.

use kurbo::Rect;
use privateer_rules::pirates::{FLEET_POINTS, Nation, Pirates, Position, ShipId};

use super::PAGE;
use super::cards::{self, Card, Row};
use super::colours::{self, CRAG, PALETTE};
use crate::canvas::Canvas;
use crate::games::Scene;
use crate::header::{self, Header};
use crate::palette::INK;

const GUTTER: f64 = 12.0;

pub fn draw(&Scene { cache, at, .. }: &Scene<Pirates>) -> Canvas {
    let mut canvas = Canvas::blank(PAGE, &PALETTE);
    Header {
        colour: colours::of(at.active),
        headline: "The shipyard".to_owned(),
        detail: "A sail is a mast and its gun: 3L hits above 3, at long range. A ring is a cargo space.".to_owned(),
        facts: vec![("Points left".to_owned(), (FLEET_POINTS - at.points(at.active)).to_string())],
    }
    .draw(&mut canvas, cache);
    let each = (PAGE.width() - GUTTER) / Nation::ALL.len() as f64;
    for (place, nation) in (0..).zip(Nation::ALL) {
        let left = each * f64::from(place);
        let column = Rect::new(left + GUTTER, header::HEIGHT + GUTTER, left + each, PAGE.y1 - GUTTER);
        cards::stack(&mut canvas, cache, column, rows(at, nation));
    }
    canvas
}

fn rows(at: &Position, nation: Nation) -> Vec<Row> {
    let (colour, note) = match at.nation(at.active) {
        Some(own) if own == nation => (colours::of(at.active), "yours"),
        _ if at.nation(at.active.enemy()) == Some(nation) => (CRAG, "taken"),
        Some(_) => (CRAG, ""),
        None => (INK, ""),
    };
    let card = |id: ShipId| match at.ship(id) {
        Some(ship) => Card { hold: ship.hold.items().collect(), is_lit: true, ..Card::for_sale(id, ship.owner) },
        None => Card::for_sale(id, at.active),
    };
    let mut rows = vec![Row::Banner { colour, title: nation.name().to_owned(), note: note.to_owned() }];
    rows.extend(ShipId::all().filter(|id| id.nation() == nation).map(card).map(Row::Card));
    rows.push(Row::Banner { colour, title: "Ready fleet".to_owned(), note: String::new() });
    rows.extend(Row::ready_fleet(nation));
    rows
}
