//! What is in each sea box and its ports, and what has just happened there.

use std::collections::{BTreeMap, BTreeSet};

use privateer_rules::empires::{
    Access, Berth, Empires, Event, Ground, Hit, Mission, PortId, SeaId, Station, Tenure, Vessel,
};

use super::cards::{Card, Plate};
use super::colours::{DEEP, Livery};
use super::icons::Icon;
use super::ledger::letter;
use super::ocean::Ocean;
use super::pieces::{Backing, Name, Part, Piece};

use crate::paint::palette::{INK, WHITE};
use crate::paint::text::Font;
use crate::scene::Scene;

pub fn card(scene @ &Scene { game, at, .. }: &Scene<Empires>, ocean: &Ocean, id: SeaId) -> Card {
    let (sea, access) = (&game.chart().seas[id], game.access(at, id));
    let mut sign = match access {
        Access::Open => vec![],
        Access::Only(side) => vec![Part::Badge(Livery::of(game, side))],
        Access::Shut => vec![Part::Icon(Icon::Shut)],
    };
    sign.extend(sea.perilous.then_some(Part::Icon(Icon::Peril)));
    let ports = game.chart().ports.iter().filter(|(_, port)| port.sea == id).filter_map(|(id, _)| quay(scene, id));
    let colour = if access == Access::Shut { WHITE } else { INK };
    Card {
        anchor: ocean.anchors[id],
        plate: plate(game, access),
        name: Name { text: sea.name.clone(), font: Font::Upright, size: 36, colour, halo: None },
        sign: (!sign.is_empty()).then(|| Piece::bare(sign)),
        pieces: fleets(scene, id).chain(privateers(scene, id)).chain(news(scene, id)).chain(ports).collect(),
        note: open_trade(game, id).map(|text| Name { text, font: Font::Italic, size: 24, colour: DEEP, halo: None }),
    }
}

/// The band behind a box's name tells who may operate in it.
fn plate(game: &Empires, access: Access) -> Plate {
    match access {
        Access::Open => Plate { rim: DEEP, band: WHITE },
        Access::Only(side) => Plate { rim: Livery::of(game, side).dark(), band: Livery::of(game, side).verge() },
        Access::Shut => Plate { rim: INK, band: INK },
    }
}

fn open_trade(game: &Empires, id: SeaId) -> Option<String> {
    let (chart, sea) = (game.chart(), &game.chart().seas[id]);
    let routes: BTreeSet<_> = sea.trades.iter().map(|trade| chart.trades[trade].route).collect();
    let letters: Vec<_> = routes.into_iter().map(|route| letter(game, route).to_string()).collect();
    match sea.trades.len() {
        0 => None,
        count if count > 1 && count == chart.trades.ids().len() => Some("all trade".to_owned()),
        _ => Some(letters.join("  ") + &sea.most_loss.map(|most| format!(" · ${most} at most")).unwrap_or_default()),
    }
}

/// A mission's icon, and the letter of its route if it has one.
fn errand(game: &Empires, mission: Option<Mission>) -> (Option<Icon>, Option<char>) {
    let route = |trade| Some(letter(game, game.chart().trades[trade].route));
    match mission {
        None => (None, None),
        Some(Mission::Raid(trade)) => (Some(Icon::Raid), route(trade)),
        Some(Mission::Escort(trade)) => (Some(Icon::Escort), route(trade)),
        Some(Mission::Hunt) => (Some(Icon::Hunt), None),
        Some(Mission::Blockade(_)) => (Some(Icon::Blockade), None),
    }
}

fn fleets<'a>(&Scene { game, at, .. }: &Scene<'a, Empires>, sea: SeaId) -> impl Iterator<Item = Piece> + use<'a> {
    at.fleets.present().filter(move |(_, fleet)| fleet.station.berth == Berth::Sea(sea)).map(move |(id, fleet)| {
        let livery = Livery::of(game, game.fleets()[id].side);
        let (icon, route) = errand(game, fleet.station.mission);
        let mut parts = vec![Part::Icon(Icon::Fleet), Part::Counter(livery, fleet.ships.total())];
        parts.extend(icon.map(Part::Icon).into_iter().chain(route.map(|route| Part::Letters(route.into()))));
        let aboard = at.corps.present().filter(|(_, corps)| corps.march.is_some_and(|it| it.aboard == Some(id)));
        parts.extend(counted(Icon::Troops, livery, aboard.map(|(_, corps)| corps.troops.total()).sum()));
        Piece::tag(parts)
    })
}

