//! Reading and validating a scenario file.

use std::ops::RangeInclusive;

use serde::Deserialize;
use serde::de::IgnoredAny;
use toml::{Spanned, Value};

use super::board::LONGEST_SIDE;
use super::{BaltimoreClipper, Board, Die, Nation, Warship};
use crate::errors::ScenarioError;
use crate::game::Lineup;
use crate::kit::scenario_file::ScenarioFile;

/// The British starting line must hold two ships.
const COLUMNS: RangeInclusive<u8> = 2..=LONGEST_SIDE;
/// A row of open water keeps ships from starting next to each other.
const ROWS: RangeInclusive<u8> = 3..=LONGEST_SIDE;
const ROUNDS: RangeInclusive<u8> = 1..=u8::MAX;
/// The map has room for two digits.
const MOST: u8 = 99;

/// Numbers are taken as any value, so that a wrong one is answered with its own key's range.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Setup {
    #[serde(rename = "game")]
    _game: IgnoredAny,
    name: Spanned<String>,
    columns: Spanned<Value>,
    rows: Spanned<Value>,
    rounds: Spanned<Value>,
    clipper: ShipSetup,
    navy: ShipSetup,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a ship, as { hits = 4, move = […], fire = […] }")]
struct ShipSetup {
    hits: Spanned<Value>,
    r#move: Spanned<Value>,
    fire: Spanned<Value>,
}

pub(super) fn read(text: &str) -> Result<BaltimoreClipper, ScenarioError> {
    let file = ScenarioFile(text);
    let setup: Setup = file.parse()?;
    Ok(BaltimoreClipper {
        name: file.name(&setup.name)?,
        lineup: Lineup::seat_per_side(&[("americans", Nation::Americans.name()), ("british", Nation::British.name())]),
        board: Board {
            columns: read_number(file, "columns", &setup.columns, COLUMNS)?,
            rows: read_number(file, "rows", &setup.rows, ROWS)?,
        },
        rounds: read_number(file, "rounds", &setup.rounds, ROUNDS)?.into(),
        clipper: read_ship(file, "clipper", &setup.clipper)?,
        navy: read_ship(file, "navy", &setup.navy)?,
    })
}

fn read_ship(file: ScenarioFile, key: &str, ship: &ShipSetup) -> Result<Warship, ScenarioError> {
    Ok(Warship {
        hits: read_number(file, &format!("{key}.hits"), &ship.hits, 1..=MOST)?,
        move_die: read_die(file, &format!("{key}.move"), &ship.r#move, 1..=MOST)?,
        fire_die: read_die(file, &format!("{key}.fire"), &ship.fire, 0..=MOST)?,
    })
}

fn read_number(
    file: ScenarioFile,
    key: &str,
    value: &Spanned<Value>,
    range: RangeInclusive<u8>,
) -> Result<u8, ScenarioError> {
    number_in(value.get_ref(), &range)
        .ok_or_else(|| file.error_at(value, format!("Make {key} a whole number {}.", range_words(&range))))
}

fn read_die(
    file: ScenarioFile,
    key: &str,
    value: &Spanned<Value>,
    range: RangeInclusive<u8>,
) -> Result<Die, ScenarioError> {
    let listed = value.get_ref().as_array().map_or(&[][..], Vec::as_slice);
    let faces: Option<Vec<u8>> = listed.iter().map(|face| number_in(face, &range)).collect();
    let cure = match faces.map(Vec::try_into) {
        Some(Ok(faces)) => return Ok(Die(faces)),
        Some(Err(_)) => format!("Give {key} six faces, one for each roll of a die, as in [1, 2, 2, 3, 3, 4]."),
        None => format!("Make each face of {key} a whole number {}.", range_words(&range)),
    };
    Err(file.error_at(value, cure))
}

fn number_in(value: &Value, range: &RangeInclusive<u8>) -> Option<u8> {
    u8::try_from(value.as_integer()?).ok().filter(|number| range.contains(number))
}

fn range_words(range: &RangeInclusive<u8>) -> String {
    format!("from {} to {}, without quotes", range.start(), range.end())
}
