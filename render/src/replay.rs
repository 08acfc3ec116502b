//! A game as an animated GIF.

use std::borrow::Cow;

use gif::{DisposalMethod, Encoder, Frame, Repeat};

use crate::paint::canvas::Canvas;
use crate::paint::palette::UNUSED;

const CENTISECONDS_A_TURN: u16 = 130;
const CENTISECONDS_AT_END: u16 = 500;

/// The best animation of `turns` frames that fits, or nothing.
pub fn gif(turns: usize, most_bytes: usize, draw: impl Fn(usize) -> Canvas) -> Vec<u8> {
    // A map still reads at a quarter of its size, so past that it is turns that go, until only the last is left.
    let every_turn = (0..=2).map(|halvings| (halvings, 1));
    let fewer_turns = (1..=turns.next_power_of_two().ilog2()).map(|doublings| (2, 1 << doublings));
    let thumbnails = (3..=4).map(|halvings| (halvings, turns.max(1)));
    let attempt = |(halvings, stride): (u8, usize)| {
        let shown = (0..turns).rev().step_by(stride).rev();
        encode(shown.map(|turn| (0..halvings).fold(draw(turn), |canvas, _| canvas.halved())), most_bytes)
    };
    every_turn.chain(fewer_turns).chain(thumbnails).find_map(attempt).unwrap_or_default()
}

/// Holds two frames at a time, and gives up as soon as the file is too large.
fn encode(frames: impl Iterator<Item = Canvas>, most_bytes: usize) -> Option<Vec<u8>> {
    let mut frames = frames.peekable();
    let first = frames.peek()?;
    let mut encoder = Encoder::new(Vec::new(), first.width as u16, first.height as u16, &first.palette.bytes()).ok()?;
    encoder.set_repeat(Repeat::Infinite).ok()?;
    let mut shown = vec![UNUSED; first.pixels.len()];
    while let Some(canvas) = frames.next() {
        let mut frame = changes(&shown, &canvas);
        shown = canvas.pixels;
        frame.delay = if frames.peek().is_some() { CENTISECONDS_A_TURN } else { CENTISECONDS_AT_END };
        encoder.write_frame(&frame).ok()?;
        // The file's closing byte is yet to come.
        if encoder.get_ref().len() >= most_bytes {
            return None;
        }
    }
    encoder.into_inner().ok()
}

/// The rows from the first that differs to the last, see-through wherever they are as before.
fn changes(shown: &[u8], next: &Canvas) -> Frame<'static> {
    let rows = || shown.chunks(next.width).zip(next.pixels.chunks(next.width));
    let top = rows().position(|(old, new)| old != new).unwrap_or(0);
    let bottom = rows().rposition(|(old, new)| old != new).unwrap_or(0) + 1;
    let span = top * next.width..bottom * next.width;
    let pixels = shown[span.clone()].iter().zip(&next.pixels[span]);
    Frame {
        top: top as u16,
        width: next.width as u16,
        height: (bottom - top) as u16,
        dispose: DisposalMethod::Keep,
        transparent: Some(UNUSED),
        buffer: Cow::Owned(pixels.map(|(&old, &new)| if old == new { UNUSED } else { new }).collect()),
        ..Frame::default()
    }
}
