//! Painting the sea, the land and the roads.

use std::f64::consts::TAU;

use kurbo::{Affine, Line, Point, Rect, Shape, Size, Vec2};
use privateer_rules::land_on_fire::{Map, RegionId};

use super::regions;
use super::shore::Land;
use crate::games::land_on_fire::colours;
use crate::games::land_on_fire::colours::{DEEP, ROAD, SEA, SEA_LINE, SHOAL};
use crate::games::land_on_fire::layout::geometry::{cheapest, covered, gap};
use crate::games::land_on_fire::layout::page::FRAME;
use crate::games::land_on_fire::layout::towns::Layout;
use crate::paint::palette::{INK, PAPER};
use crate::paint::sketch::{Sketch, svg};
use crate::paint::text::Font;

const CARTOUCHE: Size = Size::new(330.0, 150.0);

/// The regions' tints, which run to the edge of the frame. The sea is laid over them.
pub fn paint_regions(sketch: &mut Sketch, map: &Map, layout: &Layout, land: &Land) {
    let extents: Vec<_> = map.regions().ids().map(|region| (region, regions::extent(map, layout, region))).collect();
    for (region, extent) in &extents {
        let (ground, verge) = (colours::ground(*region), colours::verge(*region));
        sketch.within(&extent.area, |sketch| {
            sketch.fill(&FRAME, ground);
            for (colour, width) in [(ground.towards(verge, 50), 34.0), (verge, 18.0)] {
                sketch.stroke(&extent.borders, colour, width);
                land.stroke_shore(sketch, colour, width * 0.7, extent.area.bounding_box());
            }
        });
    }
    extents.iter().for_each(|(_, extent)| sketch.dashed(&extent.later_borders, ROAD, 3.5, &[0.1, 8.0]));
}

/// Rhumb lines run out from `title`.
pub fn paint_sea(sketch: &mut Sketch, land: &Land, title: Point) {
    sketch.within(&land.surroundings(), |sketch| {
        sketch.fill(&FRAME, SEA);
        for point in 0..32 {
            let far = title + Vec2::from_angle(f64::from(point) * TAU / 32.0) * 2.0 * FRAME.height();
            sketch.stroke(&Line::new(title, far), SEA_LINE, if point % 4 == 0 { 2.0 } else { 1.0 });
        }
        for (colour, reach) in [(SEA.towards(SHOAL, 50), 30.0), (SHOAL, 17.0)] {
            land.stroke_shore(sketch, colour, 2.0 * reach, FRAME);
        }
    });
    land.stroke_shore(sketch, INK.towards(DEEP, 40), 2.6, FRAME);
}

pub fn paint_roads(sketch: &mut Sketch, layout: &Layout) {
    let main_roads = layout.main_roads();
    layout.roads[main_roads.len()..].iter().for_each(|road| sketch.stroke(road, ROAD, 1.0));
    for (colour, width) in [(PAPER, 13.0), (ROAD, 7.0)] {
        main_roads.iter().for_each(|road| sketch.stroke(road, colour, width * layout.scale()));
    }
}

/// Letters a region's name on its clearest ground, or just off its shore, and gives the room that it took.
pub fn name_region(
    sketch: &mut Sketch,
    map: &Map,
    layout: &Layout,
    land: &Land,
    region: RegionId,
    taken: &[Rect],
) -> Rect {
    let text = Font::Italic.set(&map.regions()[region].name, 50.0 * layout.scale()).fitted(330.0);
    let cost = |rect: Rect| {
        let distance = |town| gap(layout.plot(town), rect);
        let nearest_own = map.towns_in(region).map(distance).fold(f64::MAX, f64::min);
        // A border wanders, so the name keeps well inside the straight one.
        let Rect { x0, y0, x1, y1 } = rect.inflate(20.0, 20.0);
        let corners = [(x0, y0), (x1, y0), (x0, y1), (x1, y1)].map(Point::from);
        let abroad = corners.iter().filter(|&&corner| regions::at(map, layout, corner) != region).count();
        let ashore = land.share_of(rect);
        covered(rect, taken)
            + 8.0 * layout.road_under(rect)
            + 400.0 * (1.0 - ashore)
            + 4000.0 * ashore * (1.0 - ashore)
            + 600.0 * abroad as f64
            + (nearest_own - 40.0).abs()
    };
    let rect = cheapest(Size::new(text.width + 10.0, 50.0 * layout.scale()), FRAME, 14.0, cost);
    sketch.rimmed(&text.at(rect.center()), colours::verge(region).towards(INK, 60), colours::ground(region), 4.0);
    rect
}

/// The place for the title: open sea, toward the top left.
pub fn title_room(land: &Land, taken: &[Rect]) -> Rect {
    let cost = |rect: Rect| {
        let ashore = land.share_of(rect.inflate(20.0, 20.0)) * rect.area();
        ashore + covered(rect.inflate(60.0, 60.0), taken) + rect.origin().distance(FRAME.origin())
    };
    cheapest(CARTOUCHE, FRAME.inset(-44.0), 24.0, cost)
}

pub fn paint_title(sketch: &mut Sketch, name: &str, room: Rect) {
    let scroll = svg("M-140-70H140Q140-48 162-48V48Q140 48 140 70H-140Q-140 48-162 48V-48Q-140-48-140-70Z");
    sketch.transformed(Affine::translate(room.center().to_vec2()), |sketch| {
        sketch.rimmed(&scroll, PAPER, DEEP, 3.0);
        sketch.stroke(&(Affine::scale_non_uniform(0.95, 0.88) * scroll), DEEP, 1.5);
        sketch.fill(&Font::Italic.set(name, 76.0).fitted(270.0).at((0.0, -12.0)), INK);
        sketch.stroke(&svg("M-90 38H-16M16 38H90"), DEEP, 2.0);
        sketch.fill(&svg("M-10 38L0 31L10 38L0 45Z"), DEEP);
    });
}
