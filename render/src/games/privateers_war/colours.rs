//! The colours of the chart. Ground is pale and fighters are dark, so that the map reads in grey.

use std::sync::LazyLock;

use privateer_rules::privateers_war::{Force, Terrain};

use crate::paint::palette::{Colour, Palette};

pub const NAVY: Colour = Colour::hex(0x16386e);
pub const SCARLET: Colour = Colour::hex(0xbf2b20);
pub const MAROON: Colour = Colour::hex(0x6c1420);
pub const GOLD: Colour = Colour::hex(0xf5c235);
pub const TIMBER: Colour = Colour::hex(0x7d5a38);
pub const ROOF: Colour = Colour::hex(0xb9835a);
pub const LEAF: Colour = Colour::hex(0x7f9960);
pub const SAND: Colour = Colour::hex(0xf7d878);
pub const SEA_INK: Colour = Colour::hex(0x103848);
pub const WAVE: Colour = Colour::hex(0x8bb5bb);
pub const SHALLOWS: Colour = Colour::hex(0xd6e8e0);
pub const BLUSH: Colour = Colour::hex(0xf9dccb);
pub const DANGER: Colour = Colour::hex(0xd98f84);

/// For the numbers of a menu's options, which in a side's colour would pass for its counters.
pub const GREEN: Colour = Colour::hex(0x17703a);

pub static PALETTE: LazyLock<Palette> = LazyLock::new(|| {
    use Terrain::*;
    let grounds =
        [Open, Town, Woods, Hills, Marsh, Fields, Blockhouse, Sea].map(|terrain| [ground(terrain), verge(terrain)]);
    let inks = [NAVY, SCARLET, MAROON, GOLD, TIMBER, ROOF, LEAF, SAND, SEA_INK, WAVE, SHALLOWS, BLUSH, DANGER, GREEN];
    Palette::new(&[&inks, grounds.as_flattened()].concat())
});

pub fn of(force: Force) -> Colour {
    match force {
        Force::Privateers => NAVY,
        Force::Loyalists => SCARLET,
    }
}

pub fn ground(terrain: Terrain) -> Colour {
    Colour::hex(match terrain {
        Terrain::Open => 0xf3e8c6,
        Terrain::Town => 0xf0cfa6,
        Terrain::Woods => 0xcddba6,
        Terrain::Hills => 0xe6d9ac,
        Terrain::Marsh => 0xd5dfc0,
        Terrain::Fields => 0xebe6ae,
        Terrain::Blockhouse => 0xd9d0c4,
        Terrain::Sea => 0xb9d6d6,
    })
}

/// The deeper band inside a land area's border, as on a hand-tinted map; at sea, the water off the shallows.
pub fn verge(terrain: Terrain) -> Colour {
    match terrain {
        Terrain::Sea => ground(terrain).towards(SHALLOWS, 50),
        Terrain::Woods | Terrain::Marsh | Terrain::Fields => ground(terrain).towards(LEAF, 20),
        _ => ground(terrain).towards(ROOF, 20),
    }
}
