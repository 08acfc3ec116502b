//! The extent of each region: all the ground that is nearer to one of its towns than to any other.

use kurbo::{BezPath, Point};
use privateer_rules::land_on_fire::{Map, RegionId, TownId};

use crate::games::land_on_fire::layout::page::FRAME;
use crate::games::land_on_fire::layout::towns::Layout;
use crate::paint::noise::drift;
use crate::paint::sketch::polyline;

/// The length of one stroke of a winding border.
const STROKE: f64 = 7.0;

pub struct Extent {
    pub area: BezPath,
    /// Where it meets regions that are listed after it, and where it meets any.
    pub later_borders: BezPath,
    pub borders: BezPath,
}

/// A corner of a town's ground, with the town beyond the side that starts there.
type Corner = (Point, Option<TownId>);

pub fn extent(map: &Map, layout: &Layout, region: RegionId) -> Extent {
    let mut extent = Extent { area: BezPath::new(), later_borders: BezPath::new(), borders: BezPath::new() };
    for town in map.towns_in(region) {
        let corners = ground_of(map, layout, town);
        let mut outline = Vec::new();
        for (&(from, beyond), &(to, _)) in corners.iter().zip(corners.iter().cycle().skip(1)) {
            let side = winding(from, to);
            if let Some(other) = beyond.map(|town| map[town].region).filter(|&other| other != region) {
                extent.borders.extend(polyline(side.clone()));
                extent.later_borders.extend(polyline(side.clone().filter(|_| other > region)));
            }
            outline.extend(side);
        }
        extent.area.extend(polyline(outline));
    }
    extent
}

/// The region that a point is in, were the borders straight.
pub fn at(map: &Map, layout: &Layout, point: Point) -> RegionId {
    let distance = |town| layout.plot(town).center().distance_squared(point);
    let nearest = map.towns().ids().min_by(|&one, &other| distance(one).total_cmp(&distance(other)));
    map[nearest.expect("a map has towns")].region
}

/// Starts with more than the frame, and cuts off what is nearer to each other town.
fn ground_of(map: &Map, layout: &Layout, town: TownId) -> Vec<Corner> {
    let (all, own) = (FRAME.inflate(60.0, 60.0), layout.plot(town).center());
    let whole = [(all.x0, all.y0), (all.x1, all.y0), (all.x1, all.y1), (all.x0, all.y1)];
    let whole = whole.map(|corner| (Point::from(corner), None)).to_vec();
    map.towns().ids().filter(|&other| other != town).fold(whole, |corners, other| {
        let rival = layout.plot(other).center();
        let beyond = |point: Point| (point - own.midpoint(rival)).dot(rival - own);
        let mut kept = Vec::new();
        for (&(from, neighbour), &(to, _)) in corners.iter().zip(corners.iter().cycle().skip(1)) {
            let (starts_within, ends_within) = (beyond(from) <= 0.0, beyond(to) <= 0.0);
            kept.extend(starts_within.then_some((from, neighbour)));
            if starts_within != ends_within {
                let cut = from.lerp(to, beyond(from) / (beyond(from) - beyond(to)));
                kept.push((cut, if starts_within { Some(other) } else { neighbour }));
            }
        }
        kept
    })
}

/// A straight side made to wander. The bends depend on place alone, so both neighbours get the same line.
fn winding(from: Point, to: Point) -> impl Iterator<Item = Point> + Clone {
    let strokes = (from.distance(to) / STROKE).ceil().max(1.0);
    let straight = (0..=strokes as u16).map(move |stroke| from.lerp(to, f64::from(stroke) / strokes));
    straight.map(|point| point + drift(point, 90.0, 4) * 20.0 + drift(point, 28.0, 5) * 7.0)
}
