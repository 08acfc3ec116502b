//! A private picture for the choosing of a fleet: every ship, by nation, and the crew.

use kurbo::Rect;
use privateer_rules::pirates::{FLEET_POINTS, Nation, Pirates, Position, Role, ShipId};

use crate::games::pirates::cards::{self, Card, Row};
use crate::games::pirates::colours::{self, PALETTE, ROCK};
use crate::games::pirates::layout::PAGE;
use crate::paint::canvas::Canvas;
use crate::paint::header::{self, Header};
use crate::paint::palette::INK;
use crate::scene::Scene;

const GUTTER: f64 = 12.0;
const CREW_TOP: f64 = 1064.0;

pub fn draw(&Scene { cache, at, .. }: &Scene<Pirates>) -> Canvas {
    let mut canvas = Canvas::blank(PAGE, &PALETTE);
    Header {
        colour: colours::of(at.active),
        headline: "The shipyard".to_owned(),
        detail: "A sail is a mast and its gun: 3L hits above 3, at long range. A ring is a cargo space.".to_owned(),
        facts: vec![("Points left".to_owned(), (FLEET_POINTS - at.points(at.active)).to_string())],
    }
    .draw(&mut canvas, cache);
    for (column, nation) in columns(header::HEIGHT + GUTTER, CREW_TOP).zip(Nation::ALL) {
        cards::stack(&mut canvas, cache, column, rows(at, nation));
    }
    let banner = Row::Banner { colour: INK, title: "Crew for hire".to_owned(), note: "with their points".to_owned() };
    let strip = Rect::new(GUTTER, CREW_TOP, PAGE.x1 - GUTTER, CREW_TOP + banner.height());
    cards::stack(&mut canvas, cache, strip, vec![banner]);
    for (column, crew) in columns(strip.y1, PAGE.y1).zip(Role::ALL.map(Row::crew_for_hire).chunks(2)) {
        cards::stack(&mut canvas, cache, column, crew.to_vec());
    }
    canvas
}

/// One for each nation, across the page.
fn columns(top: f64, bottom: f64) -> impl Iterator<Item = Rect> {
    let each = (PAGE.width() - GUTTER) / Nation::ALL.len() as f64;
    let lefts = (0..Nation::ALL.len()).map(move |place| each * place as f64);
    lefts.map(move |left| Rect::new(left + GUTTER, top, left + each, bottom))
}

fn rows(at: &Position, nation: Nation) -> Vec<Row> {
    let (colour, note) = match at.nation(at.active) {
        Some(own) if own == nation => (colours::of(at.active), "yours"),
        _ if at.nation(at.active.enemy()) == Some(nation) => (ROCK, "taken"),
        Some(_) => (ROCK, ""),
        None => (INK, ""),
    };
    let card = |id: ShipId| match at.ship(id) {
        Some(ship) => Card {
            hold: ship.hold.items().collect(),
            is_lit: ship.owner == at.active,
            ..Card::for_sale(id, ship.owner)
        },
        None => Card::for_sale(id, at.active),
    };
    let mut rows = vec![Row::Banner { colour, title: nation.name().to_owned(), note: note.to_owned() }];
    rows.extend(ShipId::all().filter(|id| id.nation() == nation).map(card).map(Row::Card));
    rows.push(Row::Banner { colour, title: "Ready fleet".to_owned(), note: String::new() });
    rows.extend(Row::ready_fleet(nation));
    rows
}
