//! Whole tournaments of every size, with made-up results.

use std::collections::HashSet;

use privateer_rules::dice::Seeded;
use privateer_rules::{Lineup, Scenario, Side, Title};

use crate::club::standings::{standings, winner};
use crate::club::{MAX_ENTRANTS, pairing, rounds};
use crate::record::{EventStage, EventState, FixtureResult, Format, LatePolicy, Pace, ParticipantId, Terms, Verdict};

fn scenario(title: &str, id: &str) -> Scenario {
    Title::find(title).unwrap().built_in(id).unwrap()
}

fn begun(format: Format, players: usize, rounds: u8, lineup: &Lineup) -> EventState {
    let terms = Terms { pace: Pace::Hours(24), late: LatePolicy::Forfeit, hints: false };
    let entrants = (1..=players as u32).map(ParticipantId).collect();
    let mut state = EventState { entrants, rounds, ..EventState::new(format, terms) };
    rounds::begin(&mut state, lineup);
    state
}

/// Plays it out. With `leaves_on`, a player withdraws after one round in so many.
fn played(mut state: EventState, lineup: &Lineup, seed: u64, leaves_on: Option<usize>) -> EventState {
    let mut dice = Seeded::new(seed);
    while state.stage == EventStage::Playing {
        for fixture in state.fixtures.iter_mut().filter(|fixture| fixture.result.is_none()) {
            let side = dice.below(lineup.sides.len() + 1);
            let verdict = if side < lineup.sides.len() { Verdict::Win(Side(side as u8)) } else { Verdict::Draw };
            fixture.result = Some(FixtureResult { verdict, rounds: Some(dice.below(20) as u16), how: String::new() });
        }
        let active: Vec<_> = state.active().collect();
        if leaves_on.is_some_and(|rounds| dice.below(rounds) == 0) && !active.is_empty() {
            state.withdrawn.push(active[dice.below(active.len())]);
        }
        rounds::advance(&mut state, lineup);
    }
    state
}

#[track_caller]
fn assert_fair_duel(state: &EventState) {
    let games: HashSet<_> = state.fixtures.iter().map(|fixture| (fixture.seats[0], fixture.seats[1])).collect();
    assert_eq!(games.len(), state.fixtures.len(), "a pairing is repeated");
    assert!(games.iter().all(|&(one, other)| one != other && games.contains(&(other, one))), "sides are not balanced");
    assert_eq!(
        state.byes.iter().map(|&(_, idle)| idle).collect::<HashSet<_>>().len(),
        state.byes.len(),
        "a second bye"
    );
    for round in 1..=state.round {
        let seated: Vec<_> = state.fixtures.iter().filter(|it| it.round == round).map(|it| it.seats[0]).collect();
        assert_eq!(seated.iter().collect::<HashSet<_>>().len(), seated.len(), "two matches in one round");
    }
}

#[test]
fn a_swiss_of_any_size_has_every_round_that_it_promised_with_no_repeat() {
    let scenario = scenario("pirates", "open-water");
    let lineup = scenario.lineup();
    for players in 2..=MAX_ENTRANTS {
        let state = begun(Format::Swiss, players, if players <= 24 { 12 } else { 0 }, lineup);
        let promised = state.rounds;
        let state = played(state, lineup, players as u64, None);
        assert_fair_duel(&state);
        assert_eq!((state.round, state.fixtures.len() + state.byes.len()), (promised, players * usize::from(promised)));
        assert_eq!(winner(&state, lineup), Some(standings(&state, lineup)[0].player));
        assert_fair_duel(&played(begun(Format::Swiss, players.min(16), 12, lineup), lineup, players as u64, Some(2)));
    }
}

