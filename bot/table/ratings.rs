//! Records and ratings. Ratings are Weng-Lin's, which handles teams, on a scale that starts at 1500.

use std::collections::HashSet;

use privateer_rules::{Side, Title};
use skillratings::MultiTeamOutcome;
use skillratings::weng_lin::{WengLinConfig, WengLinRating, weng_lin_multi_team};

use super::sitting::Sitting;
use super::{Answer, Table};
use crate::record::{Ending, GuildId, Key, Score, UserId};
use crate::store::{Rating, Tally};

const POINTS_PER_UNIT: f64 = 60.0;
const LEADERBOARD_LENGTH: u32 = 15;

impl Rating {
    pub fn points(&self) -> i64 {
        (self.rating * POINTS_PER_UNIT).round() as i64
    }
}

pub struct Stats {
    pub titles: Vec<(Tally, Option<Rating>)>,
    /// In seconds.
    pub median_turn: Option<i64>,
}

impl Table {
    pub async fn stats(&self, guild: Option<GuildId>, user: UserId) -> Answer<Stats> {
        let mut db = self.store.read().await?;
        let mut titles = Vec::new();
        for tally in db.tallies(guild, user).await? {
            let rating = db.rating(guild, &tally.title, user).await?;
            titles.push((tally, rating));
        }
        let times = db.turn_times(guild, user).await?;
        let median_turn = times.get(times.len() / 2).map(|upper| (upper + times[(times.len() - 1) / 2]) / 2);
        Ok(Stats { titles, median_turn })
    }

    pub async fn leaderboard(&self, guild: Option<GuildId>, title: &Title) -> Answer<Vec<Rating>> {
        Ok(self.store.read().await?.best_ratings(guild, title.id, LEADERBOARD_LENGTH).await?)
    }
}

/// Everyone who played for one side.
struct Team {
    score: Score,
    starters: Vec<Key>,
    finishers: Vec<Key>,
    ended_with_computer: bool,
}

impl Team {
    /// Leaving escapes no loss, and earns no win.
    fn answers_for_result(&self, key: Key) -> bool {
        self.finishers.contains(&key) || (self.score == Score::Loss && self.starters.contains(&key))
    }
}

impl Sitting<'_> {
    fn team(&self, side: Side, ending: &Ending) -> Option<Team> {
        let seats = self.game.seats_where(|seat, _| self.game.side_of(seat) == side);
        let chairs = || seats.iter().map(|seat| self.game.chair(seat));
        Some(Team {
            score: ending.score(side)?,
            starters: chairs().flat_map(|chair| chair.starters.clone()).collect(),
            finishers: self.game.players_in(seats),
            ended_with_computer: chairs().any(|chair| chair.computer.is_some()),
        })
    }

    pub(super) async fn record_result(&mut self, ending: &Ending) -> Answer<()> {
        let teams: Vec<Team> = self.game.sides().filter_map(|side| self.team(side, ending)).collect();
        for key in self.game.people.iter().map(|person| person.key) {
            let own: Vec<_> = teams.iter().filter(|team| team.answers_for_result(key)).collect();
            if let [team] = own[..] {
                self.db.save_score(self.game.id, key, team.score).await?;
            }
        }
        match self.game.venue.guild {
            Some(guild) if is_rated(&teams) => self.rate(guild, &teams).await,
            _ => Ok(()),
        }
    }

    async fn rate(&mut self, guild: GuildId, teams: &[Team]) -> Answer<()> {
        let title = self.game.scenario.title().id;
        let mut before = vec![Vec::new(); teams.len()];
        for (team, ratings) in teams.iter().zip(&mut before) {
            for &key in &team.starters {
                let new = WengLinRating::new();
                // Someone erased counts as a newcomer, and is not rated again.
                let Some(user) = self.game.person(key).map(|person| person.user) else {
                    ratings.push((None, new));
                    continue;
                };
                let unrated = Rating { user, rating: new.rating, uncertainty: new.uncertainty, games: 0 };
                let old = self.db.rating(Some(guild), title, user).await?.unwrap_or(unrated);
                let skill = WengLinRating { rating: old.rating, uncertainty: old.uncertainty };
                ratings.push((team.answers_for_result(key).then_some(old), skill));
            }
        }
        // The method adds up a team's ratings, but a side has one set of pieces however many advise it.
        let means: Vec<_> = before.iter().map(|team| [mean(team.iter().map(|&(_, skill)| skill))]).collect();
        let rank = |team: &Team| MultiTeamOutcome::new(if team.score == Score::Loss { 2 } else { 1 });
        let ranked: Vec<_> = means.iter().zip(teams).map(|(mean, team)| (&mean[..], rank(team))).collect();
        let after = weng_lin_multi_team(&ranked, &WengLinConfig::new());
        for ((team, [was]), is) in before.iter().zip(&means).zip(after.iter().flatten()) {
            for old in team.iter().filter_map(|&(rating, _)| rating) {
                let (rating, uncertainty) =
                    (old.rating + is.rating - was.rating, old.uncertainty * is.uncertainty / was.uncertainty);
                self.db.save_rating(guild, title, Rating { rating, uncertainty, games: old.games + 1, ..old }).await?;
            }
        }
        Ok(())
    }
}

/// Between different people only. A side handed to the computer can still lose a rated game, but not win one.
fn is_rated(teams: &[Team]) -> bool {
    let counts = |team: &Team| !team.starters.is_empty() && (!team.ended_with_computer || team.score == Score::Loss);
    let mut seen = HashSet::new();
    teams.len() > 1
        && teams.iter().all(counts)
        && teams.iter().flat_map(|team| &team.starters).all(|key| seen.insert(key))
}

fn mean(skills: impl ExactSizeIterator<Item = WengLinRating>) -> WengLinRating {
    let size = skills.len() as f64;
    skills.fold(WengLinRating { rating: 0.0, uncertainty: 0.0 }, |sum, skill| WengLinRating {
        rating: sum.rating + skill.rating / size,
        uncertainty: sum.uncertainty + skill.uncertainty / size,
    })
}
