//! The map of Land on Fire: a tinted country of towns and roads, with the dangers above it and the generals below.

mod board;
mod choices;
mod colours;
mod country;
mod generals;
mod header;
mod key;
mod layout;
mod marks;
mod pieces;
mod pointer;
mod recent;
mod symbols;
#[cfg(test)]
mod tests;

use privateer_rules::land_on_fire::{Action, CounterColour, GENERAL, GOVERNMENT, LandOnFire};
use privateer_rules::{ActorId, Game, Seat, Side};

use self::country::Country;
use crate::paint::canvas::Canvas;
use crate::paint::choices::Choices;
use crate::paint::landmark::Landmark;
use crate::paint::palette::Colour;
use crate::scene::{Mapped, Scene};

impl Mapped for LandOnFire {
    fn map(scene: &Scene<Self>) -> Canvas {
        let mut canvas = Country::arrange(scene).draw(scene);
        header::header(scene).draw(&mut canvas, scene.cache);
        header::draw_dangers(&mut canvas, scene);
        generals::draw(&mut canvas, scene);
        canvas
    }

    fn board(scene: &Scene<Self>) -> (Canvas, Vec<Landmark>) {
        let (game, country) = (scene.game, Country::arrange(scene));
        let towns =
            game.map().towns().iter().map(|(id, town)| Landmark::new(&town.name, country.board.layout.plot(id)));
        let armies = country.armies.iter().filter_map(|army| match army.general {
            Some(general) => {
                let landmark = Landmark::new(&game.generals()[general].name, army.rect).with_actors([GENERAL]);
                Some(Landmark { seat: Some(general.seat()), ..landmark })
            }
            None => Some(Landmark::new(&game.invaders()[scene.at.invasion?.invader].name, army.rect)),
        });
        (<Self as Mapped>::map(scene), towns.chain(armies).collect())
    }

    fn choices(scene: &Scene<Self>, seat: Seat, _: ActorId, options: &[&[Action]]) -> Choices {
        choices::choices(scene, seat.into(), options)
    }

    fn side_colour(&self, side: Side) -> Colour {
        if side == GOVERNMENT { colours::of(CounterColour::Blue) } else { colours::CRIMSON }
    }

    /// Assets are left out, since a card whose name the fonts lack is drawn by its number.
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
