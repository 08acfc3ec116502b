//! Where things lie on the page.

use kurbo::{Affine, Point, Rect, Size};
use privateer_rules::baltimore_clipper::{Board, Square};

use crate::paint::header;
use crate::paint::sketch::Sketch;

pub const PAGE: Rect = Rect::new(0.0, 0.0, 1600.0, 1200.0);

/// The sea, with the grid in the middle of it.
pub const FRAME: Rect = Rect::new(18.0, header::HEIGHT + 18.0, 1122.0, 1182.0);

/// The ships' cards, and the key below them.
pub const SIDEBAR: Rect = Rect::new(1140.0, FRAME.y0 - 6.0, 1588.0, FRAME.y1 + 6.0);

/// The band of paper around the grid that holds its coordinates.
pub const MARGIN: f64 = 52.0;

const WIDEST_SQUARE: f64 = 240.0;

/// A name on a tag of this size can be read on a phone.
const READABLE_TAG: f64 = 88.0;

/// Smoke and tags are drawn in a box of this side, and then scaled.
const DRAWN_SIZE: f64 = 100.0;

/// A sprite of some `size`, from a drawing in a box of [`DRAWN_SIZE`].
pub fn scaled(size: u16, paint: impl FnOnce(&mut Sketch)) -> Sketch {
    Sketch::of(Rect::ZERO.inflate(60.0, 60.0), Affine::scale(f64::from(size) / DRAWN_SIZE), paint)
}

/// Row 1 is at the bottom, as on a chessboard.
#[derive(Clone, Copy)]
pub struct Grid {
    pub board: Board,
    pub bounds: Rect,
    /// The side of a square, in whole pixels.
    pitch: f64,
}

impl Grid {
    pub fn new(board: Board) -> Self {
        let (columns, rows) = (f64::from(board.columns), f64::from(board.rows));
        let room = FRAME.inflate(-MARGIN, -MARGIN);
        let pitch = (room.width() / columns).min(room.height() / rows).min(WIDEST_SQUARE).floor();
        let size = Size::new(pitch * columns, pitch * rows);
        Self { board, bounds: Rect::from_origin_size((room.center() - size.to_vec2() / 2.0).round(), size), pitch }
    }

    pub fn pitch(self) -> f64 {
        self.pitch
    }

    pub fn cell(self, square: Square) -> Rect {
        let left = self.bounds.x0 + self.pitch * f64::from(square.column);
        let bottom = self.bounds.y1 - self.pitch * f64::from(square.row);
        Rect::new(left, bottom - self.pitch, left + self.pitch, bottom)
    }

    pub fn centre(self, square: Square) -> Point {
        self.cell(square).center()
    }

    /// On a fine grid a ship overhangs her square, or she could not be made out.
    pub fn ship_size(self) -> u16 {
        (self.pitch * 0.96).max((self.pitch * 1.3).min(66.0)) as u16
    }

    /// Any larger, smoke would hide the ships that it lies between.
    pub fn smoke_size(self) -> u16 {
        (self.pitch * 0.88).clamp(44.0, 130.0) as u16
    }

    /// A tag that lies `apart` squares from anything else may outgrow a small square.
    pub fn tag_size(self, apart: u8) -> u16 {
        (self.pitch * 0.8).max((self.pitch * f64::from(apart) * 0.96).min(READABLE_TAG)) as u16
    }
}
