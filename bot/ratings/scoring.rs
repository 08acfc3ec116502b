//! Who a finished game counts for, and how it moves their ratings.

use privateer_rules::Side;
use skillratings::MultiTeamOutcome;
use skillratings::weng_lin::{WengLinConfig, WengLinRating, weng_lin_multi_team};

use super::unrated::why_unrated;
use crate::error::Result;
use crate::record::{Cause, Ending, Game, GuildId, ParticipantId, Score};
use crate::store::{Db, Rating};

/// Everyone who played for one side.
struct Team {
    score: Score,
    starters: Vec<ParticipantId>,
    finishers: Vec<ParticipantId>,
    ended_with_computer: bool,
    conceded: bool,
    took_hint: bool,
}

impl Team {
    /// Whether the result counts for a player. One who left takes a loss, but not a win or a draw.
    fn counts_for(&self, participant: ParticipantId) -> bool {
        self.finishers.contains(&participant) || (self.score == Score::Loss && self.starters.contains(&participant))
    }

    /// Its place, from 1. A side that gave up comes below one that played on and lost.
    fn rank(&self) -> usize {
        1 + usize::from(self.score == Score::Loss) + usize::from(self.conceded)
    }

    /// Whether a change of rating applies to it. The computer's advice wins no rating, and costs its victims none.
    fn takes(&self, change: f64, teams: &[Team]) -> bool {
        match self.took_hint {
            true => change <= 0.0,
            false => change >= 0.0 || !teams.iter().any(|rival| rival.took_hint && rival.rank() <= self.rank()),
        }
    }
}

fn team(game: &Game, side: Side, ending: &Ending) -> Option<Team> {
    let seats = game.seats_where(|seat, _| game.side_of(seat) == side);
    let seat_states = || seats.iter().map(|seat| game.seat_state(seat));
    let conceded = seat_states().any(|seat_state| seat_state.conceded);
    Some(Team {
        score: if conceded { Score::Loss } else { ending.score(side)? },
        conceded,
        took_hint: game.table_state.hints_taken.iter().any(|hint| hint.side == side),
        starters: seat_states().flat_map(|seat_state| seat_state.starters.clone()).collect(),
        finishers: game.players_in(seats),
        ended_with_computer: seat_states().any(|seat_state| seat_state.computer.is_some()),
    })
}

/// Saves each player's score and, if the game is rated, their new rating.
pub async fn record_result(db: &mut Db, game: &Game, ending: &Ending) -> Result<()> {
    let teams: Vec<Team> = game.sides().filter_map(|side| team(game, side, ending)).collect();
    for participant in game.people.iter().map(|person| person.participant) {
        let own = teams.iter().find(|team| team.counts_for(participant));
        if let Some(team) = own.filter(|_| !game.sat_on_two_sides(participant)) {
            db.save_score(game.id, participant, team.score).await?;
        }
    }
    // A side that was handed to the computer can still lose a rated game, but not win or draw one.
    let computer_scored = teams.iter().any(|team| team.ended_with_computer && team.score != Score::Loss);
    match game.venue.guild {
        Some(guild)
            if ending.has_result()
                && ending.cause != Cause::Awarded
                && why_unrated(game).is_none()
                && !computer_scored =>
        {
            update_ratings(db, game, guild, &teams).await
        }
        _ => Ok(()),
    }
}

async fn update_ratings(db: &mut Db, game: &Game, guild: GuildId, teams: &[Team]) -> Result<()> {
    let title = game.scenario.title().id;
    let mut before = vec![Vec::new(); teams.len()];
    for (team, ratings) in teams.iter().zip(&mut before) {
        for &participant in &team.starters {
            let new = WengLinRating::new();
            // Someone erased counts as a newcomer, and is not rated again.
            let Some(user) = game.person(participant).map(|person| person.user) else {
                ratings.push((None, new));
                continue;
            };
            let unrated = Rating { user, rating: new.rating, uncertainty: new.uncertainty, games: 0 };
            let old = db.rating(Some(guild), title, user).await?.unwrap_or(unrated);
            let skill = WengLinRating { rating: old.rating, uncertainty: old.uncertainty };
            ratings.push((team.counts_for(participant).then_some(old), skill));
        }
    }
    // Weng-Lin adds up a team's ratings. A side is no stronger for having more players, so it counts as their mean.
    let means: Vec<_> = before.iter().map(|team| [mean(team.iter().map(|&(_, skill)| skill))]).collect();
    let ranked: Vec<_> =
        means.iter().zip(teams).map(|(mean, team)| (&mean[..], MultiTeamOutcome::new(team.rank()))).collect();
    let after = weng_lin_multi_team(&ranked, &WengLinConfig::new());
    for (((team, ratings), [was]), is) in teams.iter().zip(&before).zip(&means).zip(after.iter().flatten()) {
        if !team.takes(is.rating - was.rating, teams) {
            continue;
        }
        for old in ratings.iter().filter_map(|&(rating, _)| rating) {
            let (rating, uncertainty) =
                (old.rating + is.rating - was.rating, old.uncertainty * is.uncertainty / was.uncertainty);
            db.save_rating(guild, title, Rating { rating, uncertainty, games: old.games + 1, ..old }).await?;
        }
    }
    Ok(())
}

fn mean(skills: impl ExactSizeIterator<Item = WengLinRating>) -> WengLinRating {
    let size = skills.len() as f64;
    skills.fold(WengLinRating { rating: 0.0, uncertainty: 0.0 }, |sum, skill| WengLinRating {
        rating: sum.rating + skill.rating / size,
        uncertainty: sum.uncertainty + skill.uncertainty / size,
    })
}