#[test]
fn a_swiss_starts_with_the_top_half_against_the_bottom_and_the_last_seed_idle() {
    let pairs = pairing::swiss(&[0; 9], |_, _| false, |_| false).unwrap();
    assert_eq!(pairs, [(0, Some(4)), (1, Some(5)), (2, Some(6)), (3, Some(7)), (8, None)]);
    let pairs = pairing::swiss(&[4, 4, 2, 2, 0, 0], |one, other| (one, other) == (2, 3), |_| false).unwrap();
    assert!(pairs.contains(&(0, Some(1))) || pairs.contains(&(4, Some(5))), "{pairs:?}");
}

#[test]
fn in_a_round_robin_of_any_size_everybody_meets_once() {
    for players in 2..=MAX_ENTRANTS {
        let rounds = (0..pairing::round_robin_rounds(players)).map(|round| pairing::round_robin(players, round));
        let pairs: Vec<_> = rounds.inspect(|pairs| assert_eq!(pairs.len(), players.div_ceil(2))).flatten().collect();
        assert_eq!(pairs.iter().collect::<HashSet<_>>().len(), pairs.len());
        assert_eq!(pairs.iter().filter(|(_, other)| other.is_some()).count(), players * (players - 1) / 2);
    }
    let scenario = scenario("pirates", "open-water");
    for players in 2..=12 {
        assert_fair_duel(&played(
            begun(Format::RoundRobin, players, 0, scenario.lineup()),
            scenario.lineup(),
            1,
            Some(4),
        ));
    }
}

#[test]
fn a_knockout_of_any_size_gives_its_byes_to_the_top_seeds_and_finds_one_winner() {
    let scenario = scenario("pirates", "open-water");
    let lineup = scenario.lineup();
    for players in 2..=MAX_ENTRANTS {
        let state = played(begun(Format::Knockout, players, 0, lineup), lineup, players as u64, None);
        assert_fair_duel(&state);
        let byes = players.next_power_of_two() - players;
        assert!(
            state.byes.len() == byes && state.byes.iter().all(|&(round, idle)| round == 1 && idle.0 as usize <= byes)
        );
        assert!(state.fixtures.len() == 2 * (players - 1) && winner(&state, lineup).is_some());
        let state = played(begun(Format::Knockout, players, 0, lineup), lineup, players as u64, Some(1));
        assert!(winner(&state, lineup).is_none_or(|winner| !state.withdrawn.contains(&winner)));
    }
}

#[test]
fn at_tables_everybody_plays_each_round_with_company_and_changes_sides() {
    for scenario in [scenario("empires", "trade-war-3"), scenario("empires", "trade-war-4")] {
        let (lineup, seats) = (scenario.lineup(), scenario.lineup().seats.len());
        for players in 2..=MAX_ENTRANTS {
            let state = played(begun(Format::Tables, players, 0, lineup), lineup, players as u64, None);
            assert!(state.fixtures.iter().all(|fixture| fixture.players().len() >= 2), "{players} players");
            for &player in &state.entrants {
                let sides: Vec<_> = state
                    .fixtures_of(player)
                    .map(|it| it.seats.iter().position(|&seat| seat == Some(player)))
                    .collect();
                assert!(
                    sides.len() == seats && sides.iter().collect::<HashSet<_>>().len() >= seats - 1,
                    "{players}: {sides:?}"
                );
            }
        }
    }
}

#[test]
fn the_best_result_is_the_quickest_win_and_then_the_longest_stand() {
    let scenario = Title::find("land-on-fire").unwrap().default_scenario();
    let mut state = begun(Format::BestResult, 5, 0, scenario.lineup());
    let results = [(1, None), (1, Some(4)), (0, Some(15)), (1, Some(9)), (0, Some(11))];
    for (fixture, (side, rounds)) in state.fixtures.iter_mut().zip(results) {
        fixture.result = Some(FixtureResult { verdict: Verdict::Win(Side(side)), rounds, how: String::new() });
    }
    assert_eq!(standings(&state, scenario.lineup()).iter().map(|it| it.player.0).collect::<Vec<_>>(), [5, 3, 4, 2, 1]);
}
