//! The table of trade under the world chart: each route's letter, and each owner's worth and losses.

use kurbo::{Circle, Point, Rect, Vec2};
use privateer_rules::empires::{Empires, RouteId, TradeId};

use super::colours::{DEEP, Livery, VERGE};
use super::pieces::{Part, Piece, Scaled};
use crate::paint::cache::Sprite;
use crate::paint::canvas::Canvas;
use crate::paint::palette::{INK, WHITE};
use crate::paint::sketch::Sketch;
use crate::paint::text::{Font, Label};
use crate::scene::Scene;

const COLUMNS: usize = 3;
const ROW: f64 = 58.0;
const LEAST_NAME_WIDTH: f64 = 150.0;

/// A route's letter in a ring.
#[derive(Hash)]
pub struct Seal(pub char);

impl Sprite for Seal {
    fn draw(&self) -> Sketch {
        let mut sketch = Sketch::new(Rect::ZERO.inflate(19.0, 19.0));
        sketch.rimmed(&Circle::new(Point::ZERO, 15.5), WHITE, DEEP, 2.0);
        sketch.fill(&Font::Upright.set(&self.0.to_string(), 27.0).at(Point::ZERO), DEEP);
        sketch
    }
}

/// The routes in which some side in play has a share.
pub fn routes(game: &Empires) -> impl Iterator<Item = RouteId> {
    game.chart().routes.ids().filter(|&route| game.chart().trades.values().any(|trade| trade.route == route))
}

pub fn letter(game: &Empires, route: RouteId) -> char {
    // There is no I, which would be read as a 1 beside a counter.
    let letters = ('A'..='Z').filter(|&letter| letter != 'I').chain('a'..='h');
    routes(game).zip(letters).find(|&(other, _)| other == route).map_or('?', |(_, letter)| letter)
}

pub fn height(game: &Empires) -> f64 {
    routes(game).count().div_ceil(COLUMNS) as f64 * ROW
}

/// A trade's worth, then its losses: this quarter's, or in brackets the last's.
pub fn share(&Scene { game, at, .. }: &Scene<Empires>, id: TradeId) -> Vec<Part> {
    let (trade, losses) = (&game.chart().trades[id], at.losses[id]);
    let mut parts = vec![Part::Counter(Livery::of(game, trade.side), trade.worth)];
    match (losses.this_quarter(), losses.last_quarter) {
        (0, 0) => {}
        (0, last) => parts.push(Part::Note(format!("(−{last})"))),
        (now, _) => parts.push(Part::Loss(format!("−{now}"))),
    }
    parts
}

pub fn draw(canvas: &mut Canvas, scene @ &Scene { cache, game, .. }: &Scene<Empires>, bounds: Rect) {
    let (width, rows) = (bounds.width() / COLUMNS as f64, routes(game).count().div_ceil(COLUMNS));
    for (index, route) in routes(game).enumerate() {
        let corner = bounds.origin() + Vec2::new((index / rows) as f64 * width, (index % rows) as f64 * ROW);
        let cell = Rect::from_origin_size(corner, (width, ROW)).inflate(-12.0, 0.0);
        let (left, middle) = (cell.x0 + 44.0, cell.center().y);
        canvas.fill(Rect { y0: cell.y1 - 2.0, ..cell }, VERGE);
        canvas.stamp(&cache.sprite(&Seal(letter(game, route))), Point::new(cell.x0 + 19.0, middle));

        let trades = game.chart().trades.iter().filter(|(_, trade)| trade.route == route);
        let piece = Piece::bare(trades.flat_map(|(id, _)| share(scene, id)).collect::<Vec<_>>());
        let full = cache.sprite(&Scaled(piece.clone(), 100)).bounds().width();
        let percent = ((cell.x1 - left - LEAST_NAME_WIDTH) / full * 100.0).min(82.0) as u8;
        let shares = cache.sprite(&Scaled(piece, percent));
        canvas.stamp(&shares, Point::new(cell.x1 - shares.bounds().x1, middle - 1.0));

        let most_width = (cell.x1 - left - shares.bounds().width() - 6.0) as u16;
        let text = game.chart().routes[route].name.clone();
        let name = cache.sprite(&Label { text, font: Font::Upright, size: 36, most_width, colour: INK });
        canvas.stamp(&name, Point::new(left - name.bounds().x0, middle));
    }
}
