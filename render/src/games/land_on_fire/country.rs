//! Everything inside the map's frame, arranged for one position.

use std::sync::Arc;

use kurbo::{Point, Rect};
use privateer_rules::land_on_fire::{GeneralId, LandOnFire, Roster, TownId};

use super::board::base::Board;
use super::marks::{self, Mark};
use super::pieces::armies::{self, PlacedArmy};
use super::pieces::towns::{self, TownPieces};
use super::recent::Recent;
use super::symbols::{Piece, Scaled};
use crate::paint::canvas::Canvas;
use crate::scene::Scene;

pub struct Country {
    pub board: Arc<Board>,
    pub towns: Roster<TownId, TownPieces>,
    pub armies: Vec<PlacedArmy>,
    marks: Vec<Mark>,
}

impl Country {
    pub fn arrange(&Scene { cache, state, game, at, ref recent, .. }: &Scene<LandOnFire>) -> Self {
        let (board, recent) = (cache.base(state.scenario(), || Board::draw(game)), Recent(recent));
        let towns = towns::arrange(game, at, &board.layout, &recent);
        let marks = marks::plot(game, at, &board, &towns, &recent);
        let arrows: Vec<_> = marks.iter().map(|mark| mark.line).collect();
        let armies = armies::place(game, at, &board, &towns, &arrows);
        Self { board, towns, armies, marks }
    }

    /// Where a general's shield stands, if he is in the game.
    pub fn general(&self, general: GeneralId) -> Option<Rect> {
        self.armies.iter().find(|army| army.general == Some(general)).map(|army| army.rect)
    }

    /// The whole page, with nothing yet in its header or its generals' rows.
    pub fn draw(&self, &Scene { cache, .. }: &Scene<LandOnFire>) -> Canvas {
        let (mut canvas, layout) = (Canvas::on(&self.board.ground), &self.board.layout);
        let sprite = |piece: &Piece| cache.sprite(&Scaled(piece.clone(), layout.percent));
        for (burst, middle) in self.towns.values().filter_map(|town| town.burst.as_ref()) {
            canvas.stamp(sprite(burst), *middle);
        }
        for mark in &self.marks {
            canvas.stamp(cache.sprite(&mark.pointer), mark.line.midpoint());
        }
        for stroke in self.armies.iter().flat_map(|army| army.pointer(layout)) {
            canvas.stamp(stroke, Point::ZERO);
        }
        for (piece, middle) in self.towns.values().flat_map(|town| &town.pieces) {
            canvas.stamp(sprite(piece), *middle);
        }
        for army in &self.armies {
            canvas.stamp(sprite(&army.piece), army.rect.center());
        }
        canvas
    }
}
