//! The map of America and Privateers: the score, a chart of the sea and one of the land, with everything named in words.
//!
//! A picture is a stack of bands. The map has all that matters in a turn, and each view has one subject in full.

mod board;
mod cards;
mod charts;
mod choices;
mod colours;
mod header;
mod key;
mod landmarks;
mod layout;
mod marks;
mod pieces;
mod politics;
mod rows;
mod symbols;
#[cfg(test)]
mod tests;
mod trade;

use privateer_rules::empires::{Action, Empires, Recipient};
use privateer_rules::{ActorId, Game, Seat, Side};

use self::charts::{Chart, Overlay};
use self::layout::{Setting, stacked};
use crate::paint::canvas::Canvas;
use crate::paint::choices::Choices;
use crate::paint::landmark::Landmark;
use crate::paint::palette::Colour;
use crate::scene::{Mapped, Scene};

const SEA: &str = "Sea";
const LAND: &str = "Land";
const TRADE: &str = "Trade";
const POLITICS: &str = "Politics";

fn sea(scene: &Scene<Empires>) -> Canvas {
    Chart::of_sea(scene, Setting::View, &Overlay::default()).canvas
}

fn land(scene: &Scene<Empires>) -> Canvas {
    Chart::of_land(scene, Setting::View, &Overlay::default()).canvas
}

/// A scenario may have politics and yet no province in play.
fn has_provinces(game: &Empires) -> bool {
    !layout::provinces_in_play(game).is_empty()
}

impl Mapped for Empires {
    fn map(scene: &Scene<Self>) -> Canvas {
        Self::board(scene).0
    }

    fn board(scene @ &Scene { game, .. }: &Scene<Self>) -> (Canvas, Vec<Landmark>) {
        let (mut bands, mut places) = (vec![header::banner(scene), header::scores(scene)], Vec::new());
        let height = |bands: &[Canvas]| bands.iter().map(|band| band.height).sum();
        bands.extend(game.has_land().then(|| politics::track(scene)));
        if has_provinces(game) {
            let chart = Chart::of_land(scene, Setting::Map, &Overlay::default());
            places.extend(landmarks::on_land(scene, &chart, height(&bands), &[]));
            bands.push(chart.canvas);
        }
        let chart = Chart::of_sea(scene, Setting::Map, &Overlay::default());
        places.extend(landmarks::at_sea(scene, &chart, height(&bands), &[]));
        bands.push(chart.canvas);
        bands.extend((!game.has_land()).then(|| trade::summary(scene)));
        bands.push(key::of_map(scene));
        (stacked(bands), places)
    }

    fn views(&self) -> Vec<&'static str> {
        let views = [(SEA, true), (LAND, has_provinces(self)), (TRADE, true), (POLITICS, self.has_land())];
        views.into_iter().filter(|&(_, is_in_play)| is_in_play).map(|(name, _)| name).collect()
    }

    fn view(scene @ &Scene { cache, game, .. }: &Scene<Self>, name: &str) -> Canvas {
        let bands = match name {
            SEA => vec![sea(scene), key::of_view(scene)],
            LAND if has_provinces(game) => vec![land(scene), key::of_view(scene)],
            TRADE => vec![trade::routes(scene), trade::ledger(scene)],
            POLITICS if game.has_land() => {
                vec![header::scores(scene), politics::track(scene), politics::drift(cache), politics::standings(scene)]
            }
            _ => return Self::map(scene),
        };
        stacked([header::banner(scene)].into_iter().chain(bands))
    }

    fn choices(scene: &Scene<Self>, seat: Seat, actor: ActorId, options: &[&[Action]]) -> Choices {
        let side = Side(seat.0);
        let recipient = Recipient::of(actor).unwrap_or(Recipient::Treasury);
        choices::draw(scene, side, recipient, options)
    }

    fn side_colour(&self, side: Side) -> Colour {
        colours::Livery::of(self, side).colour()
    }

    fn drawn_names(&self) -> Vec<&str> {
        let chart = self.chart();
        let names = (chart.seas.values().map(|sea| &sea.name))
            .chain(chart.ports.values().map(|port| &port.name))
            .chain(chart.routes.values().map(|route| &route.name))
            .chain(self.nations().values().map(|nation| &nation.name))
            .chain(chart.provinces.values().map(|province| &province.name))
            .chain(self.commissions().values().map(|privateer| &privateer.name))
            .chain(self.corps().values().chain(self.fleets().values()).map(|force| &force.name))
            .chain(self.leaders().values().map(|leader| &leader.name));
        names.map(String::as_str).chain([self.name()]).collect()
    }
}
