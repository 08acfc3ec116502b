//! The ground of the sea chart: the world's coasts, stretched to give the most room to the busiest waters.

use std::iter::repeat_n;
use std::sync::Arc;

use kurbo::{Point, Size};
use privateer_rules::empires::{Empires, Sea};

use super::coast::{self, Bent};
use crate::games::empires::cards::placement::share_out;
use crate::games::empires::colours;
use crate::games::empires::layout::blank;
use crate::paint::ground::Ground;
use crate::paint::projection::Projection;
use crate::paint::weigh::Weigh;
use crate::scene::Scene;

/// What an empty sea's name takes, with a stretch of lane beside it.
const EMPTY_ROOM: Size = Size::new(190.0, 100.0);
const ROOM_A_TRADE: Size = Size::new(20.0, 20.0);
/// However much trade a sea has, it draws no more room to itself than this many empty ones.
const MOST_WEIGHT: usize = 4;

pub struct SeaBoard {
    pub ground: Arc<Ground>,
    /// Where each sea's card would like to be.
    pub anchors: Vec<Point>,
    pub projection: Bent,
}

impl SeaBoard {
    pub fn of(scene: &Scene<Empires>, height: u16) -> Arc<Self> {
        scene.cache.base_part(scene.state.scenario(), height, || Self::draw(scene.game, height))
    }

    fn draw(game: &Empires, height: u16) -> Self {
        let (mut bitmap, seas) = (blank(height.into()).bitmap(), &game.chart().seas);
        // Ships gather where there is trade.
        let weight = |sea: &Sea| (1 + sea.trades.len()).min(MOST_WEIGHT);
        let weighted = |sea: &Sea| repeat_n(coast::degrees(sea.at), weight(sea));
        let places: Vec<_> = seas.values().flat_map(weighted).collect();
        let projection = Projection::elastic(&places, bitmap.bounds().inflate(-90.0, -50.0));
        let points: Vec<_> = seas.values().map(|sea| projection.point(coast::degrees(sea.at))).collect();
        let rooms: Vec<_> = seas.values().map(|sea| EMPTY_ROOM + ROOM_A_TRADE * (weight(sea) - 1) as f64).collect();
        let anchors = share_out(&points, &rooms, bitmap.bounds());
        let projection = Bent::new(projection, &points, &anchors);
        coast::draw(&mut bitmap, &projection);
        colours::coarsen(&mut bitmap);
        Self { ground: Ground::of(&bitmap), anchors, projection }
    }
}

impl Weigh for SeaBoard {
    fn bytes(&self) -> usize {
        self.ground.bytes()
    }
}
