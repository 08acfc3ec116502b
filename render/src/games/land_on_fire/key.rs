//! The foot of the map: the generals, and the key.

use kurbo::{Affine, Point, Vec2};
use privateer_rules::land_on_fire::{CounterColour, FactionId, LandOnFire};
use privateer_rules::text::count;

use super::colours::{CRIMSON, DEEP};
use super::layout::page::{GENERALS, KEY};
use super::pieces::shapes::{Band, Emblem, Piece, Scaled, Shield, initials};
use crate::paint::arrow::{Arrow, Style};
use crate::paint::canvas::Canvas;
use crate::paint::key;
use crate::paint::key::Entry;
use crate::paint::palette::{BRASS, INK, PAPER};
use crate::paint::sketch::Sketch;
use crate::paint::text::{Font, Label};
use crate::scene::Scene;

pub fn draw_generals(canvas: &mut Canvas, &Scene { cache, game, at, .. }: &Scene<LandOnFire>) {
    let width = GENERALS.width() / game.generals().ids().len() as f64;
    for (id, general) in game.generals().iter() {
        let (army, room) = (&at[id], width.min(380.0) - 92.0);
        let left = GENERALS.x0 + width * (f64::from(id.0) + 0.5) - (room + 92.0) / 2.0;
        let (colour, ink, standing) = if army.in_play() {
            let assets = count(army.assets.total(), "asset");
            (general.colour, INK, format!("{}/{} regts · {assets}", army.regiments, general.regiments))
        } else {
            (CounterColour::White, INK.towards(PAPER, 40), "fallen".to_owned())
        };
        let shield = Piece::General(Shield { text: initials(game, id), colour, action_points: 0 });
        canvas.stamp(&cache.sprite(&Scaled(shield, 85)), Point::new(left + 42.0, GENERALS.center().y - 2.0));
        for (text, font, size, y) in
            [(general.name.clone(), Font::Upright, 38, 21.0), (standing, Font::Italic, 34, 60.0)]
        {
            let label = cache.sprite(&Label { text, font, size, most_width: room as u16, colour: ink });
            canvas.stamp(&label, Point::new(left + 86.0 - label.bounds().x0, GENERALS.y0 + y));
        }
    }
}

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
    let mut sketch = Sketch::new(KEY);
    sketch.fill(&KEY.with_size((KEY.width(), 2.0)).inflate(-18.0, 0.0), BRASS);
    key::draw(
        &mut sketch,
        KEY + Vec2::new(0.0, 2.0),
        &[
            &factions,
            &[
                entry("Regiments, AP", 88.0, &piece(general, 0.7)),
                entry("Garrison", 40.0, &piece(Piece::Garrison { is_cut_off: false }, 0.85)),
                entry("Pillaged", 34.0, &piece(Piece::Flame(1), 0.75)),
                entry("Just risen", 44.0, &piece(just_risen, 0.82)),
                entry("Invasion route", 60.0, &arrow(Style::Hollow, CRIMSON)),
            ],
            &[
                entry("Capital", 32.0, &emblem(Emblem::Capital)),
                entry("Major port", 34.0, &emblem(Emblem::MajorPort)),
                entry("Port", 26.0, &emblem(Emblem::Port)),
                entry("Landing port", 32.0, &emblem(Emblem::Landing)),
                entry("March", 60.0, &arrow(Style::Solid, INK)),
                entry("By sea", 60.0, &arrow(Style::Dotted, INK)),
            ],
        ],
    );
    sketch
}
