//! The map of Pirates: a sea chart ruled in hexes, with the two fleets' roster beside it.

mod cards;
mod chart;
mod colours;
mod fleets;
mod grid;
mod land;
mod legend;
mod marks;
mod plot;
mod preview;
mod roster;
mod shipyard;
mod standing;
#[cfg(test)]
mod tests;
mod tracks;

use kurbo::Rect;
use privateer_rules::pirates::{Phase, Pirates, ShipId};
use privateer_rules::{Game, Order, Seat};

use self::legend::Legend;
use self::marks::Mark;
use self::plot::Plot;
use crate::paint::canvas::Canvas;
use crate::paint::header;
use crate::paint::palette::WHITE;
use crate::scene::{Mapped, Scene};

const PAGE: Rect = Rect::new(0.0, 0.0, 1600.0, 1200.0);
/// The sea, whatever the shape of its grid.
const FRAME: Rect = Rect::new(12.0, header::HEIGHT + 12.0, 1190.0, 1188.0);
/// The roster and the key.
const SIDEBAR: Rect = Rect::new(1206.0, header::HEIGHT + 6.0, 1594.0, 1194.0);

impl Mapped for Pirates {
    fn map(scene: &Scene<Self>) -> Canvas {
        let mut plot = Plot::new(scene);
        let awaited = fleets::awaited(scene.at);
        awaited.iter().for_each(|&ship| plot.mark(Mark::Tile(WHITE), scene.at[ship].pose.hex));
        tracks::draw_wakes(&mut plot);
        plot.letter();
        tracks::draw_gunfire(&mut plot);
        fleets::draw(&mut plot);
        tracks::draw_boardings(&mut plot);
        let mut canvas = plot.canvas;
        standing::header(scene.game, scene.at).draw(&mut canvas, scene.cache);
        roster::draw(&mut canvas, scene, &awaited, Legend::Play);
        canvas
    }

    fn preview(scene: &Scene<Self>, seat: Seat, so_far: &Order) -> Option<Canvas> {
        if !scene.game.status(scene.at).waiting().contains(seat) {
            return None;
        }
        if scene.at.phase == Phase::Mustering {
            return (so_far.verb() == "fleet").then(|| shipyard::draw(scene));
        }
        let ship = scene.at.ship(ShipId::find(so_far.get("from")?).ok()?)?;
        preview::draw(scene, ship, so_far)
    }

    fn drawn_names(&self) -> Vec<&str> {
        self.chart().islands().map(|(_, island)| island.name.as_str()).chain([self.name()]).collect()
    }
}
