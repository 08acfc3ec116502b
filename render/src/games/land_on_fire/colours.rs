//! The colours of the map. Ground is pale and pieces are dark or dark-rimmed, so that it reads in grey.

use std::sync::LazyLock;

use privateer_rules::land_on_fire::{Colour as Livery, Id, RegionId};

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
    use Livery::*;
    let liveries = [Blue, Brown, Green, Pink, Purple].map(of);
    let tints = TINTS.map(|(ground, verge)| [Colour::hex(ground), Colour::hex(verge)]);
    let inks = [CRIMSON, EMBER, GOLD, ROAD, SEA, SHOAL, SEA_LINE, DEEP];
    Palette::new(&[&inks[..], &liveries, tints.as_flattened()].concat())
});

pub fn of(livery: Livery) -> Colour {
    match livery {
        Livery::Black => INK,
        Livery::Blue => Colour::hex(0x1f55a8),
        Livery::Brown => Colour::hex(0x74431c),
        Livery::Green => Colour::hex(0x1b7a3a),
        Livery::Orange => EMBER,
        Livery::Pink => Colour::hex(0xf07fae),
        Livery::Purple => Colour::hex(0x6a2d91),
        Livery::Red => CRIMSON,
        Livery::White => WHITE,
        Livery::Yellow => GOLD,
    }
}

/// The colour of lettering that reads on a livery.
pub fn lettering(livery: Livery) -> Colour {
    if matches!(livery, Livery::Orange | Livery::Pink | Livery::White | Livery::Yellow) { INK } else { WHITE }
}

/// A livery dark enough for an arrow, whose rim is white.
pub fn trail(livery: Livery) -> Colour {
    match livery {
        Livery::White => ROAD,
        Livery::Yellow => GOLD.towards(INK, 30),
        _ => of(livery),
    }
}

pub fn ground(region: RegionId) -> Colour {
    Colour::hex(TINTS[region.index() % TINTS.len()].0)
}

pub fn verge(region: RegionId) -> Colour {
    Colour::hex(TINTS[region.index() % TINTS.len()].1)
}
