//! The key at the foot of the map.

use kurbo::{Affine, Vec2};
use privateer_rules::land_on_fire::{CounterColour, FactionId, LandOnFire};

use super::colours::{CRIMSON, DEEP};
use super::layout::page::key_area;
use super::pointer::paint_chevrons;
use super::symbols::{Band, Emblem, Piece, Shield};
use crate::paint::arrow::{Arrow, Style};
use crate::paint::key;
use crate::paint::key::Entry;
use crate::paint::palette::{BRASS, INK, PAPER};
use crate::paint::sketch::Sketch;

pub fn key(game: &LandOnFire) -> Sketch {
    let piece = |piece: Piece, scale| {
        move |sketch: &mut Sketch| sketch.transformed(Affine::scale(scale), |sketch| piece.paint(sketch))
    };
    let emblem = |emblem: Emblem| move |sketch: &mut Sketch| emblem.paint(sketch, DEEP, PAPER);
    let arrow =
        |style, colour| move |sketch: &mut Sketch| Arrow::new(style, colour, Vec2::new(60.0, 0.0)).paint(sketch);
    let factions = game.factions().iter().map(|(id, faction)| {
        let band = Band(id, faction.colour);
        (format!("{} {}+", faction.name, faction.breaks_on), move |sketch: &mut Sketch| band.paint(sketch))
    });
    let factions: Vec<_> = factions.collect();
    let factions: Vec<_> = factions.iter().map(|(meaning, symbol)| Entry { meaning, width: 38.0, symbol }).collect();
    let general = Piece::General(Shield { text: "5".to_owned(), colour: CounterColour::White, action_points: 7 });
    let first = FactionId(0);
    let just_risen = Piece::Tray { bands: vec![(Band(first, game.factions()[first].colour), true)], is_full: false };

    let entry = |meaning, width, symbol| Entry { meaning, width, symbol };
    let area = key_area(game);
    let mut sketch = Sketch::new(area);
    sketch.fill(&area.with_size((area.width(), 2.0)).inflate(-18.0, 0.0), BRASS);
    key::draw(
        &mut sketch,
        area + Vec2::new(0.0, 2.0),
        &[
            &factions,
            &[
                entry("Regiments, AP", 88.0, &piece(general, 0.7)),
                entry("Garrison", 40.0, &piece(Piece::Garrison { is_cut_off: false }, 0.85)),
                entry("Pillaged", 34.0, &piece(Piece::Flame(1), 0.75)),
                entry("Just risen", 44.0, &piece(just_risen, 0.82)),
                entry("Overflowed", 50.0, &piece(Piece::Burst { width: 40 }, 0.3)),
                entry("Spread", 50.0, &|sketch| paint_chevrons(sketch, 2)),
            ],
            &[
                entry("Capital", 32.0, &emblem(Emblem::Capital)),
                entry("Major port", 34.0, &emblem(Emblem::MajorPort)),
                entry("Port", 26.0, &emblem(Emblem::Port)),
                entry("Landing", 32.0, &emblem(Emblem::Landing)),
                entry("Invasion", 60.0, &arrow(Style::Hollow, CRIMSON)),
                entry("March", 60.0, &arrow(Style::Solid, INK)),
                entry("By sea", 60.0, &arrow(Style::Dotted, INK)),
            ],
        ],
    );
    sketch
}
