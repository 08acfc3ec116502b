//! The key at the foot of the page.

use kurbo::{Affine, Point, Rect};
use privateer_rules::pirates::{Event, Facing, Pirates, Range};

use super::colours::{GUNFIRE, SEA};
use super::layout::KEY;
use super::symbols::Symbol;
use crate::paint::cache::Sprite;
use crate::paint::key::{self, Entry};
use crate::paint::palette::WHITE;
use crate::paint::sketch::Sketch;
use crate::scene::Scene;

/// The key is drawn this much larger than other maps' keys, as the page has room.
const ENLARGEMENT: f64 = 1.25;

/// Two rows of signs. It is stamped by its top left.
#[derive(Hash)]
pub struct Key([Vec<Sign>; 2]);

/// A meaning, with its symbol and the percent of full size at which that is drawn.
type Sign = (&'static str, u8, Symbol);

const CARDS: [Sign; 5] = [
    ("Masts", 100, Symbol::Masts(3)),
    ("Gold", 100, Symbol::Gold(2)),
    ("Free space", 100, Symbol::FreeSpace),
    ("Roll to hit, range 2", 100, Symbol::Cannon(4, Range::Short)),
    ("Range 3", 100, Symbol::Cannon(4, Range::Long)),
];

impl Key {
    /// The signs on the cards, and those that are on this map.
    pub fn of_play(scene: &Scene<Pirates>) -> Self {
        let (ships, islands) = (&scene.at.ships, &scene.at.islands);
        let happened = |is_it: fn(&Event) -> bool| scene.recent.iter().any(|event| is_it(event));
        let signs = [
            (true, ("To act", 42, Symbol::Tile(WHITE))),
            (ships.iter().any(|ship| ship.docked_at.is_some()), ("Docked", 120, Symbol::Anchor)),
            (islands.iter().any(|island| island.unexplored), ("Buried gold", 100, Symbol::Unexplored)),
            (happened(|event| matches!(event, Event::Fired { .. })), ("Hits", 90, Symbol::Hits(1))),
            (happened(|event| matches!(event, Event::Boarded { .. })), ("Boarding", 90, Symbol::Boarding)),
            (happened(|event| matches!(event, Event::Sank { .. })), ("Sunk", 65, Symbol::Wreck)),
            (
                ships.iter().any(|ship| ship.contacts.iter().next().is_some()),
                ("Contact", 100, Symbol::Contact(Facing::Ne)),
            ),
            (ships.iter().any(|ship| ship.towing.is_some()), ("Tow", 85, Symbol::TowLine(Facing::Ne))),
            (
                islands.iter().any(|island| island.store.crew().next().is_some()),
                ("Crew ashore", 110, Symbol::CrewAshore),
            ),
        ];
        Self([CARDS.to_vec(), signs.into_iter().filter(|&(is_shown, _)| is_shown).map(|(_, sign)| sign).collect()])
    }

    pub fn of_preview() -> Self {
        let heading = |bears| Symbol::Heading { facing: Facing::N, bears };
        Self([
            vec![
                ("In reach", 42, Symbol::Tile(WHITE)),
                ("Can dock", 120, Symbol::Anchor),
                ("Her guns would bear", 42, Symbol::Tile(GUNFIRE)),
            ],
            vec![
                ("A facing she can take", 160, heading(false)),
                ("A facing with a shot", 160, heading(true)),
                ("Most guns on a target", 100, Symbol::Guns(3)),
            ],
        ])
    }
}

impl Sprite for Key {
    fn draw(&self) -> Sketch {
        let bounds = Rect::from_origin_size(Point::ZERO, KEY.size() / ENLARGEMENT);
        let symbols = self.0.each_ref().map(|row| row.iter().map(symbol).collect::<Vec<_>>());
        let entry = |(sign, symbol): (&Sign, _)| Entry { meaning: sign.0, width: 38.0, symbol };
        let row =
            |row: usize| self.0[row].iter().zip(symbols[row].iter().map(Box::as_ref)).map(entry).collect::<Vec<_>>();
        Sketch::of(bounds, Affine::scale(ENLARGEMENT), |sketch| {
            sketch.fill(&bounds.to_rounded_rect(8.0), SEA);
            key::draw(sketch, bounds.inflate(0.0, -2.0), &[&row(0), &row(1)]);
        })
    }
}

fn symbol(&(_, percent, mark): &Sign) -> Box<dyn Fn(&mut Sketch)> {
    // A heading is drawn at the edge of its hex.
    let lift = if matches!(mark, Symbol::Heading { .. }) { 32.0 } else { 0.0 };
    let place = Affine::scale(f64::from(percent) / 100.0) * Affine::translate((0.0, lift));
    Box::new(move |sketch| sketch.transformed(place, |sketch| mark.paint(sketch)))
}
