//! The keys, for the few marks that the cards do not put into words.

use kurbo::{Point, Rect};
use privateer_rules::Side;
use privateer_rules::empires::Empires;

use super::colours::Livery;
use super::layout::{MARGIN, WIDTH, blank};
use super::rows::{self, LINE, Span};
use super::symbols::Symbol;
use crate::paint::canvas::Canvas;
use crate::paint::palette::INK;
use crate::scene::Scene;

const TEXT_SIZE: u16 = 30;

type Entry = Vec<Span>;

fn meaning(text: &str) -> Span {
    Span::plain(text).sized(TEXT_SIZE)
}

fn entry(symbol: Symbol, text: &str) -> Entry {
    vec![Span::Symbol(symbol), meaning(text)]
}

fn damage() -> Entry {
    vec![Span::alarm("−3$"), meaning("trade destroyed")]
}

pub fn of_map(scene: &Scene<Empires>) -> Canvas {
    let ahead = entry(Symbol::Crown, "ahead");
    let rest = match scene.game.has_land() {
        true => vec![
            damage(),
            ahead,
            entry(Symbol::Conquest, "conquest"),
            entry(Symbol::Battle, "battle"),
            entry(Symbol::Depot, "depot"),
        ],
        false => vec![damage(), ahead, vec![meaning("Raids, hits on ships and escorts earn glory")]],
    };
    draw(scene, rest)
}

pub fn of_view(scene: &Scene<Empires>) -> Canvas {
    let mut rest = vec![damage(), entry(Symbol::Port, "port"), entry(Symbol::Battle, "battle")];
    if scene.game.has_land() {
        rest.extend([
            entry(Symbol::Conquest, "conquest"),
            entry(Symbol::Leader, "leader"),
            entry(Symbol::Depot, "depot"),
        ]);
    }
    draw(scene, rest)
}

/// The line that all keys share, and `rest` below it.
fn draw(&Scene { cache, game, .. }: &Scene<Empires>, rest: Vec<Entry>) -> Canvas {
    let livery = Livery::of(game, Side(0));
    let mut common = vec![
        entry(Symbol::Privateer(livery), "privateer"),
        entry(Symbol::Count(livery, 5), if game.has_land() { "ships or troops" } else { "ships in a fleet" }),
        entry(Symbol::Shut, "fleets shut out others’ privateers"),
    ];
    common.extend(game.chart().seas.values().any(|sea| sea.perilous).then(|| entry(Symbol::Peril, "perilous")));
    let mut canvas = blank(2.0 * LINE + 12.0);
    canvas.fill(Rect::new(0.0, 0.0, WIDTH, 3.0), INK);
    for (line, entries) in [common, rest].into_iter().enumerate() {
        let lengths: Vec<_> = entries.iter().map(|entry| rows::length(cache, entry)).collect();
        let gap = (WIDTH - 2.0 * MARGIN - lengths.iter().sum::<f64>()) / (entries.len() - 1) as f64;
        let mut pen = Point::new(MARGIN, 8.0 + LINE * (line as f64 + 0.5));
        for (entry, length) in entries.iter().zip(lengths) {
            rows::write(&mut canvas, cache, entry, pen, 100);
            pen.x += length + gap;
        }
    }
    canvas
}
