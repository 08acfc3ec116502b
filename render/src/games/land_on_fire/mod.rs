//! The map of Land on Fire: a tinted country of towns and roads, with the dangers above it and the generals below.

mod colours;
mod country;
mod ground;
mod layout;
mod legend;
mod marks;
mod pieces;
mod posts;
mod regions;
mod shore;
mod standing;
#[cfg(test)]
mod tests;
mod towns;

use kurbo::{Point, Rect};
use privateer_rules::Game;
use privateer_rules::land_on_fire::LandOnFire;

use self::country::Country;
use self::marks::News;
use self::pieces::{Piece, Shrunk};
use crate::paint::canvas::Canvas;
use crate::paint::header;
use crate::scene::{Mapped, Scene};

const PAGE: Rect = Rect::new(0.0, 0.0, 1440.0, 2260.0);
/// How near each defeat is.
const DANGERS: Rect = Rect::new(0.0, header::HEIGHT, PAGE.x1, header::HEIGHT + 104.0);
/// The country, whatever its shape.
const FRAME: Rect = Rect::new(18.0, DANGERS.y1 + 18.0, PAGE.x1 - 18.0, 1990.0);
const GENERALS: Rect = Rect::new(10.0, FRAME.y1 + 18.0, PAGE.x1 - 10.0, FRAME.y1 + 106.0);
const KEY: Rect = Rect::new(0.0, GENERALS.y1 + 4.0, PAGE.x1, PAGE.y1 - 4.0);

impl Mapped for LandOnFire {
    fn map(scene @ &Scene { cache, state, game, at, ref recent }: &Scene<Self>) -> Canvas {
        let country = cache.base(state.scenario(), || Country::draw(game));
        let (layout, news) = (&country.layout, News::of(recent));
        let towns = towns::furnish(game, at, layout, &news);
        let marks = marks::plot(game, at, &country, &towns, &news);
        let posts = posts::assign(game, at, &country, &towns, &marks);

        let mut canvas = country.canvas.clone();
        standing::header(scene).draw(&mut canvas, cache);
        standing::draw_dangers(&mut canvas, scene);
        legend::draw_generals(&mut canvas, scene);
        for mark in &marks {
            canvas.stamp(&cache.sprite(&mark.arrow), mark.line.midpoint());
        }
        for post in &posts {
            canvas.stamp(&post.tether(layout), Point::ZERO);
        }
        let in_towns = towns.values().flat_map(|town| &town.pieces);
        let mut stamp = |piece: &Piece, at| canvas.stamp(&cache.sprite(&Shrunk(piece.clone(), layout.percent)), at);
        in_towns.for_each(|(piece, middle)| stamp(piece, *middle));
        posts.iter().for_each(|post| stamp(&post.piece, post.rect.center()));
        canvas
    }

    fn drawn_names(&self) -> Vec<&str> {
        let (map, words) = (self.map(), self.words());
        let names = (map.towns().values().map(|town| &town.name))
            .chain(map.regions().values().map(|region| &region.name))
            .chain(self.factions().values().map(|faction| &faction.name))
            .chain(self.generals().values().map(|general| &general.name))
            .chain(self.invaders().values().map(|invader| &invader.name))
            .chain(self.event_cards().values().map(|card| &card.name))
            .chain([&words.government, &words.invaders, &words.enemy]);
        names.map(String::as_str).chain([self.name()]).collect()
    }
}
