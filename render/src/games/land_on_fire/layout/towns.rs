//! Where each town goes on the page: as near its true place as leaves room for its name and its bands.

use kurbo::{Line, Point, Rect, Size, Vec2};
use privateer_rules::land_on_fire::{FULL_TOWN, Id, Location, Map, Roster, TownId};

use super::geometry::length_within;
use super::page::FRAME;
use crate::games::land_on_fire::symbols::{BAND_PITCH, PLATE_HEIGHT, Plate, TRAY_HEIGHT};
use crate::paint::noise::jitter;
use crate::paint::projection::Projection;

/// Clear ground wanted between two towns, for their road to show.
const BETWEEN_TOWNS: Size = Size::new(44.0, 44.0);
const MOST_SHOVES: usize = 300;
const LEAST_PERCENT: u8 = 30;
/// With more roads than this, a map is a web with no clear ground in it.
const MANY_ROADS: usize = 150;

pub struct Layout {
    /// The size of all pieces, which is under 100 on a crowded map.
    pub percent: u8,
    /// Each town's name plate.
    pub plates: Roster<TownId, Rect>,
    /// The shortest first.
    pub roads: Vec<Line>,
}

/// The projection that fits a map's towns and coast into the frame.
pub fn fit_to_frame(map: &Map) -> Projection {
    let places = map.towns().values().map(|town| &town.location).chain(map.coast().iter().flatten());
    // A shore that is yet to be invented needs room beyond the towns.
    let margins = if map.coast().is_empty() { Size::new(440.0, 560.0) } else { Size::new(100.0, 40.0) };
    Projection::true_to_scale(places.map(|&place| degrees(place)), FRAME.center(), FRAME.size() - margins)
}

pub fn degrees(place: Location) -> Point {
    Point::new(place.longitude, place.latitude)
}

impl Layout {
    pub fn of(map: &Map, projection: &Projection) -> Self {
        let sizes: Vec<_> = map.towns().ids().map(|town| Plate::of(map, town, false).size()).collect();
        let places: Vec<_> = map.towns().values().map(|town| projection.point(degrees(town.location))).collect();
        // A hair's offset parts towns in the same place. A heap is scattered, as shoves would stack it in one column.
        let home = |town: TownId| {
            let place = places[town.index()];
            let heaped = places.iter().filter(|other| other.distance(place) < PLATE_HEIGHT).count() - 1;
            place + jitter(town.0.into(), 0, 0) * (0.1 + PLATE_HEIGHT * (heaped as f64).sqrt())
        };
        let homes: Vec<_> = map.towns().ids().map(home).collect();
        let mut percent = 100;
        let plates = loop {
            let scale = f64::from(percent) / 100.0;
            let plates = homes.iter().zip(&sizes).map(|(&home, &size)| Rect::from_center_size(home, size * scale));
            let mut plates: Vec<_> = plates.collect();
            if (0..MOST_SHOVES).any(|_| !shove_apart(&mut plates, scale)) || percent == LEAST_PERCENT {
                break plates;
            }
            percent -= 10;
        };
        let ends = map.towns().iter().flat_map(|(from, town)| town.roads.iter().map(move |&to| (from, to)));
        let road = |(from, to): (TownId, TownId)| Line::new(plates[from.index()].center(), plates[to.index()].center());
        let mut roads: Vec<_> = ends.filter(|(from, to)| from < to).map(road).collect();
        roads.sort_by(|one, other| one.length().total_cmp(&other.length()));
        Self { percent, plates: plates.into_iter().collect(), roads }
    }

    pub fn scale(&self) -> f64 {
        f64::from(self.percent) / 100.0
    }

    pub fn middle(&self, town: TownId) -> Point {
        self.plates[town].center()
    }

    /// All that a town may cover: its plate, and a full row of bands beneath.
    pub fn plot(&self, town: TownId) -> Rect {
        plot(self.plates[town], self.scale())
    }

    /// The roads that are drawn in full, and that names and armies keep off. Any others are mere threads.
    pub fn main_roads(&self) -> &[Line] {
        &self.roads[..self.roads.len().min(MANY_ROADS)]
    }

    /// How much road runs under a rectangle, roughly, in pixels.
    pub fn road_under(&self, rect: Rect) -> f64 {
        self.main_roads().iter().map(|&road| length_within(road, rect)).sum()
    }
}

fn plot(plate: Rect, scale: f64) -> Rect {
    let width = plate.width().max(BAND_PITCH * f64::from(FULL_TOWN) * scale);
    Rect::from_origin_size((plate.center().x - width / 2.0, plate.y0), (width, (PLATE_HEIGHT + TRAY_HEIGHT) * scale))
}

/// Moves overlapping towns apart by the shorter way, and all into the frame. Gives whether any overlapped.
fn shove_apart(plates: &mut [Rect], scale: f64) -> bool {
    let claim =
        |plate| plot(plate, scale).inflate(BETWEEN_TOWNS.width / 2.0 * scale, BETWEEN_TOWNS.height / 2.0 * scale);
    let mut overlapped = false;
    for one in 0..plates.len() {
        for other in 0..one {
            let shared = claim(plates[one]).intersect(claim(plates[other])).size();
            if shared.min_side() > 1.0 {
                let apart = plates[one].center() - plates[other].center();
                let shove = if shared.width < shared.height {
                    Vec2::new(shared.width.copysign(apart.x), 0.0)
                } else {
                    Vec2::new(0.0, shared.height.copysign(apart.y))
                };
                plates[one] = plates[one] + shove / 2.0;
                plates[other] = plates[other] - shove / 2.0;
                overlapped = true;
            }
        }
        let Rect { x0, y0, x1, y1 } = claim(plates[one]);
        let inward = |low: f64, high: f64| low.max(0.0) + high.min(0.0);
        plates[one] =
            plates[one] + Vec2::new(inward(FRAME.x0 - x0, FRAME.x1 - x1), inward(FRAME.y0 - y0, FRAME.y1 - y1));
    }
    overlapped
}
