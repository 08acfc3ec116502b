//! The map of Baltimore Clipper: a gridded sea chart, with a card for each ship beside it.

mod board;
mod cards;
mod choices;
mod colours;
mod header;
mod key;
mod layout;
mod marks;
mod pieces;
mod tags;
#[cfg(test)]
mod tests;

use privateer_rules::baltimore_clipper::{Action, BaltimoreClipper, Nation, Ship};
use privateer_rules::{ActorId, Game, Seat, Side};

use self::colours::PALETTE;
use self::layout::{Grid, PAGE};
use crate::paint::bitmap::Bitmap;
use crate::paint::canvas::Canvas;
use crate::paint::choices::Choices;
use crate::paint::ground::Ground;
use crate::paint::landmark::Landmark;
use crate::paint::palette::Colour;
use crate::scene::{Mapped, Scene};

impl Mapped for BaltimoreClipper {
    fn map(scene: &Scene<Self>) -> Canvas {
        let grid = Grid::new(scene.game.board());
        let mut canvas = empty_chart(scene, grid);
        header::of(scene.game, scene.at).draw(&mut canvas, scene.cache);
        cards::draw(&mut canvas, scene);
        tags::draw_lines(&mut canvas, scene, grid);
        marks::draw_tracks(&mut canvas, scene, grid);
        pieces::draw_ships(&mut canvas, scene, grid);
        marks::draw_smoke(&mut canvas, scene, grid);
        tags::draw_tags(&mut canvas, scene, grid);
        canvas
    }

    fn board(scene: &Scene<Self>) -> (Canvas, Vec<Landmark>) {
        let grid = Grid::new(scene.game.board());
        let ship = |ship: Ship| Some(Landmark::new(ship.name(), grid.cell(scene.at[ship].square?)));
        (Self::map(scene), Ship::ALL.into_iter().filter_map(ship).collect())
    }

    fn choices(scene: &Scene<Self>, _: Seat, _: ActorId, options: &[&[Action]]) -> Choices {
        let grid = Grid::new(scene.game.board());
        let mut canvas = empty_chart(scene, grid);
        pieces::draw_ships(&mut canvas, scene, grid);
        choices::mark(canvas, scene, grid, options)
    }

    fn side_colour(&self, side: Side) -> Colour {
        colours::of_nation(Nation::ALL[usize::from(side.0)])
    }

    fn drawn_names(&self) -> Vec<&str> {
        vec![self.name()]
    }
}

/// The sea with nothing on it but the light under the ships that are due.
fn empty_chart(scene: &Scene<BaltimoreClipper>, grid: Grid) -> Canvas {
    let mut canvas = Canvas::on(&scene.cache.base(scene.state.scenario(), || {
        let mut bitmap = Bitmap::blank(PAGE, &PALETTE);
        board::draw(&mut bitmap.window(), grid);
        key::draw(&mut bitmap.window(), cards::space_below());
        Ground::of(&bitmap)
    }));
    pieces::highlight_due_ships(&mut canvas, scene.at, grid);
    canvas
}
