//! Reading records and ratings.

use std::sync::Arc;

use privateer_rules::Title;

use crate::error::Result;
use crate::record::{GuildId, UserId};
use crate::services::Services;
use crate::store::{Rating, Tally};

const POINTS_PER_UNIT: f64 = 60.0;

const LEADERBOARD_LENGTH: u32 = 15;

impl Rating {
    pub const FIRST_POINTS: i64 = 1500;

    /// The rating as it is shown, on a scale where a newcomer has [`Self::FIRST_POINTS`].
    pub fn points(&self) -> i64 {
        (self.rating * POINTS_PER_UNIT).round() as i64
    }
}

pub struct Stats {
    pub titles: Vec<(Tally, Option<Rating>)>,
    /// The median time for a turn, in seconds.
    pub median_turn: Option<i64>,
}

/// Reads players' records and ratings.
#[derive(Clone)]
pub struct Ratings {
    services: Arc<Services>,
}

impl Ratings {
    pub fn new(services: Arc<Services>) -> Self {
        Self { services }
    }

    pub async fn stats(&self, guild: Option<GuildId>, user: UserId) -> Result<Stats> {
        let mut db = self.services.store.read().await?;
        let mut titles = Vec::new();
        for tally in db.tallies(guild, user).await? {
            let rating = db.rating(guild, &tally.title, user).await?;
            titles.push((tally, rating));
        }
        let times = db.turn_times(guild, user).await?;
        let median_turn = times.get(times.len() / 2).map(|upper| (upper + times[(times.len() - 1) / 2]) / 2);
        Ok(Stats { titles, median_turn })
    }

    pub async fn leaderboard(&self, guild: Option<GuildId>, title: &Title) -> Result<Vec<Rating>> {
        Ok(self.services.store.read().await?.best_ratings(guild, title.id, LEADERBOARD_LENGTH).await?)
    }
}
