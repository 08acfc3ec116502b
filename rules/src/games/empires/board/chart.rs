//! The map: sea boxes, ports, trade and provinces.

use serde::Deserialize;

use super::ids::{MinorId, NationId, PortId, ProvinceId, RouteId, SeaId, Set, TradeId};
use crate::game::Side;
use crate::kit::ids::Roster;

/// Degrees east and north.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LonLat {
    pub lon: f32,
    pub lat: f32,
}

#[derive(Clone, Debug)]
pub struct Chart {
    pub seas: Roster<SeaId, Sea>,
    /// All ports, with those of absent sides and minor states, which nobody holds.
    pub ports: Roster<PortId, Port>,
    pub routes: Roster<RouteId, Route>,
    /// The trade of the sides in play, in table order.
    pub trades: Roster<TradeId, Trade>,
    /// All provinces, with those that are closed.
    pub provinces: Roster<ProvinceId, Province>,
    pub minors: Roster<MinorId, Minor>,
}

#[derive(Clone, Debug)]
pub struct Sea {
    pub name: String,
    pub at: LonLat,
    pub touches: Set<SeaId>,
    /// Whether it is part of American waters (rules 11 and 23).
    pub american: bool,
    /// Whether a privateer rolls to enter it (rule 8).
    pub perilous: bool,
    /// The trade that is open to attack here.
    pub trades: Set<TradeId>,
    /// The most that each trade can lose here in a quarter.
    pub most_loss: Option<u16>,
    pub(crate) distances: Roster<SeaId, u8>,
    /// The distances by ways that enter no perilous box.
    pub(crate) safe_distances: Roster<SeaId, u8>,
}

#[derive(Clone, Debug)]
pub struct Port {
    pub name: String,
    pub at: LonLat,
    pub sea: SeaId,
    pub tenure: Tenure,
}

/// What decides who holds a port.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tenure {
    Nation(NationId),
    Province(ProvinceId),
    Minor(MinorId),
}

#[derive(Clone, Debug)]
pub struct Route {
    pub name: String,
    /// Where its trade is open to attack.
    pub seas: Set<SeaId>,
    /// Points to draw it through, from its far end to Europe. It has no bearing on play.
    pub course: Vec<LonLat>,
}

/// One side's share of a route.
#[derive(Clone, Debug)]
pub struct Trade {
    /// As typed in orders: `Bombay (Britain)`.
    pub name: String,
    pub route: RouteId,
    pub side: Side,
    /// Dollars a quarter.
    pub worth: u16,
}

#[derive(Clone, Debug)]
pub struct Province {
    pub name: String,
    pub at: LonLat,
    pub first_owner: NationId,
    pub money: u16,
    pub manpower: u16,
    pub borders: Set<ProvinceId>,
    pub port: Option<PortId>,
    /// A capital is never ceded (rule 36).
    pub capital: bool,
    /// The marches to each province, whoever holds the way.
    pub(crate) distances: Roster<ProvinceId, u8>,
}

#[derive(Clone, Debug)]
pub struct Minor {
    pub name: String,
    pub port: PortId,
    pub region: Region,
}

/// Where a minor state lies, for national modifiers (rule 37).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Region {
    Europe,
    /// With the Middle East.
    Africa,
}

impl Chart {
    /// The boxes entered on the shortest way between two.
    pub fn distance(&self, from: SeaId, to: SeaId) -> u8 {
        self.seas[from].distances[to]
    }
}
