//! Where the sea, its hexes and the fleets lie on the page.

use kurbo::{Affine, BezPath, Point, Rect, Vec2};
use privateer_rules::pirates::{Chart, Facing, Hex};

use crate::paint::header;
use crate::paint::sketch::polyline;

/// It is upright, so that the sea gets the whole width of a phone.
pub const PAGE: Rect = Rect::new(0.0, 0.0, 1600.0, 1920.0);
/// The sea, whatever the shape of its grid.
pub const FRAME: Rect = Rect::new(12.0, header::HEIGHT + 12.0, 1588.0, 1466.0);
/// The ships' cards, a row for each side.
pub const FLEETS: Rect = Rect::new(6.0, 1480.0, 1594.0, 1812.0);
pub const KEY: Rect = Rect::new(6.0, 1814.0, 1594.0, 1916.0);

/// From the middle of a hex to a corner, at the size that the art is drawn for.
pub const RADIUS: f64 = 45.0;
/// From the middle of a hex to the middle of a side.
pub const APOTHEM: f64 = RADIUS * 0.866_025_403_784;
const LARGEST_SCALE: f64 = 1.8;
const MARGIN: f64 = 6.0;
pub const GUTTER: f64 = 10.0;

#[derive(Clone, Copy)]
pub struct Grid {
    /// The middle of A1.
    origin: Point,
    pub scale: f64,
}

impl Grid {
    /// The largest that fits the frame, in its middle.
    pub fn fitting(chart: &Chart) -> Self {
        let (columns, rows) = (f64::from(chart.columns()), f64::from(chart.rows()));
        let extent = Vec2::new(RADIUS * (1.5 * columns + 0.5), APOTHEM * (2.0 * rows + 1.0));
        let room = FRAME.inset(-MARGIN);
        let scale = (room.width() / extent.x).min(room.height() / extent.y).min(LARGEST_SCALE);
        Self { origin: room.center() + (Vec2::new(RADIUS, APOTHEM) - extent / 2.0) * scale, scale }
    }

    pub fn centre(self, hex: Hex) -> Point {
        let halves_down = 2.0 * f64::from(hex.row) + f64::from(hex.is_low());
        self.origin + Vec2::new(1.5 * RADIUS * f64::from(hex.column), APOTHEM * halves_down) * self.scale
    }

    /// The square that a piece in a hex fills.
    pub fn square(self, hex: Hex) -> Rect {
        self.place(hex).transform_rect_bbox(Rect::ZERO.inflate(APOTHEM, APOTHEM))
    }

    /// From art drawn around the origin to its place in a hex.
    pub fn place(self, hex: Hex) -> Affine {
        Affine::translate(self.centre(hex).to_vec2()) * Affine::scale(self.scale)
    }
}

/// Equal columns that fill `bounds`, with a gutter between them.
pub fn columns(bounds: Rect, count: usize) -> impl Iterator<Item = Rect> {
    let each = (bounds.width() + GUTTER) / count as f64;
    let lefts = (0..count).map(move |place| bounds.x0 + each * place as f64);
    lefts.map(move |left| Rect { x0: left, x1: left + each - GUTTER, ..bounds })
}

/// Turns art that points north to a facing.
pub fn turn(facing: Facing) -> Affine {
    Affine::rotate(f64::from(facing as u8) * std::f64::consts::FRAC_PI_3)
}

pub fn hexagon(radius: f64) -> BezPath {
    let mut outline = polyline(Facing::ALL.map(|facing| turn(facing) * Point::new(radius, 0.0)));
    outline.close_path();
    outline
}
