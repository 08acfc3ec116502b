//! A picture that is kept for maps to be drawn on, in a fraction of a bitmap's memory.

use std::sync::Arc;

use kurbo::Rect;
use rustc_hash::FxHashMap;

use super::bitmap::Bitmap;
use super::palette::Palette;
use super::weigh::Weigh;
use super::window::Window;

const PIECE: usize = 32;

/// Its rows are cut into short pieces. Most are like some other, and each is kept only once.
pub struct Ground {
    pub width: usize,
    pub height: usize,
    pub palette: &'static Palette,
    pieces: Box<[[u8; PIECE]]>,
    /// The number of the piece in each place, row by row.
    places: Box<[u32]>,
}

impl Ground {
    pub fn of(&Bitmap { width, height, palette, ref pixels }: &Bitmap) -> Arc<Self> {
        let (mut pieces, mut numbers) = (Vec::new(), FxHashMap::default());
        let number = |pixels: &[u8]| {
            let mut piece = [0; PIECE];
            piece[..pixels.len()].copy_from_slice(pixels);
            *numbers.entry(piece).or_insert_with(|| {
                pieces.push(piece);
                pieces.len() as u32 - 1
            })
        };
        let places = pixels.chunks(width).flat_map(|row| row.chunks(PIECE)).map(number).collect();
        Arc::new(Self { width, height, palette, pieces: pieces.into(), places })
    }

    pub fn bounds(&self) -> Rect {
        Rect::new(0.0, 0.0, self.width as f64, self.height as f64)
    }

    pub fn paint(&self, window: &mut Window) {
        let columns = window.columns.clone();
        let (first, last) = (columns.start / PIECE, columns.end.div_ceil(PIECE));
        let mut line = vec![[0; PIECE]; last - first];
        for row in window.rows.clone() {
            let places = &self.places[row * self.width.div_ceil(PIECE)..][first..last];
            line.iter_mut().zip(places).for_each(|(piece, &number)| *piece = self.pieces[number as usize]);
            let wanted = &line.as_flattened()[columns.start % PIECE..][..columns.len()];
            window.span(row, columns.clone()).copy_from_slice(wanted);
        }
    }
}

impl Weigh for Ground {
    fn bytes(&self) -> usize {
        size_of_val(&*self.pieces) + size_of_val(&*self.places)
    }
}
