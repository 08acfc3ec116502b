//! The colours of the map. Ground is pale and pieces are dark or dark-rimmed, so that it reads in grey.

use std::sync::LazyLock;

use privateer_rules::land_on_fire::{CounterColour, Id, RegionId};

use crate::paint::palette::{Colour, INK, Palette, WHITE};

pub const CRIMSON: Colour = Colour::hex(0xb3241c);
pub const EMBER: Colour = Colour::hex(0xe8761e);
pub const GOLD: Colour = Colour::hex(0xf7c843);
pub const ROAD: Colour = Colour::hex(0x8a6a45);
pub const SEA: Colour = Colour::hex(0xb4d2d4);
pub const SHOAL: Colour = Colour::hex(0xd3e6e0);
pub const SEA_LINE: Colour = Colour::hex(0x93b9bf);
pub const DEEP: Colour = Colour::hex(0x2c5866);

/// A region's ground, and the deeper tint inside its border.
const TINTS: [(u32, u32); 6] = [
    (0xf3d9c0, 0xe6b99a),
    (0xf4e9b4, 0xe3cf7e),
    (0xdbe5b8, 0xb9cd8c),
    (0xe8dce0, 0xd0b9c8),
    (0xe9e0cc, 0xcfc0a0),
    (0xd5e6d2, 0xaccdb0),
];

pub static PALETTE: LazyLock<Palette> = LazyLock::new(|| {
    use CounterColour::*;
    let counters = [Blue, Brown, Green, Pink, Purple].map(of);
    let tints = TINTS.map(|(ground, verge)| [Colour::hex(ground), Colour::hex(verge)]);
    let inks = [CRIMSON, EMBER, GOLD, ROAD, SEA, SHOAL, SEA_LINE, DEEP];
    Palette::new(&[&inks[..], &counters, tints.as_flattened()].concat())
});

pub fn of(colour: CounterColour) -> Colour {
    match colour {
        CounterColour::Black => INK,
        CounterColour::Blue => Colour::hex(0x1f55a8),
        CounterColour::Brown => Colour::hex(0x74431c),
        CounterColour::Green => Colour::hex(0x1b7a3a),
        CounterColour::Orange => EMBER,
        CounterColour::Pink => Colour::hex(0xf07fae),
        CounterColour::Purple => Colour::hex(0x6a2d91),
        CounterColour::Red => CRIMSON,
        CounterColour::White => WHITE,
        CounterColour::Yellow => GOLD,
    }
}

/// The colour of lettering that reads on a counter.
pub fn lettering(colour: CounterColour) -> Colour {
    if matches!(colour, CounterColour::Orange | CounterColour::Pink | CounterColour::White | CounterColour::Yellow) {
        INK
    } else {
        WHITE
    }
}

/// A counter's colour, made dark enough for an arrow, whose rim is white.
pub fn trail(colour: CounterColour) -> Colour {
    match colour {
        CounterColour::White => ROAD,
        CounterColour::Yellow => GOLD.towards(INK, 30),
        _ => of(colour),
    }
}

pub fn ground(region: RegionId) -> Colour {
    Colour::hex(TINTS[region.index() % TINTS.len()].0)
}

pub fn verge(region: RegionId) -> Colour {
    Colour::hex(TINTS[region.index() % TINTS.len()].1)
}
