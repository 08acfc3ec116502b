//! Reading and validating a scenario file.

use std::ops::RangeInclusive;

use serde::Deserialize;
use serde::de::IgnoredAny;
use toml::{Spanned, Value};

use super::board::{BaltimoreClipper, Board, Die, Nation, Warship};
use crate::errors::ScenarioError;
use crate::game::Lineup;
use crate::kit::grid::COLUMN_LETTERS;
use crate::kit::scenario_file::ScenarioFile;

const LONGEST_SIDE: u8 = COLUMN_LETTERS.len() as u8;
/// The British starting line must hold two ships.
const COLUMNS: RangeInclusive<u8> = 2..=LONGEST_SIDE;

/// A row of open water keeps ships from starting next to each other.
const ROWS: RangeInclusive<u8> = 3..=LONGEST_SIDE;

const ROUNDS: RangeInclusive<u8> = 1..=u8::MAX;

/// The map has room for two digits.
const MOST: u8 = 99;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Setup {
    #[serde(rename = "game")]
    _game: IgnoredAny,
    name: Spanned<String>,
    columns: Spanned<u8>,
    rows: Spanned<u8>,
    rounds: Spanned<u8>,
    clipper: ShipSetup,
    navy: ShipSetup,
}

/// A die is taken as any value, so that a wrong one is answered with an example of a right one.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a ship, as { hits = 4, move = […], fire = […] }")]
struct ShipSetup {
    hits: Spanned<u8>,
    r#move: Spanned<Value>,
    fire: Spanned<Value>,
}

pub fn read(text: &str) -> Result<BaltimoreClipper, ScenarioError> {
    let file = ScenarioFile(text);
    let setup: Setup = file.parse()?;
    Ok(BaltimoreClipper {
        name: file.name(&setup.name)?,
        lineup: Lineup::seat_per_side(&[("americans", Nation::Americans.name()), ("british", Nation::British.name())]),
        board: Board {
            columns: file.number("columns", &setup.columns, COLUMNS)?,
            rows: file.number("rows", &setup.rows, ROWS)?,
        },
        rounds: file.number("rounds", &setup.rounds, ROUNDS)?.into(),
        clipper: read_ship(file, "clipper", &setup.clipper)?,
        navy: read_ship(file, "navy", &setup.navy)?,
    })
}

fn read_ship(file: ScenarioFile, key: &str, ship: &ShipSetup) -> Result<Warship, ScenarioError> {
    Ok(Warship {
        hits: file.number(&format!("{key}.hits"), &ship.hits, 1..=MOST)?,
        move_die: read_die(file, &format!("{key}.move"), &ship.r#move, 1..=MOST)?,
        fire_die: read_die(file, &format!("{key}.fire"), &ship.fire, 0..=MOST)?,
    })
}

fn read_die(
    file: ScenarioFile,
    key: &str,
    value: &Spanned<Value>,
    allowed: RangeInclusive<u8>,
) -> Result<Die, ScenarioError> {
    let listed = value.get_ref().as_array().map_or(&[][..], Vec::as_slice);
    let face = |value: &Value| u8::try_from(value.as_integer()?).ok().filter(|face| allowed.contains(face));
    let faces: Option<Vec<u8>> = listed.iter().map(face).collect();
    let (least, most) = (allowed.start(), allowed.end());
    let cure = match faces.map(Vec::try_into) {
        Some(Ok(faces)) => return Ok(Die(faces)),
        Some(Err(_)) => format!("Give {key} six faces, one for each roll of a die, as in [1, 2, 2, 3, 3, 4]."),
        None => format!("Make each face of {key} a whole number from {least} to {most}, without quotes."),
    };
    Err(file.error_at(value, cure))
}

/// What makes a valid scenario not worth playing.
pub fn warnings(game: &BaltimoreClipper) -> Vec<String> {
    let fastest = |ship: &Warship| u32::from(ship.move_die.0.into_iter().max().unwrap_or_default());
    let closing = (fastest(&game.clipper) + fastest(&game.navy)) * u32::from(game.rounds);
    let never_meet = "The Americans cannot win: the ships cannot meet in time. Raise rounds, or lower rows.";
    Vec::from_iter((closing + 2 < game.board.rows.into()).then(|| never_meet.to_owned()))
}
