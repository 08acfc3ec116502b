//! The empty chart of a scenario, with what the pieces need to know about it.

use std::sync::Arc;

use kurbo::{Point, Rect};
use privateer_rules::privateers_war::{AreaId, Board};

use super::borders::{self, Border};
use super::ground::{BEACH_WIDTH, hatch_reach, paint_ground};
use super::room::{Room, Space};
use super::scenery::{self, Scenery};
use super::{frame, names};
use crate::games::privateers_war::colours::{PALETTE, SAND};
use crate::games::privateers_war::key;
use crate::games::privateers_war::layout::{FRAME, PAGE};
use crate::paint::bitmap::Bitmap;
use crate::paint::ground::Ground;
use crate::paint::stencil::Stencil;
use crate::paint::weigh::Weigh;

/// Stencils here are in the page's coordinates.
pub struct Chart {
    pub ground: Arc<Ground>,
    pub borders: Vec<Border>,
    pub room: Room,
    /// One for each area.
    pub spaces: Vec<Space>,
    pub names: Vec<Arc<Stencil>>,
    pub scenery: Vec<(Scenery, Rect)>,
    /// Hatching over the water that the battery covers.
    pub reach: Option<Arc<Stencil>>,
}

impl Chart {
    pub fn draw(board: &Board) -> Self {
        let borders = borders::trace(board, FRAME);
        let outlines: Vec<_> = board.areas().map(|(area, _)| borders::outline(&borders, area)).collect();
        // Lines are finer where areas are many and small.
        let weight = (40.0 / outlines.len() as f64).sqrt().min(1.0);
        let room = Room::survey(PAGE, &outlines, 4.0 * weight, |area, sketch| {
            let shores = borders.iter().filter(|border| board[area].is_sea() && border.sides.contains(&Some(area)));
            for beach in shores.filter(|border| border.is_beach(board)) {
                sketch.stroke(&beach.line(), SAND, 2.0 * BEACH_WIDTH * weight);
            }
        });
        let lettered = board
            .areas()
            .zip(room.spots(outlines.len()))
            .map(|((id, area), spots)| names::letter(id, area, &room, spots, first_cell(board, id)));
        let (names, spaces): (Vec<_>, Vec<_>) = lettered.unzip();

        let mut bitmap = Bitmap::blank(PAGE, &PALETTE);
        bitmap.window().stamp(&paint_ground(board, &borders, &outlines, weight), Point::ZERO);
        frame::draw(&mut bitmap.window());
        key::draw(&mut bitmap.window());
        let scenery = scenery::scatter(board, &room, &spaces);
        let reach = hatch_reach(board, &outlines, &room, &spaces).as_ref().map(Stencil::of).map(Arc::new);
        let names = names.iter().flatten().map(Stencil::of).map(Arc::new).collect();
        Self { ground: Ground::of(&bitmap), borders, room, spaces, names, scenery, reach }
    }

    pub fn space(&self, area: AreaId) -> &Space {
        &self.spaces[usize::from(area.0)]
    }
}

impl Weigh for Chart {
    fn bytes(&self) -> usize {
        let lists =
            self.borders.iter().map(|border| &border.points).chain(self.spaces.iter().map(|space| &space.spots));
        let points: usize = lists.map(|list| size_of::<Space>() + list.capacity() * size_of::<Point>()).sum();
        let stencils: usize = self.names.iter().chain(&self.reach).map(Weigh::bytes).sum();
        self.ground.bytes() + self.room.bytes() + points + stencils + size_of_val(&self.scenery[..])
    }
}

fn first_cell(board: &Board, area: AreaId) -> Point {
    let mut cells = (0..board.rows()).flat_map(|row| (0..board.columns()).map(move |column| (column, row)));
    let (column, row) = cells.find(|&(column, row)| board.cell(column, row) == area).unwrap_or_default();
    let middle = |index: usize, count: usize| (index as f64 + 0.5) / count as f64;
    FRAME.origin() + (FRAME.width() * middle(column, board.columns()), FRAME.height() * middle(row, board.rows()))
}
