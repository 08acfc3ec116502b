//! The small print of the world chart, which takes whatever room the boxes leave: ports, and the ends of routes.

use std::sync::Arc;

use kurbo::{Circle, Point, Rect, Vec2};
use privateer_rules::empires::Empires;

use super::coast::degrees;
use super::colours::{DEEP, Livery};
use super::ledger::{Seal, letter, routes};
use super::ocean::Ocean;
use super::pieces::{Name, Part, Piece, Scaled};
use crate::paint::cache::Sprite;
use crate::paint::canvas::Canvas;
use crate::paint::palette::{INK, PAPER, WHITE};
use crate::paint::sketch::Sketch;
use crate::paint::stencil::Stencil;
use crate::paint::text::Font;
use crate::scene::Scene;

/// A port that nobody holds.
#[derive(Hash)]
struct Neutral;

impl Sprite for Neutral {
    fn draw(&self) -> Sketch {
        let mut sketch = Sketch::new(Rect::ZERO.inflate(9.0, 9.0));
        sketch.rimmed(&Circle::new(Point::ZERO, 5.5), WHITE, INK, 2.0);
        sketch
    }
}

pub fn draw(canvas: &mut Canvas, scene: &Scene<Empires>, ocean: &Ocean, frame: Rect, mut taken: Vec<Rect>) {
    let &Scene { cache, game, at, .. } = scene;
    let mut place = |sprite: &Arc<Stencil>, choices: &[Point]| {
        let rect = |at: Point| sprite.bounds().inflate(-2.0, -3.0) + at.to_vec2();
        let is_free = |&at: &Point| frame.contains_rect(rect(at)) && !taken.iter().any(|it| it.overlaps(rect(at)));
        let at = choices.iter().copied().find(is_free)?;
        canvas.stamp(sprite, at);
        taken.push(rect(at));
        Some(at)
    };
    let mut marked = Vec::new();
    for (id, port) in game.chart().ports.iter() {
        let mark = match game.port_holder(at, id) {
            Some(side) => cache.sprite(&Scaled(Piece::bare([Part::Badge(Livery::of(game, side))]), 60)),
            None => cache.sprite(&Neutral),
        };
        marked.extend(place(&mark, &[ocean.projection.point(degrees(port.at))]).map(|at| (port, at)));
    }
    for (port, at) in marked {
        let name = Name { text: port.name.clone(), font: Font::Italic, size: 23, colour: DEEP, halo: Some(PAPER) };
        let name = cache.sprite(&name);
        let reach = name.bounds().width() / 2.0 + 9.0;
        let sides = [
            (reach, 0.0),
            (-reach, 0.0),
            (0.0, -25.0),
            (0.0, 25.0),
            (reach, -14.0),
            (-reach, 14.0),
            (reach - 20.0, -25.0),
        ];
        place(&name, &sides.map(|side| at + Vec2::from(side)));
    }
    for route in routes(game) {
        let course: Vec<_> =
            game.chart().routes[route].course.iter().map(|&at| ocean.projection.point(degrees(at))).collect();
        let along = course.windows(2).flat_map(|leg| (0..8).map(|step| leg[0].lerp(leg[1], f64::from(step) / 8.0)));
        // Further on, routes run together and a letter would not tell which it meant.
        place(&cache.sprite(&Seal(letter(game, route))), &along.take(16).collect::<Vec<_>>());
    }
}
