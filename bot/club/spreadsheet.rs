//! A tournament's pairings and results, as CSV.

use super::standings::score_in;
use crate::error::Result;
use crate::record::{Event, Fixture, Format, ParticipantId};
use crate::text::{EventText, csv_of};

const COLUMNS: [&str; 9] = ["round", "game", "player", "side", "opponents", "points", "how", "game_rounds", "rulings"];

/// A row for each player of each game, for each bye, and for each ruling that is about no one game.
pub fn results_csv(event: &Event) -> Result<Vec<u8>> {
    let (state, lineup, text) = (&event.state, event.scenario.lineup(), EventText(event));
    let rulings_on = |number| {
        state
            .rulings
            .iter()
            .filter(move |ruling| ruling.act.fixture() == number)
            .map(|ruling| text.dated_ruling(ruling))
    };
    let row = |number: usize, fixture: &Fixture, player: ParticipantId| {
        let seat = fixture.seats.iter().position(|&holder| holder == Some(player)).unwrap_or_default();
        let opponents: Vec<_> =
            fixture.seats.iter().filter(|&&it| it != Some(player)).map(|&it| text.holder(it)).collect();
        let result = fixture.result.as_ref();
        [
            fixture.round.to_string(),
            number.to_string(),
            event.name_of(player).to_owned(),
            lineup.side(lineup.seats[seat].side).name.clone(),
            opponents.join(" and "),
            score_in(fixture, player, lineup).map(|halves| (f64::from(halves) / 2.0).to_string()).unwrap_or_default(),
            result.map(|result| result.how.clone()).unwrap_or_default(),
            result.and_then(|result| result.rounds).map(|rounds| rounds.to_string()).unwrap_or_default(),
            rulings_on(Some(number)).collect::<Vec<_>>().join(" "),
        ]
    };
    let games = (1..)
        .zip(&state.fixtures)
        .flat_map(|(number, it)| it.players().into_iter().map(move |player| row(number, it, player)));
    let for_bye = if state.format == Format::Swiss { "2" } else { "" };
    let byes = state.byes.iter().map(|&(round, idle)| {
        [&round.to_string(), "", event.name_of(idle), "", "", for_bye, "bye", "", ""].map(str::to_owned)
    });
    let other_rulings = rulings_on(None).map(|ruling| ["", "", "", "", "", "", "", "", &ruling].map(str::to_owned));
    csv_of(COLUMNS, games.chain(byes).chain(other_rulings))
}
