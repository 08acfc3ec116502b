//! The keys of a scenario file, and their checks.

use std::collections::BTreeMap;

use serde::Deserialize;
use toml::Spanned;

use super::painted_map::paint;
use crate::errors::ScenarioError;
use crate::game::Lineup;
use crate::games::privateers_war::board::{
    Area, Board, Distances, Force, Party, PrivateersWar, Sloop, Terrain, VesselId,
};
use crate::games::privateers_war::position::Position;
use crate::games::privateers_war::text::names::{BOAT_NAME, OFF};
use crate::kit::names::fold;
use crate::kit::scenario_file::ScenarioFile;
use crate::kit::text::quote;

const DEFAULT_ROUNDS: u8 = 30;

const MOST_AREAS: usize = 250;

/// The limit for either side. With the reinforcements, and with all the loot, every count then fits a byte.
const MOST_FIGHTERS: u32 = 200;

/// The limit for markers and civilians together.
const MOST_LOOT: u32 = 100;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Setup {
    #[serde(rename = "game")]
    _game: String,
    name: Spanned<String>,
    rounds: Option<Spanned<u8>>,
    map: Spanned<String>,
    #[serde(default)]
    beaches: Vec<Spanned<Vec<String>>>,
    sloops: Spanned<Vec<SloopSetup>>,
    areas: BTreeMap<String, AreaSetup>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct SloopSetup {
    name: Spanned<String>,
    crew: u8,
    at: Option<Spanned<String>>,
    #[serde(default)]
    loot: u8,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct AreaSetup {
    name: Spanned<String>,
    #[serde(default)]
    terrain: Terrain,
    #[serde(default)]
    loot: u8,
    #[serde(default)]
    privateers: u8,
    #[serde(default)]
    loyalists: u8,
    #[serde(default)]
    highlanders: u8,
    #[serde(default)]
    civilians: u8,
}

impl AreaSetup {
    fn figures(&self) -> Party {
        let Self { privateers, loyalists, highlanders, civilians, .. } = *self;
        Party { privateers, loyalists, highlanders, civilians, ..Party::NONE }
    }
}

pub fn read(text: &str) -> Result<PrivateersWar, ScenarioError> {
    let file = ScenarioFile(text);
    let setup: Setup = file.parse()?;
    // Stored positions refer to areas by their place in the file.
    let mut listed: Vec<_> = setup.areas.iter().collect();
    listed.sort_by_key(|(_, area)| area.name.span().start);
    let starting_privateers = count_forces(&setup)?;
    let rounds = setup.rounds.as_ref().map(|rounds| file.number("rounds", rounds, 1..=u8::MAX)).transpose()?;

    let mut taken = vec![fold(BOAT_NAME), fold(OFF)];
    let board = read_board(file, &setup, &listed, &mut taken)?;
    let sloops = file.list("sloops", &setup.sloops, 1..=VesselId::SLOOPS.len())?;
    let game = PrivateersWar {
        name: file.name(&setup.name)?,
        lineup: Lineup::seat_per_side(&[
            ("privateers", Force::Privateers.name()),
            ("loyalists", Force::Loyalists.name()),
        ]),
        rounds: rounds.unwrap_or(DEFAULT_ROUNDS).into(),
        distances: Distances::new(&board),
        starting_figures: listed.iter().map(|(_, area)| area.figures()).collect(),
        sloops: sloops.iter().map(|sloop| read_sloop(file, &board, sloop, &mut taken)).collect::<Result<_, _>>()?,
        starting_privateers,
        board,
    };
    let unplaced = game.sloops.values().filter(|sloop| sloop.area.is_none()).count();
    let starts = game.free_starts(&Position::opening(&game)).count();
    if starts < unplaced {
        let reason = format!(
            "The sloops cannot all be placed: each needs an empty sea area on the east edge that the battery does \
             not cover, and there are {starts} for {unplaced}. Paint more, or give a sloop at = \"Area\"."
        );
        return Err(file.error_at(&setup.sloops, reason));
    }
    Ok(game)
}

/// Checks the totals against their limits, and gives that of the privateers.
fn count_forces(setup: &Setup) -> Result<u8, ScenarioError> {
    let ashore = |each: fn(&AreaSetup) -> u8| setup.areas.values().map(|area| u32::from(each(area))).sum::<u32>();
    let afloat = |each: fn(&SloopSetup) -> u8| setup.sloops.get_ref().iter().map(|s| u32::from(each(s))).sum::<u32>();
    let privateers = ashore(|area| area.privateers) + afloat(|sloop| sloop.crew);
    let soldiers = ashore(|area| area.loyalists) + ashore(|area| area.highlanders);
    let loot = ashore(|area| area.loot) + ashore(|area| area.civilians) + afloat(|sloop| sloop.loot);
    for (total, most, what) in [
        (setup.areas.len() as u32, MOST_AREAS as u32, "areas"),
        (privateers, MOST_FIGHTERS, "privateers"),
        (soldiers, MOST_FIGHTERS, "soldiers"),
        (loot, MOST_LOOT, "loot and civilians"),
    ] {
        if total > most {
            let reason = format!("The scenario has {total} {what}, and the limit is {most}. Take some out.");
            return Err(ScenarioError { line: None, reason });
        }
    }
    Ok(privateers as u8)
}

fn read_board(
    file: ScenarioFile,
    setup: &Setup,
    listed: &[(&String, &AreaSetup)],
    taken: &mut Vec<String>,
) -> Result<Board, ScenarioError> {
    let mut areas: Vec<(char, Area)> = Vec::new();
    for &(key, area) in listed {
        let name = file.order_name(&area.name, taken)?;
        let is_blockhouse = |terrain| terrain == Terrain::Blockhouse;
        let fault = match key.parse() {
            Err(_) => format!("The key {} must be the one character that paints {name}.", quote(key)),
            Ok(paint) if !setup.map.get_ref().contains(paint) || char::is_whitespace(paint) => {
                format!("{name} is not on the map. Paint it with {}, or take it out.", quote(key))
            }
            _ if area.terrain == Terrain::Sea && (area.loot > 0 || !area.figures().is_empty()) => {
                format!("{name} is sea, so no figures or loot can start in it. Put them on land or in a sloop.")
            }
            _ if area.privateers > 0 && (area.loyalists > 0 || area.highlanders > 0) => {
                format!("Enemies start together in {name}. Move the privateers or the soldiers.")
            }
            _ if is_blockhouse(area.terrain) && areas.iter().any(|(_, other)| is_blockhouse(other.terrain)) => {
                format!("{name} is a second blockhouse. A board has one at most.")
            }
            Ok(paint) => {
                areas.push((paint, Area { name, terrain: area.terrain, loot: area.loot, ..Area::default() }));
                continue;
            }
        };
        return Err(file.error_at(&area.name, fault));
    }
    if areas.len() < 2 {
        return Err(file.error_at(&setup.map, "A board has 2 areas or more."));
    }
    let mut board = paint(file, &setup.map, areas)?;
    for beach in &setup.beaches {
        add_beach(&mut board, beach.get_ref()).map_err(|reason| file.error_at(beach, reason))?;
    }
    Ok(board)
}

fn add_beach(board: &mut Board, names: &[String]) -> Result<(), String> {
    let [one, other] = names else { return Err("A beach is two names: a sea area and a land area.".to_owned()) };
    let find = |name| board.find_area(name).map_err(|unknown| unknown.reason);
    let (one, other) = (find(one)?, find(other)?);
    let both = format!("{} and {}", board[one].name, board[other].name);
    if board[one].is_sea() == board[other].is_sea() {
        let kind = if board[one].is_sea() { "sea" } else { "land" };
        return Err(format!("{both} are both {kind}. A beach joins a sea area to a land area."));
    }
    if !board[one].touches(other) {
        return Err(format!("{both} share no border, so no beach can join them. Repaint one, or drop the beach."));
    }
    if !board[one].beaches.contains(&other) {
        board.areas[one].beaches.push(other);
        board.areas[other].beaches.push(one);
    }
    Ok(())
}

fn read_sloop(
    file: ScenarioFile,
    board: &Board,
    sloop: &SloopSetup,
    taken: &mut Vec<String>,
) -> Result<Sloop, ScenarioError> {
    let read_area = |name: &Spanned<String>| match board.find_area(name.get_ref()) {
        Ok(sea) if board[sea].is_sea() => Ok(sea),
        Ok(land) => Err(file.error_at(name, format!("{} is land. A sloop starts at sea.", board[land].name))),
        Err(unknown) => Err(file.error_at(name, unknown.reason)),
    };
    Ok(Sloop {
        area: sloop.at.as_ref().map(read_area).transpose()?,
        name: file.order_name(&sloop.name, taken)?,
        aboard: Party { privateers: sloop.crew, markers: sloop.loot, ..Party::NONE },
    })
}
