//! The map of America and Privateers: a world chart of sea boxes with a table of trade, and North America below it.
//!
//! Both charts share one picture, because a turn is posted with only one and may change either.

mod america;
mod boxes;
mod cards;
mod coast;
mod colours;
mod icons;
mod ledger;
mod legend;
mod moves;
mod ocean;
mod page;
mod pieces;
mod ports;
mod provinces;
mod spacing;
mod standing;
#[cfg(test)]
mod tests;

use kurbo::{Point, Rect};
use privateer_rules::Game;
use privateer_rules::empires::Empires;

use self::america::America;
use self::cards::{Card, RIM, Spot};
use self::page::Page;
use crate::paint::arrow::Arrow;
use crate::paint::cache::Cache;
use crate::paint::canvas::Canvas;
use crate::scene::{Mapped, Scene};

/// What one chart shows this turn.
struct Plan {
    cards: Vec<Card>,
    spots: Vec<Spot>,
    arrows: Vec<(Arrow, Point)>,
}

impl Plan {
    fn at_sea(scene: &Scene<Empires>, Page { ocean, world, .. }: &Page) -> Self {
        let cards: Vec<_> = ocean.anchors.ids().map(|sea| boxes::card(scene, ocean, sea)).collect();
        let spots = cards::arrange(scene.cache, &cards, world.inflate(-8.0, -8.0), 34.0);
        Self { arrows: moves::voyages(scene, ocean, &spots), cards, spots }
    }

    fn on_land(scene: &Scene<Empires>, america: &America, frame: Rect) -> Self {
        let cards: Vec<_> =
            america.provinces.iter().zip(&america.anchors).map(|(&id, &at)| provinces::card(scene, id, at)).collect();
        let spots = cards::arrange(scene.cache, &cards, frame.inflate(-8.0, -8.0), 30.0);
        Self { arrows: moves::marches(scene, america, frame, &spots), cards, spots }
    }

    fn draw(&self, canvas: &mut Canvas, cache: &Cache) {
        self.cards.iter().zip(&self.spots).for_each(|(card, spot)| card.draw_plate(canvas, cache, spot));
        self.arrows.iter().for_each(|(arrow, at)| canvas.stamp(&cache.sprite(arrow), *at));
        self.cards.iter().zip(&self.spots).for_each(|(card, spot)| card.draw(canvas, cache, spot));
    }
}

impl Mapped for Empires {
    fn map(scene @ &Scene { cache, state, game, at, .. }: &Scene<Self>) -> Canvas {
        let page = cache.base(state.scenario(), || Page::draw(game));
        let mut canvas = page.canvas.clone();
        standing::header(scene).draw(&mut canvas, cache);
        standing::draw(&mut canvas, scene, page.powers);
        ledger::draw(&mut canvas, scene, page.ledger);

        let sea = Plan::at_sea(scene, &page);
        let plates = sea.spots.iter().map(|spot| spot.rect.inflate(RIM, RIM));
        let arrows = sea.arrows.iter().map(|(arrow, at)| cache.sprite(arrow).bounds().inset(-12.0) + at.to_vec2());
        ports::draw(&mut canvas, scene, &page.ocean, page.world, plates.chain(arrows).collect());
        sea.draw(&mut canvas, cache);

        if let Some((america, frame)) = &page.land {
            america.tint(&mut canvas, game, at);
            Plan::on_land(scene, america, *frame).draw(&mut canvas, cache);
            // Two charts would otherwise make too large a file.
            colours::coarsen(&mut canvas, 52);
        }
        canvas
    }

    fn drawn_names(&self) -> Vec<&str> {
        let chart = self.chart();
        let names = (chart.seas.values().map(|sea| &sea.name))
            .chain(chart.ports.values().map(|port| &port.name))
            .chain(chart.routes.values().map(|route| &route.name))
            .chain(self.nations().values().map(|nation| &nation.name))
            .chain(chart.provinces.values().map(|province| &province.name))
            .chain(self.corps().values().map(|corps| &corps.mark))
            .chain(self.leaders().values().map(|leader| &leader.name));
        names.map(String::as_str).chain([self.name()]).collect()
    }
}
