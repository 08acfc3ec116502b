//! The key, for the few marks that the cards do not put into words.

use kurbo::Rect;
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

pub fn draw(&Scene { cache, game, .. }: &Scene<Empires>) -> Canvas {
    let livery = Livery::of(game, Side(0));
    let entry = |symbol, meaning: &str| vec![Span::Symbol(symbol), Span::plain(meaning).sized(TEXT_SIZE)];
    let counted = if game.has_land() { "ships or troops" } else { "ships in a fleet" };
    let first = vec![
        entry(Symbol::Privateer(livery), "privateer"),
        entry(Symbol::Count(livery, 5), counted),
        entry(Symbol::Shut, "fleets shut out others’ privateers"),
        entry(Symbol::Crown, "ahead"),
    ];
    let second = match game.has_land() {
        true => vec![
            vec![Span::alarm("−$3"), Span::plain("trade just destroyed").sized(TEXT_SIZE)],
            entry(Symbol::Threat, "enemy troops"),
            entry(Symbol::Battle, "battle"),
            entry(Symbol::Depot, "depot"),
            entry(Symbol::Peril, "perilous"),
        ],
        false => vec![
            vec![Span::plain("Glory comes from raids, hits on ships, and escorted trade").sized(TEXT_SIZE)],
            entry(Symbol::Battle, "battle"),
            entry(Symbol::Peril, "perilous"),
        ],
    };
    let mut canvas = blank(2.0 * LINE + 12.0);
    canvas.fill(Rect::new(0.0, 0.0, WIDTH, 3.0), INK);
    for (line, entries) in [first, second].into_iter().enumerate() {
        let lengths: Vec<_> = entries.iter().map(|entry| rows::length(cache, entry)).collect();
        let gap = (WIDTH - 2.0 * MARGIN - lengths.iter().sum::<f64>()) / (entries.len() - 1) as f64;
        let mut left = MARGIN;
        for (entry, length) in entries.iter().zip(lengths) {
            rows::write(&mut canvas, cache, entry, (left, 8.0 + LINE * (line as f64 + 0.5)).into(), 100);
            left += length + gap;
        }
    }
    canvas
}
