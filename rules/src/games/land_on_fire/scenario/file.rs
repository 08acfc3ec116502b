//! A whole scenario file.

use serde::Deserialize;

use super::fields::{Checked, List, Name, Number};
use super::{decks, forces, map};
use crate::game::{Lineup, SeatInfo, SideInfo};
use crate::games::land_on_fire::board::{
    FULL_TOWN, GOVERNMENT, General, GeneralId, LandOnFire, Map, Outbreaks, PartyNames, Wave,
};
use crate::kit::ids::Roster;
use crate::kit::names::fold;
use crate::kit::scenario_file::ScenarioFile;

const ENEMY_ID: &str = "rebels";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Setup {
    #[serde(rename = "game")]
    _game: String,
    name: Name,
    risings: Number,
    invader_strengths: List<Number>,
    capital: Name,
    pillage_limit: Number,
    #[serde(default)]
    outbreaks: Outbreaks,
    least_action_points: Option<Number>,
    opening: List<WaveSetup>,
    landings: List<Name>,
    words: PartyNamesSetup,
    factions: List<forces::FactionSetup>,
    generals: List<forces::GeneralSetup>,
    invaders: List<forces::InvaderSetup>,
    assets: List<decks::AssetSetup>,
    events: List<decks::EventSetup>,
    regions: List<map::RegionSetup>,
    towns: List<map::TownSetup>,
    coast: Option<List<map::IslandSetup>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WaveSetup {
    towns: Number,
    bands: Number,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct PartyNamesSetup {
    government: Name,
    invaders: Name,
    enemy: Name,
}

pub(crate) fn read(text: &str) -> Checked<LandOnFire> {
    let file = ScenarioFile(text);
    let setup: Setup = file.parse()?;
    let (factions, faction_names) = forces::factions(file, &setup.factions)?;
    let map_setup = map::MapSetup {
        regions: &setup.regions,
        towns: &setup.towns,
        capital: &setup.capital,
        landings: &setup.landings,
        coast: setup.coast.as_ref(),
    };
    let map = map::read(file, map_setup, &faction_names)?;
    let generals = forces::generals(file, &setup.generals)?;
    let parties = PartyNames {
        government: file.order_name(&setup.words.government, &mut vec![ENEMY_ID.to_owned()])?,
        invaders: file.name(&setup.words.invaders)?,
        enemy: file.name(&setup.words.enemy)?,
    };
    Ok(LandOnFire {
        name: file.name(&setup.name)?,
        lineup: lineup(&parties, &generals),
        invaders: forces::invaders(file, &setup.invaders, &setup.invader_strengths, &faction_names)?,
        assets: decks::assets(file, &setup.assets)?,
        event_cards: decks::events(file, &setup.events, &faction_names)?,
        opening: opening(file, &setup.opening, &map)?,
        base_risings: file.number("risings", &setup.risings, 0..=20)?,
        pillage_limit: file.number("pillage_limit", &setup.pillage_limit, 1..=map.towns().ids().len() as u8)?,
        outbreaks: setup.outbreaks,
        least_action_points: match &setup.least_action_points {
            Some(least) => file.number("least_action_points", least, 0..=1)?,
            None => 1,
        },
        parties,
        map,
        factions,
        generals,
    })
}

fn lineup(parties: &PartyNames, generals: &Roster<GeneralId, General>) -> Lineup {
    let seat = |general: &General| SeatInfo { id: fold(&general.name), name: general.name.clone(), side: GOVERNMENT };
    let government = SideInfo { id: fold(&parties.government), name: parties.government.clone() };
    let enemy = SideInfo { id: ENEMY_ID.to_owned(), name: parties.enemy.clone() };
    Lineup { sides: vec![government, enemy], seats: generals.values().map(seat).collect(), cooperative: true }
}

/// The waves must always find their towns, and never overfill one.
fn opening(file: ScenarioFile, waves: &List<WaveSetup>, map: &Map) -> Checked<Vec<Wave>> {
    let restless = map.towns().iter().filter(|&(id, town)| id != map.capital() && town.chance > 0).count();
    let mut room = FULL_TOWN;
    let wave = |wave: &WaveSetup| {
        let (towns, bands) = (*wave.towns.get_ref(), file.number("bands", &wave.bands, 1..=FULL_TOWN)?);
        if usize::from(towns) > restless {
            let reason = format!("Besides the capital, only {restless} of the towns can rise. Ask for no more.");
            return Err(file.error_at(&wave.towns, reason));
        }
        room = room.checked_sub(bands).ok_or_else(|| {
            file.error_at(&wave.bands, format!("These waves could put over {FULL_TOWN} bands in one town. Use fewer."))
        })?;
        Ok(Wave { towns, bands })
    };
    waves.get_ref().iter().map(wave).collect()
}
