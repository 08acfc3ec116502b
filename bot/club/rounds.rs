//! Beginning an event, and going from each round to the next.

use privateer_rules::Lineup;

use super::pairing::{self, Pair};
use super::standings::{match_winner, standings};
use crate::record::{EventStage, EventState, Fixture, FixtureResult, Format, ParticipantId, Verdict};

/// Fixes the number of rounds, and pairs the first. The entrants are in the order of their seeds.
pub fn begin(state: &mut EventState, lineup: &Lineup) {
    let (players, asked) = (state.entrants.len(), Some(usize::from(state.rounds)).filter(|&rounds| rounds > 0));
    let (needed, most) = pairing::swiss_rounds(players);
    state.rounds = match state.format {
        Format::RoundRobin => pairing::round_robin_rounds(players),
        Format::Swiss => asked.unwrap_or(needed).min(most),
        Format::Knockout => needed,
        Format::Tables => asked.unwrap_or(lineup.seats.len()),
        Format::BestResult | Format::Lesson => 1,
    } as u8;
    if state.format == Format::Knockout {
        state.bracket.push(pairing::bracket(players).into_iter().map(|seed| Some(state.entrants[seed?])).collect());
    }
    state.stage = EventStage::Playing;
    advance(state, lineup);
}

/// Decides the unopened games of those who have withdrawn, and pairs each round whose turn has come.
pub fn advance(state: &mut EventState, lineup: &Lineup) {
    while state.stage == EventStage::Playing {
        give_walkovers(state, lineup);
        // A lesson ends when its teacher says so.
        if state.fixtures.iter().any(|fixture| fixture.result.is_none()) || (state.is_lesson() && state.round > 0) {
            return;
        }
        if let Some(places) = state.bracket.last().filter(|_| state.round > 0) {
            let winners = places.chunks(2).map(|players| match_winner(state, players, lineup)).collect();
            state.bracket.push(winners);
        }
        if state.round == state.rounds || !pair_next_round(state, lineup) {
            (state.stage, state.rounds) = (EventStage::Over, state.round);
        }
    }
}

fn give_walkovers(state: &mut EventState, lineup: &Lineup) {
    for fixture in state.fixtures.iter_mut().filter(|fixture| fixture.game.is_none() && fixture.result.is_none()) {
        let has_left = |holder: &Option<ParticipantId>| holder.is_some_and(|player| state.withdrawn.contains(&player));
        let staying: Vec<_> =
            (0..).zip(&fixture.seats).filter(|(_, holder)| holder.is_some() && !has_left(holder)).collect();
        let verdict = match staying[..] {
            _ if !fixture.seats.iter().any(has_left) => continue,
            [] => Verdict::Void,
            [(seat, _)] if fixture.seats.len() == 2 && state.format != Format::Lesson => {
                Verdict::Win(lineup.seats[seat].side)
            }
            _ => {
                fixture.seats.iter_mut().filter(|holder| has_left(holder)).for_each(|holder| *holder = None);
                continue;
            }
        };
        fixture.result = Some(FixtureResult { verdict, rounds: None, how: "walkover".to_owned() });
    }
}

/// It says whether there was a round to pair.
fn pair_next_round(state: &mut EventState, lineup: &Lineup) -> bool {
    let (round, seats) = (state.round + 1, lineup.seats.len());
    let ranked: Vec<_> =
        standings(state, lineup).into_iter().filter(|it| !state.withdrawn.contains(&it.player)).collect();
    let players: Vec<_> = ranked.iter().map(|standing| standing.player).collect();
    let meetings =
        |one: usize, other: usize| state.fixtures_of(players[one]).filter(|it| it.has(players[other])).count();
    let named = |pairs: Vec<Pair>, players: &[ParticipantId]| {
        pairs.into_iter().map(|(one, other)| (players[one], other.map(|other| players[other]))).collect::<Vec<_>>()
    };
    let (mut matches, mut games) = (Vec::new(), Vec::<Vec<_>>::new());
    match state.format {
        Format::Lesson => games.extend(players.chunks(2).map(|pair| vec![Some(pair[0]), pair.get(1).copied()])),
        Format::BestResult => games.extend(players.iter().map(|&player| vec![Some(player); seats])),
        Format::Knockout => {
            let pair = |places: &[Option<ParticipantId>]| Some((places[0].or(places[1])?, places[0].and(places[1])));
            matches.extend(state.bracket.last().into_iter().flat_map(|places| places.chunks(2)).filter_map(pair));
        }
        _ if players.len() < 2 => return false,
        Format::RoundRobin => {
            matches = named(pairing::round_robin(state.entrants.len(), state.round.into()), &state.entrants)
        }
        Format::Swiss => {
            let scores: Vec<_> = ranked.iter().map(|standing| standing.score).collect();
            let had_bye = |player: usize| state.byes.iter().any(|&(_, idle)| idle == players[player]);
            let Some(pairs) = pairing::swiss(&scores, |one, other| meetings(one, other) > 0, had_bye) else {
                return false;
            };
            matches = named(pairs, &players);
        }
        Format::Tables => {
            let times_in = |player: usize, seat: usize| {
                state.fixtures.iter().filter(|it| it.seats[seat] == Some(players[player])).count()
            };
            let seated = |table: Vec<Option<usize>>| table.into_iter().map(|player| Some(players[player?])).collect();
            games.extend(pairing::tables(players.len(), seats, meetings, times_in).into_iter().map(seated));
        }
    }
    for (one, other) in matches {
        match other {
            // The sides are unequal, so a match is a game each way round.
            Some(other) => games.extend([vec![Some(one), Some(other)], vec![Some(other), Some(one)]]),
            None => state.byes.push((round, one)),
        }
    }
    state.round = round;
    state.fixtures.extend(games.into_iter().map(|seats| Fixture::new(round, seats)));
    true
}
