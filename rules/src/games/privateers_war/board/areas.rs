//! The areas of a board and how they touch.

use std::ops::Index;

use serde::Deserialize;

use crate::kit::ids::{Roster, ids};

// Areas are numbered in the order that the scenario lists them.
ids!(AreaId);

/// Only `Sea` and `Blockhouse` change the rules; the rest is scenery.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Terrain {
    #[default]
    Open,
    Town,
    Woods,
    Hills,
    Marsh,
    Fields,
    Blockhouse,
    Sea,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edge {
    North,
    East,
    South,
    West,
}

#[derive(Clone, Debug, Default)]
pub struct Area {
    pub name: String,
    pub terrain: Terrain,
    /// The loot to be had here when the game starts.
    pub loot: u8,
    /// The edges of the board that it lies on.
    pub edges: Vec<Edge>,
    /// Adjacent land areas.
    pub land: Vec<AreaId>,
    /// Adjacent sea areas.
    pub sea: Vec<AreaId>,
    /// The areas across its beaches.
    pub beaches: Vec<AreaId>,
    /// Whether it is sea next to the blockhouse.
    pub under_battery: bool,
}

impl Area {
    pub fn is_sea(&self) -> bool {
        self.terrain == Terrain::Sea
    }

    pub fn is_on_edge(&self) -> bool {
        !self.edges.is_empty()
    }

    pub fn touches(&self, other: AreaId) -> bool {
        self.land.contains(&other) || self.sea.contains(&other)
    }
}

#[derive(Clone, Debug)]
pub struct Board {
    pub(crate) columns: usize,
    /// Row by row from the north-west corner.
    pub(crate) cells: Vec<AreaId>,
    pub(crate) areas: Roster<AreaId, Area>,
    pub(crate) blockhouse: Option<AreaId>,
}

impl Board {
    pub fn columns(&self) -> usize {
        self.columns
    }

    pub fn rows(&self) -> usize {
        self.cells.len() / self.columns
    }

    /// The area painted in a cell, counted from the north-west corner.
    pub fn cell(&self, column: usize, row: usize) -> AreaId {
        self.cells[row * self.columns + column]
    }

    pub fn areas(&self) -> impl Iterator<Item = (AreaId, &Area)> + Clone {
        self.areas.iter()
    }

    pub fn blockhouse(&self) -> Option<AreaId> {
        self.blockhouse
    }
}

impl Index<AreaId> for Board {
    type Output = Area;

    fn index(&self, area: AreaId) -> &Area {
        &self.areas[area]
    }
}
