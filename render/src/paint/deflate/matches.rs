//! Finding what a band of rows repeats.

pub const SHORTEST: usize = 3;
pub const LONGEST: usize = 258;
const FARTHEST: usize = 32_768;
/// A copy from elsewhere must spell out its distance, so a shorter one does not pay.
const SHORTEST_ELSEWHERE: usize = 4;
/// The bytes that are compared in one step.
const STEP: usize = 8;
/// The room after a band's end that lets the longest match be compared in whole steps.
const SLACK: usize = LONGEST.next_multiple_of(STEP);
const HASH_BITS: u32 = 13;
const HASHED_BYTES: u32 = 6;

/// A byte as it is, or a copy of earlier ones.
#[derive(Clone, Copy)]
pub struct Token {
    /// The byte, or 256 and what the copy's length has over the shortest.
    pub symbol: u16,
    /// It is 0 for a byte.
    pub distance: u16,
}

pub struct Matcher {
    stride: usize,
    /// Where each hash was last met. One left from an earlier band is only a poor guess, as every match is compared.
    last_seen: Box<[u32; 1 << HASH_BITS]>,
    tokens: Vec<Token>,
}

impl Matcher {
    pub fn new(stride: usize) -> Self {
        Self { stride, last_seen: Box::new([0; _]), tokens: Vec::new() }
    }

    /// Takes the longest of three matches at each place: the left, the row above, and the last place with the same
    /// hash. It pads `rows`.
    pub fn tokens(&mut self, rows: &mut Vec<u8>) -> &[Token] {
        let end = rows.len();
        rows.resize(end + SLACK, 0);
        let (rows, stride, last_seen, tokens) = (&rows[..], self.stride, &mut *self.last_seen, &mut self.tokens);
        tokens.clear();
        tokens.push(Token { symbol: rows[0].into(), distance: 0 });
        let mut at = 1;
        while at < end {
            let here = step(rows, at);
            let hash = (here << (64 - 8 * HASHED_BYTES)).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - HASH_BITS);
            let seen = std::mem::replace(&mut last_seen[hash as usize], at as u32) as usize;
            let in_reach = |distance: usize| if distance.wrapping_sub(1) < at.min(FARTHEST) { distance } else { 1 };
            let (above, elsewhere) = (in_reach(stride), in_reach(at.wrapping_sub(seen)));
            let length_at = |distance: usize| alike(here, step(rows, at - distance));
            let (left_length, above_length, other_length) = (length_at(1), length_at(above), length_at(elsewhere));
            let other_length = if other_length < SHORTEST_ELSEWHERE { 0 } else { other_length };

            // One number ranks them by length and then by nearness, as a branch here could not be predicted.
            let rank = |length: usize, distance: usize| length << 16 | usize::from(!(distance as u16));
            let mut best = rank(left_length, 1).max(rank(above_length, above)).max(rank(other_length, elsewhere));
            if best >> 16 == STEP {
                let distance = usize::from(!(best as u16));
                best = rank(long_match(rows, at, distance), distance);
                if distance != above && above_length == STEP && best >> 16 < LONGEST {
                    best = best.max(rank(long_match(rows, at, above), above));
                }
            }
            let length = (best >> 16).min(end - at);
            let is_copy = length >= SHORTEST;
            tokens.push(Token {
                symbol: if is_copy { (256 + length - SHORTEST) as u16 } else { (here as u8).into() },
                distance: if is_copy { !(best as u16) } else { 0 },
            });
            at += if is_copy { length } else { 1 };
        }
        tokens
    }
}

#[inline]
fn step(bytes: &[u8], at: usize) -> u64 {
    u64::from_le_bytes(*bytes[at..at + STEP].as_array().expect("the slice is one step long"))
}

/// How many of the first bytes of two steps are the same.
#[inline]
fn alike(one: u64, other: u64) -> usize {
    (one ^ other).trailing_zeros() as usize / 8
}

/// The length of a match whose first step is known to be the same.
#[inline]
fn long_match(rows: &[u8], at: usize, distance: usize) -> usize {
    let (here, there) = (&rows[at..][..SLACK], &rows[at - distance..][..SLACK]);
    for length in (STEP..SLACK).step_by(STEP) {
        let (one, other) = (step(here, length), step(there, length));
        if one != other {
            return LONGEST.min(length + alike(one, other));
        }
    }
    LONGEST
}
