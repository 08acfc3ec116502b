//! The map of Pirates: a sea chart ruled in hexes, with the two fleets' cards below it.

mod board;
mod cards;
mod choices;
mod colours;
mod fleet_list;
mod header;
mod key;
mod layout;
mod marks;
mod painter;
mod pieces;
mod symbols;
#[cfg(test)]
mod tests;

use privateer_rules::pirates::{Action, Flag, Phase, Pirates, ShipId};
use privateer_rules::{ActorId, Game, Order, Seat, Side};

use self::key::Key;
use self::painter::Painter;
use self::symbols::Symbol;
use crate::paint::canvas::Canvas;
use crate::paint::choices::Choices;
use crate::paint::landmark::Landmark;
use crate::paint::palette::{Colour, WHITE};
use crate::scene::{Mapped, Scene};

impl Mapped for Pirates {
    fn map(scene: &Scene<Self>) -> Canvas {
        let mut painter = Painter::new(scene);
        let awaited = pieces::awaited(scene.at);
        awaited.iter().for_each(|&ship| painter.mark(Symbol::Tile(WHITE), scene.at[ship].pose.hex));
        marks::draw_wakes(&mut painter);
        painter.draw_names(&marks::wrecks(scene).collect::<Vec<_>>());
        marks::draw_gunfire(&mut painter);
        pieces::draw(&mut painter);
        marks::draw_boardings(&mut painter);
        let mut canvas = painter.canvas;
        header::header(scene.game, scene.at).draw(&mut canvas, scene.cache);
        fleet_list::draw(&mut canvas, scene, &awaited, &Key::of_play(scene));
        canvas
    }

    fn preview(scene: &Scene<Self>, seat: Seat, so_far: &Order) -> Option<Canvas> {
        if !scene.game.status(scene.at).waiting().contains(seat) {
            return None;
        }
        if scene.at.phase == Phase::ChoosingFleets {
            return (so_far.verb() == "fleet").then(|| choices::shipyard::draw(scene));
        }
        let ship = scene.at.ship(ShipId::find(so_far.get("from")?).ok()?)?;
        choices::preview::draw(scene, ship, so_far)
    }

    fn board(scene: &Scene<Self>) -> (Canvas, Vec<Landmark>) {
        let (chart, grid) = (scene.game.chart(), layout::Grid::fitting(scene.game.chart()));
        let islands = chart.islands().map(|(_, island)| Landmark::new(&island.name, grid.square(island.hex)));
        let ships =
            scene.at.ships.iter().map(|it| Landmark::new(it.id, grid.square(it.pose.hex)).with_actors([it.id.into()]));
        (Self::map(scene), islands.chain(ships).collect())
    }

    fn choices(scene: &Scene<Self>, _: Seat, actor: ActorId, options: &[&[Action]]) -> Choices {
        if scene.at.phase == Phase::ChoosingFleets && !options.is_empty() {
            return choices::shipyard::choices(scene, options);
        }
        choices::orders::choices(scene, scene.at.ships.iter().find(|ship| actor == ship.id.into()), options)
    }

    fn side_colour(&self, side: Side) -> Colour {
        colours::of(Flag::ALL[usize::from(side.0)])
    }

    fn drawn_names(&self) -> Vec<&str> {
        self.chart().islands().map(|(_, island)| island.name.as_str()).chain([self.name()]).collect()
    }
}
