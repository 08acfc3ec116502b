//! Reading and validating a scenario file. `docs/games/land-on-fire.md` explains each key.

mod decks;
mod forces;
mod map;

use std::ops::RangeInclusive;

use serde::Deserialize;
use toml::Spanned;

use super::{FULL_TOWN, GOVERNMENT, General, GeneralId, Id, LandOnFire, Map, Roster, Wave, Words};
use crate::errors::ScenarioError;
use crate::game::{Lineup, SeatInfo, SideInfo};
use crate::kit::names::{self, fold};
use crate::kit::scenario_file::ScenarioFile;

const ENEMY_ID: &str = "rebels";

type Name = Spanned<String>;
type Number = Spanned<u8>;
type List<T> = Spanned<Vec<T>>;
type Checked<T> = Result<T, ScenarioError>;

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
    opening: List<WaveSetup>,
    landings: List<Name>,
    words: WordsSetup,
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
struct WordsSetup {
    government: Name,
    invaders: Name,
    enemy: Name,
}

pub(super) fn read(text: &str) -> Checked<LandOnFire> {
    let file = ScenarioFile(text);
    let setup: Setup = file.parse()?;
    let (factions, faction_names) = forces::factions(file, &setup.factions)?;
    let map = map::read(file, &setup, &faction_names)?;
    let generals = forces::generals(file, &setup.generals)?;
    let words = Words {
        government: file.order_name(&setup.words.government, &mut vec![ENEMY_ID.to_owned()])?,
        invaders: file.name(&setup.words.invaders)?,
        enemy: file.name(&setup.words.enemy)?,
    };
    Ok(LandOnFire {
        name: file.name(&setup.name)?,
        lineup: lineup(&words, &generals),
        invaders: forces::invaders(file, &setup.invaders, &setup.invader_strengths, &faction_names)?,
        assets: decks::assets(file, &setup.assets)?,
        event_cards: decks::events(file, &setup.events, &faction_names)?,
        opening: opening(file, &setup.opening, &map)?,
        base_risings: number(file, "risings", &setup.risings, 0..=20)?,
        pillage_limit: number(file, "pillage_limit", &setup.pillage_limit, 1..=map.towns().ids().len() as u8)?,
        words,
        map,
        factions,
        generals,
    })
}

fn lineup(words: &Words, generals: &Roster<GeneralId, General>) -> Lineup {
    let seat = |general: &General| SeatInfo { id: fold(&general.name), name: general.name.clone(), side: GOVERNMENT };
    let government = SideInfo { id: fold(&words.government), name: words.government.clone() };
    let enemy = SideInfo { id: ENEMY_ID.to_owned(), name: words.enemy.clone() };
    Lineup { sides: vec![government, enemy], seats: generals.values().map(seat).collect(), cooperative: true }
}

/// The waves must always find their towns, and never overfill one.
fn opening(file: ScenarioFile, waves: &List<WaveSetup>, map: &Map) -> Checked<Vec<Wave>> {
    let restless = map.towns().iter().filter(|&(id, town)| id != map.capital() && town.chance > 0).count();
    let mut room = FULL_TOWN;
    let wave = |wave: &WaveSetup| {
        let (towns, bands) = (*wave.towns.get_ref(), number(file, "bands", &wave.bands, 1..=FULL_TOWN)?);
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

fn number(file: ScenarioFile, key: &str, value: &Number, allowed: RangeInclusive<u8>) -> Checked<u8> {
    let (given, least, most) = (*value.get_ref(), allowed.start(), allowed.end());
    if allowed.contains(&given) {
        Ok(given)
    } else {
        Err(file.error_at(value, format!("{key} is {given}. Make it from {least} to {most}.")))
    }
}

fn entries<'a, T>(
    file: ScenarioFile,
    key: &str,
    list: &'a List<T>,
    allowed: RangeInclusive<usize>,
) -> Checked<&'a [T]> {
    let (given, least, most) = (list.get_ref().len(), allowed.start(), allowed.end());
    if allowed.contains(&given) {
        Ok(list.get_ref())
    } else {
        Err(file.error_at(list, format!("{key} lists {given}. List from {least} to {most}.")))
    }
}

/// The names in one list, all different, by which the rest of the file refers to its entries.
struct Directory<'a, K> {
    file: ScenarioFile<'a>,
    what: &'static str,
    names: Roster<K, String>,
}

impl<'a, K: Id> Directory<'a, K> {
    fn new<'n>(file: ScenarioFile<'a>, what: &'static str, names: impl Iterator<Item = &'n Name>) -> Checked<Self> {
        let mut taken = Vec::new();
        Ok(Self { file, what, names: names.map(|name| file.order_name(name, &mut taken)).collect::<Checked<_>>()? })
    }

    fn find(&self, name: &Name) -> Checked<K> {
        names::find(self.what, name.get_ref(), self.names.iter().map(|(id, name)| (name.as_str(), id)))
            .map_err(|unknown| self.file.error_at(name, unknown.reason))
    }

    /// Reads the list that these names came from, giving `entry` each one's tidy name.
    fn read<S, T>(&self, list: &[S], entry: impl Fn(String, &S) -> Checked<T>) -> Checked<Roster<K, T>> {
        self.names.values().zip(list).map(|(name, setup)| entry(name.clone(), setup)).collect()
    }
}
