//! The results of many games as CSV.

use crate::error::Result;
use crate::load::load_game;
use crate::record::{Game, Writing};
use crate::store::{Db, GameResult};

const COLUMNS: [&str; 12] = [
    "game",
    "scenario",
    "result",
    "how",
    "rounds",
    "name",
    "played",
    "prediction",
    "right",
    "reason",
    "summary",
    "article",
];

pub(super) async fn results_csv(db: &mut Db, results: &[GameResult]) -> Result<Vec<u8>> {
    // The byte-order mark makes Excel read the file as UTF-8.
    let mut sheet = csv::Writer::from_writer(Vec::from("\u{feff}"));
    sheet.write_record(COLUMNS).map_err(anyhow::Error::from)?;
    for result in results {
        let Ok(game) = load_game(db, result.id).await else { continue };
        for row in rows(&game, result, &db.writings(game.id).await?) {
            sheet.write_record(row.map(escape_formula)).map_err(anyhow::Error::from)?;
        }
    }
    Ok(sheet.into_inner().map_err(anyhow::Error::from)?)
}

/// A row for each player, and for each onlooker who predicted.
fn rows(game: &Game, result: &GameResult, writings: &[Writing]) -> Vec<[String; 12]> {
    let row = |name: &str, played: Vec<&str>, writing: Option<&Writing>| {
        let wrote = |part: fn(&Writing) -> &Option<String>| {
            writing.and_then(|writing| part(writing).clone()).unwrap_or_default()
        };
        let prediction = wrote(|writing| &writing.prediction);
        let right = if prediction.is_empty() {
            ""
        } else if prediction == result.result {
            "yes"
        } else {
            "no"
        };
        [
            game.id.to_string(),
            game.scenario.name().to_owned(),
            result.result.clone(),
            result.cause.how().to_owned(),
            result.rounds.to_string(),
            name.to_owned(),
            played.join(" and "),
            prediction,
            right.to_owned(),
            wrote(|writing| &writing.reason),
            wrote(|writing| &writing.summary),
            wrote(|writing| &writing.article),
        ]
    };
    let people = game.people.iter().filter_map(|person| {
        let played: Vec<_> = game.seats_played_by(person.participant).iter().map(|seat| game.seat_name(seat)).collect();
        let writing = writings.iter().find(|writing| writing.participant == person.participant);
        (!played.is_empty() || writing.is_some()).then(|| row(&person.name, played, writing))
    });
    let rows: Vec<_> = people.collect();
    if rows.is_empty() { vec![row("", Vec::new(), None)] } else { rows }
}

/// Escapes a cell, so that no spreadsheet takes any part of it for a formula. One that parts its columns by `;` or by
/// tabs starts a new cell there, and a new row at a line's end.
fn escape_formula(cell: String) -> String {
    let escape = |part: &str| {
        let is_formula =
            part.trim_start_matches(|c: char| c.is_whitespace() || c == '"').starts_with(['=', '+', '-', '@']);
        if is_formula { format!("'{part}") } else { part.to_owned() }
    };
    cell.split_inclusive([';', '\t', '\n', '\r']).map(escape).collect()
}

#[test]
fn no_separator_makes_a_formula_of_users_text() {
    let mut sheet = csv::Writer::from_writer(Vec::new());
    let cells = ["=1", "Bob;=1+1", "a\t@SUM(1)", "one\n-2", "x;\"=3\"", "x; +4", "plain; text"];
    sheet.write_record(cells.map(str::to_owned).map(escape_formula)).unwrap();
    let bytes = sheet.into_inner().unwrap();
    for separator in *b",;\t" {
        let mut reader =
            csv::ReaderBuilder::new().delimiter(separator).has_headers(false).flexible(true).from_reader(&bytes[..]);
        let rows: Vec<_> = reader.records().map(|row| row.unwrap()).collect();
        assert!(rows.iter().flatten().all(|cell| !cell.trim().starts_with(['=', '+', '-', '@'])), "{rows:?}");
    }
    assert_eq!(escape_formula("plain; text".to_owned()), "plain; text");
}
