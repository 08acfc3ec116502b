//! The picture of a tournament: its bracket, or its table.

use privateer_render::{Bracket, BracketPlace, Standings, StandingsRow};

use crate::app::App;
use crate::club::standings::{Standing, round_score, score_in, standings, winner};
use crate::error::Result;
use crate::record::{Event, EventStage, Format, ParticipantId};
use crate::text::{EventText, points_words};

/// The PNG, and what it shows in words.
pub async fn picture_of(app: &App, event: &Event) -> Result<(Vec<u8>, String)> {
    let (state, title) = (&event.state, EventText(event).heading());
    if state.format == Format::Knockout {
        let left: Vec<_> =
            state.bracket.last().into_iter().flatten().flatten().map(|&player| event.name_of(player)).collect();
        let (bracket, words) = (bracket(event, title), format!("The bracket. Still in it: {}.", left.join(", ")));
        return Ok((app.pictures.in_bulk(move || bracket.png()).await?, words));
    }
    let table = table(event, title);
    let rows: Vec<_> =
        (1..).zip(&table.rows).map(|(place, row)| format!("{place}. {} {}", row.name, row.figures[0])).collect();
    Ok((app.pictures.in_bulk(move || table.png()).await?, format!("The standings. {}.", rows.join(", "))))
}

fn table(event: &Event, title: String) -> Standings {
    let (state, lineup) = (&event.state, event.scenario.lineup());
    let row = |Standing { player, score, tie_break }: Standing| {
        let results = || state.fixtures_of(player).filter(|fixture| score_in(fixture, player, lineup).is_some());
        let figures = match state.format {
            Format::BestResult => {
                let result = results().next().map_or("playing", |_| if score > 0 { "won" } else { "lost" });
                let rounds = results().find_map(|fixture| fixture.result.as_ref()?.rounds);
                vec![result.to_owned(), rounds.map(|rounds| rounds.to_string()).unwrap_or_default()]
            }
            _ => {
                let parts = if state.format == Format::Swiss { 2.0 } else { 4.0 };
                vec![points_words(score), (tie_break as f64 / parts).to_string(), results().count().to_string()]
            }
        };
        StandingsRow { name: event.name_of(player).to_owned(), figures, has_left: state.withdrawn.contains(&player) }
    };
    let columns: &[&str] =
        if state.format == Format::BestResult { &["result", "rounds"] } else { &["points", "tie-break", "games"] };
    let rows = standings(state, lineup).into_iter().map(row).collect();
    Standings {
        title,
        columns: columns.iter().map(|&it| it.to_owned()).collect(),
        rows,
        has_winner: winner(state, lineup).is_some(),
    }
}

fn bracket(event: &Event, title: String) -> Bracket {
    let (state, lineup) = (&event.state, event.scenario.lineup());
    let round = |index: usize| {
        let (reached, next) = (state.bracket.get(index), state.bracket.get(index + 1));
        let place = |player: Option<ParticipantId>| match player {
            None => BracketPlace {
                name: if index == 0 { "bye" } else { "" }.to_owned(),
                score: String::new(),
                is_out: true,
            },
            Some(player) => {
                let round = index as u8 + 1;
                let has_score = state.fixtures_of(player).any(|it| it.round == round && it.result.is_some());
                BracketPlace {
                    name: event.name_of(player).to_owned(),
                    score: if has_score {
                        points_words(round_score(state, round, player, lineup))
                    } else {
                        String::new()
                    },
                    is_out: next.map_or(state.withdrawn.contains(&player), |next| !next.contains(&Some(player))),
                }
            }
        };
        (0..state.bracket[0].len() >> index).map(|at| place(reached.and_then(|places| places[at]))).collect()
    };
    let rounds = (0..state.bracket[0].len().ilog2() as usize).map(round).collect();
    let winner =
        winner(state, lineup).filter(|_| state.stage == EventStage::Over).map(|it| event.name_of(it).to_owned());
    Bracket { title, rounds, present_round: usize::from(state.round.saturating_sub(1)), winner }
}
