//! The keys, one under each chart.

use kurbo::{Affine, Line, Point, Rect, Vec2};
use privateer_rules::Side;
use privateer_rules::empires::Empires;

use super::colours::{DEEP, Livery, ROAD};
use super::icons::Icon;
use super::pieces::{Backing, Part, Piece};
use crate::paint::arrow::{Arrow, Style};
use crate::paint::canvas::Canvas;
use crate::paint::key::{self, Entry};
use crate::paint::palette::{INK, WHITE};
use crate::paint::sketch::{Sketch, svg};

pub const SEA_HEIGHT: f64 = 162.0;
pub const LAND_HEIGHT: f64 = 112.0;

/// A meaning, the width of its symbol, and how to draw that.
type Item = (&'static str, f64, Box<dyn Fn(&mut Sketch)>);

fn piece(meaning: &'static str, piece: Piece) -> Item {
    let width = piece.width() * 0.8;
    (meaning, width, Box::new(move |sketch| sketch.transformed(Affine::scale(0.8), |sketch| piece.paint(sketch))))
}

fn part(meaning: &'static str, part: Part) -> Item {
    (meaning, Piece::bare([part.clone()]).width(), Box::new(move |sketch| Piece::bare([part.clone()]).paint(sketch)))
}

fn arrow(meaning: &'static str, style: Style, livery: Livery) -> Item {
    (meaning, 60.0, Box::new(move |sketch| Arrow::new(style, livery.dark(), Vec2::new(60.0, 0.0)).paint(sketch)))
}

fn draw(canvas: &mut Canvas, bounds: Rect, rows: &[Vec<Item>]) {
    fn entry((meaning, width, symbol): &Item) -> Entry<'_> {
        Entry { meaning, width: *width, symbol }
    }
    let rows: Vec<Vec<_>> = rows.iter().map(|row| row.iter().map(entry).collect()).collect();
    let mut sketch = Sketch::new(bounds);
    key::draw(&mut sketch, bounds.inflate(0.0, -4.0), &rows.iter().map(Vec::as_slice).collect::<Vec<_>>());
    canvas.stamp(&sketch, Point::ZERO);
}

const STROKE: Line = Line { p0: Point::new(-22.0, 0.0), p1: Point::new(22.0, 0.0) };

pub fn draw_sea(canvas: &mut Canvas, bounds: Rect, game: &Empires) {
    let livery = Livery::of(game, Side(0));
    let lane = |sketch: &mut Sketch| {
        sketch.stroke(&STROKE, WHITE, 10.0);
        sketch.dashed(&STROKE, DEEP, 4.5, &[11.0, 10.0]);
    };
    let shut = |sketch: &mut Sketch| {
        sketch.fill(&Rect::ZERO.inflate(24.0, 21.0), INK);
        Icon::Shut.paint(sketch);
    };
    let only = move |sketch: &mut Sketch| {
        sketch.rimmed(&Rect::ZERO.inflate(22.0, 19.0), livery.verge(), livery.dark(), 2.0);
        Piece::bare([Part::Badge(livery)]).paint(sketch);
    };
    let ships = vec![
        piece("Privateers", Piece::bare([Part::Counter(livery, 2)])),
        part("Raid", Part::Icon(Icon::Raid)),
        part("Escort", Part::Icon(Icon::Escort)),
        part("Hunt", Part::Icon(Icon::Hunt)),
        part("Blockade", Part::Icon(Icon::Blockade)),
        piece("Disabled", Piece::bare([Part::Disabled(livery, 1)])),
        piece("Fleet", Piece::tag([Part::Icon(Icon::Fleet), Part::Counter(livery, 5)])),
        piece("In port", Piece { backing: Backing::Quay, parts: vec![Part::Note("Port".into())] }),
    ];
    let places = vec![
        ("Lane", 50.0, Box::new(lane) as _),
        ("One side’s privateers only", 48.0, Box::new(only) as _),
        ("Shut to all", 48.0, Box::new(shut) as _),
        part("Perilous", Part::Icon(Icon::Peril)),
        arrow("Sailed", Style::Solid, livery),
        part("Fight", Part::Icon(Icon::Battle)),
        part("Sunk", Part::Icon(Icon::Sunk)),
    ];
    let trade = vec![
        (
            "Trade route",
            50.0,
            Box::new(move |it: &mut Sketch| it.stroke(&svg("M-24 6Q0-12 24 2"), livery.dark(), 2.0)) as _,
        ),
        part("Routes open there, raided or escorted", Part::Letters("A B".into())),
        part("Trade lost", Part::Loss("−3".into())),
        part("Lost last quarter", Part::Note("(−3)".into())),
    ];
    draw(canvas, bounds, &[ships, places, trade]);
}

pub fn draw_land(canvas: &mut Canvas, bounds: Rect, game: &Empires) {
    let (livery, enemy) = (Livery::of(game, Side(0)), Livery::of(game, Side(1)));
    let occupied = move |sketch: &mut Sketch| {
        let patch = Rect::ZERO.inflate(24.0, 19.0);
        sketch.rimmed(&patch, livery.ground(), ROAD, 1.5);
        sketch.within(&patch, |sketch| sketch.stroke(&svg("M-34 20 6-20M-4 20 36-20"), enemy.verge(), 11.0));
    };
    let forces = vec![
        piece("Factors, corps", Piece::tag([Part::Counter(livery, 9), Part::Note("I, II".into())])),
        part("Commits", Part::Note("↑".into())),
        part("Withdraws", Part::Note("↓".into())),
        part("Leader († wounded)", Part::Icon(Icon::Leader)),
        part("Depot", Part::Icon(Icon::Depot)),
        part("At home or aboard", Part::Icon(Icon::Troops)),
    ];
    let ground = vec![
        part("Holder", Part::Badge(livery)),
        part("Money/MP", Part::Note("$2/1".into())),
        ("Occupied", 50.0, Box::new(occupied) as _),
        ("Road", 50.0, Box::new(|sketch: &mut Sketch| sketch.stroke(&STROKE, ROAD, 6.0)) as _),
        arrow("Ordered", Style::Dotted, livery),
        arrow("Marched", Style::Solid, livery),
        arrow("Fell back", Style::Hollow, livery),
        part("Battle, war", Part::Icon(Icon::Battle)),
    ];
    draw(canvas, bounds, &[forces, ground]);
}
