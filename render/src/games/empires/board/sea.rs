//! The ground of the sea chart: the world's coasts, stretched to give the most room to the busiest waters.

use std::iter::repeat_n;
use std::sync::Arc;

use kurbo::{Point, Size};
use privateer_rules::empires::{Empires, LonLat, Sea};

use super::coast;
use crate::games::empires::cards::placement::spread;
use crate::games::empires::colours;
use crate::games::empires::layout::blank;
use crate::paint::canvas::Canvas;
use crate::paint::projection::Projection;
use crate::paint::weigh::Weigh;
use crate::scene::Scene;

/// What an empty sea's name takes, with a stretch of lane beside it.
const SEA_ROOM: Size = Size::new(200.0, 110.0);
/// However much trade a sea has, it draws no more room to itself than this many empty ones.
const MOST_WEIGHT: usize = 6;

pub struct SeaBoard {
    pub canvas: Canvas,
    /// Where each sea's card would like to be.
    pub anchors: Vec<Point>,
    projection: Projection,
}

impl SeaBoard {
    pub fn of(scene: &Scene<Empires>, height: u16) -> Arc<Self> {
        scene.cache.base_part(scene.state.scenario(), height, || Self::draw(scene.game, height))
    }

    fn draw(game: &Empires, height: u16) -> Self {
        let (mut canvas, seas) = (blank(height.into()), &game.chart().seas);
        // Ships gather where there is trade.
        let weighted = |sea: &Sea| repeat_n(coast::degrees(sea.at), (1 + sea.trades.len()).min(MOST_WEIGHT));
        let places: Vec<_> = seas.values().flat_map(weighted).collect();
        let projection = Projection::elastic(&places, canvas.bounds().inflate(-90.0, -50.0));
        let points: Vec<_> = seas.values().map(|sea| projection.point(coast::degrees(sea.at))).collect();
        let anchors = spread(&points, &vec![SEA_ROOM; points.len()], canvas.bounds());
        coast::draw(&mut canvas, &projection);
        colours::coarsen(&mut canvas);
        Self { canvas, anchors, projection }
    }

    pub fn point(&self, place: LonLat) -> Point {
        self.projection.point(coast::degrees(place))
    }
}

impl Weigh for SeaBoard {
    fn bytes(&self) -> usize {
        self.canvas.bytes()
    }
}
