//! Reading and validating a scenario file.

use std::collections::BTreeMap;

use serde::Deserialize;
use toml::Spanned;

use super::painting::paint;
use super::strategy::Chart;
use super::{
    Area, AreaId, Berth, Board, Force, Party, Phase, Position, PrivateersWar, Site, Stack, Terrain, Vessel, VesselId,
};
use crate::errors::ScenarioError;
use crate::game::Lineup;
use crate::kit::names::{self, fold};
use crate::kit::scenario_file::ScenarioFile;
use crate::kit::text::quote;

pub(super) const BOAT_NAME: &str = "Boat";
pub(super) const OFF: &str = "off";

const DEFAULT_ROUNDS: u8 = 30;
const MOST_AREAS: usize = 250;
/// Of either side. With the reinforcements, and with all the loot, every count then fits a byte.
const MOST_FIGHTERS: u32 = 200;
/// Markers and civilians together.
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
    fn site(&self) -> Site {
        let Self { privateers, loyalists, highlanders, civilians, .. } = *self;
        let all = Party { privateers, loyalists, highlanders, civilians, ..Party::NONE };
        Site { stack: Stack { all, spent: Party::NONE }, unplundered: self.loot }
    }
}

pub(super) fn read(text: &str) -> Result<PrivateersWar, ScenarioError> {
    let file = ScenarioFile(text);
    let setup: Setup = file.parse()?;
    // Stored positions refer to areas by their place in the file.
    let mut listed: Vec<_> = setup.areas.iter().collect();
    listed.sort_by_key(|(_, area)| area.name.span().start);
    let starting_privateers = count_forces(&setup)?;
    if let Some(rounds) = setup.rounds.as_ref().filter(|rounds| *rounds.get_ref() == 0) {
        return Err(file.error_at(rounds, "rounds must be 1 or more."));
    }

    let mut taken = vec![fold(BOAT_NAME), fold(OFF)];
    let board = read_board(file, &setup, &listed, &mut taken)?;
    let sloops = setup.sloops.get_ref();
    let mut vessels = [Vessel::default(); 3];
    if !(1..=VesselId::SLOOPS.len()).contains(&sloops.len()) {
        return Err(file.error_at(&setup.sloops, "A scenario has one or two sloops."));
    }
    for (vessel, sloop) in vessels.iter_mut().zip(sloops) {
        *vessel = read_sloop(file, &board, sloop)?;
    }
    let unplaced = vessels.iter().filter(|vessel| vessel.berth == Berth::Unplaced).count();

    let game = PrivateersWar {
        name: file.name(&setup.name)?,
        lineup: Lineup::seat_per_side(&[("privateers", "Privateers"), ("loyalists", "Loyalists")]),
        rounds: setup.rounds.as_ref().map_or(DEFAULT_ROUNDS, |rounds| *rounds.get_ref()).into(),
        chart: Chart::new(&board),
        board,
        sloop_names: sloops.iter().map(|sloop| file.order_name(&sloop.name, &mut taken)).collect::<Result<_, _>>()?,
        starting_privateers,
        opening: Position {
            round: 1,
            active: Force::Privateers,
            phase: if unplaced > 0 { Phase::Placing } else { Phase::Activating },
            activations: 0,
            may_reinforce: false,
            militia_entered: false,
            highlanders_entered: false,
            spiked: false,
            sites: listed.iter().map(|(_, area)| area.site()).collect(),
            vessels,
            gone: Party::NONE,
        },
    };
    let anchorages = game.anchorages(&game.opening).count();
    if anchorages < unplaced {
        let reason = format!(
            "The sloops cannot all be placed: each needs an empty sea area on the east edge that the battery does \
             not cover, and there are {anchorages} for {unplaced}. Paint more, or give a sloop at = \"Area\"."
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
            _ if area.terrain == Terrain::Sea && area.site() != Site::default() => {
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

fn find_area(board: &Board, name: &str) -> Result<AreaId, String> {
    names::find("area", name, board.areas().map(|(id, area)| (area.name.as_str(), id)))
        .map_err(|unknown| unknown.reason)
}

fn add_beach(board: &mut Board, names: &[String]) -> Result<(), String> {
    let [one, other] = names else { return Err("A beach is two names: a sea area and a land area.".to_owned()) };
    let (one, other) = (find_area(board, one)?, find_area(board, other)?);
    let both = format!("{} and {}", board[one].name, board[other].name);
    if board[one].is_sea() == board[other].is_sea() {
        let kind = if board[one].is_sea() { "sea" } else { "land" };
        return Err(format!("{both} are both {kind}. A beach joins a sea area to a land area."));
    }
    if !board[one].touches(other) {
        return Err(format!("{both} share no border, so no beach can join them. Repaint one, or drop the beach."));
    }
    if !board[one].beaches.contains(&other) {
        board.areas[usize::from(one.0)].beaches.push(other);
        board.areas[usize::from(other.0)].beaches.push(one);
    }
    Ok(())
}

fn read_sloop(file: ScenarioFile, board: &Board, sloop: &SloopSetup) -> Result<Vessel, ScenarioError> {
    let berth = match &sloop.at {
        None => Berth::Unplaced,
        Some(name) => match find_area(board, name.get_ref()).map_err(|reason| file.error_at(name, reason))? {
            sea if board[sea].is_sea() => Berth::At(sea),
            land => return Err(file.error_at(name, format!("{} is land. A sloop starts at sea.", board[land].name))),
        },
    };
    let all = Party { privateers: sloop.crew, markers: sloop.loot, ..Party::NONE };
    Ok(Vessel { berth, hold: Stack { all, spent: Party::NONE }, ..Vessel::default() })
}
