//! A tournament's table or bracket. Both are narrow, so that a phone shrinks the lettering as little as may be.

use std::sync::LazyLock;

use kurbo::{Point, Rect};

use crate::paint::cache::Sprite;
use crate::paint::canvas::Canvas;
use crate::paint::palette::{BRASS, Colour, INK, PAPER, Palette, WHITE};
use crate::paint::text::{Font, Label};

const WIDTH: f64 = 1200.0;
const MARGIN: f64 = 30.0;
const TITLE_HEIGHT: f64 = 110.0;
const ROW_HEIGHT: f64 = 68.0;
const TEXT_SIZE: u16 = 46;
const FIGURE_WIDTH: f64 = 190.0;
/// A bracket shows this many rounds around the present one.
const MOST_COLUMNS: usize = 3;
const COLUMN_GAP: f64 = 36.0;
const MATCH_GAP: f64 = 26.0;

const STRIPE: Colour = Colour::hex(0xeaddba);
const GOLD: Colour = Colour::hex(0xf5c235);
const FADED: Colour = Colour::hex(0x8a7c66);
static PALETTE: LazyLock<Palette> = LazyLock::new(|| Palette::new(&[STRIPE, GOLD, FADED]));

pub struct Standings {
    pub title: String,
    pub columns: Vec<String>,
    /// The best first.
    pub rows: Vec<StandingsRow>,
    pub has_winner: bool,
}

pub struct StandingsRow {
    pub name: String,
    /// One for each column.
    pub figures: Vec<String>,
    pub has_left: bool,
}

pub struct Bracket {
    pub title: String,
    /// The places of each round, of which neighbours meet. The last round has two.
    pub rounds: Vec<Vec<BracketPlace>>,
    /// A place in `rounds`.
    pub present_round: usize,
    pub winner: Option<String>,
}

pub struct BracketPlace {
    pub name: String,
    pub score: String,
    pub is_out: bool,
}

fn page(title: &str, height: f64) -> Canvas {
    let mut canvas = Canvas::blank(Rect::new(0.0, 0.0, WIDTH, TITLE_HEIGHT + height + MARGIN), &PALETTE);
    let band = Rect::new(0.0, 0.0, WIDTH, TITLE_HEIGHT);
    canvas.fill(band, INK);
    canvas.stamp(Label::new(title, Font::Upright, 62, WIDTH - 2.0 * MARGIN, WHITE).draw(), band.center());
    canvas
}

fn label(text: &str, room: f64, colour: Colour) -> Label {
    Label::new(text, Font::Upright, TEXT_SIZE, room, colour)
}

fn heading(canvas: &mut Canvas, text: &str, x: f64, room: f64) {
    canvas.stamp(Label::new(text, Font::Italic, 40, room, INK).draw(), Point::new(x, TITLE_HEIGHT + ROW_HEIGHT / 2.0));
}

impl Standings {
    pub fn png(&self) -> Vec<u8> {
        let mut canvas = page(&self.title, ROW_HEIGHT * (self.rows.len() + 1) as f64);
        let figures_start = WIDTH - MARGIN - FIGURE_WIDTH * self.columns.len() as f64;
        let column_centre = |column: usize| figures_start + FIGURE_WIDTH * (column as f64 + 0.5);
        for (column, name) in self.columns.iter().enumerate() {
            heading(&mut canvas, name, column_centre(column), FIGURE_WIDTH);
        }
        for (place, row) in self.rows.iter().enumerate() {
            let top = TITLE_HEIGHT + ROW_HEIGHT * (place + 1) as f64;
            let ground = if place == 0 && self.has_winner { GOLD } else { [STRIPE, PAPER][place % 2] };
            canvas.fill(Rect::new(MARGIN, top, WIDTH - MARGIN, top + ROW_HEIGHT), ground);
            let (middle, ink) = (top + ROW_HEIGHT / 2.0, if row.has_left { FADED } else { INK });
            let name = if row.has_left { format!("{} (left)", row.name) } else { row.name.clone() };
            canvas.stamp(label(&(place + 1).to_string(), 70.0, ink).draw(), Point::new(MARGIN + 44.0, middle));
            canvas.stamp_from_left(
                label(&name, figures_start - MARGIN - 100.0, ink).draw(),
                Point::new(MARGIN + 94.0, middle),
            );
            for (column, figure) in row.figures.iter().enumerate() {
                canvas.stamp(label(figure, FIGURE_WIDTH - 10.0, ink).draw(), Point::new(column_centre(column), middle));
            }
        }
        canvas.png()
    }
}

