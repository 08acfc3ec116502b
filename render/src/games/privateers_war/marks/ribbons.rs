//! The ribbons on the frame, where reinforcements may enter.

use kurbo::{Affine, Point, Rect};
use privateer_rules::privateers_war::{Board, Edge, Position};

use crate::games::privateers_war::colours::{BLUSH, MAROON, SCARLET};
use crate::games::privateers_war::layout::{FRAME, RIBBON};
use crate::paint::cache::Sprite;
use crate::paint::palette::Colour;
use crate::paint::sketch::{Sketch, svg};
use crate::paint::text::Font;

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
