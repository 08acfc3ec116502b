//! The colours of the sea chart. Water is pale and ships are dark, so that it reads in grey.

use std::sync::LazyLock;

use privateer_rules::baltimore_clipper::{Nation, Ship};

use crate::paint::palette::{Colour, Palette};

pub const BLUE: Colour = Colour::hex(0x143a78);
pub const RED: Colour = Colour::hex(0xc0301f);
pub const OAK: Colour = Colour::hex(0x86552a);
pub const GILT: Colour = Colour::hex(0xf7c63c);
pub const FLAME: Colour = Colour::hex(0xf59a42);
pub const SMOKE: Colour = Colour::hex(0x8d8a86);
/// Under a ship that is to be given an order.
pub const HIGHLIGHT: Colour = Colour::hex(0xfff3b8);

/// From the middle of the ocean to its palest shoals.
pub const WATERS: [Colour; 3] = [Colour::hex(0xbcd9d9), Colour::hex(0xc6e0dd), Colour::hex(0xd0e6e0)];
pub const RIPPLE: Colour = Colour::hex(0xa3c8cc);
pub const GRID_LINE: Colour = Colour::hex(0x7ea9b0);
/// The sea beyond the grid.
pub const OPEN_SEA: Colour = Colour::hex(0x2d5f70);
pub const SWELL: Colour = Colour::hex(0x4b7f8d);

pub static PALETTE: LazyLock<Palette> = LazyLock::new(|| {
    Palette::new(
        &[&[BLUE, RED, OAK, GILT, FLAME, SMOKE, HIGHLIGHT, RIPPLE, GRID_LINE, OPEN_SEA, SWELL][..], &WATERS].concat(),
    )
});

pub fn of_nation(nation: Nation) -> Colour {
    match nation {
        Nation::Americans => BLUE,
        Nation::British => RED,
    }
}

pub fn of_ship(ship: Ship) -> Colour {
    if ship == Ship::Merchant { OAK } else { of_nation(ship.nation()) }
}
