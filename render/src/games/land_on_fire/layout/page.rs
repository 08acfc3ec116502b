//! The parts of the page.

use kurbo::Rect;
use privateer_rules::land_on_fire::LandOnFire;

use crate::paint::header;

const WIDTH: f64 = 1440.0;
const ROW_HEIGHT: f64 = 54.0;
const KEY_HEIGHT: f64 = 156.0;

/// How near each defeat is.
pub const DANGERS: Rect = Rect::new(0.0, header::HEIGHT, WIDTH, header::HEIGHT + 104.0);

/// The country, whatever its shape.
pub const FRAME: Rect = Rect::new(18.0, DANGERS.y1 + 18.0, WIDTH - 18.0, 1990.0);

pub fn general_row(index: usize) -> Rect {
    let top = FRAME.y1 + 18.0 + ROW_HEIGHT * index as f64;
    Rect::new(10.0, top, WIDTH - 10.0, top + ROW_HEIGHT)
}

/// The key follows the generals' rows.
pub fn key_area(game: &LandOnFire) -> Rect {
    let top = general_row(game.generals().ids().len()).y0 + 4.0;
    Rect::new(0.0, top, WIDTH, top + KEY_HEIGHT)
}

pub fn page(game: &LandOnFire) -> Rect {
    Rect::new(0.0, 0.0, WIDTH, key_area(game).y1 + 4.0)
}
