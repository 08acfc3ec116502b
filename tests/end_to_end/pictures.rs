//! Decoding the pictures that the bot makes, as a client would.

use std::io::Cursor;

use image::codecs::gif::GifDecoder;
use image::{AnimationDecoder, ImageFormat};

/// Decodes a PNG, and checks that it is no narrower than a phone and is not blank.
#[track_caller]
pub fn assert_png(bytes: &[u8]) {
    let picture = image::load_from_memory_with_format(bytes, ImageFormat::Png).unwrap().into_rgb8();
    assert!(picture.width() >= 400, "it is {} pixels wide", picture.width());
    assert!(picture.pixels().any(|pixel| pixel != picture.get_pixel(0, 0)), "it is blank");
}

/// Decodes the start of a GIF, and checks that it has more than one frame.
#[track_caller]
pub fn assert_animation(bytes: &[u8]) {
    let frames = GifDecoder::new(Cursor::new(bytes)).unwrap().into_frames();
    assert_eq!(frames.take(2).map(Result::unwrap).count(), 2);
}
