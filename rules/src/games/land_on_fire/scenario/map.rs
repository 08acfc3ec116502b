//! The towns, regions and roads of a scenario file.

use serde::Deserialize;
use toml::Spanned;

use super::fields::{Checked, List, Name, NameList};
use crate::games::land_on_fire::board::{FactionId, Location, MOST_TOWNS, Map, Region, RegionId, Shore, Town, TownId};
use crate::kit::ids::{Id, Roster};
use crate::kit::scenario_file::ScenarioFile;

const MOST_REGIONS: usize = 8;
/// The most faces of the ideology die and of the landing die.
const MOST_FACES: usize = 20;
const MOST_ISLANDS: usize = 40;
const MOST_COAST_POINTS: usize = 4000;
const MOST_LATITUDE: f64 = 85.0;
const MOST_LONGITUDE: f64 = 180.0;

/// Points, each written `[lat, long]`.
pub(super) type IslandSetup = List<List<Spanned<f64>>>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct RegionSetup {
    name: Name,
    ideology: List<Name>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct TownSetup {
    name: Name,
    region: Name,
    lat: Spanned<f64>,
    long: Spanned<f64>,
    chance: u8,
    #[serde(default)]
    shore: Shore,
    #[serde(default)]
    roads: Vec<Name>,
}

/// The keys of a file that describe its map.
pub(super) struct MapSetup<'a> {
    pub regions: &'a List<RegionSetup>,
    pub towns: &'a List<TownSetup>,
    pub capital: &'a Name,
    pub landings: &'a List<Name>,
    pub coast: Option<&'a List<IslandSetup>>,
}

pub(super) fn read(file: ScenarioFile, setup: MapSetup, factions: &NameList<FactionId>) -> Checked<Map> {
    let region_list = file.list("regions", setup.regions, 1..=MOST_REGIONS)?;
    let region_names = NameList::<RegionId>::new(file, "region", region_list.iter().map(|region| &region.name))?;
    let regions = region_names.read(region_list, |name, region| {
        let faces = file.list("faces of ideology", &region.ideology, 1..=MOST_FACES)?;
        Ok(Region { name, ideology: faces.iter().map(|faction| factions.find(faction)).collect::<Checked<_>>()? })
    })?;

    let town_list = file.list("towns", setup.towns, 2..=MOST_TOWNS)?;
    let town_names = NameList::<TownId>::new(file, "town", town_list.iter().map(|town| &town.name))?;
    let mut towns = town_names.read(town_list, |name, town| {
        Ok(Town {
            name,
            region: region_names.find(&town.region)?,
            location: Location {
                latitude: degrees(file, "lat", &town.lat, MOST_LATITUDE)?,
                longitude: degrees(file, "long", &town.long, MOST_LONGITUDE)?,
            },
            shore: town.shore,
            chance: town.chance,
            roads: Vec::new(),
        })
    })?;
    lay_roads(file, town_list, &town_names, &mut towns)?;

    if let Some(empty) = regions.ids().find(|&region| towns.values().all(|town| town.region != region)) {
        let reason = format!("No town is in {}. Give it one, or take it out.", regions[empty].name);
        return Err(file.error_at(&region_list[empty.index()].name, reason));
    }
    let faces: usize = towns.values().map(|town| usize::from(town.chance)).sum();
    if !(1..=u8::MAX.into()).contains(&faces) {
        let reason = format!("The towns' chances add up to {faces}. Make the total from 1 to {}.", u8::MAX);
        return Err(file.error_at(setup.towns, reason));
    }

    let capital = town_names.find(setup.capital)?;
    let landing = |name: &Name| match town_names.find(name)? {
        town if town == capital => {
            Err(file.error_at(name, "A landing in the capital would end the game. Choose another port."))
        }
        town if !towns[town].shore.is_port() => Err(file.error_at(
            name,
            format!("{} is not a port. Give it shore = \"port\", or land elsewhere.", towns[town].name),
        )),
        town => Ok(town),
    };
    let landings =
        file.list("landings", setup.landings, 1..=MOST_FACES)?.iter().map(landing).collect::<Checked<_>>()?;
    let coast = setup.coast.map_or(Ok(Vec::new()), |islands| coast(file, islands))?;
    Map::new(towns, regions, capital, landings, coast).map_err(|stranded| {
        let reason = format!("No roads lead from {} to the capital. Add one that does.", town_names.names[stranded]);
        file.error_at(&town_list[stranded.index()].name, reason)
    })
}

/// A road listed at either end, or at both, runs both ways.
fn lay_roads(
    file: ScenarioFile,
    list: &[TownSetup],
    names: &NameList<TownId>,
    towns: &mut Roster<TownId, Town>,
) -> Checked<()> {
    for (from, town) in towns.ids().zip(list) {
        for road in &town.roads {
            let to = names.find(road)?;
            if to == from {
                return Err(file.error_at(road, format!("{} has a road to itself. Take it out.", towns[from].name)));
            }
            for (one, other) in [(from, to), (to, from)] {
                if let Err(place) = towns[one].roads.binary_search(&other) {
                    towns[one].roads.insert(place, other);
                }
            }
        }
    }
    Ok(())
}

fn coast(file: ScenarioFile, islands: &List<IslandSetup>) -> Checked<Vec<Vec<Location>>> {
    let points: usize = islands.get_ref().iter().map(|island| island.get_ref().len()).sum();
    if points > MOST_COAST_POINTS {
        let reason = format!("The coast has {points} points. Simplify it to {MOST_COAST_POINTS} at most.");
        return Err(file.error_at(islands, reason));
    }
    let location = |point: &List<Spanned<f64>>| match &point.get_ref()[..] {
        [lat, long] => Ok(Location {
            latitude: degrees(file, "lat", lat, MOST_LATITUDE)?,
            longitude: degrees(file, "long", long, MOST_LONGITUDE)?,
        }),
        _ => Err(file.error_at(point, "A point of the coast is two numbers. Write it as [lat, long].")),
    };
    let outline =
        |island| file.list("points of an island", island, 3..=MOST_COAST_POINTS)?.iter().map(location).collect();
    file.list("islands", islands, 1..=MOST_ISLANDS)?.iter().map(outline).collect()
}

fn degrees(file: ScenarioFile, key: &str, value: &Spanned<f64>, most: f64) -> Checked<f64> {
    let degrees = *value.get_ref();
    if degrees.abs() <= most {
        Ok(degrees)
    } else {
        Err(file.error_at(value, format!("{key} is in degrees. Make it from -{most} to {most}.")))
    }
}
