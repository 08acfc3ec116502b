//! The colours of the charts, and the colour and shape that tell each side from the rest.

use std::sync::LazyLock;

use kurbo::{BezPath, Circle, RoundedRect, Shape};
use privateer_rules::Side;
use privateer_rules::empires::{Empires, Id};

use crate::paint::bitmap::Bitmap;
use crate::paint::palette::{Colour, INK, Palette, WHITE};
use crate::paint::sketch::svg;

pub const SEA: Colour = Colour::hex(0xa9cdd1);
pub const SHOAL: Colour = Colour::hex(0xc6dfdc);
pub const DEEP: Colour = Colour::hex(0x1d4857);
pub const LAND: Colour = Colour::hex(0xe9dcb6);
/// The band inside a province's border, until its holder's tint replaces it.
pub const VERGE: Colour = Colour::hex(0xd9caa0);
pub const ROAD: Colour = Colour::hex(0x80623f);
pub const FLAME: Colour = Colour::hex(0xd9560f);
/// The lettering of losses and threats.
pub const ALARM: Colour = Colour::hex(0xa83a00);
/// The options of a choice, in a colour that is no side's.
pub const OPTION: Colour = Colour::hex(0x74279c);
pub const OPTION_TINT: Colour = Colour::hex(0xefdcf8);

pub static PALETTE: LazyLock<Palette> = LazyLock::new(|| {
    let liveries = Livery::ALL.map(|livery| [livery.colour(), livery.dark(), livery.ground(), livery.verge()]);
    let own = [SEA, SHOAL, DEEP, LAND, VERGE, ROAD, FLAME, ALARM, OPTION, OPTION_TINT];
    Palette::new(&[&own, liveries.as_flattened()].concat())
});

/// Keeps to the palette's first colours: the flat ones, and the blends most needed. Edges then compress better.
pub fn coarsen(bitmap: &mut Bitmap) {
    const KEPT: u8 = 48;
    let nearest: [u8; 256] = std::array::from_fn(|index| {
        let Colour(wanted) = PALETTE.colour(index as u8);
        let error = |&other: &u8| -> u32 {
            let channels = wanted.into_iter().zip(PALETTE.colour(other).0).zip([3, 6, 1]);
            channels.map(|((one, two), weight)| weight * u32::from(one.abs_diff(two)).pow(2)).sum()
        };
        (1..=KEPT).min_by_key(error).unwrap_or(1)
    });
    bitmap.pixels.iter_mut().for_each(|pixel| *pixel = nearest[usize::from(*pixel)]);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Livery {
    Disc,
    Square,
    Diamond,
    Shield,
}

impl Livery {
    pub const ALL: [Self; 4] = [Self::Disc, Self::Square, Self::Diamond, Self::Shield];

    /// The built-in powers look the same in every scenario. Any others go by their seats.
    pub fn of(game: &Empires, side: Side) -> Self {
        let usual = |side: Side| {
            let id = &game.nations()[game.players()[side].nation].id;
            ["usa", "britain", "france", "spain"].iter().position(|known| known == id)
        };
        let all_usual = game.players().ids().all(|side| usual(side).is_some());
        Self::ALL[usual(side).filter(|_| all_usual).unwrap_or(side.index())]
    }

    /// About 56 pixels across, around the origin.
    pub fn shape(self) -> BezPath {
        match self {
            Self::Disc => Circle::new((0.0, 0.0), 27.0).to_path(0.05),
            Self::Square => RoundedRect::new(-25.0, -25.0, 25.0, 25.0, 2.0).to_path(0.05),
            Self::Diamond => svg("M0-32Q19-18 33 0Q19 18 0 32Q-19 18-33 0Q-19-18 0-32z"),
            Self::Shield => svg("M-26-26H26V2Q24 20 0 30Q-24 20-26 2z"),
        }
    }

    pub fn colour(self) -> Colour {
        Colour::hex([0x16386e, 0xbf2b20, 0x1c6e45, 0xf5c235][self as usize])
    }

    /// For lines and banners, where yellow would be lost.
    pub fn dark(self) -> Colour {
        if self == Self::Shield { Colour::hex(0x855a04) } else { self.colour() }
    }

    pub fn lettering(self) -> Colour {
        if self == Self::Shield { INK } else { WHITE }
    }

    pub fn ground(self) -> Colour {
        Colour::hex([0xd9e1f7, 0xf7d8cb, 0xd6e8c2, 0xfaeeaa][self as usize])
    }

    pub fn verge(self) -> Colour {
        Colour::hex([0xaebfe8, 0xedb09e, 0xa9cf96, 0xefd46e][self as usize])
    }
}
