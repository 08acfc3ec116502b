//! What surrounds the board: its frame, the ribbons where reinforcements may enter, and the key.

use kurbo::{Affine, Line, Point, Rect, Vec2};
use privateer_rules::privateers_war::{Board, Edge, Position, Terrain};

use super::borders::Border;
use super::chart::{HATCH_WIDTH, paint_beach};
use super::colours::{BLUSH, DANGER, MAROON, NAVY, SCARLET, ground};
use super::counters::{Counter, Gun, Kind, Stance, Token};
use super::moves::Clash;
use super::{FRAME, PAGE};
use crate::paint::arrow::{Arrow, Style};
use crate::paint::cache::Sprite;
use crate::paint::canvas::Canvas;
use crate::paint::key::{self, Entry};
use crate::paint::palette::{Colour, INK};
use crate::paint::sketch::{Sketch, svg};
use crate::paint::text::Font;

const RIBBON: f64 = 32.0;

/// The edge that a border lies on, given that it lies on one.
pub fn edge_of(border: &Border) -> Edge {
    let Point { x, y } = border.points[0].midpoint(border.points[border.points.len() - 1]);
    let gaps = [
        (y - FRAME.y0, Edge::North),
        (FRAME.x1 - x, Edge::East),
        (FRAME.y1 - y, Edge::South),
        (x - FRAME.x0, Edge::West),
    ];
    gaps.into_iter().min_by(|one, other| one.0.total_cmp(&other.0)).map_or(Edge::West, |(_, edge)| edge)
}

pub fn draw_fixed(canvas: &mut Canvas) {
    let mut sketch = Sketch::new(PAGE);
    // A chart's border: two rules with a scale of bars between them.
    let bars = FRAME.inflate(5.0, 5.0);
    sketch.stroke(&FRAME.inflate(1.0, 1.0), INK, 2.0);
    sketch.stroke(&FRAME.inflate(9.0, 9.0), INK, 2.0);
    for (length, across) in [(FRAME.width(), true), (FRAME.height(), false)] {
        let count = (length / 120.0).round() * 2.0 + 1.0;
        for bar in (0..count as u8).step_by(2).map(f64::from) {
            let (start, end) = (bar * length / count, (bar + 1.0) * length / count);
            for side in if across { [bars.y0, bars.y1] } else { [bars.x0, bars.x1] } {
                let along = Rect::new(FRAME.x0 + start, side - 3.0, FRAME.x0 + end, side + 3.0);
                let down = Rect::new(side - 3.0, FRAME.y0 + start, side + 3.0, FRAME.y0 + end);
                sketch.fill(&if across { along } else { down }.round(), INK);
            }
        }
    }
    draw_key(&mut sketch);
    canvas.stamp(&sketch, Point::ZERO);
}

fn draw_key(sketch: &mut Sketch) {
    let small =
        |token: Token| move |sketch: &mut Sketch| sketch.transformed(Affine::scale(0.66), |sketch| token.paint(sketch));
    let counter = |kind, stance| small(Token::Counter(Counter { kind, count: 0, stance }));
    let piece = |kind| counter(kind, Stance::Ready);
    let arrow = |style| move |sketch: &mut Sketch| Arrow::new(style, NAVY, Vec2::new(60.0, 0.0)).paint(sketch);
    let clash = |clash: Clash, scale| {
        move |sketch: &mut Sketch| sketch.transformed(Affine::scale(scale), |sketch| clash.paint(sketch))
    };
    let beach = |sketch: &mut Sketch| {
        let coast: Vec<_> = (-4..=4).map(|step| Point::new(f64::from(step) * 6.0, 0.0)).collect();
        paint_beach(sketch, &coast, 0.75);
    };
    let reach = |sketch: &mut Sketch| {
        let swatch = Rect::ZERO.inflate(22.0, 17.0);
        sketch.rimmed(&swatch, ground(Terrain::Sea), INK, 1.0);
        sketch.within(&swatch, |sketch| {
            for x in [-45.0, -30.0, -15.0, 0.0, 15.0] {
                sketch.stroke(&Line::new((x, 17.0), (x + 34.0, -17.0)), DANGER, HATCH_WIDTH);
            }
        });
    };
    let entry = |meaning, width, symbol| Entry { meaning, width, symbol };
    key::draw(
        sketch,
        Rect::new(PAGE.x0, FRAME.y1 + RIBBON + 2.0, PAGE.x1, PAGE.y1 - 4.0),
        &[
            &[
                entry("Privateers", 44.0, &piece(Kind::Privateer)),
                entry("Loyalists", 44.0, &piece(Kind::Loyalist)),
                entry("Highlanders", 44.0, &piece(Kind::Highlander)),
                entry("Civilians", 36.0, &piece(Kind::Civilian)),
                entry("Prisoners", 36.0, &piece(Kind::Prisoner)),
                entry("Town’s loot", 42.0, &piece(Kind::TownLoot)),
                entry("Loot taken", 42.0, &piece(Kind::TakenLoot)),
            ],
            &[
                entry("Acted", 44.0, &counter(Kind::Privateer, Stance::Acted)),
                entry("Move", 60.0, &arrow(Style::Solid)),
                entry("Retreat", 60.0, &arrow(Style::Hollow)),
                entry("Shot", 60.0, &arrow(Style::Dotted)),
                entry("Hits", 40.0, &clash(Clash::Hits(1), 0.85)),
                entry("Melee", 44.0, &clash(Clash::Melee, 0.7)),
                entry("Beach", 54.0, &beach),
                entry("Gun’s reach", 46.0, &reach),
                entry("Spiked", 46.0, &small(Token::Gun(Gun::Spiked))),
            ],
        ],
    );
}

