//! The map: sea, rocks and islands.

use std::ops::Index;

use super::flag::Flag;
use super::hex::{Facing, Hex, Pose};
use super::hex_set::HexSet;
use crate::kit::graph::cost_table;

// Red's home comes first, then Blue's, then the wild islands in the order that the scenario lists them.
crate::kit::ids::ids!(IslandId);

impl IslandId {
    pub fn home_of(flag: Flag) -> Self {
        Self(flag as u8)
    }

    /// The side whose home it is: `None` for a wild island.
    pub fn owner(self) -> Option<Flag> {
        Flag::ALL.get(usize::from(self.0)).copied()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Island {
    pub name: String,
    pub hex: Hex,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Terrain {
    Sea,
    /// Land where no ship docks.
    Rock,
    Island(IslandId),
}

#[derive(Clone, Debug)]
pub struct Chart {
    columns: u8,
    rows: u8,
    pub(crate) sea: HexSet,
    islands: Vec<Island>,
    /// For each island, [`Chart::movement_to_dock`] from each pose.
    approaches: Vec<Vec<Option<u16>>>,
}

impl Chart {
    pub(crate) fn new(columns: u8, rows: u8, sea: HexSet, islands: Vec<Island>) -> Self {
        let mut chart = Self { columns, rows, sea, islands, approaches: Vec::new() };
        chart.approaches = chart.islands.iter().map(|island| chart.measure_approaches(island.hex)).collect();
        chart
    }

    pub fn columns(&self) -> u8 {
        self.columns
    }

    pub fn rows(&self) -> u8 {
        self.rows
    }

    /// The last hex of the last row.
    pub(crate) fn corner(&self) -> Hex {
        Hex { column: self.columns as i8 - 1, row: self.rows as i8 - 1 }
    }

    /// Every hex, by column and then row.
    pub fn hexes(&self) -> impl Iterator<Item = Hex> + use<> {
        let rows = self.rows as i8;
        (0..self.columns as i8).flat_map(move |column| (0..rows).map(move |row| Hex { column, row }))
    }

    pub fn islands(&self) -> impl Iterator<Item = (IslandId, &Island)> {
        (0..).map(IslandId).zip(&self.islands)
    }

    /// `None` off the map.
    pub fn terrain(&self, hex: Hex) -> Option<Terrain> {
        if self.is_sea(hex) {
            return Some(Terrain::Sea);
        }
        let on_map = (0..self.columns as i8).contains(&hex.column) && (0..self.rows as i8).contains(&hex.row);
        on_map.then(|| self.island_at(hex).map_or(Terrain::Rock, Terrain::Island))
    }

    pub fn is_sea(&self, hex: Hex) -> bool {
        self.sea.contains(hex)
    }

    pub fn island_at(&self, hex: Hex) -> Option<IslandId> {
        self.islands().find(|(_, island)| island.hex == hex).map(|(id, _)| id)
    }

    /// About how much movement it takes to dock at an island, going round land but through ships.
    pub fn movement_to_dock(&self, from: Pose, to: IslandId) -> Option<u16> {
        self.is_sea(from.hex).then(|| self.approaches[usize::from(to.0)][self.slot(from)]).flatten()
    }

    /// [`Chart::movement_to_dock`] as a key to sort by, with no way at all coming last.
    pub(crate) fn sailing_distance(&self, from: Pose, to: IslandId) -> u16 {
        self.movement_to_dock(from, to).unwrap_or(u16::MAX)
    }

    /// The ways to lie docked at an island.
    pub(crate) fn berths(&self, island: IslandId) -> impl Iterator<Item = Pose> {
        self.berths_around(self[island].hex)
    }

    /// The ways to lie in a hex with sea ahead.
    pub(crate) fn seaward(&self, hex: Hex) -> impl Iterator<Item = Pose> {
        Facing::ALL.map(|facing| Pose { hex, facing }).into_iter().filter(|pose| self.is_sea(pose.bow()))
    }

    /// Where a fleet starts, the berth nearest the middle of the map first (rule 4).
    pub(crate) fn starting_berths(&self, flag: Flag) -> Vec<Pose> {
        let mut berths: Vec<_> = self.berths(IslandId::home_of(flag)).collect();
        berths.sort_by_key(|&Pose { hex, .. }| {
            let across = 2 * i32::from(hex.column) + 1 - i32::from(self.columns);
            let down = 4 * i32::from(hex.row) + 2 * i32::from(hex.is_low()) + 1 - 2 * i32::from(self.rows);
            (3 * across * across + down * down, hex)
        });
        berths
    }

    fn berths_around(&self, land: Hex) -> impl Iterator<Item = Pose> {
        let around = Facing::ALL.map(|facing| Pose { hex: land.step(facing.opposite()), facing });
        around.into_iter().filter(|berth| self.is_sea(berth.hex))
    }

    fn slot(&self, pose: Pose) -> usize {
        (pose.hex.column as usize * usize::from(self.rows) + pose.hex.row as usize) * 6 + pose.facing as usize
    }

    /// Works backwards from an island's berths. Turning in place counts 2 a side, between the table's best and worst.
    fn measure_approaches(&self, land: Hex) -> Vec<Option<u16>> {
        let earlier = |Pose { hex, facing }| {
            let [ahead, left, right] = [0, -1, 1].map(|sides| facing.turned(sides));
            let sailed = |facing: Facing| (Pose { hex: hex.step(facing.opposite()), facing }, 1);
            let turned = |facing| (Pose { hex, facing }, 2);
            let ways = [sailed(ahead), sailed(left), sailed(right), turned(left), turned(right)];
            ways.into_iter().filter(|(pose, _)| self.is_sea(pose.hex))
        };
        let berths = self.berths_around(land).map(|berth| (berth, 1));
        cost_table(berths, earlier, |pose| self.slot(pose), usize::from(self.columns) * usize::from(self.rows) * 6)
    }
}

impl Index<IslandId> for Chart {
    type Output = Island;

    fn index(&self, island: IslandId) -> &Island {
        &self.islands[usize::from(island.0)]
    }
}
