//! Towns, regions and roads, with the tables that are rolled on them.

use std::ops::Index;

use pathfinding::directed::bfs::bfs_reach;
use serde::Deserialize;

use super::ids::{FactionId, RegionId, TownId};
use crate::kit::graph::steps_from;
use crate::kit::ids::{Id, Roster};

pub(crate) const MOST_TOWNS: usize = 64;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Shore {
    #[default]
    Inland,
    /// Not a port, but a garrison here is supplied by sea.
    Coast,
    Port,
    MajorPort,
}

impl Shore {
    pub fn is_port(self) -> bool {
        matches!(self, Self::Port | Self::MajorPort)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Location {
    /// Degrees north.
    pub latitude: f64,
    /// Degrees east.
    pub longitude: f64,
}

#[derive(Clone, Debug)]
pub struct Town {
    pub name: String,
    pub region: RegionId,
    pub location: Location,
    pub shore: Shore,
    /// How many faces of the rebellion die name this town.
    pub chance: u8,
    /// The towns one road away, in the scenario's order.
    pub roads: Vec<TownId>,
}

#[derive(Clone, Debug)]
pub struct Region {
    pub name: String,
    /// The faction that rises on each face of the ideology die.
    pub ideology: Vec<FactionId>,
}

#[derive(Clone, Debug)]
pub struct Map {
    towns: Roster<TownId, Town>,
    regions: Roster<RegionId, Region>,
    capital: TownId,
    landings: Vec<TownId>,
    coast: Vec<Vec<Location>>,
    /// The town on each face of the rebellion die.
    rebellion_table: Vec<TownId>,
    distances: Roster<TownId, Distances>,
}

/// How far every town is from one.
#[derive(Clone, Debug)]
struct Distances {
    roads: Roster<TownId, u8>,
    /// Every other town that roads lead to.
    nearest_first: Vec<TownId>,
}

impl Distances {
    fn from(origin: TownId, towns: &Roster<TownId, Town>) -> Self {
        let neighbours = |town: TownId| towns[town].roads.iter().copied();
        let mut roads: Roster<TownId, u8> = towns.ids().map(|_| u8::MAX).collect();
        steps_from(origin, neighbours).for_each(|(town, steps)| roads[town] = steps as u8);
        // Released buttons depend on this order of towns that are equally far, which is a breadth-first search's.
        Self { roads, nearest_first: bfs_reach(origin, |&town| neighbours(town)).skip(1).collect() }
    }
}

impl Map {
    /// Fails with a town that no road joins to the capital.
    pub(crate) fn new(
        towns: Roster<TownId, Town>,
        regions: Roster<RegionId, Region>,
        capital: TownId,
        landings: Vec<TownId>,
        coast: Vec<Vec<Location>>,
    ) -> Result<Self, TownId> {
        let distances: Roster<TownId, Distances> = towns.ids().map(|town| Distances::from(town, &towns)).collect();
        if let Some(stranded) = towns.ids().find(|&town| distances[capital].roads[town] == u8::MAX) {
            return Err(stranded);
        }
        let rebellion_table = towns.iter().flat_map(|(id, town)| std::iter::repeat_n(id, town.chance.into())).collect();
        Ok(Self { towns, regions, capital, landings, coast, rebellion_table, distances })
    }

    pub fn towns(&self) -> &Roster<TownId, Town> {
        &self.towns
    }

    pub fn regions(&self) -> &Roster<RegionId, Region> {
        &self.regions
    }

    pub fn towns_in(&self, region: RegionId) -> impl Iterator<Item = TownId> {
        self.towns.ids().filter(move |&town| self[town].region == region)
    }

    pub fn capital(&self) -> TownId {
        self.capital
    }

    /// The port on each face of the landing die.
    pub fn landings(&self) -> &[TownId] {
        &self.landings
    }

    /// The outline of each island, if the scenario gives any. No rule depends on it.
    pub fn coast(&self) -> &[Vec<Location>] {
        &self.coast
    }

    /// The number of roads on the shortest way.
    pub fn distance(&self, from: TownId, to: TownId) -> u8 {
        self.distances[to].roads[from]
    }

    /// The neighbours of `from` that lie on a shortest way to `to`. Toward the capital, these are the invader's
    /// line of march.
    pub fn steps_toward(&self, from: TownId, to: TownId) -> impl Iterator<Item = TownId> + Clone {
        self[from].roads.iter().copied().filter(move |&next| self.distance(next, to) < self.distance(from, to))
    }

    /// Every road that lies on a shortest way from a town to the capital, in the direction of the capital.
    pub fn roads_to_capital(&self, start: TownId) -> impl Iterator<Item = (TownId, TownId)> {
        let onward = move |town: TownId| self.steps_toward(town, self.capital);
        bfs_reach(start, move |&town| onward(town)).flat_map(move |from| onward(from).map(move |to| (from, to)))
    }

    pub(crate) fn rebellion_table(&self) -> &[TownId] {
        &self.rebellion_table
    }

    /// The other towns within `roads` of `from`, nearest first.
    pub(crate) fn within(&self, from: TownId, roads: u8) -> impl Iterator<Item = TownId> {
        self.distances[from].nearest_first.iter().copied().take_while(move |&town| self.distance(town, from) <= roads)
    }

    /// The towns entered on the shortest way that passes fewest hostile ones, as far as the first of those (rule 9).
    pub(crate) fn route(
        &self,
        from: TownId,
        to: TownId,
        hostile: impl Fn(TownId) -> bool,
    ) -> impl Iterator<Item = TownId> {
        let mut hostile_ahead = [0_u8; MOST_TOWNS];
        for town in self.within(to, self.distance(from, to).saturating_sub(1)) {
            let beyond = self.steps_toward(town, to).map(|next| hostile_ahead[next.index()]).min();
            hostile_ahead[town.index()] = u8::from(hostile(town)) + beyond.unwrap_or(0);
        }
        let step = move |town| self.steps_toward(town, to).min_by_key(|next| hostile_ahead[next.index()]);
        std::iter::successors(step(from), move |&town| if hostile(town) { None } else { step(town) })
    }
}

impl Index<TownId> for Map {
    type Output = Town;

    fn index(&self, town: TownId) -> &Town {
        &self.towns[town]
    }
}
