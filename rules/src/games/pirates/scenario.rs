//! Reading and validating a scenario file.

use std::collections::BTreeMap;

use serde::Deserialize;
use toml::Spanned;

use super::exploring::COINS_AN_ISLAND;
use super::muster::hand;
use super::notation::{find_facing, find_role};
use super::painting::{Legend, paint};
use super::{Cargo, Chart, Coin, Flag, Hex, IslandId, Item, Phase, Pirates, Pose, Position, Ship, ShipId, Shore};
use crate::errors::ScenarioError;
use crate::game::Lineup;
use crate::kit::names::fold;
use crate::kit::scenario_file::ScenarioFile;
use crate::kit::text::{count, quote};

const DEFAULT_ROUNDS: u8 = 30;
const MOST_WILD_ISLANDS: usize = 8;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Setup {
    #[serde(rename = "game")]
    _game: String,
    name: Spanned<String>,
    rounds: Option<Spanned<u8>>,
    /// By default, more than half of all the gold.
    gold_to_win: Option<Spanned<u8>>,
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

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ShipSetup {
    name: Spanned<String>,
    side: Flag,
    at: Hex,
    facing: String,
    masts: Option<u8>,
    #[serde(default)]
    docked: bool,
    #[serde(default)]
    crew: Vec<String>,
    #[serde(default)]
    coins: Vec<Coin>,
}

pub(super) fn read(text: &str) -> Result<Pirates, ScenarioError> {
    let file = ScenarioFile(text);
    let setup: Setup = file.parse()?;
    let legends = read_legends(file, &setup)?;
    let chart = paint(file, &setup.map, &legends)?;
    let (coins, needed) = (setup.treasure.get_ref(), (legends.len() - Flag::ALL.len()) * COINS_AN_ISLAND);
    if coins.len() != needed {
        let reason = format!(
            "treasure has {}. List {needed}: {COINS_AN_ISLAND} for each wild island.",
            count(coins.len() as u32, "coin")
        );
        return Err(file.error_at(&setup.treasure, reason));
    }
    let ships = read_ships(file, &setup.ships, &chart)?;
    let bag: Cargo = coins.iter().copied().map(Item::Coin).collect();
    let total_gold = bag.gold() + ships.iter().map(|ship| ship.hold.gold()).sum::<u16>();
    let within = |given: &Option<Spanned<u8>>, key, most: u16| match given {
        Some(given) if !(1..=most).contains(&(*given.get_ref()).into()) => {
            Err(file.error_at(given, format!("{key} must be from 1 to {most}.")))
        }
        _ => Ok(given.as_ref().map(|given| u16::from(*given.get_ref()))),
    };
    let shore = |(island, _): (IslandId, _)| Shore { unexplored: island.owner().is_none(), store: Cargo::default() };
    Ok(Pirates {
        name: file.name(&setup.name)?,
        lineup: Lineup::seat_per_side(&Flag::ALL.map(|flag| (flag.id(), flag.name()))),
        rounds: within(&setup.rounds, "rounds", u8::MAX.into())?.unwrap_or(DEFAULT_ROUNDS.into()),
        gold_to_win: within(&setup.gold_to_win, "gold_to_win", total_gold)?.unwrap_or(total_gold / 2 + 1),
        total_gold,
        opening: Position {
            round: 1,
            opening_roll: [0; 2],
            first: Flag::Red,
            active: Flag::Red,
            phase: if ships.is_empty() { Phase::Mustering } else { Phase::Ordering },
            current: None,
            follow_up: None,
            ships,
            islands: chart.islands().map(shore).collect(),
            bag,
        },
        chart,
    })
}

/// The islands in the order of [`IslandId`].
fn read_legends<'a>(file: ScenarioFile, setup: &'a Setup) -> Result<Vec<Legend<'a>>, ScenarioError> {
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
    let legend = |(key, island): (&String, &'a IslandSetup)| {
        let name = file.order_name(&island.name, &mut taken)?;
        match key.parse::<char>() {
            Ok(paint) if paint.is_alphanumeric() => Ok(Legend { paint, name, entry: &island.name }),
            _ => {
                let reason = format!("The key {} must be the one letter or digit that paints {name}.", quote(key));
                Err(file.error_at(&island.name, reason))
            }
        }
    };
    listed.into_iter().map(legend).collect()
}

fn read_ships(file: ScenarioFile, setups: &[ShipSetup], chart: &Chart) -> Result<Vec<Ship>, ScenarioError> {
    let mut ships: Vec<Ship> = Vec::new();
    for setup in setups {
        let ship = read_ship(setup, chart).and_then(|ship| check_company(&ship, &ships).map(|()| ship));
        ships.push(ship.map_err(|reason| file.error_at(&setup.name, reason))?);
    }
    match setups.first() {
        Some(first) if setups.iter().all(|setup| setup.side == first.side) => {
            let reason =
                format!("{} has no ships. Give ships to both sides, or to neither.", first.side.enemy().name());
            Err(file.error_at(&first.name, reason))
        }
        _ => Ok(ships),
    }
}

fn read_ship(setup: &ShipSetup, chart: &Chart) -> Result<Ship, String> {
    let id = ShipId::find(setup.name.get_ref()).map_err(|unknown| unknown.reason)?;
    let pose = Pose { hex: setup.at, facing: find_facing(&setup.facing).map_err(|unknown| unknown.reason)? };
    let roles: Vec<_> =
        setup.crew.iter().map(|role| find_role(role)).collect::<Result<_, _>>().map_err(|unknown| unknown.reason)?;
    let items = || roles.iter().map(|&role| hand(role, setup.side)).chain(setup.coins.iter().copied().map(Item::Coin));
    let (design, masts) = (id.design(), setup.masts.unwrap_or(id.design().masts()));
    let docked_at = chart.island_at(pose.bow()).filter(|_| setup.docked);
    let port = docked_at.and_then(|island| island.owner());
    Err(if !chart.is_sea(pose.hex) {
        format!("{id} is at {}, which is not sea. Put her in a sea hex.", pose.hex)
    } else if masts > design.masts() {
        format!("{id} has {} at most. Lower masts.", count(design.masts(), "mast"))
    } else if (1..roles.len()).any(|index| roles[..index].contains(&roles[index])) {
        format!("{id} has two of one kind of crew. Take one out.")
    } else if items().map(|item| usize::from(item.spaces())).sum::<usize>() > design.cargo_spaces.into() {
        format!("{id} has {} cargo spaces. Take out some coins or crew.", design.cargo_spaces)
    } else if setup.docked && (docked_at.is_none() || port == Some(setup.side.enemy())) {
        format!("To be docked, {id} must face a wild island or her home from next to it.")
    } else if port.is_some() && !setup.coins.is_empty() {
        format!("{id} is docked at home, where coins are unloaded. Put her to sea, or take them out.")
    } else {
        return Ok(Ship { masts, hold: items().collect(), ..Ship::new(id, setup.side, pose, docked_at) });
    })
}

fn check_company(ship: &Ship, others: &[Ship]) -> Result<(), String> {
    let id = ship.id;
    others.iter().try_for_each(|other| {
        if other.id == id {
            Err(format!("{id} is listed twice. Choose another ship."))
        } else if other.pose.hex == ship.pose.hex {
            Err(format!("{id} and {} are both at {}. Move one.", other.id, ship.pose.hex))
        } else if (other.owner == ship.owner) != (other.id.nation() == id.nation()) {
            let (own, others) = (id.nation().name(), other.id.nation().name());
            Err(format!("{id} is {own} and {} is {others}. Give each side one nation of its own.", other.id))
        } else {
            Ok(())
        }
    })
}
