//! The key at the foot of the map.

use kurbo::{Affine, Line, Point, Rect, Vec2};
use privateer_rules::privateers_war::Terrain;

use super::board::{HATCH_WIDTH, paint_beach};
use super::colours::{DANGER, NAVY, ground};
use super::layout::{FRAME, PAGE, RIBBON};
use super::marks::arrows::Emblem;
use super::pieces::{Counter, Gun, Kind, Readiness, Token};
use crate::paint::arrow::{Arrow, Style};
use crate::paint::key::{self, Entry};
use crate::paint::palette::INK;
use crate::paint::sketch::Sketch;
use crate::paint::window::Window;

pub fn draw(window: &mut Window) {
    let small =
        |token: Token| move |sketch: &mut Sketch| sketch.transformed(Affine::scale(0.66), |sketch| token.paint(sketch));
    let counter = |kind, readiness| small(Token::Counter(Counter { kind, count: 0, readiness }));
    let piece = |kind| counter(kind, Readiness::Ready);
    let sack = Counter { kind: Kind::TakenLoot, count: 0, readiness: Readiness::Ready };
    let arrow = |style| move |sketch: &mut Sketch| Arrow::new(style, NAVY, Vec2::new(60.0, 0.0)).paint(sketch);
    let emblem = |emblem: Emblem, scale| {
        move |sketch: &mut Sketch| sketch.transformed(Affine::scale(scale), |sketch| emblem.paint(sketch))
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
    let mut sketch = Sketch::new(PAGE);
    key::draw(
        &mut sketch,
        Rect::new(PAGE.x0, FRAME.y1 + RIBBON + 2.0, PAGE.x1, PAGE.y1 - 4.0),
        &[
            &[
                entry("Privateers", 44.0, &piece(Kind::Privateer)),
                entry("Loyalists", 44.0, &piece(Kind::Loyalist)),
                entry("Highlanders", 44.0, &piece(Kind::Highlander)),
                entry("Civilians", 36.0, &piece(Kind::Civilian)),
                entry("Prisoners", 36.0, &piece(Kind::Prisoner)),
                entry("To plunder", 42.0, &piece(Kind::TownLoot)),
                entry("Guarded", 42.0, &piece(Kind::GuardedLoot)),
                entry("Carried", 52.0, &small(Token::Bearers(vec![sack]))),
            ],
            &[
                entry("Acted", 44.0, &counter(Kind::Privateer, Readiness::Acted)),
                entry("Move", 60.0, &arrow(Style::Solid)),
                entry("Retreat", 60.0, &arrow(Style::Hollow)),
                entry("Shot", 60.0, &arrow(Style::Dotted)),
                entry("Hits", 40.0, &emblem(Emblem::Hits(1), 0.85)),
                entry("Melee", 44.0, &emblem(Emblem::Melee, 0.7)),
                entry("Beach", 54.0, &beach),
                entry("Gun’s reach", 46.0, &reach),
                entry("Spiked", 46.0, &small(Token::Gun(Gun::Spiked))),
            ],
        ],
    );
    window.stamp(&sketch, Point::ZERO);
}
