//! What stands in each town: its name, and a row beneath for its garrison and bands.

use kurbo::{Point, Rect};
use privateer_rules::land_on_fire::{FULL_TOWN, LandOnFire, Position, Roster, TownId};

use crate::games::land_on_fire::layout::towns::Layout;
use crate::games::land_on_fire::recent::Recent;
use crate::games::land_on_fire::symbols::{Band, Piece, Plate, TRAY_HEIGHT};

pub struct TownPieces {
    /// Each with its middle, the lowest first.
    pub pieces: Vec<(Piece, Point)>,
    /// The ground that each piece covers.
    pub rects: Vec<Rect>,
    /// Drawn under everything else, with its middle, if the town has just overflowed.
    pub burst: Option<(Piece, Point)>,
}

pub fn arrange(game: &LandOnFire, at: &Position, layout: &Layout, recent: &Recent) -> Roster<TownId, TownPieces> {
    at.towns.ids().map(|town| arrange_one(game, at, layout, town, recent)).collect()
}

fn arrange_one(game: &LandOnFire, at: &Position, layout: &Layout, town: TownId, recent: &Recent) -> TownPieces {
    let (site, plate, scale) = (&at[town], layout.plates[town], layout.scale());
    let of_faction = |(faction, count): (_, u8)| {
        let (band, risen) = (Band(faction, game.factions()[faction].colour), recent.bands_risen(town, faction));
        (0..usize::from(count)).rev().map(move |from_last| (band, from_last < risen))
    };
    let bands: Vec<_> = site.bands.iter().flat_map(of_faction).collect();
    let mut row = Vec::new();
    row.extend(site.garrison.map(|_| Piece::Garrison { is_cut_off: game.is_cut_off(at, town) }));
    row.extend((!bands.is_empty()).then(|| Piece::Tray { is_full: site.bands.total() >= FULL_TOWN, bands }));

    let mut placed = Vec::new();
    let mut left = plate.center().x - row.iter().map(|piece| piece.size().width).sum::<f64>() * scale / 2.0;
    for piece in row {
        let size = piece.size() * scale;
        placed.push((
            piece,
            Rect::from_center_size((left + size.width / 2.0, plate.y1 + (TRAY_HEIGHT / 2.0 - 1.0) * scale), size),
        ));
        left += size.width;
    }
    placed.push((Piece::Plate(Plate::of(game.map(), town, site.pillage_markers > 0)), plate));
    if site.pillage_markers > 0 {
        let flame = Piece::Flame(site.pillage_markers);
        let rect = Rect::from_center_size((plate.x1 + 17.0 * scale, plate.y0 + 10.0 * scale), flame.size() * scale);
        placed.push((flame, rect));
    }
    let (pieces, rects) = placed.into_iter().map(|(piece, rect)| ((piece, rect.center()), rect)).unzip();
    let plot = layout.plot(town);
    let burst = (Piece::Burst { width: (plot.width() / scale) as u16 }, plot.center());
    TownPieces { pieces, rects, burst: recent.has_overflowed(town).then_some(burst) }
}
