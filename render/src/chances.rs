//! The chart of each side's chances over a game. The sides' shares are stacked, so that they fill it.

use std::sync::LazyLock;

use kurbo::{Circle, Line, Point, Rect};
use privateer_rules::{Review, Scenario, Side};

use crate::paint::cache::Sprite;
use crate::paint::canvas::Canvas;
use crate::paint::palette::{Colour, INK, Palette, WHITE};
use crate::paint::sketch::{Sketch, polygon, polyline};
use crate::paint::text::{Font, Label};

const PAGE: Rect = Rect::new(0.0, 0.0, 1200.0, 860.0);
const TITLE_HEIGHT: f64 = 104.0;
const PLOT: Rect = Rect::new(130.0, 220.0, 1150.0, 740.0);
const TEXT_SIZE: u16 = 42;
const MOST_ROUND_LABELS: usize = 8;
const MARK_RADIUS: f64 = 30.0;

/// Near enough to every side's colour on its map.
static PALETTE: LazyLock<Palette> = LazyLock::new(|| {
    let hues = [0x16386e, 0x1f55a8, 0xbf2b20, 0x17703a, 0xe0a820, 0xe8761e, 0x6a3d8f, 0x2c7f8a, 0x74431c];
    Palette::new(&hues.map(Colour::hex))
});

/// `colours` has one for each side.
pub fn chart(scenario: &Scenario, review: &Review, colours: &[Colour]) -> Canvas {
    let mut canvas = Canvas::blank(PAGE, &PALETTE);
    let band = PAGE.with_size((PAGE.width(), TITLE_HEIGHT));
    canvas.fill(band, INK);
    let title =
        Label::new(format!("{}: each side's chances", scenario.name()), Font::Upright, 60, PAGE.width() - 80.0, WHITE);
    canvas.stamp(title.draw(), band.center());
    draw_key(&mut canvas, scenario, colours);
    canvas.stamp(plot(review, colours), Point::ZERO);
    draw_axes(&mut canvas, review);
    for (number, turn) in (1..).zip(review.turning_points()) {
        let label = Label::new(number.to_string(), Font::Upright, 50, 2.0 * MARK_RADIUS, INK);
        canvas.stamp(label.draw(), mark_centre(review, turn));
    }
    canvas
}

/// Where the chances stand after this many turns.
fn across(review: &Review, turns: f64) -> f64 {
    PLOT.x0 + PLOT.width() * turns / review.turns.len().max(1) as f64
}

/// Marks take turns at three heights, so that those of neighbouring turns do not cover each other.
fn mark_centre(review: &Review, turn: usize) -> Point {
    let row = review.turning_points().iter().position(|&point| point == turn).unwrap_or_default();
    let x = across(review, turn as f64 + 0.5).clamp(PLOT.x0 + MARK_RADIUS, PLOT.x1 - MARK_RADIUS);
    Point::new(x, PLOT.y0 + MARK_RADIUS * (1.4 + 2.2 * row as f64))
}

fn plot(review: &Review, colours: &[Colour]) -> Sketch {
    let mut sketch = Sketch::new(PLOT.inflate(8.0, 8.0));
    let top_of = |side: usize| {
        (0..=review.turns.len()).map(move |turns| {
            let share: f32 = review.chances_before(turns)[..=side].iter().sum();
            Point::new(across(review, turns as f64), PLOT.y1 - PLOT.height() * f64::from(share))
        })
    };
    for (side, &colour) in colours.iter().enumerate().rev() {
        sketch.fill(&polygon(top_of(side).chain([Point::new(PLOT.x1, PLOT.y1), Point::new(PLOT.x0, PLOT.y1)])), colour);
    }
    let middle = PLOT.center().y;
    sketch.dashed(&Line::new((PLOT.x0, middle), (PLOT.x1, middle)), WHITE, 2.0, &[10.0, 14.0]);
    for side in 1..colours.len() {
        sketch.stroke(&polyline(top_of(side - 1)), WHITE, 6.0);
    }
    for turn in review.turning_points() {
        let x = across(review, turn as f64 + 0.5);
        sketch.dashed(&Line::new((x, PLOT.y0), (x, PLOT.y1)), WHITE, 4.0, &[0.1, 12.0]);
    }
    for turn in review.turning_points() {
        sketch.rimmed(&Circle::new(mark_centre(review, turn), MARK_RADIUS), WHITE, INK, 3.0);
    }
    sketch
}

fn draw_key(canvas: &mut Canvas, scenario: &Scenario, colours: &[Colour]) {
    let (each, middle) = ((PAGE.width() - 80.0) / colours.len() as f64, f64::midpoint(TITLE_HEIGHT, PLOT.y0) - 6.0);
    for (side, &colour) in (0..).map(Side).zip(colours) {
        let left = 50.0 + each * f64::from(side.0);
        canvas.fill_rounded(Rect::new(left, middle - 22.0, left + 44.0, middle + 22.0), 6.0, colour);
        let name = Label::new(&scenario.lineup().side(side).name, Font::Upright, TEXT_SIZE + 6, each - 70.0, INK);
        canvas.stamp_from_left(name.draw(), Point::new(left + 56.0, middle));
    }
}

fn draw_axes(canvas: &mut Canvas, review: &Review) {
    let mut write = |text: String, font, at| canvas.stamp(Label::new(text, font, TEXT_SIZE, 200.0, INK).draw(), at);
    for percent in [0, 50, 100] {
        write(
            format!("{percent}%"),
            Font::Upright,
            Point::new(66.0, PLOT.y1 - PLOT.height() * f64::from(percent) / 100.0),
        );
    }
    let rounds: Vec<_> = review.turns.chunk_by(|one, next| one.turn.round == next.turn.round).collect();
    let (every, mut turns_before) = (rounds.len().div_ceil(MOST_ROUND_LABELS).max(1), 0);
    for (index, turns) in rounds.iter().enumerate() {
        if index % every == 0 {
            let x = across(review, turns_before as f64 + turns.len() as f64 / 2.0);
            write(turns[0].turn.round.to_string(), Font::Upright, Point::new(x, PLOT.y1 + 34.0));
        }
        turns_before += turns.len();
    }
    write("round".to_owned(), Font::Italic, Point::new(PLOT.center().x, PLOT.y1 + 84.0));
}
