//! What can be tapped on the chart: each area's name, and each token.

use privateer_rules::privateers_war::{Force, Group, Place, PrivateersWar, VesselId};

use super::pieces::{Kind, Token};
use super::sheet::Sheet;
use crate::paint::landmark::Landmark;

pub fn of(game: &PrivateersWar, sheet: &Sheet) -> Vec<Landmark> {
    let names = game.board().areas().map(|(id, area)| Landmark::new(&area.name, sheet.chart.space(id).name));
    let tokens = sheet.placed.iter().map(|placed| {
        let ashore = Group::Fighters(Place::Area(placed.area));
        let (group, force) = match &placed.token.0 {
            Token::Counter(counter) => match counter.kind {
                Kind::Privateer => (Some(ashore), Some(Force::Privateers)),
                Kind::Loyalist | Kind::Highlander => (Some(ashore), Some(Force::Loyalists)),
                Kind::Civilian => (Some(Group::Civilians(placed.area)), None),
                _ => (None, None),
            },
            Token::Bearers(_) => (Some(ashore), Some(Force::Privateers)),
            Token::Ship(ship) => {
                let vessel = VesselId::ALL.into_iter().find(|&vessel| game.vessel_name(vessel) == ship.name);
                (vessel.map(|vessel| Group::Fighters(Place::Vessel(vessel))), None)
            }
            Token::Gun(_) | Token::Wreck => (None, None),
        };
        let landmark = Landmark::new(&game.board()[placed.area].name, placed.rect).with_actors(group.map(Group::id));
        Landmark { seat: force.map(Force::seat), ..landmark }
    });
    names.chain(tokens).collect()
}
