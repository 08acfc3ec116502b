//! A sketch packed into runs of one colour, which is several times smaller and quicker to stamp.

use std::sync::Arc;

use kurbo::{Point, Rect};

use super::sketch::Sketch;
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
pub trait Stamp {
    fn bounds(&self) -> Rect;
    fn runs(&self) -> impl Iterator<Item = Run>;
}

impl Stamp for Sketch {
    fn bounds(&self) -> Rect {
        self.bounds()
    }

    fn runs(&self) -> impl Iterator<Item = Run> {
        (0..).zip(self.rows()).flat_map(|(row, pixels)| {
            let mut column = 0;
            let runs = std::iter::from_fn(move || {
                let colour = *pixels.get(usize::from(column))?;
                let run = Run { row, column, length: leading(colour, &pixels[column.into()..]) as u16, colour };
                column += run.length;
                Some(run)
            });
            runs.filter(|run| run.colour[3] > 0)
        })
    }
}

/// How many of the first pixels are `colour`. Most runs are long, so it looks at several at a time.
pub fn leading<T: Copy + PartialEq>(colour: T, pixels: &[T]) -> usize {
    let in_blocks = 8 * pixels.as_chunks::<8>().0.iter().take_while(|&&block| block == [colour; 8]).count();
    in_blocks + pixels[in_blocks..].iter().take_while(|&&pixel| pixel == colour).count()
}

pub struct Stencil {
    bounds: Rect,
    runs: Box<[Run]>,
}

impl Stencil {
    pub fn of(sketch: &Sketch) -> Self {
        Self { bounds: sketch.bounds(), runs: sketch.runs().collect() }
    }

    /// Several as one, each with its origin at the pixel nearest its point.
    pub fn joined(parts: &[(Arc<Self>, Point)]) -> Self {
        let placed = || parts.iter().map(|(part, at)| (part, part.bounds + at.round().to_vec2()));
        let bounds = placed().map(|(_, place)| place).reduce(|all, one| all.union(one)).unwrap_or_default();
        let runs = placed().flat_map(|(part, place)| {
            let (across, down) = ((place.x0 - bounds.x0) as u16, (place.y0 - bounds.y0) as u16);
            part.runs().map(move |run| Run { row: run.row + down, column: run.column + across, ..run })
        });
        Self { bounds, runs: runs.collect() }
    }

    pub fn bounds(&self) -> Rect {
        self.bounds
    }
}

impl Stamp for Stencil {
    fn bounds(&self) -> Rect {
        self.bounds
    }

    fn runs(&self) -> impl Iterator<Item = Run> {
        self.runs.iter().copied()
    }
}

impl<S: Stamp> Stamp for Arc<S> {
    fn bounds(&self) -> Rect {
        S::bounds(self)
    }

    fn runs(&self) -> impl Iterator<Item = Run> {
        S::runs(self)
    }
}

impl Weigh for Stencil {
    fn bytes(&self) -> usize {
        size_of::<Self>() + size_of_val(&*self.runs)
    }
}
