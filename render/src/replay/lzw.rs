//! The compression of a GIF frame. A replay's frames are nearly all runs of one index. This takes a run in one step,
//! where the `gif` crate's encoder looks up each of its pixels.

use crate::paint::stencil::leading;

const INDEX_BITS: u8 = 8;
const CLEAR: u16 = 1 << INDEX_BITS;
const END: u16 = CLEAR + 1;
const MOST_CODES: u16 = 4096;
/// The table is never more than half full, so a search soon meets an empty slot.
const SLOT_BITS: u32 = 13;

/// The strings of pixels that have a code. Each is a shorter one and a further pixel.
struct Dictionary {
    /// A string's [`key`] and its code, which is 0 in an empty slot.
    slots: Vec<(u32, u16)>,
    /// For each index, the codes of one pixel of it, of two, and so on.
    runs: Vec<Vec<u16>>,
    next_code: u16,
}

fn key(code: u16, pixel: u8) -> u32 {
    u32::from(code) << 8 | u32::from(pixel)
}

impl Dictionary {
    fn new() -> Self {
        let runs = (0..CLEAR).map(|index| vec![index]).collect();
        Self { slots: vec![(0, 0); 1 << SLOT_BITS], runs, next_code: END + 1 }
    }

    /// The slot that has this key, or else the empty one that would.
    fn slot(&self, key: u32) -> usize {
        let mut slot = (key.wrapping_mul(0x9e37_79b1) >> (u32::BITS - SLOT_BITS)) as usize;
        while self.slots[slot].1 != 0 && self.slots[slot].0 != key {
            slot = (slot + 1) % self.slots.len();
        }
        slot
    }

    /// The code of the longest known string that begins some pixels, and the pixels after it.
    fn longest<'a>(&self, pixels: &'a [u8]) -> (u16, &'a [u8]) {
        let runs = &self.runs[usize::from(pixels[0])];
        let length = leading(pixels[0], &pixels[..pixels.len().min(runs.len())]);
        let (mut code, mut rest) = (runs[length - 1], &pixels[length..]);
        while let [pixel, after @ ..] = rest
            && let (_, longer @ 1..) = self.slots[self.slot(key(code, *pixel))]
        {
            (code, rest) = (longer, after);
        }
        (code, rest)
    }

    fn add(&mut self, code: u16, pixel: u8) {
        let slot = self.slot(key(code, pixel));
        self.slots[slot] = (key(code, pixel), self.next_code);
        let runs = &mut self.runs[usize::from(pixel)];
        if runs.last() == Some(&code) {
            runs.push(self.next_code);
        }
        self.next_code += 1;
    }
}

struct Bits {
    bytes: Vec<u8>,
    /// The bits that do not yet fill a byte, and how many they are.
    waiting: (u32, u32),
}

impl Bits {
    /// A code takes as many bits as the highest that the decoder may have by then.
    fn push(&mut self, code: u16, highest: u16) {
        let (mut bits, mut count) = self.waiting;
        bits |= u32::from(code) << count;
        count += highest.min(MOST_CODES - 1).ilog2() + 1;
        while count >= u8::BITS {
            self.bytes.push(bits as u8);
            (bits, count) = (bits >> u8::BITS, count - u8::BITS);
        }
        self.waiting = (bits, count);
    }
}

/// The buffer of a frame for [`gif::Encoder::write_lzw_pre_encoded_frame`].
pub fn compress(mut pixels: &[u8]) -> Vec<u8> {
    let (mut dictionary, mut output) = (Dictionary::new(), Bits { bytes: vec![INDEX_BITS], waiting: (0, 0) });
    output.push(CLEAR, END);
    while !pixels.is_empty() {
        let (code, rest) = dictionary.longest(pixels);
        output.push(code, dictionary.next_code - 1);
        match rest.first() {
            Some(&pixel) if dictionary.next_code < MOST_CODES => dictionary.add(code, pixel),
            Some(_) => {
                output.push(CLEAR, MOST_CODES);
                dictionary = Dictionary::new();
            }
            None => output.push(END, dictionary.next_code),
        }
        pixels = rest;
    }
    let (bits, count) = output.waiting;
    output.bytes.extend((count > 0).then_some(bits as u8));
    output.bytes
}

#[cfg(test)]
mod tests {
    use std::borrow::Cow;

    use gif::{DecodeOptions, Encoder, Frame};
    use privateer_rules::dice::Seeded;

    use super::*;

    fn decoded(pixels: &[u8], width: u16) -> Vec<u8> {
        let height = (pixels.len() / usize::from(width)) as u16;
        let mut encoder = Encoder::new(Vec::new(), width, height, &[0; 768]).unwrap();
        let frame = Frame { width, height, buffer: Cow::Owned(compress(pixels)), ..Frame::default() };
        encoder.write_lzw_pre_encoded_frame(&frame).unwrap();
        let (file, mut options) = (encoder.into_inner().unwrap(), DecodeOptions::new());
        options.check_lzw_end_code(true);
        options.read_info(&file[..]).unwrap().read_next_frame().unwrap().unwrap().buffer.to_vec()
    }

    #[test]
    fn noise_of_any_length_comes_back_so_a_frame_may_end_at_any_width_of_code() {
        let mut chance = Seeded::new(1);
        let noise: Vec<u8> = (0..4200).map(|_| chance.below(256) as u8).collect();
        for length in 1..=noise.len() {
            assert_eq!(decoded(&noise[..length], length as u16), noise[..length]);
        }
    }

    #[test]
    fn runs_come_back_and_take_little_room() {
        let mut chance = Seeded::new(2);
        for (colours, longest) in [(1, 9), (2, 4), (3, 3000), (256, 40)] {
            let runs = std::iter::repeat_with(|| vec![chance.below(colours) as u8; 1 + chance.below(longest)]);
            let pixels: Vec<u8> = runs.flatten().take(400_000).collect();
            assert!(decoded(&pixels, 1000) == pixels && compress(&pixels).len() < pixels.len() / 2);
        }
    }
}
