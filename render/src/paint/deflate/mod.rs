//! Compressing a picture's rows for a PNG (RFC 1950 and 1951), which is the largest part of a map's cost.
//!
//! A general compressor does not know how wide a row is, so it must search for what is nearly always just above or
//! just to the left. Looking there first makes a slightly smaller file than zlib's level 2, in a quarter less time.

mod block;
mod huffman;
mod matches;

use block::Bits;
use matches::Matcher;
use simd_adler32::Adler32;

use super::canvas::Canvas;

const ZLIB_HEADER: [u8; 2] = [0x78, 0x01];

/// The zlib stream of a PNG's rows.
pub fn compress(canvas: &Canvas) -> Vec<u8> {
    let (mut bits, mut checksum, stride) = (Bits::after(&ZLIB_HEADER), Adler32::new(), 1 + canvas.width);
    let (mut matcher, mut rows, mut rows_left) = (Matcher::new(stride), Vec::new(), canvas.height);
    // Filters predict shades, which indices are not, so a zero before each row says that it has none.
    canvas.for_each_band(1, |band| {
        band.clone_into(&mut rows);
        checksum.write(&rows);
        rows_left -= rows.len() / stride;
        block::write(matcher.tokens(&mut rows), rows_left == 0, &mut bits);
    });
    let mut stream = bits.into_bytes();
    stream.extend(checksum.finish().to_be_bytes());
    stream
}

#[cfg(test)]
mod tests {
    use std::sync::LazyLock;

    use privateer_rules::dice::Seeded;

    use crate::paint::bitmap::Bitmap;
    use crate::paint::canvas::Canvas;
    use crate::paint::ground::Ground;
    use crate::paint::palette::Palette;

    /// Has the `png` crate read the picture, with its checksums, and gives the file's size.
    fn reads_back(pixels: Vec<u8>, width: usize) -> usize {
        static PALETTE: LazyLock<Palette> = LazyLock::new(|| Palette::new(&[]));
        let bitmap = Bitmap { width, height: pixels.len() / width, palette: &PALETTE, pixels };
        let file = Canvas::on(&Ground::of(&bitmap)).quick_png();
        let mut options = png::DecodeOptions::default();
        options.set_ignore_adler32(false);
        let mut reader = png::Decoder::new_with_options(std::io::Cursor::new(&file), options).read_info().unwrap();
        let mut read = vec![0; bitmap.pixels.len()];
        reader.next_frame(&mut read).unwrap();
        reader.finish().unwrap();
        assert!(read == bitmap.pixels, "{width} by {}", bitmap.height);
        file.len()
    }

    #[test]
    fn any_mixture_of_noise_runs_and_copies_reads_back() {
        let mut chance = Seeded::new(1);
        for (width, height) in [(1, 1), (1, 700), (2, 2), (257, 9), (258, 9), (1600, 400), (32_767, 3), (32_768, 3)] {
            let mut pixels = vec![0];
            while pixels.len() < width * height {
                let length = 1 + chance.below(300);
                let back = [1, width, 1 + chance.below(40_000)][chance.below(3)].min(pixels.len());
                pixels.extend((0..chance.below(6)).map(|_| chance.below(256) as u8));
                (0..length).for_each(|_| pixels.push(pixels[pixels.len() - back]));
            }
            pixels.truncate(width * height);
            reads_back(pixels, width);
        }
    }

    #[test]
    fn noise_hardly_grows_and_a_row_that_repeats_costs_little() {
        let mut chance = Seeded::new(2);
        let noise: Vec<u8> = (0..300_000).map(|_| chance.below(256) as u8).collect();
        assert!(reads_back(noise[..1000].repeat(300), 1000) < 8000);
        assert!(reads_back(noise, 1000) < 305_000);
    }
}
