//! The key at the foot of the roster.

use kurbo::{Affine, Point, Rect};
use privateer_rules::pirates::Facing;

use super::colours::{GUNFIRE, SEA};
use super::layout::SIDEBAR;
use super::symbols::Symbol;
use crate::paint::cache::Sprite;
use crate::paint::key::{self, Entry};
use crate::paint::palette::WHITE;
use crate::paint::sketch::Sketch;

pub const HEIGHT: f64 = 250.0;

/// Stamped by its top left.
#[derive(Clone, Copy, Hash)]
pub enum Key {
    Play,
    Preview,
}

/// A meaning, with the scale and the mark of its symbol.
type Sign = (&'static str, f64, Symbol);

const PLAY: &[&[Sign]] = &[
    &[("Masts", 1.0, Symbol::Masts(3)), ("Gold", 1.0, Symbol::Gold(2)), ("Hits", 0.9, Symbol::Hits(1))],
    &[("Docked", 1.2, Symbol::Anchor), ("Unexplored", 1.0, Symbol::Unexplored)],
    &[("Boarding", 0.95, Symbol::Boarding), ("Contact", 1.0, Symbol::Contact(Facing::Ne))],
    &[("Tow line", 0.85, Symbol::TowLine(Facing::Ne)), ("Just sunk", 0.7, Symbol::Wreck)],
    &[("To act", 0.42, Symbol::Tile(WHITE)), ("Crew ashore", 1.1, Symbol::CrewAshore)],
];

const PREVIEW: &[&[Sign]] = &[
    &[("In reach", 0.42, Symbol::Tile(WHITE)), ("Can dock", 1.2, Symbol::Anchor)],
    &[("Her guns would bear", 0.42, Symbol::Tile(GUNFIRE))],
    &[("A facing she can take", 1.6, Symbol::Heading { facing: Facing::N, bears: false })],
    &[("A facing with a shot", 1.6, Symbol::Heading { facing: Facing::N, bears: true })],
    &[("Most guns on a target", 1.0, Symbol::Guns(3))],
];

impl Sprite for Key {
    fn draw(&self) -> Sketch {
        let signs = match self {
            Self::Play => PLAY,
            Self::Preview => PREVIEW,
        };
        let bounds = Rect::from_origin_size(Point::ZERO, (SIDEBAR.width(), HEIGHT));
        let mut sketch = Sketch::new(bounds);
        sketch.fill(&bounds.to_rounded_rect(8.0), SEA);
        let symbols: Vec<Vec<_>> = signs.iter().map(|row| row.iter().map(symbol).collect()).collect();
        let entry = |(sign, symbol): (&Sign, _)| Entry { meaning: sign.0, width: 38.0, symbol };
        let rows: Vec<Vec<_>> = signs
            .iter()
            .zip(&symbols)
            .map(|(row, symbols)| row.iter().zip(symbols.iter().map(Box::as_ref)).map(entry).collect())
            .collect();
        key::draw(&mut sketch, bounds.inflate(0.0, -5.0), &rows.iter().map(Vec::as_slice).collect::<Vec<_>>());
        sketch
    }
}

fn symbol(&(_, scale, mark): &Sign) -> Box<dyn Fn(&mut Sketch)> {
    // A heading is drawn at the edge of its hex.
    let lift = if matches!(mark, Symbol::Heading { .. }) { 32.0 } else { 0.0 };
    let place = Affine::scale(scale) * Affine::translate((0.0, lift));
    Box::new(move |sketch| sketch.transformed(place, |sketch| mark.paint(sketch)))
}
