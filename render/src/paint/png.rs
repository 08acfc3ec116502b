//! A canvas as a palette PNG.

use std::ops::Range;

use super::canvas::Canvas;
use super::deflate;

/// A thorough search takes several times as long, and saves about a sixth. So it is made only where that might bring a
/// file under 300 kB.
const WORTH_SEARCHING: Range<usize> = 300_000..360_000;

impl Canvas {
    pub fn png(&self) -> Vec<u8> {
        let quick = self.quick_png();
        let mut png = if WORTH_SEARCHING.contains(&quick.len()) { self.thorough_png() } else { quick };
        png.shrink_to_fit();
        png
    }

    pub(super) fn quick_png(&self) -> Vec<u8> {
        self.png_with(|encoder| {
            let mut writer = encoder.write_header()?;
            writer.write_chunk(png::chunk::IDAT, &deflate::compress(self))?;
            writer.finish()
        })
    }

    fn thorough_png(&self) -> Vec<u8> {
        self.png_with(|mut encoder| {
            encoder.set_deflate_compression(png::DeflateCompression::Level(6));
            encoder.set_filter(png::Filter::NoFilter);
            let mut writer = encoder.write_header()?;
            writer.write_image_data(&self.bitmap().pixels)?;
            writer.finish()
        })
    }

    fn png_with(&self, write: impl FnOnce(png::Encoder<&mut Vec<u8>>) -> Result<(), png::EncodingError>) -> Vec<u8> {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, self.width as u32, self.height as u32);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(self.palette.bytes());
        write(encoder).expect("a canvas is a valid image, and memory takes any write");
        bytes
    }
}
