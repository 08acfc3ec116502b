//! Writing tokens as a block with codes of its own.

use super::huffman::{Code, codes};
use super::matches::{LONGEST, SHORTEST, Token};

const END_OF_BLOCK: usize = 256;
/// The sizes of the two alphabets: bytes and lengths, and distances.
const SYMBOLS: usize = 286;
const DISTANCES: usize = 30;
/// A byte has no distance, and is counted under this one, which has an empty code.
const NO_DISTANCE: usize = 31;
const MOST_TOKEN_BYTES: usize = 6;
const MOST_HEADER_BYTES: usize = 200;

pub struct Bits {
    bytes: Vec<u8>,
    /// What does not yet fill a byte.
    rest: Code,
}

impl Bits {
    pub fn after(bytes: &[u8]) -> Self {
        Self { bytes: bytes.to_vec(), rest: Code::default() }
    }

    pub fn into_bytes(mut self) -> Vec<u8> {
        self.bytes.extend((self.rest.length > 0).then_some(self.rest.bits as u8));
        self.bytes
    }

    /// Writes eight bytes for each code and keeps only the whole ones, which needs no branch.
    fn extend(&mut self, codes: impl Iterator<Item = Code>, most_bytes: usize) {
        let (mut at, mut rest) = (self.bytes.len(), self.rest);
        self.bytes.resize(at + most_bytes + 8, 0);
        let bytes = &mut self.bytes[..];
        codes.for_each(|code| {
            let Code { bits, length } = rest.then(code);
            bytes[at..at + 8].copy_from_slice(&bits.to_le_bytes());
            at += length as usize / 8;
            rest = Code { bits: bits >> (length & !7), length: length & 7 };
        });
        self.bytes.truncate(at);
        self.rest = rest;
    }
}

pub fn write(tokens: &[Token], is_last: bool, into: &mut Bits) {
    let (mut by_token, mut by_distance) = ([0; 512], [0; NO_DISTANCE + 1]);
    for token in tokens {
        by_token[usize::from(token.symbol) % 512] += 1;
        by_distance[distance_symbol(token.distance).0] += 1;
    }
    let mut by_symbol = [0; SYMBOLS];
    by_token.iter().enumerate().for_each(|(token, count)| by_symbol[symbol_of(token).0] += count);
    let (symbols, mut distances) = (codes(&by_symbol), codes(&by_distance[..DISTANCES]));
    into.extend(header(is_last, &symbols, &distances), MOST_HEADER_BYTES);

    distances.resize(NO_DISTANCE + 1, Code::default());
    let starts: [Code; 512] = std::array::from_fn(|token| symbols[symbol_of(token).0].then(symbol_of(token).1));
    let code = |token: &Token| {
        let (distance, extra) = distance_symbol(token.distance);
        starts[usize::from(token.symbol) % 512].then(distances[distance].then(extra))
    };
    into.extend(tokens.iter().map(code).chain([symbols[END_OF_BLOCK]]), (tokens.len() + 1) * MOST_TOKEN_BYTES);
}

/// Each code's length is spelled out in four bits. Deflate has three marks that would abridge the list, which get no code.
fn header<'a>(is_last: bool, symbols: &'a [Code], distances: &'a [Code]) -> impl Iterator<Item = Code> + 'a {
    let fields = [(usize::from(is_last), 1), (2, 2), (SYMBOLS - 257, 5), (DISTANCES - 1, 5), (19 - 4, 4)];
    let fields = fields.into_iter().chain([(0, 3); 3]).chain([(4, 3); 16]);
    let lengths = symbols.iter().chain(distances).map(|code| ((code.length.reverse_bits() >> 28) as usize, 4));
    fields.chain(lengths).map(|(bits, length)| Code::new(bits, length))
}

/// Deflate's symbol for a token's byte or length, and the bits that follow it.
fn symbol_of(token: usize) -> (usize, Code) {
    match token.checked_sub(256) {
        None => (token, Code::default()),
        Some(over) if over + SHORTEST == LONGEST => (SYMBOLS - 1, Code::default()),
        Some(over) => {
            let extra = (over | 4).ilog2() - 2;
            (257 + 4 * extra as usize + (over >> extra), Code::new(over & ((1 << extra) - 1), extra))
        }
    }
}

/// The same for its distance.
#[inline]
fn distance_symbol(distance: u16) -> (usize, Code) {
    let over = usize::from(distance.saturating_sub(1));
    let extra = (over | 2).ilog2() - 1;
    let symbol = if distance == 0 { NO_DISTANCE } else { 2 * extra as usize + (over >> extra) };
    (symbol % (NO_DISTANCE + 1), Code::new(over & ((1 << extra) - 1), extra))
}
