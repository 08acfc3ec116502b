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
#[cfg(test)]
mod tests;

use privateer_rules::Game;
use privateer_rules::baltimore_clipper::BaltimoreClipper;

use self::colours::PALETTE;
use self::layout::{Grid, PAGE};
use crate::paint::canvas::Canvas;
use crate::scene::{Mapped, Scene};

impl Mapped for BaltimoreClipper {
    fn map(scene: &Scene<Self>) -> Canvas {
        let grid = Grid::new(scene.game.board());
        let mut canvas = Canvas::clone(&scene.cache.base(scene.state.scenario(), || {
            let mut canvas = Canvas::blank(PAGE, &PALETTE);
            board::draw(&mut canvas, grid);
            key::draw(&mut canvas, cards::space_below());
            canvas
        }));
        header::of(scene.game, scene.at).draw(&mut canvas, scene.cache);
        cards::draw(&mut canvas, scene);
        pieces::highlight_due_ships(&mut canvas, scene.at, grid);
        choices::draw_lines(&mut canvas, scene, grid);
        marks::draw_tracks(&mut canvas, scene, grid);
        pieces::draw_ships(&mut canvas, scene, grid);
        marks::draw_smoke(&mut canvas, scene, grid);
        choices::draw_tags(&mut canvas, scene, grid);
        canvas
    }

    fn drawn_names(&self) -> Vec<&str> {
        vec![self.name()]
    }
}
