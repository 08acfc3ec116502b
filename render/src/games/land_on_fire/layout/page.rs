//! The parts of the page.

use kurbo::Rect;

use crate::paint::header;

pub const PAGE: Rect = Rect::new(0.0, 0.0, 1440.0, 2260.0);

/// How near each defeat is.
pub const DANGERS: Rect = Rect::new(0.0, header::HEIGHT, PAGE.x1, header::HEIGHT + 104.0);

/// The country, whatever its shape.
pub const FRAME: Rect = Rect::new(18.0, DANGERS.y1 + 18.0, PAGE.x1 - 18.0, 1990.0);
pub const GENERALS: Rect = Rect::new(10.0, FRAME.y1 + 18.0, PAGE.x1 - 10.0, FRAME.y1 + 106.0);
pub const KEY: Rect = Rect::new(0.0, GENERALS.y1 + 4.0, PAGE.x1, PAGE.y1 - 4.0);
