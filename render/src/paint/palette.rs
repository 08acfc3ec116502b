//! Colours, and the 256 that a game's pictures are stored in.

use std::sync::atomic::{AtomicU8, Ordering::Relaxed};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Colour(pub [u8; 3]);

pub const INK: Colour = Colour::hex(0x2a2018);
pub const PAPER: Colour = Colour::hex(0xf6ecd2);
pub const WHITE: Colour = Colour::hex(0xfffdf6);
/// Rules and lesser text on [`INK`].
pub const BRASS: Colour = Colour::hex(0xd2b982);

impl Colour {
    pub const fn hex(rgb: u32) -> Self {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Self([red, green, blue])
    }

    /// This colour taken `percent` of the way to another.
    pub fn towards(self, other: Self, percent: u16) -> Self {
        let mix = |own: u8, other: u8| (u16::from(own) * (100 - percent) + u16::from(other) * percent) / 100;
        let channel = |channel: usize| mix(self.0[channel], other.0[channel]) as u8;
        Self([channel(0), channel(1), channel(2)])
    }

    /// The square of the difference, weighted roughly as the eye weighs it.
    fn distance(self, other: Self) -> u32 {
        let square = |channel: usize| u32::from(self.0[channel].abs_diff(other.0[channel])).pow(2);
        3 * square(0) + 6 * square(1) + square(2)
    }

    /// Its place in a table of six bits a channel.
    fn cell(self) -> usize {
        self.0.iter().fold(0, |cell, &channel| cell << 6 | usize::from(channel >> 2))
    }
}

/// The index that no picture uses, which in a replay means "as in the frame before".
pub const UNUSED: u8 = 0;

/// A game's flat colours, exactly, and enough blends between them to keep every edge smooth.
pub struct Palette {
    colours: Vec<Colour>,
    /// The nearest index to each [`Colour::cell`], worked out when first wanted.
    nearest: Vec<AtomicU8>,
}

impl Palette {
    /// The colours of this module are always included. More than about 50 leave too few places for blends.
    pub fn new(own: &[Colour]) -> Self {
        let flat = [&[INK, PAPER, WHITE, BRASS], own].concat();
        let mut colours = [&[INK], &flat[..]].concat();
        let nearest: Vec<_> = (0..1 << 18).map(|_| AtomicU8::new(UNUSED)).collect();
        for (index, colour) in (1..=u8::MAX).zip(&flat) {
            nearest[colour.cell()].store(index, Relaxed);
        }

        // An edge pixel is a blend of two flat colours. Each free place goes to the blend worst served so far.
        let pairs = flat.iter().enumerate().flat_map(|(index, &one)| flat[..index].iter().map(move |&two| (one, two)));
        let blends = pairs.flat_map(|(one, two)| (1..10).map(move |tenths| one.towards(two, tenths * 10)));
        let error = |blend: Colour| flat.iter().map(|colour| colour.distance(blend)).min().unwrap_or_default();
        let mut blends: Vec<_> = blends.map(|blend| (blend, error(blend))).collect();
        while let (..256, Some(&(worst, _))) = (colours.len(), blends.iter().max_by_key(|(_, error)| *error)) {
            colours.push(worst);
            blends.iter_mut().for_each(|(blend, error)| *error = blend.distance(worst).min(*error));
        }
        Self { colours, nearest }
    }

    pub fn colour(&self, index: u8) -> Colour {
        self.colours[usize::from(index)]
    }

    /// A table of what `change` makes of each index.
    pub fn each(&self, change: impl Fn(u8) -> u8) -> [u8; 256] {
        std::array::from_fn(|index| if index < self.colours.len() { change(index as u8) } else { UNUSED })
    }

    #[inline]
    pub fn index(&self, colour: Colour) -> u8 {
        match self.nearest[colour.cell()].load(Relaxed) {
            UNUSED => self.search(colour),
            known => known,
        }
    }

    #[cold]
    fn search(&self, colour: Colour) -> u8 {
        // Measuring from the cell's middle makes the answer the same whichever of its colours asks first.
        let middle = Colour(colour.0.map(|channel| channel & !3 | 2));
        let index = (1..=u8::MAX).min_by_key(|&index| self.colour(index).distance(middle)).unwrap_or(UNUSED);
        self.nearest[colour.cell()].store(index, Relaxed);
        index
    }

    /// Red, green and blue for each index, as PNG and GIF both store them.
    pub fn bytes(&self) -> Vec<u8> {
        self.colours.iter().flat_map(|colour| colour.0).collect()
    }
}
