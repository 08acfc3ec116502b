//! The keys of a scenario file, before any is checked.

use std::collections::BTreeMap;

use serde::Deserialize;
use toml::Spanned;

use crate::games::empires::board::chart::Region;
use crate::games::empires::board::units::Unit;
use crate::games::empires::game::{Contest, DisabledPrivateers};

pub(super) type Name = Spanned<String>;
pub(super) type Number = Spanned<u8>;
pub(super) type List<T> = Spanned<Vec<T>>;
pub(super) type Counts = Spanned<BTreeMap<Unit, u8>>;
pub(super) type Point = Spanned<[f32; 2]>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Setup {
    #[serde(rename = "game")]
    _game: String,
    pub name: Name,
    pub contest: Contest,
    pub first_year: Spanned<i64>,
    pub turns: Number,
    #[serde(default)]
    pub disabled_privateers: DisabledPrivateers,
    #[serde(default)]
    pub carry_on: bool,
    #[serde(default)]
    pub pass_over: bool,
    pub forces: List<ForcesSetup>,
    pub calendar: CalendarSetup,
    pub nations: List<NationSetup>,
    pub seas: List<SeaSetup>,
    pub ports: List<PortSetup>,
    pub routes: List<RouteSetup>,
    pub provinces: Option<List<ProvinceSetup>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct CalendarSetup {
    pub phases: List<Spanned<i64>>,
    pub turn_order: List<Name>,
    pub march_order: List<Name>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ForcesSetup {
    pub nation: Name,
    pub money: u8,
    pub square: Option<Name>,
    pub goal: Option<Spanned<i64>>,
    pub privateers: Option<Number>,
    pub fleet: Option<Counts>,
    pub admiral: Option<Name>,
    #[serde(default)]
    pub corps: Vec<CorpsSetup>,
    #[serde(default)]
    pub depots: Vec<Name>,
    /// Those that it owns from the start, whatever the map says.
    #[serde(default)]
    pub provinces: Vec<Name>,
    /// The powers that it starts at war with.
    #[serde(default)]
    pub enemies: Vec<Name>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct CorpsSetup {
    pub name: Name,
    /// At home, if left out.
    pub at: Option<Name>,
    pub troops: Counts,
    pub general: Option<Name>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct NationSetup {
    pub id: Name,
    pub name: Name,
    pub controller: Option<Name>,
    pub home_port: Name,
    pub homeland: Option<HomelandSetup>,
    pub infantry_morale: Spanned<f32>,
    pub ship_morale: Spanned<f32>,
    pub depots: u8,
    pub general: Name,
    pub admiral: Name,
    #[serde(default)]
    pub snipers: bool,
    #[serde(default)]
    pub home_waters: bool,
    #[serde(default)]
    pub volunteers: bool,
    pub modifiers: Option<ModifiersSetup>,
    pub dominance: Option<DominanceSetup>,
    pub privateers: Option<List<Name>>,
    pub spare_names: Option<List<Name>>,
    pub corps: List<FormationSetup>,
    pub fleets: List<FormationSetup>,
    pub leaders: Option<List<LeaderSetup>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct HomelandSetup {
    pub money: u8,
    pub manpower: u8,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ModifiersSetup {
    pub europe: Spanned<i64>,
    pub africa: Spanned<i64>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct DominanceSetup {
    pub all_of: List<Name>,
    #[serde(default)]
    pub one_of: Vec<Name>,
    pub infantry_morale: Spanned<f32>,
    pub province: Name,
    pub money: u8,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct FormationSetup {
    pub name: Name,
    pub holds: List<Name>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct LeaderSetup {
    pub name: Name,
    pub general: Option<Name>,
    pub admiral: Option<Name>,
    pub arrives: Option<Spanned<i64>>,
    pub leaves: Option<Spanned<i64>>,
    pub own_corps: Option<Name>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SeaSetup {
    pub name: Name,
    pub at: Point,
    #[serde(default)]
    pub touches: Vec<Name>,
    #[serde(default)]
    pub american: bool,
    #[serde(default)]
    pub perilous: bool,
    pub most_loss: Option<u8>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct PortSetup {
    pub name: Name,
    pub at: Point,
    pub sea: Name,
    pub owner: Option<Name>,
    pub minor: Option<Region>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct RouteSetup {
    pub name: Name,
    pub worth: BTreeMap<Name, Spanned<u8>>,
    pub open_in: List<Name>,
    pub course: Option<List<Point>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ProvinceSetup {
    pub name: Name,
    pub at: Point,
    pub owner: Name,
    pub money: u8,
    pub manpower: u8,
    #[serde(default)]
    pub borders: Vec<Name>,
    #[serde(default)]
    pub capital: bool,
}
