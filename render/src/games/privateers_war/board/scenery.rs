//! Trees, houses, waves and the like. They are stamped for each map, so that they can give way to counters.

use kurbo::{Affine, Circle, Point, Rect, Size};
use privateer_rules::privateers_war::{Board, Terrain};

use super::room::{Room, Space};
use crate::games::privateers_war::colours::{LEAF, ROOF, SEA_INK, SHALLOWS, WAVE};
use crate::paint::cache::Sprite;
use crate::paint::noise::jitter;
use crate::paint::palette::PAPER;
use crate::paint::sketch::{Sketch, svg};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Scenery {
    Pine,
    House,
    Hill,
    Reeds,
    Furrows,
    Grass,
    Wave,
    CompassRose,
}

impl Scenery {
    /// What a terrain is strewn with, and how many pixels apart.
    fn of(terrain: Terrain) -> (Self, f64) {
        match terrain {
            Terrain::Open | Terrain::Blockhouse => (Self::Grass, 70.0),
            Terrain::Town => (Self::House, 47.0),
            Terrain::Woods => (Self::Pine, 37.0),
            Terrain::Hills => (Self::Hill, 56.0),
            Terrain::Marsh => (Self::Reeds, 50.0),
            Terrain::Fields => (Self::Furrows, 56.0),

            Terrain::Sea => (Self::Wave, 105.0),
        }
    }

    fn size(self) -> Size {
        Size::from(match self {
            Self::Pine => (24.0, 36.0),
            Self::House => (30.0, 26.0),
            Self::Hill => (52.0, 24.0),
            Self::Reeds | Self::Furrows => (36.0, 26.0),
            Self::Grass => (18.0, 12.0),
            Self::Wave => (44.0, 12.0),
            Self::CompassRose => (100.0, 100.0),
        })
    }
}

impl Sprite for Scenery {
    fn draw(&self) -> Sketch {
        let mut sketch = Sketch::new(Rect::from_center_size(Point::ZERO, self.size()));
        match self {
            Self::Pine => {
                sketch.stroke(&svg("M0 8V16"), ROOF, 3.0);
                sketch.fill(&svg("M0-18L7-6H4L10 3H6L12 11H-12L-6 3H-10L-4-6H-7Z"), LEAF);
            }
            Self::House => {
                sketch.fill(&svg("M-12 0H12V11H-12Z"), PAPER);
                sketch.stroke(&svg("M-12 0V11H12V0M-3 11V6M7-8V-11"), ROOF, 2.0);
                sketch.fill(&svg("M-15 1L-9-9H9L15 1Z"), ROOF);
            }
            Self::Hill => {
                sketch.stroke(&svg("M-24 9Q-15 4-11-4Q-6-14 0-5Q5 5 13 10M6 1Q11-7 16 0Q19 6 24 8"), ROOF, 2.2);
                sketch.stroke(&svg("M-5-4L-7 2M-1 1L-4 7M3 6L1 10"), ROOF, 1.5);
            }
            Self::Reeds => {
                sketch.stroke(&svg("M0 5V-11M-5 5Q-5-3-10-7M5 5Q5-3 10-7"), LEAF, 2.0);
                sketch.stroke(&svg("M-16 6H16M-8 11H9"), WAVE, 2.0);
            }
            Self::Furrows => sketch.dashed(&svg("M-11-9H16M-13-3H14M-15 3H12M-17 9H10"), LEAF, 1.8, &[7.0, 4.0]),
            Self::Grass => sketch.stroke(&svg("M0 4V-4M-4 4L-7-1M4 4L7-1"), LEAF.towards(PAPER, 30), 1.8),
            Self::Wave => sketch.stroke(&svg("M-20 2Q-13 4-10-3Q-1 8 4-3Q11 6 20 1"), WAVE, 2.0),
            Self::CompassRose => sketch.transformed(Affine::scale(0.8), compass_rose),
        }
        sketch
    }
}

fn compass_rose(sketch: &mut Sketch) {
    let ink = WAVE.towards(SEA_INK, 35);
    sketch.stroke(&Circle::new(Point::ZERO, 40.0), WAVE, 2.0);
    sketch.dashed(&Circle::new(Point::ZERO, 45.0), WAVE, 3.0, &[0.1, 8.73]);
    for eighth in [1, 3, 5, 7, 2, 4, 6, 0] {
        let scale = if eighth % 2 == 0 { 1.0 } else { 0.62 };
        sketch.transformed(Affine::rotate(f64::from(eighth * 45).to_radians()) * Affine::scale(scale), |sketch| {
            sketch.rimmed(&svg("M0-59L9-9L0 0L-9-9Z"), SHALLOWS, ink, 1.2);
            sketch.fill(&svg("M0-59L9-9L0 0Z"), ink);
        });
    }
}

/// Scenery for every area, clear of borders, names and other scenery.
pub fn scatter(board: &Board, room: &Room, spaces: &[Space]) -> Vec<(Scenery, Rect)> {
    let fits = |space: &Space, rect: Rect| room.holds(space.area, rect) && !rect.inflate(4.0, 2.0).overlaps(space.name);
    // The rose goes in the largest sea that can take it, as far as may be from where vessels lie.
    let mut seas: Vec<_> =
        spaces.iter().filter(|space| board[space.area].is_sea() && !board[space.area].under_battery).collect();
    seas.sort_by_key(|space| std::cmp::Reverse(space.spots.len()));
    let rose = seas.iter().find_map(|space| {
        let places = space.spots.iter().rev().map(|&spot| Rect::from_center_size(spot, Scenery::CompassRose.size()));
        places
            .into_iter()
            .find(|&rect| fits(space, rect.inflate(6.0, 6.0)) && rect.center().distance(space.centre) > 100.0)
    });
    let mut all: Vec<_> = rose.map(|rect| (Scenery::CompassRose, rect)).into_iter().collect();
    // Waves would muddle the hatching of the battery's reach.
    for space in spaces.iter().filter(|space| !board[space.area].under_battery) {
        let (scenery, spacing) = Scenery::of(board[space.area].terrain);
        let mut shuffled: Vec<_> = space.spots.iter().step_by(3).copied().collect();
        shuffled.sort_by_cached_key(|spot| (jitter(spot.x as i32, spot.y as i32, 0).x * 1e6) as i32);
        let first = all.len();
        for spot in shuffled {
            let rect = Rect::from_center_size(spot, scenery.size());
            let crowds = |(_, other): &(_, Rect)| {
                other.overlaps(rect) || other.center().distance_squared(spot) < spacing.powi(2)
            };
            if fits(space, rect) && !rose.is_some_and(|rose| rose.overlaps(rect)) && !all[first..].iter().any(crowds) {
                all.push((scenery, rect));
            }
        }
    }
    all
}
