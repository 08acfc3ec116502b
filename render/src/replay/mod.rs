//! A game as an animated GIF. Its size is chosen from a few sample turns, and then each frame is drawn once.

mod frames;
mod lzw;

use gif::{Encoder, Frame, Repeat};

use self::frames::{Screen, bytes};
use crate::paint::bitmap::Bitmap;
use crate::paint::palette::Palette;

const CENTISECONDS_A_TURN: u16 = 130;
const CENTISECONDS_AT_END: u16 = 500;
/// A map still reads at this width, so past it a replay gives up turns and not pixels.
const LEAST_WIDTH: usize = 400;
/// What a map's width and height may be divided by. The last two give thumbnails, for when nothing else fits.
const DIVISORS: [usize; 6] = [1, 2, 3, 4, 8, 16];
const SAMPLES: usize = 5;
/// A GIF's header, palette and closing byte take no more than this.
const FILE_BYTES: usize = 820;

/// The size at which to draw.
struct Plan {
    divisor: usize,
    palette: &'static Palette,
    /// The last turn as a whole frame, for which room is always kept.
    ending: Frame<'static>,
    /// What a turn's frame is expected to take.
    bytes_a_turn: usize,
}

/// The best animation of `turns` frames that fits, or nothing.
pub fn gif(turns: usize, most_bytes: usize, draw: impl Fn(usize) -> Bitmap) -> Vec<u8> {
    let Some(last) = turns.checked_sub(1) else { return Vec::new() };
    let room = most_bytes.saturating_sub(FILE_BYTES);
    let Some(plan) = Plan::choose(last, room, &draw) else { return Vec::new() };
    plan.encode(last, room, &draw).expect("the frames are valid, and memory takes any write")
}

impl Plan {
    /// The largest size at which every turn is expected to fit, or else the largest small one at which the last does.
    fn choose(last: usize, room: usize, draw: &impl Fn(usize) -> Bitmap) -> Option<Self> {
        for divisor in DIVISORS {
            // Maps are drawn again whenever they are needed, as keeping them would take several times a replay's memory.
            let last_map = draw(last);
            let (palette, smallest_legible) = (last_map.palette, (last_map.width / LEAST_WIDTH).clamp(1, 4));
            let ending = Screen::blank(divisor).show(last_map);
            let Some(spare) = room.checked_sub(bytes(&ending)) else { continue };
            if bytes(&ending) * last <= spare {
                return Some(Self { divisor, palette, bytes_a_turn: 0, ending });
            }
            let count = SAMPLES.min(last);
            let change = |turn: usize| {
                let mut screen = Screen::blank(divisor);
                screen.advance(draw(turn));
                bytes(&screen.show(draw(turn + 1)))
            };
            let samples = (0..count).map(|sample| last * (2 * sample + 1) / (2 * count));
            let bytes_a_turn = samples.map(change).sum::<usize>() / count;
            // A fifth is added, since turns vary. The first frame is a whole one, like the ending.
            if bytes(&ending) + bytes_a_turn * last * 6 / 5 <= spare || divisor >= smallest_legible {
                return Some(Self { divisor, palette, ending, bytes_a_turn });
            }
        }
        None
    }

    /// Passes over turns, evenly, whenever the room that is left would not hold the rest.
    fn encode(self, last: usize, room: usize, draw: &impl Fn(usize) -> Bitmap) -> Result<Vec<u8>, gif::EncodingError> {
        let Self { divisor, palette, ending, mut bytes_a_turn } = self;
        let mut encoder = Encoder::new(Vec::new(), ending.width, ending.height, &palette.bytes())?;
        encoder.set_repeat(Repeat::Infinite)?;
        let (mut screen, mut spare, mut turn) = (Screen::blank(divisor), room - bytes(&ending), 0);
        while turn < last {
            let frame = screen.show(draw(turn));
            let Some(left) = spare.checked_sub(bytes(&frame)) else { break };
            if turn > 0 {
                bytes_a_turn = (7 * bytes_a_turn + bytes(&frame)) / 8;
            }
            encoder.write_lzw_pre_encoded_frame(&Frame { delay: CENTISECONDS_A_TURN, ..frame })?;
            spare = left;
            turn += (last - turn).div_ceil((spare / bytes_a_turn.max(1)).saturating_add(1));
        }
        // After a frame that did not fit, the screen is ahead of the file, and only a whole frame is right.
        let change = (turn >= last).then(|| screen.show(draw(last))).filter(|change| bytes(change) <= bytes(&ending));
        encoder.write_lzw_pre_encoded_frame(&Frame { delay: CENTISECONDS_AT_END, ..change.unwrap_or(ending) })?;
        encoder.into_inner()
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;
    use std::sync::LazyLock;

    use kurbo::Rect;

    use super::*;
    use crate::paint::noise::jitter;
    use crate::paint::palette::INK;

    #[test]
    fn whatever_the_limit_it_is_kept_and_few_turns_are_drawn_twice() {
        static PALETTE: LazyLock<Palette> = LazyLock::new(|| Palette::new(&[]));
        let drawn = Cell::new(0);
        let draw = |turn: usize| {
            drawn.set(drawn.get() + 1);
            let mut map = Bitmap::blank(Rect::new(0.0, 0.0, 801.0, 101.0), &PALETTE);
            // Later turns are busier than the samples lead one to expect.
            for speck in 0..if turn > 36 { 400 } else { 20 } {
                let at = jitter(speck, turn as i32, 0);
                map.window().fill(Rect::from_center_size((400.0 + 390.0 * at.x, 50.0 + 40.0 * at.y), (5.0, 5.0)), INK);
            }
            map
        };
        for most_bytes in (2_000..80_000).step_by(3_700) {
            let file = gif(40, most_bytes, draw);
            assert!((1..=most_bytes).contains(&file.len()), "{} of {most_bytes}", file.len());
            // An 801-pixel map is sampled at two sizes at most, and its ending is drawn for each size that is tried.
            assert!(drawn.take() <= 40 + 2 * SAMPLES * 2 + DIVISORS.len());
        }
    }
}
