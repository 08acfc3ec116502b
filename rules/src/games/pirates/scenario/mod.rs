//! Reading and validating a scenario file.

mod map;
mod ships;

use std::collections::BTreeMap;

use serde::Deserialize;
use toml::Spanned;

use self::map::{IslandEntry, read_map};
use self::ships::{ShipSetup, read_ships};
use super::board::cargo::{Cargo, Coin, Item};
use super::board::chart::IslandId;
use super::board::flag::Flag;
use super::board::rulings::Rulings;
use super::game::Pirates;
use super::play::treasure::COINS_AN_ISLAND;
use super::position::{IslandState, Phase, Position};
use crate::errors::ScenarioError;
use crate::game::Lineup;
use crate::kit::names::fold;
use crate::kit::scenario_file::ScenarioFile;
use crate::kit::text::{count, quote};

const DEFAULT_ROUNDS: u8 = 30;
const MOST_WILD_ISLANDS: usize = 8;
const HEAD_START_RANGE: &str = "head_start is one coin, worth 1, 2, 3 or 4. Leave it out for none.";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Setup {
    #[serde(rename = "game")]
    _game: String,
    name: Spanned<String>,
    rounds: Option<Spanned<u8>>,
    /// By default, more than half of all the gold.
    gold_to_win: Option<Spanned<u8>>,
    /// The worth of a coin that the side which goes second has at home.
    head_start: Option<Spanned<u8>>,
    /// Whether contact, cargo space, towing and dock-and-move follow the source. Older files lack it.
    #[serde(default)]
    source_rules: bool,
    treasure: Spanned<Vec<Coin>>,
    map: Spanned<String>,
    islands: BTreeMap<String, IslandSetup>,
    /// Fleets that are given, for a battle or a puzzle, and not chosen.
    #[serde(default)]
    ships: Vec<ShipSetup>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct IslandSetup {
    name: Spanned<String>,
    home: Option<Flag>,
}

pub(crate) fn read_scenario(text: &str) -> Result<Pirates, ScenarioError> {
    let file = ScenarioFile(text);
    let setup: Setup = file.parse()?;
    let entries = read_island_entries(file, &setup)?;
    let chart = read_map(file, &setup.map, &entries)?;
    let (coins, needed) = (setup.treasure.get_ref(), (entries.len() - Flag::ALL.len()) * COINS_AN_ISLAND);
    if coins.len() != needed {
        let reason = format!(
            "treasure has {}. List {needed}: {COINS_AN_ISLAND} for each wild island.",
            count(coins.len() as u32, "coin")
        );
        return Err(file.error_at(&setup.treasure, reason));
    }
    let rulings = Rulings::new(setup.source_rules);
    let ships = read_ships(file, &setup.ships, &chart, rulings)?;
    let bag: Cargo = coins.iter().copied().map(Item::Coin).collect();
    let coin_of =
        |given: &Spanned<u8>| Coin::try_from(*given.get_ref()).map_err(|_| file.error_at(given, HEAD_START_RANGE));
    let head_start = setup.head_start.as_ref().map(coin_of).transpose()?;
    let given_away = head_start.map_or(0, |coin| u16::from(coin.gold()));
    let total_gold = bag.gold() + given_away + ships.iter().map(|ship| ship.hold.gold()).sum::<u16>();
    let number = |key, given: &Option<Spanned<u8>>, most: u16| {
        let allowed = 1..=u8::try_from(most).unwrap_or(u8::MAX);
        given.as_ref().map(|given| file.number(key, given, allowed).map(u16::from)).transpose()
    };
    let untouched =
        |(island, _): (IslandId, _)| IslandState { unexplored: island.owner().is_none(), store: Cargo::default() };
    let gold_to_win = number("gold_to_win", &setup.gold_to_win, total_gold)?.unwrap_or(total_gold / 2 + 1);
    if let Some(given) = setup.gold_to_win.as_ref().filter(|_| gold_to_win <= given_away) {
        return Err(file.error_at(given, "The head start would win at once. Raise gold_to_win above head_start."));
    }
    Ok(Pirates {
        name: file.name(&setup.name)?,
        lineup: Lineup::seat_per_side(&Flag::ALL.map(|flag| (flag.id(), flag.name()))),
        rounds: number("rounds", &setup.rounds, u8::MAX.into())?.unwrap_or(DEFAULT_ROUNDS.into()),
        gold_to_win,
        total_gold,
        head_start,
        rulings,
        opening: Position {
            round: 1,
            opening_roll: [0; 2],
            first: Flag::Red,
            active: Flag::Red,
            phase: if ships.is_empty() { Phase::ChoosingFleets } else { Phase::Ordering },
            current: None,
            follow_up: None,
            ships,
            islands: chart.islands().map(untouched).collect(),
            bag,
        },
        chart,
    })
}

/// The islands in the order of [`IslandId`].
fn read_island_entries<'a>(file: ScenarioFile, setup: &'a Setup) -> Result<Vec<IslandEntry<'a>>, ScenarioError> {
    let mut listed: Vec<_> = setup.islands.iter().collect();
    listed.sort_by_key(|(_, island)| (island.home.map_or(u8::MAX, |flag| flag as u8), island.name.span().start));
    for flag in Flag::ALL {
        let mut homes = listed.iter().filter(|(_, island)| island.home == Some(flag));
        let reason = format!("{} needs exactly one home. Give one island home = \"{}\".", flag.name(), flag.id());
        match (homes.next(), homes.next()) {
            (None, _) => return Err(file.error_at(&setup.map, reason)),
            (_, Some((_, second))) => return Err(file.error_at(&second.name, reason)),
            _ => {}
        }
    }
    let wild = listed.len() - Flag::ALL.len();
    if !(1..=MOST_WILD_ISLANDS).contains(&wild) {
        let reason = format!("There are {wild} wild islands. List from 1 to {MOST_WILD_ISLANDS} under [islands].");
        return Err(file.error_at(&setup.map, reason));
    }
    // Menus call a side's own island "home".
    let mut taken = vec![fold("home")];
    let entry = |(key, island): (&String, &'a IslandSetup)| {
        let name = file.order_name(&island.name, &mut taken)?;
        match key.parse::<char>() {
            Ok(paint) if paint.is_alphanumeric() => Ok(IslandEntry { paint, name, source: &island.name }),
            _ => {
                let reason = format!("The key {} must be the one letter or digit that paints {name}.", quote(key));
                Err(file.error_at(&island.name, reason))
            }
        }
    };
    listed.into_iter().map(entry).collect()
}

impl Pirates {
    pub(crate) fn scenario_warnings(&self) -> Vec<String> {
        let too_short = "Neither side can win: no ship can fetch gold home in under 4 rounds. Raise rounds.";
        Vec::from_iter((self.opening.ships.is_empty() && self.rounds < 4).then(|| too_short.to_owned()))
    }
}
