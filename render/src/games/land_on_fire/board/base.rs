//! All of a scenario's map that never changes.

use std::sync::Arc;

use kurbo::{Point, Rect, Vec2};
use privateer_rules::Game;
use privateer_rules::land_on_fire::{LandOnFire, Roster, TownId};

use super::ground;
use super::shore::Land;
use crate::games::land_on_fire::colours::PALETTE;
use crate::games::land_on_fire::key;
use crate::games::land_on_fire::layout::page::{FRAME, page};
use crate::games::land_on_fire::layout::towns::{Layout, fit_to_frame};
use crate::paint::bitmap::Bitmap;
use crate::paint::ground::Ground;
use crate::paint::palette::{INK, PAPER};
use crate::paint::sketch::Sketch;
use crate::paint::weigh::Weigh;

pub struct Board {
    pub ground: Arc<Ground>,
    pub layout: Layout,
    /// The way out to sea from each town, which only ports use.
    pub seaward: Roster<TownId, Vec2>,
    /// The title and the regions' names, which armies keep off if they can.
    pub lettering: Vec<Rect>,
}

impl Board {
    pub fn draw(game: &LandOnFire) -> Self {
        let map = game.map();
        let projection = fit_to_frame(map);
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

        let mut bitmap = Bitmap::blank(page(game), &PALETTE);
        let mut window = bitmap.window();
        for (width, colour) in [(11.0, INK), (6.0, PAPER), (2.0, INK)] {
            window.fill(FRAME.inflate(width, width), colour);
        }
        window.stamp(&sketch, Point::ZERO);
        window.stamp(&key::key(game), Point::ZERO);
        let seaward = map.towns().ids().map(|town| land.seaward(layout.middle(town))).collect();
        Self { ground: Ground::of(&bitmap), layout, seaward, lettering: taken.split_off(towns) }
    }
}

impl Weigh for Board {
    fn bytes(&self) -> usize {
        self.ground.bytes() + size_of_val(&self.layout.roads[..])
    }
}
