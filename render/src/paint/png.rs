//! A canvas as a palette PNG.

use super::canvas::Canvas;
use super::deflate;

const PNG_BYTES_WANTED: usize = 300_000;
const MOST_QUICK_PIXELS: usize = 4_000_000;

impl Canvas {
    pub fn png(&self) -> Vec<u8> {
        // A thorough search costs far more time than it saves bytes, so only a very large or busy map gets one.
        let first = if self.width * self.height < MOST_QUICK_PIXELS { self.quick_png() } else { self.png_at_level(5) };
        let mut png = if first.len() < PNG_BYTES_WANTED { first } else { self.png_at_level(6) };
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

    fn png_at_level(&self, level: u8) -> Vec<u8> {
        self.png_with(|mut encoder| {
            encoder.set_deflate_compression(png::DeflateCompression::Level(level));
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