/// One piece for each side and kind of mission, and one for each side's disabled.
fn privateers(&Scene { game, at, .. }: &Scene<Empires>, sea: SeaId) -> impl Iterator<Item = Piece> + use<> {
    let mut groups = BTreeMap::<_, (u16, BTreeSet<char>)>::new();
    for (id, ship) in at.privateers.present().filter(|(_, ship)| ship.station.berth == Berth::Sea(sea)) {
        let (icon, route) = errand(game, game.mission(at, Vessel::Privateer(id)));
        let (count, routes) =
            groups.entry((Livery::of(game, game.commissions()[id].side), ship.disabled, icon)).or_default();
        *count += 1;
        routes.extend(route);
    }
    groups.into_iter().map(|((livery, disabled, icon), (count, routes))| {
        let mut parts = vec![if disabled { Part::Disabled(livery, count) } else { Part::Counter(livery, count) }];
        parts.extend(icon.map(Part::Icon));
        parts.extend((!routes.is_empty()).then(|| Part::Letters(routes.into_iter().collect())));
        Piece::tag(parts)
    })
}

fn counted(icon: Icon, livery: Livery, count: u16) -> Vec<Part> {
    if count == 0 { Vec::new() } else { vec![Part::Icon(icon), Part::Counter(livery, count)] }
}

/// A port is listed only if there is something to say of it.
fn quay(&Scene { game, at, .. }: &Scene<Empires>, id: PortId) -> Option<Piece> {
    let (port, is_here) = (&game.chart().ports[id], |station: Station| station.berth == Berth::Port(id));
    let mut parts = Vec::from_iter(game.is_blockaded(at, id).then_some(Part::Icon(Icon::Blockade)));
    for (side, player) in game.players().iter() {
        let livery = Livery::of(game, side);
        let privateers = player.privateers.iter().filter_map(|id| at.privateers[id]).filter(|it| is_here(it.station));
        let count = |disabled| privateers.clone().filter(|ship| ship.disabled == disabled).count() as u16;
        parts.extend((count(false) > 0).then(|| Part::Counter(livery, count(false))));
        parts.extend((count(true) > 0).then(|| Part::Disabled(livery, count(true))));
        let fleets = player.fleets.iter().filter_map(|id| at.fleets[id]).filter(|fleet| is_here(fleet.station));
        parts.extend(counted(Icon::Fleet, livery, fleets.map(|fleet| fleet.ships.total()).sum()));
        let waiting = player.corps.iter().filter_map(|corps| {
            let home = game.nations()[game.corps()[corps].nation].home_port;
            at.corps[corps].filter(|corps| match corps.march.and_then(|march| at.fleets[march.aboard?]) {
                Some(fleet) => is_here(fleet.station),
                None => corps.ground == Ground::Home && home == id,
            })
        });
        parts.extend(counted(Icon::Troops, livery, waiting.map(|corps| corps.troops.total()).sum()));
    }
    if let (Tenure::Minor(_), Some(side), true) = (port.tenure, game.port_holder(at, id), parts.is_empty()) {
        parts.push(Part::Badge(Livery::of(game, side)));
    }
    let name = Part::Note(port.name.clone());
    (!parts.is_empty()).then(|| Piece { backing: Backing::Quay, parts: [vec![name], parts].concat() })
}

fn news(&Scene { game, ref recent, .. }: &Scene<Empires>, here: SeaId) -> impl Iterator<Item = Piece> + use<> {
    let (mut fought, mut plunder, mut sunk) = (false, 0, BTreeMap::<_, u16>::new());
    let mut sink = |vessel, ships| *sunk.entry(Livery::of(game, game.side_of(vessel))).or_default() += ships;
    for event in recent {
        match **event {
            Event::SeaBattle { sea, fleets, .. } if sea == here => {
                fought = true;
                fleets.iter().for_each(|it| sink(Vessel::Fleet(it.fleet), it.lost.total()));
            }
            Event::Fired { sea, target, hit: Some(hit), .. } if sea == here => {
                fought = true;
                sink(Vessel::Privateer(target), u16::from(hit == Hit::Sunk));
            }
            Event::FleetHunted { sea, sunk, .. } if sea == here => {
                sunk.iter().for_each(|id| sink(Vessel::Privateer(id), 1));
            }
            Event::Leaked { sea, privateer, sank: true, .. } if sea == here => sink(Vessel::Privateer(privateer), 1),
            Event::Raided { sea, destroyed, .. } if sea == here => plunder += u32::from(destroyed),
            Event::Blockaded { port, destroyed, .. } if game.chart().ports[port].sea == here => {
                plunder += u32::from(destroyed);
            }
            _ => {}
        }
    }
    let wrecks = sunk.into_iter().filter(|&(_, ships)| ships > 0).map(|(livery, ships)| {
        Piece::bare([Part::Icon(Icon::Sunk), Part::Badge(livery), Part::Loss(ships.to_string())])
    });
    let plunder = (plunder > 0).then(|| Piece::bare([Part::Loss(format!("−${plunder}"))]));
    plunder.into_iter().chain(fought.then(|| Piece::bare([Part::Icon(Icon::Battle)]))).chain(wrecks)
}
