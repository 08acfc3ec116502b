//! Scores and tie-breaks. Scores are in half points, so that a draw is a whole number.

use std::cmp::Reverse;

use privateer_rules::Lineup;

use crate::record::{EventStage, EventState, Fixture, Format, ParticipantId, Verdict};

const WIN: u32 = 2;
/// A bye in a Swiss counts as a match won.
const BYE: u32 = 2 * WIN;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    pub player: ParticipantId,
    pub score: u32,
    /// Higher is better. In a Swiss it is in half points, and in a round robin or at tables in quarter points.
    pub tie_break: i64,
}

/// What a player has scored in a fixture, if it has a result.
pub fn score_in(fixture: &Fixture, player: ParticipantId, lineup: &Lineup) -> Option<u32> {
    let side = lineup.seats[fixture.seats.iter().position(|&holder| holder == Some(player))?].side;
    Some(match fixture.result.as_ref()?.verdict {
        Verdict::Win(winner) if winner == side => WIN,
        Verdict::Draw => WIN / 2,
        Verdict::Win(_) | Verdict::Void => 0,
    })
}

fn score(state: &EventState, player: ParticipantId, lineup: &Lineup) -> u32 {
    let byes = state.byes.iter().filter(|&&(_, idle)| idle == player && state.format == Format::Swiss).count() as u32;
    BYE * byes + state.fixtures_of(player).filter_map(|fixture| score_in(fixture, player, lineup)).sum::<u32>()
}

/// Every entrant, the best first. Those who withdrew come last, and full ties go by seed.
pub fn standings(state: &EventState, lineup: &Lineup) -> Vec<Standing> {
    let scores: Vec<_> = state.entrants.iter().map(|&player| (player, score(state, player, lineup))).collect();
    let standing = |&(player, score): &(ParticipantId, u32)| {
        let of_rivals = |fixture: &Fixture| {
            scores
                .iter()
                .filter(|&&(other, _)| other != player && fixture.has(other))
                .map(|&(_, it)| i64::from(it))
                .sum::<i64>()
        };
        let in_fixture = |fixture: &Fixture| {
            let own = i64::from(score_in(fixture, player, lineup)?);
            let rounds = fixture.result.as_ref()?.rounds.map(i64::from);
            Some(match state.format {
                Format::Swiss => of_rivals(fixture),
                Format::BestResult if own > 0 => -rounds.unwrap_or(u16::MAX.into()),
                Format::BestResult => rounds.unwrap_or(0),
                _ => own * of_rivals(fixture),
            })
        };
        let sum: i64 = state.fixtures_of(player).filter_map(in_fixture).sum();
        // A Swiss counts each opponent once, and a match has two games.
        Standing { player, score, tie_break: if state.format == Format::Swiss { sum / 2 } else { sum } }
    };
    let mut standings: Vec<_> = scores.iter().map(standing).collect();
    standings.sort_by_key(|it| (state.withdrawn.contains(&it.player), Reverse((it.score, it.tie_break))));
    standings
}

/// A player's score in one round.
pub fn round_score(state: &EventState, round: u8, player: ParticipantId, lineup: &Lineup) -> u32 {
    state.fixtures_of(player).filter(|it| it.round == round).filter_map(|it| score_in(it, player, lineup)).sum()
}

/// Who goes through from a knockout's match: by score, then by the quicker win, and then by seed. Someone who has
/// withdrawn does so only if both have.
pub fn match_winner(state: &EventState, players: &[Option<ParticipantId>], lineup: &Lineup) -> Option<ParticipantId> {
    let rank = |&player: &ParticipantId| {
        let won =
            state.fixtures_of(player).filter(|it| it.round == state.round && score_in(it, player, lineup) == Some(WIN));
        let quickest = won.filter_map(|fixture| fixture.result.as_ref()?.rounds).min().unwrap_or(u16::MAX);
        let seed = state.entrants.iter().position(|&entrant| entrant == player);
        (state.withdrawn.contains(&player), Reverse(round_score(state, state.round, player, lineup)), quickest, seed)
    };
    players.iter().flatten().copied().min_by_key(rank)
}

/// The winner of a tournament that is over. There is none if everybody withdrew.
pub fn winner(state: &EventState, lineup: &Lineup) -> Option<ParticipantId> {
    let first = match state.format {
        _ if state.stage != EventStage::Over => None,
        Format::Knockout => *state.bracket.last()?.first()?,
        _ => standings(state, lineup).first().map(|first| first.player),
    };
    first.filter(|first| !state.withdrawn.contains(first))
}