/// A band in the margin, along a stretch of edge where a reinforcement may yet enter.
#[derive(Debug, Hash)]
pub struct Ribbon {
    /// Quarter turns clockwise: of the whole band, and then of the chevrons on it.
    turns: (u8, u8),
    caption: &'static str,
    colour: Colour,
    length: u16,
}

impl Sprite for Ribbon {
    fn draw(&self) -> Sketch {
        let turn = |quarters: u8| Affine::rotate(f64::from(quarters) * std::f64::consts::FRAC_PI_2);
        let half = f64::from(self.length) / 2.0;
        let band = Rect::ZERO.inflate(half, RIBBON / 2.0);
        Sketch::of(band, turn(self.turns.0), |sketch| {
            sketch.fill(&band, self.colour);
            sketch.fill(&band.inflate(-2.0, -2.0), BLUSH);
            let caption = Font::Upright.set(self.caption, 28.0).fitted((2.0 * half - 12.0).max(1.0));
            sketch.fill(&caption.at((0.0, -2.0)), self.colour);
            let chevrons = (0..).map(|index| caption.width / 2.0 + 30.0 + 70.0 * f64::from(index));
            for x in chevrons.take_while(|&x| x < half - 14.0).flat_map(|x| [x, -x]) {
                sketch.fill(&(Affine::translate((x, 0.0)) * turn(self.turns.1) * svg("M-11-7H11L0 8Z")), self.colour);
            }
        })
    }
}

/// Each ribbon with its middle.
pub fn ribbons(board: &Board, at: &Position) -> Vec<(Ribbon, Point)> {
    let entries = [
        (Edge::North, at.highlanders_entered, "Highlanders enter on a 6", MAROON, (0, 0)),
        (Edge::East, at.highlanders_entered, "Highlanders by boat on a 6", MAROON, (1, 0)),
        (Edge::South, at.militia_entered, "Militia enter on a 6", SCARLET, (0, 2)),
    ];
    let mut ribbons = Vec::new();
    for (edge, _, caption, colour, turns) in entries.into_iter().filter(|&(_, entered, ..)| !entered) {
        let (columns, rows, out) = (board.columns(), board.rows(), RIBBON / 2.0);
        let (cells, start, end): (Vec<_>, Point, Point) = match edge {
            Edge::East => {
                let cells = (0..rows).map(|row| board.cell(columns - 1, row));
                (cells.collect(), Point::new(FRAME.x1 + out, FRAME.y0), Point::new(FRAME.x1 + out, FRAME.y1))
            }
            _ => {
                let (row, y) = if edge == Edge::North { (0, FRAME.y0 - out) } else { (rows - 1, FRAME.y1 + out) };
                let cells = (0..columns).map(|column| board.cell(column, row));
                (cells.collect(), Point::new(FRAME.x0, y), Point::new(FRAME.x1, y))
            }
        };
        let (mut passed, count) = (0.0, cells.len() as f64);
        for run in cells.chunk_by(|&one, &other| board[one].is_sea() == board[other].is_sea()) {
            let share = run.len() as f64 / count;
            if board[run[0]].is_sea() == (edge == Edge::East) {
                let length = (start.distance(end) * share) as u16;
                ribbons.push((Ribbon { turns, caption, colour, length }, start.lerp(end, passed + share / 2.0)));
            }
            passed += share;
        }
    }
    ribbons
}
