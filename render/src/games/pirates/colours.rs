//! The colours of the chart. Red's hulls are dark and Blue's are pale, so that the sides differ in grey.

use std::sync::LazyLock;

use privateer_rules::pirates::Flag;

use crate::paint::palette::{Colour, Palette};

pub const RED: Colour = Colour::hex(0xa31a19);
pub const BLUE: Colour = Colour::hex(0x173f85);
pub const GOLD: Colour = Colour::hex(0xf7c531);
pub const BROWN: Colour = Colour::hex(0x74502c);
pub const GREY: Colour = Colour::hex(0xbfb4a1);
pub const MARGIN_SEA: Colour = Colour::hex(0x8bbcc2);
pub const SEA: Colour = Colour::hex(0xbfdedc);
pub const SHALLOWS: Colour = Colour::hex(0xd8eee3);
pub const SLATE: Colour = Colour::hex(0x3a6c7a);
pub const BEACH: Colour = Colour::hex(0xf4dd9a);
pub const JUNGLE: Colour = Colour::hex(0xa3c075);
pub const PALM: Colour = Colour::hex(0x3f7440);
pub const ROCK: Colour = Colour::hex(0x7d7468);
/// Hexes from which a ship's guns would bear.
pub const GUNFIRE: Colour = Colour::hex(0xf8b56c);
/// Hexes that the enemy's guns could reach.
pub const DANGER: Colour = Colour::hex(0x6a2c91);
const RED_WAKE: Colour = Colour::hex(0xe58f80);
const BLUE_WAKE: Colour = Colour::hex(0x7398dc);

pub static PALETTE: LazyLock<Palette> = LazyLock::new(|| {
    let pieces = [RED, BLUE, GOLD, BROWN, GREY, GUNFIRE, DANGER, RED_WAKE, BLUE_WAKE];
    Palette::new(&[&pieces[..], &[MARGIN_SEA, SEA, SHALLOWS, SLATE, BEACH, JUNGLE, PALM, ROCK]].concat())
});

pub fn of(flag: Flag) -> Colour {
    [RED, BLUE][flag as usize]
}

/// Pale enough for a hex's name to be read over it.
pub fn wake(flag: Flag) -> Colour {
    [RED_WAKE, BLUE_WAKE][flag as usize]
}
