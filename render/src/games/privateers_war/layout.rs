//! Where things lie on the page.

use kurbo::Rect;

use crate::paint::header;

pub const PAGE: Rect = Rect::new(0.0, 0.0, 1600.0, 1200.0);

/// The board, whatever the shape of its grid.
pub const FRAME: Rect = Rect::new(20.0, header::HEIGHT + 36.0, 1564.0, 1064.0);

/// The width of the margin around the board, where ribbons lie.
pub const RIBBON: f64 = 32.0;
