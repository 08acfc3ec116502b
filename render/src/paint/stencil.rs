//! A sketch packed into runs of one colour, which is several times smaller and quicker to stamp.

use std::ops::Range;
use std::sync::Arc;

use kurbo::{Point, Rect};
use rustc_hash::FxHashMap;

use super::sketch::{Silhouette, Sketch};
use super::weigh::Weigh;

/// Pixels side by side that are alike and not see-through, placed from the corner of the picture's bounds.
#[derive(Clone, Copy)]
pub struct Run {
    pub row: u16,
    pub column: u16,
    pub length: u16,
    /// Premultiplied red, green, blue and alpha.
    pub colour: [u8; 4],
}

/// What can be stamped on a canvas.
pub trait Stamp: Send + Sync + 'static {
    fn bounds(&self) -> Rect;

    /// The runs of those of `rows` that it has.
    fn runs_in(&self, rows: Range<u16>) -> impl Iterator<Item = Run>;

    fn runs(&self) -> impl Iterator<Item = Run> {
        self.runs_in(0..u16::MAX)
    }

    /// What it covers with its origin at the pixel nearest `at`.
    fn place(&self, at: Point) -> Rect {
        self.bounds() + at.round().to_vec2()
    }
}

impl Stamp for Sketch {
    fn bounds(&self) -> Rect {
        self.bounds()
    }

    fn runs_in(&self, rows: Range<u16>) -> impl Iterator<Item = Run> {
        runs_of(self.rows(), rows, |colour| colour)
    }
}

impl Stamp for Silhouette {
    fn bounds(&self) -> Rect {
        self.bounds()
    }

    fn runs_in(&self, rows: Range<u16>) -> impl Iterator<Item = Run> {
        runs_of(self.rows(), rows, |alpha| [0, 0, 0, alpha])
    }
}

fn runs_of<'a, T: Copy + PartialEq + 'a>(
    rows: impl Iterator<Item = &'a [T]>,
    wanted: Range<u16>,
    colour: impl Fn(T) -> [u8; 4] + Copy,
) -> impl Iterator<Item = Run> {
    let rows = rows.skip(wanted.start.into());
    wanted.zip(rows).flat_map(move |(row, pixels)| {
        let mut column = 0;
        let runs = std::iter::from_fn(move || {
            let pixel = *pixels.get(usize::from(column))?;
            let run =
                Run { row, column, length: leading(pixel, &pixels[column.into()..]) as u16, colour: colour(pixel) };
            column += run.length;
            Some(run)
        });
        runs.filter(|run| run.colour[3] > 0)
    })
}

/// How many of the first pixels are `colour`. Most runs are long, so it looks at several at a time.
pub fn leading<T: Copy + PartialEq>(colour: T, pixels: &[T]) -> usize {
    let in_blocks = 8 * pixels.as_chunks::<8>().0.iter().take_while(|&&block| block == [colour; 8]).count();
    in_blocks + pixels[in_blocks..].iter().take_while(|&&pixel| pixel == colour).count()
}

/// Most runs are one pixel of an edge, so each is kept in four bytes. That lets the cache hold all that a busy bot uses.
pub struct Stencil {
    bounds: Rect,
    colours: Box<[[u8; 4]]>,
    /// The highest come first.
    stretches: Box<[Stretch]>,
    runs: Box<[PackedRun]>,
}

/// Runs that follow each other closely along a row.
struct Stretch {
    row: u16,
    column: u16,
    runs: Range<u32>,
}

struct PackedRun {
    /// The see-through pixels before it.
    gap: u8,
    length: u8,
    colour: u16,
}

impl Stencil {
    pub fn of(sketch: &Sketch) -> Self {
        Self::packed(sketch.bounds(), sketch.runs())
    }

