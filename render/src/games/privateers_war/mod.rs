//! The map of Privateer's War: an old chart, drawn from the scenario's painted board.

mod board;
mod choices;
mod colours;
mod header;
mod key;
mod landmarks;
mod layout;
mod marks;
mod pieces;
mod sheet;
#[cfg(test)]
mod tests;

use privateer_rules::privateers_war::{Action, Force, PrivateersWar, VesselId};
use privateer_rules::{ActorId, Game, Seat, Side};

use crate::paint::canvas::Canvas;
use crate::paint::choices::Choices;
use crate::paint::landmark::Landmark;
use crate::paint::palette::Colour;
use crate::scene::{Mapped, Scene};

impl Mapped for PrivateersWar {
    fn map(scene: &Scene<Self>) -> Canvas {
        sheet::draw(scene).canvas
    }

    fn board(scene: &Scene<Self>) -> (Canvas, Vec<Landmark>) {
        let sheet = sheet::draw(scene);
        let landmarks = landmarks::of(scene.game, &sheet);
        (sheet.canvas, landmarks)
    }

    fn choices(scene: &Scene<Self>, _: Seat, _: ActorId, options: &[&[Action]]) -> Choices {
        choices::mark(scene, options)
    }

    fn side_colour(&self, side: Side) -> Colour {
        colours::of(Force::of(Seat(side.0)))
    }

    fn drawn_names(&self) -> Vec<&str> {
        let areas = self.board().areas().map(|(_, area)| area.name.as_str());
        areas.chain(VesselId::ALL.map(|vessel| self.vessel_name(vessel))).chain([self.name()]).collect()
    }
}
