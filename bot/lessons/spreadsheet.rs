//! The results of many games as CSV.

use crate::error::Result;
use crate::load::load_game;
use crate::record::{Game, Writing};
use crate::store::{Db, GameResult};
use crate::text::csv_of;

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
    let mut all = Vec::new();
    for result in results {
        let Ok(game) = load_game(db, result.id).await else { continue };
        all.extend(rows(&game, result, &db.writings(game.id).await?));
    }
    csv_of(COLUMNS, all)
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
