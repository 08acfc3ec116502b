//! The map of Land on Fire: a tinted country of towns and roads, with the dangers above it and the generals below.

mod board;
mod colours;
mod header;
mod key;
mod layout;
mod marks;
mod pieces;
#[cfg(test)]
mod tests;

use kurbo::Point;
use privateer_rules::Game;
use privateer_rules::land_on_fire::LandOnFire;

use self::board::base::Board;
use self::marks::arrows;
use self::marks::recent::Recent;
use self::pieces::shapes::{Piece, Scaled};
use self::pieces::{armies, towns};
use crate::paint::canvas::Canvas;
use crate::scene::{Mapped, Scene};

impl Mapped for LandOnFire {
    fn map(scene @ &Scene { cache, state, game, at, ref recent, .. }: &Scene<Self>) -> Canvas {
        let board = cache.base(state.scenario(), || Board::draw(game));
        let (layout, recent) = (&board.layout, Recent::of(recent));
        let towns = towns::arrange(game, at, layout, &recent);
        let marks = arrows::plot(game, at, &board, &towns, &recent);
        let placed = armies::place(game, at, &board, &towns, &marks);

        let mut canvas = board.canvas.clone();
        header::header(scene).draw(&mut canvas, cache);
        header::draw_dangers(&mut canvas, scene);
        key::draw_generals(&mut canvas, scene);
        for mark in &marks {
            canvas.stamp(&cache.sprite(&mark.arrow), mark.line.midpoint());
        }
        for army in &placed {
            canvas.stamp(&army.pointer(layout), Point::ZERO);
        }
        let in_towns = towns.values().flat_map(|town| &town.pieces);
        let mut stamp = |piece: &Piece, at| canvas.stamp(&cache.sprite(&Scaled(piece.clone(), layout.percent)), at);
        in_towns.for_each(|(piece, middle)| stamp(piece, *middle));
        placed.iter().for_each(|army| stamp(&army.piece, army.rect.center()));
        canvas
    }

    fn drawn_names(&self) -> Vec<&str> {
        let (map, parties) = (self.map(), self.parties());
        let names = (map.towns().values().map(|town| &town.name))
            .chain(map.regions().values().map(|region| &region.name))
            .chain(self.factions().values().map(|faction| &faction.name))
            .chain(self.generals().values().map(|general| &general.name))
            .chain(self.invaders().values().map(|invader| &invader.name))
            .chain(self.event_cards().values().map(|card| &card.name))
            .chain([&parties.government, &parties.invaders, &parties.enemy]);
        names.map(String::as_str).chain([self.name()]).collect()
    }
}
