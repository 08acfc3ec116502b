//! Where in an area there is room for a name or for counters.

use kurbo::{Affine, BezPath, Point, Rect, Shape, Size, Vec2};
use privateer_rules::privateers_war::AreaId;

use crate::paint::palette::{INK, WHITE};
use crate::paint::sketch::Sketch;
use crate::paint::weigh::Weigh;

/// The side, in pixels, of the squares that room is measured in.
const GRAIN: f64 = 4.0;
/// The sizes to try for an area's counters, in percent.
const SCALES: [u8; 14] = [100, 92, 84, 76, 68, 60, 52, 44, 36, 28, 20, 14, 9, 5];

/// The inside of every area, clear of its borders.
pub struct Room {
    columns: usize,
    /// For each square, its area and how many squares of that area run east from it, itself included.
    squares: Vec<(Option<AreaId>, u16)>,
}

impl Room {
    /// `paint_out` draws, in any colour but white, whatever else an area must keep clear of.
    pub fn survey(page: Rect, outlines: &[BezPath], clearance: f64, paint_out: impl Fn(AreaId, &mut Sketch)) -> Self {
        let columns = (page.width() / GRAIN) as usize;
        let mut squares = vec![(None, 0); columns * (page.height() / GRAIN) as usize];
        for (area, outline) in (0..=u8::MAX).map(AreaId).zip(outlines) {
            let cover = Sketch::of(outline.bounding_box(), Affine::scale(1.0 / GRAIN), |sketch| {
                sketch.fill(outline, WHITE);
                sketch.stroke(outline, INK, 2.0 * clearance);
                paint_out(area, sketch);
            });
            let corner = cover.bounds().origin();
            for (row, pixels) in (corner.y as usize..).zip(cover.rows()) {
                let mut run = 0;
                for (column, pixel) in pixels.iter().enumerate().rev() {
                    run = if pixel[..3] == WHITE.0 { run + 1 } else { 0 };
                    if run > 0 {
                        squares[row * columns + corner.x as usize + column] = (Some(area), run);
                    }
                }
            }
        }
        Self { columns, squares }
    }

    pub fn holds(&self, area: AreaId, rect: Rect) -> bool {
        let (left, top) = ((rect.x0 / GRAIN) as usize, (rect.y0 / GRAIN) as usize);
        let (right, bottom) = ((rect.x1 / GRAIN) as usize, (rect.y1 / GRAIN) as usize);
        let row_holds = |row: usize| {
            let square = self.squares.get(row * self.columns + left);
            square.is_some_and(|&(owner, run)| owner == Some(area) && left + usize::from(run) > right)
        };
        rect.x0 >= 0.0 && left < self.columns && row_holds(bottom) && (top..bottom).all(row_holds)
    }

    /// The middle of each square, area by area.
    pub fn spots(&self, areas: usize) -> Vec<Vec<Point>> {
        let mut spots = vec![Vec::new(); areas];
        for (index, &(owner, _)) in self.squares.iter().enumerate() {
            if let Some(AreaId(area)) = owner {
                let square = Vec2::new((index % self.columns) as f64 + 0.5, (index / self.columns) as f64 + 0.5);
                spots[usize::from(area)].push((square * GRAIN).to_point());
            }
        }
        spots.iter_mut().for_each(Vec::shrink_to_fit);
        spots
    }
}

impl Weigh for Room {
    fn bytes(&self) -> usize {
        size_of_val(&self.squares[..])
    }
}

/// The part of an area that counters may use.
pub struct Space {
    pub area: AreaId,
    /// Where counters gather.
    pub centre: Point,
    /// Where they may be centred, nearest the centre first.
    pub spots: Vec<Point>,
    /// What the name covers.
    pub name: Rect,
}

impl Space {
    /// A scale in percent, and a place for each of `sizes`: as large, and then in as few rows, as will fit.
    pub fn arrange(&self, room: &Room, sizes: &[Size]) -> (u8, Vec<Rect>) {
        let scaled = |percent: u8| sizes.iter().map(|&size| size * (f64::from(percent) / 100.0)).collect::<Vec<_>>();
        let at_scale = |percent| {
            let sizes = scaled(percent);
            let mut row_lengths: Vec<_> = (1..=sizes.len()).map(|rows| sizes.len().div_ceil(rows)).collect();
            row_lengths.dedup();
            let places = row_lengths.into_iter().find_map(|length| {
                // A row in the very middle can spoil the room on both sides, so packing from the rim is tried too.
                self.in_rows(room, &sizes, length, self.spots.iter())
                    .or_else(|| self.in_rows(room, &sizes, length, self.spots.iter().rev()).filter(|_| percent < 80))
            });
            Some((percent, places?))
        };
        SCALES.into_iter().find_map(at_scale).unwrap_or_else(|| {
            // An area only a few pixels across holds nothing, and a heap on it is the best that can be done.
            let smallest = SCALES[SCALES.len() - 1];
            (smallest, scaled(smallest).into_iter().map(|size| Rect::from_center_size(self.centre, size)).collect())
        })
    }

    fn in_rows<'a>(
        &self,
        room: &Room,
        sizes: &[Size],
        row_length: usize,
        spots: impl Iterator<Item = &'a Point> + Clone,
    ) -> Option<Vec<Rect>> {
        let mut places: Vec<Rect> = Vec::new();
        for row in sizes.chunks(row_length) {
            let whole =
                row.iter().fold(Size::ZERO, |all, one| Size::new(all.width + one.width, all.height.max(one.height)));
            let is_free = |rect: &Rect| {
                room.holds(self.area, *rect)
                    && !rect.overlaps(self.name)
                    && !places.iter().any(|taken| taken.overlaps(*rect))
            };
            let rect = spots.clone().map(|&spot| Rect::from_center_size(spot, whole)).find(is_free)?;
            let mut left = rect.x0;
            for &size in row {
                places.push(Rect::from_center_size((left + size.width / 2.0, rect.center().y), size));
                left += size.width;
            }
        }
        Some(places)
    }
}