impl Bracket {
    pub fn png(&self) -> Vec<u8> {
        let first = self.present_round.saturating_sub(1).min(self.rounds.len().saturating_sub(MOST_COLUMNS));
        let shown = &self.rounds[first..self.rounds.len().min(first + MOST_COLUMNS)];
        let height = shown.first().map_or(0.0, |places| (places.len() / 2) as f64 * (2.0 * ROW_HEIGHT + MATCH_GAP));
        let footer = if self.winner.is_some() { ROW_HEIGHT + MATCH_GAP } else { 0.0 };
        let (mut canvas, top) = (page(&self.title, ROW_HEIGHT + height + footer), TITLE_HEIGHT + ROW_HEIGHT);
        let pitch = (WIDTH - 2.0 * MARGIN + COLUMN_GAP) / shown.len() as f64;
        for (column, places) in shown.iter().enumerate() {
            let (left, each) = (MARGIN + pitch * column as f64, height / (places.len() / 2) as f64);
            let right = left + pitch - COLUMN_GAP;
            let name = match places.len() {
                2 => "Final".to_owned(),
                4 => "Semi-finals".to_owned(),
                _ => format!("Round {}", first + column + 1),
            };
            heading(&mut canvas, &name, f64::midpoint(left, right), pitch);
            for (index, pair) in places.chunks(2).enumerate() {
                let middle = top + each * (index as f64 + 0.5);
                if column > 0 {
                    draw_fork(&mut canvas, Point::new(left, middle), each / 4.0);
                }
                draw_match(&mut canvas, Rect::new(left, middle - ROW_HEIGHT, right, middle + ROW_HEIGHT), pair);
            }
        }
        if let Some(winner) = &self.winner {
            let band = Rect::new(MARGIN, top + height + MATCH_GAP, WIDTH - MARGIN, top + height + footer);
            canvas.fill_rounded(band, 10.0, GOLD);
            canvas.stamp(label(&format!("{winner} wins"), band.width() - 20.0, INK).draw(), band.center());
        }
        canvas.png()
    }
}

/// The lines that lead to a match from the two before it, which are `spread` above and below.
fn draw_fork(canvas: &mut Canvas, to: Point, spread: f64) {
    let (from, joint) = (to.x - COLUMN_GAP, to.x - COLUMN_GAP / 2.0);
    for (x0, y0, x1, y1) in [
        (from, -spread, joint, -spread),
        (from, spread, joint, spread),
        (joint, -spread, joint, spread),
        (joint, 0.0, to.x, 0.0),
    ] {
        canvas.fill(Rect::new(x0, to.y + y0, x1, to.y + y1).inflate(2.0, 2.0), FADED);
    }
}

fn draw_match(canvas: &mut Canvas, frame: Rect, pair: &[BracketPlace]) {
    canvas.fill_rounded(frame, 10.0, BRASS);
    canvas.fill_rounded(frame.inflate(-3.0, -3.0), 8.0, WHITE);
    canvas.fill(Rect::new(frame.x0, frame.center().y - 1.0, frame.x1, frame.center().y + 1.0), BRASS);
    for (row, place) in pair.iter().enumerate() {
        let (middle, ink) = (frame.y0 + ROW_HEIGHT * (row as f64 + 0.5), if place.is_out { FADED } else { INK });
        canvas
            .stamp_from_left(label(&place.name, frame.width() - 90.0, ink).draw(), Point::new(frame.x0 + 12.0, middle));
        canvas.stamp(label(&place.score, 64.0, ink).draw(), Point::new(frame.x1 - 40.0, middle));
    }
}
