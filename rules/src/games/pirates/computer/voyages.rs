//! The gold that each ship can expect to bring home on her present voyage.

use super::weights::{ABOARD, ASHORE, DISCOUNT_A_TURN, LIKELY_FIND, REFIT};
use crate::games::pirates::board::cargo::Role;
use crate::games::pirates::board::chart::IslandId;
use crate::games::pirates::board::flag::Flag;
use crate::games::pirates::board::hex::{Facing, Pose};
use crate::games::pirates::game::Pirates;
use crate::games::pirates::position::Position;
use crate::games::pirates::position::ship::Ship;

/// A wild island, with the coins that no ship is expected to take first, the best last.
struct IslandGold {
    island: IslandId,
    coins: Vec<f32>,
}

/// One way for a ship to go home: directly, or by way of a source.
#[derive(Clone, Copy)]
struct Route {
    source: Option<usize>,
    /// The turns until she has loaded, which settles who gets there first.
    loaded_in: f32,
    /// The share of her gold's worth that is left by the time she is home.
    discount: f32,
}

struct ShipRoutes {
    /// Her place among the position's ships.
    index: usize,
    aboard: f32,
    room: usize,
    routes: Vec<Route>,
}

impl ShipRoutes {
    fn best_route(&self, sources: &[IslandGold]) -> Option<(Route, f32)> {
        let worth = |route: &Route| {
            let load = route.source.map_or(0.0, |source| sources[source].coins.iter().rev().take(self.room).sum());
            (*route, (ABOARD * self.aboard + ASHORE * load) * route.discount)
        };
        self.routes.iter().map(worth).max_by(|one, other| one.1.total_cmp(&other.1))
    }
}

/// For each of the position's ships in order, once `side` has had its turn. Sources go to those who reach them first.
pub(crate) fn expected_gold(game: &Pirates, at: &Position, side: Flag) -> Vec<f32> {
    let mut sources = sources(game, at);
    let planner = |(index, ship): (usize, &Ship)| {
        let salvage = |wreck: &Ship| f32::from(wreck.hold.gold()) + if wreck.is_home() { 0.0 } else { REFIT };
        let own = if ship.is_derelict() { salvage(ship) } else { ship.hold.gold().into() };
        let aboard = own + ship.towing.map_or(0.0, |derelict| salvage(&at[derelict]));
        ShipRoutes {
            index,
            aboard,
            room: ship.room(game.rulings).into(),
            routes: routes(game, at, side, ship, &sources),
        }
    };
    let under_way = |(_, ship): &(usize, &Ship)| ship.movement() > 0 && at.tower_of(ship.id).is_none();
    let mut planners: Vec<_> = at.ships.iter().enumerate().filter(under_way).map(planner).collect();
    let mut expected = vec![0.0; at.ships.len()];
    loop {
        let plans = planners.iter().enumerate().filter_map(|(place, one)| Some((place, one.best_route(&sources)?)));
        let soonest = plans.min_by(|(_, (one, _)), (_, (other, _))| one.loaded_in.total_cmp(&other.loaded_in));
        let Some((place, (route, gold))) = soonest else { return expected };
        let planner = planners.swap_remove(place);
        expected[planner.index] = gold;
        if let Some(IslandGold { coins, .. }) = route.source.map(|source| &mut sources[source]) {
            coins.truncate(coins.len().saturating_sub(planner.room));
        }
    }
}

fn sources(game: &Pirates, at: &Position) -> Vec<IslandGold> {
    let mean = f32::from(at.bag.gold()) / at.bag.coins().count().max(1) as f32;
    let source = |(island, _): (IslandId, _)| {
        let mut coins: Vec<_> = if at[island].unexplored {
            LIKELY_FIND.iter().map(|multiple| multiple * mean).collect()
        } else {
            at[island].store.coins().map(|coin| coin.gold().into()).collect()
        };
        coins.reverse();
        (!coins.is_empty()).then_some(IslandGold { island, coins })
    };
    game.chart.islands().filter(|(island, _)| island.owner().is_none()).filter_map(source).collect()
}

/// The routes that get her home before the game is over.
fn routes(game: &Pirates, at: &Position, side: Flag, ship: &Ship, sources: &[IslandGold]) -> Vec<Route> {
    let home = IslandId::home_of(ship.owner);
    let round_is_unplayed = at.active == at.first && side != at.first;
    let turns_left = f32::from(game.rounds - at.round + u16::from(round_is_unplayed));
    let mut routes = Vec::with_capacity(sources.len() + 1);
    let mut offer = |source, loaded_in, turns: f32| {
        if turns <= turns_left {
            routes.push(Route { source, loaded_in, discount: DISCOUNT_A_TURN.powf(turns) });
        }
    };
    let homeward = turns_to_dock(game, ship, home);
    offer(None, 0.0, homeward);
    if ship.is_derelict() || ship.towing.is_some() || ship.room(game.rulings) == 0 {
        return routes;
    }
    let waiting = if ship.owner == side { 0.5 } else { 0.0 };
    let loading = if ship.has(Role::Explorer) { 0.1 } else { 1.0 };
    for (index, &IslandGold { island, .. }) in sources.iter().enumerate() {
        let outward = turns_to_dock(game, ship, island) + loading;
        // Until her berth is known it is taken to be a poor one, so that docking never looks like a step back.
        let back = if ship.docked_at == Some(island) {
            homeward
        } else {
            1.0 + turns_to_sail(ship, u16::from(game.chart[island].hex.distance(game.chart[home].hex)) + 1)
        };
        offer(Some(index), waiting + outward, outward + back);
    }
    routes
}

pub(super) fn turns_to_dock(game: &Pirates, ship: &Ship, island: IslandId) -> f32 {
    let sail_from = |pose| turns_to_sail(ship, game.chart.sailing_distance(pose, island));
    match ship.docked_at {
        None => sail_from(ship.pose),
        Some(here) if here == island => 0.0,
        Some(_) => {
            let weighed = Facing::ALL.map(|facing| sail_from(Pose { facing, ..ship.pose }));
            1.0 + weighed.into_iter().fold(f32::INFINITY, f32::min)
        }
    }
}

/// Half-way between whole turns and fractions, so that every hex gained counts, and a turn saved counts more.
fn turns_to_sail(ship: &Ship, hexes: u16) -> f32 {
    let turns = f32::from(hexes) / f32::from(ship.movement());
    turns.midpoint(turns.ceil())
}