    fn packed(bounds: Rect, all: impl Iterator<Item = Run>) -> Self {
        let (mut colours, mut numbers) = (Vec::new(), FxHashMap::default());
        let (mut stretches, mut runs, mut pen) = (Vec::<Stretch>::new(), Vec::new(), 0);
        all.for_each(|Run { row, column, length, colour }| {
            let colour = *numbers.entry(u32::from_le_bytes(colour)).or_insert_with(|| {
                colours.push(colour);
                u16::try_from(colours.len() - 1).unwrap_or(u16::MAX)
            });
            let in_row = stretches.last().is_some_and(|last| last.row == row);
            let mut gap = u8::try_from(i32::from(column) - pen).ok().filter(|_| in_row).unwrap_or_else(|| {
                stretches.push(Stretch { row, column, runs: runs.len() as u32..0 });
                0
            });
            for done in (0..length).step_by(u8::MAX.into()) {
                let length = u8::try_from(length - done).unwrap_or(u8::MAX);
                runs.push(PackedRun { gap: std::mem::take(&mut gap), length, colour });
            }
            pen = i32::from(column) + i32::from(length);
            stretches.last_mut().expect("each run is in a stretch").runs.end = runs.len() as u32;
        });
        Self { bounds, colours: colours.into(), stretches: stretches.into(), runs: runs.into() }
    }

    /// Several as one, each with its origin at the pixel nearest its point.
    pub fn joined(parts: &[(Arc<Self>, Point)]) -> Self {
        let placed = || parts.iter().map(|(part, at)| (part, part.place(*at)));
        let bounds = placed().map(|(_, place)| place).reduce(|all, one| all.union(one)).unwrap_or_default();
        let runs = placed().flat_map(|(part, place)| {
            let (across, down) = ((place.x0 - bounds.x0) as u16, (place.y0 - bounds.y0) as u16);
            part.runs().map(move |run| Run { row: run.row + down, column: run.column + across, ..run })
        });
        let mut runs: Vec<_> = runs.collect();
        runs.sort_by_key(|run| run.row);
        Self::packed(bounds, runs.into_iter())
    }

    pub fn bounds(&self) -> Rect {
        self.bounds
    }
}

impl Stamp for Stencil {
    fn bounds(&self) -> Rect {
        self.bounds
    }

    fn runs_in(&self, rows: Range<u16>) -> impl Iterator<Item = Run> {
        let [first, last] = [rows.start, rows.end].map(|row| self.stretches.partition_point(|it| it.row < row));
        self.stretches[first..last].iter().flat_map(move |&Stretch { row, column: mut pen, ref runs }| {
            self.runs[runs.start as usize..runs.end as usize].iter().map(move |run| {
                let (column, length) = (pen + u16::from(run.gap), u16::from(run.length));
                pen = column + length;
                Run { row, column, length, colour: self.colours[usize::from(run.colour)] }
            })
        })
    }
}

impl<S: Stamp> Stamp for Arc<S> {
    fn bounds(&self) -> Rect {
        S::bounds(self)
    }

    fn runs_in(&self, rows: Range<u16>) -> impl Iterator<Item = Run> {
        S::runs_in(self, rows)
    }
}

impl Weigh for Stencil {
    fn bytes(&self) -> usize {
        size_of::<Self>() + size_of_val(&*self.colours) + size_of_val(&*self.stretches) + size_of_val(&*self.runs)
    }
}

#[cfg(test)]
mod tests {
    use std::sync::LazyLock;

    use kurbo::Circle;

    use super::*;
    use crate::paint::bitmap::Bitmap;
    use crate::paint::palette::{BRASS, INK, Palette};

    #[test]
    fn packing_keeps_long_runs_wide_gaps_and_parts_that_overlap() {
        static PALETTE: LazyLock<Palette> = LazyLock::new(|| Palette::new(&[]));
        let mut sketch = Sketch::new(Rect::new(0.0, 0.0, 1200.0, 40.0));
        sketch.rimmed(&Rect::new(5.5, 5.5, 600.0, 20.0), INK, BRASS, 2.0);
        sketch.fill(&Circle::new((1100.0, 20.0), 15.0), BRASS);
        let places = [Point::new(30.0, 10.0), Point::new(0.0, 15.0)];
        let mut plain = Bitmap::blank(Rect::new(0.0, 0.0, 1300.0, 60.0), &PALETTE);
        let mut packed = plain.clone();
        places.iter().for_each(|&place| plain.window().stamp(&sketch, place));
        packed
            .window()
            .stamp(&Stencil::joined(&places.map(|place| (Arc::new(Stencil::of(&sketch)), place))), Point::ZERO);
        assert!(plain.pixels == packed.pixels);
    }
}
