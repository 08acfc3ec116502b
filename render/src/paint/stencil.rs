//! A sketch packed into runs of one colour, which is several times smaller and quicker to stamp.

use std::sync::Arc;

use kurbo::Rect;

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
            let runs = pixels.chunk_by(PartialEq::eq).scan(0, move |column, alike| {
                let run = Run { row, column: *column, length: alike.len() as u16, colour: alike[0] };
                *column += run.length;
                Some(run)
            });
            runs.filter(|run| run.colour[3] > 0)
        })
    }
}

pub struct Stencil {
    bounds: Rect,
    runs: Box<[Run]>,
}

impl Stencil {
    pub fn of(sketch: &Sketch) -> Self {
        Self { bounds: sketch.bounds(), runs: sketch.runs().collect() }
    }

    pub fn bounds(&self) -> Rect {
        self.bounds
    }
}

impl Stamp for Arc<Stencil> {
    fn bounds(&self) -> Rect {
        self.bounds
    }

    fn runs(&self) -> impl Iterator<Item = Run> {
        self.runs.iter().copied()
    }
}

impl Weigh for Stencil {
    fn bytes(&self) -> usize {
        size_of::<Self>() + size_of_val(&*self.runs)
    }
}
