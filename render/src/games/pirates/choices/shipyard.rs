//! The pictures for the choosing of a fleet: the options of a menu, or the whole shipyard.

use kurbo::{Point, Rect};
use privateer_rules::pirates::{Action, FLEET_POINTS, Nation, Pick, Pirates, Role, ShipId};

use crate::games::pirates::cards::{self, Card, Row};
use crate::games::pirates::colours::{self, PALETTE, ROCK};
use crate::games::pirates::layout::{GUTTER, PAGE, columns};
use crate::paint::canvas::Canvas;
use crate::paint::choices::{Choice, Choices};
use crate::paint::header::{self, Header};
use crate::paint::palette::INK;
use crate::scene::Scene;

const ROWS_TOP: f64 = header::HEIGHT + GUTTER;
/// The room that an option's number needs, across and down.
const NUMBER_ROOM: f64 = 136.0;
/// A longer menu is set in three columns, not two.
const MOST_IN_TWO_COLUMNS: usize = 12;
const CREW_HEIGHT: f64 = 280.0;

/// Each option of a menu as cards, with its number beside it.
pub fn choices(scene: &Scene<Pirates>, options: &[&[Action]]) -> Choices {
    let blocks: Vec<_> = options.iter().map(|actions| rows_of(scene, actions[0])).collect();
    let across = if blocks.len() <= MOST_IN_TWO_COLUMNS { 2 } else { 3 };
    let lanes: Vec<_> = columns(PAGE.inflate(-GUTTER, 0.0), across).collect();
    let scale = (lanes[0].width() - NUMBER_ROOM) / cards::WIDTH;
    let height = |rows: &Vec<Row>| (scale * rows.iter().map(Row::height).sum::<f64>()).max(NUMBER_ROOM) + GUTTER;
    let (mut top, mut places) = (ROWS_TOP, Vec::new());
    for line in blocks.chunks(across) {
        let bottom = top + line.iter().map(height).fold(0.0, f64::max);
        places.extend(lanes.iter().take(line.len()).map(|&lane| Rect { y0: top, y1: bottom, ..lane }));
        top = bottom;
    }

    let has_crew = options.iter().any(|actions| matches!(actions[0], Action::Fleet(Pick::Ready(_))));
    let mut canvas = page(scene, top + if has_crew { CREW_HEIGHT } else { 0.0 });
    for (rows, &place) in blocks.into_iter().zip(&places) {
        cards::stack(&mut canvas, scene.cache, Rect { x0: place.x0 + NUMBER_ROOM, ..place }, rows);
    }
    if has_crew {
        draw_crew(&mut canvas, scene);
    }
    let number =
        |place: &Rect| Some(Choice::at(Point::new(place.x0 + NUMBER_ROOM / 2.0, place.y0 + NUMBER_ROOM / 2.0)));
    let whole = canvas.bounds();
    let choices = Choices::on(canvas, whole, colours::of(scene.at.active));
    Choices {
        options: places.iter().map(number).collect(),
        also_show: vec![whole],
        own_landmarks: Some(Vec::new()),
        ..choices
    }
}

fn rows_of(scene: &Scene<Pirates>, action: Action) -> Vec<Row> {
    let banner = |title: &str, note: &str| Row::Banner { colour: INK, title: title.to_owned(), note: note.to_owned() };
    match action {
        Action::Fleet(Pick::Ready(nation)) => Row::ready_fleet(scene, nation),
        Action::Fleet(Pick::Ship(id)) => vec![Row::Card(Card::for_sale(scene, id))],
        Action::Fleet(Pick::Crew(id, role)) => vec![banner("Hire", id.name()), Row::crew(role)],
        Action::Fleet(Pick::Drop(id)) => vec![banner("Drop", ""), Row::Card(Card::for_sale(scene, id))],
        _ => Vec::new(),
    }
}

/// Every ship by nation, the ready fleets and the crew.
pub fn draw(scene: &Scene<Pirates>) -> Canvas {
    let mut canvas = page(scene, 1600.0);
    let shelves = Rect::new(GUTTER, ROWS_TOP, PAGE.x1 - GUTTER, canvas.bounds().y1 - CREW_HEIGHT);
    for (column, nation) in columns(shelves, Nation::ALL.len()).zip(Nation::ALL) {
        cards::stack(&mut canvas, scene.cache, column, nation_rows(scene, nation));
    }
    draw_crew(&mut canvas, scene);
    canvas
}

fn page(&Scene { cache, at, .. }: &Scene<Pirates>, height: f64) -> Canvas {
    let mut canvas = Canvas::blank(Rect { y1: height, ..PAGE }, &PALETTE);
    Header {
        colour: colours::of(at.active),
        headline: "The shipyard".to_owned(),
        detail: "A sail is a gun, with the roll that hits. Dark ones reach farther. A ring holds a coin.".to_owned(),
        facts: vec![("Points left".to_owned(), (FLEET_POINTS - at.points(at.active)).to_string())],
    }
    .draw(&mut canvas, cache);
    canvas
}

/// At the foot of the page, each with his points and what he does.
fn draw_crew(canvas: &mut Canvas, scene: &Scene<Pirates>) {
    let page = canvas.bounds().inset(-GUTTER);
    let foot = Rect { y0: page.y1 + 2.0 * GUTTER - CREW_HEIGHT, ..page };
    let banner = Row::Banner { colour: INK, title: "Crew".to_owned(), note: "and their points".to_owned() };
    let rows: Vec<_> = [banner].into_iter().chain(Role::ALL.map(Row::crew)).collect();
    for (column, rows) in columns(foot, 2).zip(rows.chunks(4)) {
        cards::stack(canvas, scene.cache, column, rows.to_vec());
    }
}

fn nation_rows(scene: &Scene<Pirates>, nation: Nation) -> Vec<Row> {
    let at = scene.at;
    let (colour, note) = match at.nation(at.active) {
        Some(own) if own == nation => (colours::of(at.active), "yours"),
        _ if at.nation(at.active.enemy()) == Some(nation) => (ROCK, "taken"),
        Some(_) => (ROCK, ""),
        None => (INK, ""),
    };
    let is_own = |id| at.ship(id).is_some_and(|ship| ship.owner == at.active);
    let card = |id| Row::Card(Card::for_sale(scene, id).lit(is_own(id)));
    let mut rows = vec![Row::Banner { colour, title: nation.name().to_owned(), note: note.to_owned() }];
    rows.extend(ShipId::all().filter(|id| id.nation() == nation).map(card));
    rows.extend(Row::ready_fleet(scene, nation));
    rows
}
