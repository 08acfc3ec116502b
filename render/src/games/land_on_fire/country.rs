//! All of a scenario's map that never changes.

use kurbo::{Point, Rect, Vec2};
use privateer_rules::Game;
use privateer_rules::land_on_fire::{LandOnFire, Roster, TownId};

use super::colours::PALETTE;
use super::layout::{Layout, Projection};
use super::shore::Land;
use super::{FRAME, PAGE, ground, legend};
use crate::paint::canvas::Canvas;
use crate::paint::palette::{INK, PAPER};
use crate::paint::sketch::Sketch;
use crate::paint::weigh::Weigh;

pub struct Country {
    pub canvas: Canvas,
    pub layout: Layout,
    /// The way out to sea from each town, which only ports use.
    pub seaward: Roster<TownId, Vec2>,
    /// The title and the regions' names, which armies keep off if they can.
    pub lettering: Vec<Rect>,
}

impl Country {
    pub fn draw(game: &LandOnFire) -> Self {
        let map = game.map();
        let projection = Projection::fitting(map);
        let layout = Layout::of(map, &projection);
        let land = Land::of(map, &projection, &layout);
        let mut taken: Vec<_> = map.towns().ids().map(|town| layout.plot(town)).collect();
        let towns = taken.len();
        let title = ground::title_room(&land, &taken);
        taken.push(title);

        let mut sketch = Sketch::new(FRAME);
        ground::paint_regions(&mut sketch, map, &layout, &land);
        ground::paint_sea(&mut sketch, &land, title.center());
        ground::paint_title(&mut sketch, game.name(), title);
        ground::paint_roads(&mut sketch, &layout);
        for region in map.regions().ids() {
            taken.push(ground::name_region(&mut sketch, map, &layout, &land, region, &taken));
        }

        let mut canvas = Canvas::blank(PAGE, &PALETTE);
        for (width, colour) in [(11.0, INK), (6.0, PAPER), (2.0, INK)] {
            canvas.fill(FRAME.inflate(width, width), colour);
        }
        canvas.stamp(&sketch, Point::ZERO);
        canvas.stamp(&legend::key(game), Point::ZERO);
        let seaward = map.towns().ids().map(|town| land.seaward(layout.middle(town))).collect();
        Self { canvas, layout, seaward, lettering: taken.split_off(towns) }
    }
}

impl Weigh for Country {
    fn bytes(&self) -> usize {
        self.canvas.bytes() + size_of_val(&self.layout.roads[..])
    }
}
