//! The running score of the games that the same people have played.

use super::archive::Archive;
use crate::error::Result;
use crate::record::{Game, ParticipantId, Score};

/// The games of one title that the same players finished in one channel.
#[derive(Debug, PartialEq, Eq)]
pub struct Series {
    pub games: usize,
    pub draws: usize,
    pub wins: Vec<(ParticipantId, usize)>,
}

impl Archive {
    /// The series that ends with this game, or `None` if the game has no result.
    pub async fn series(&self, game: &Game) -> Result<Option<Series>> {
        let rows = self.services.store.read().await?.scores_in_channel(game).await?;
        let games = rows.chunk_by(|one, next| one.game == next.game);
        let Some(latest) = games.clone().next().filter(|scores| scores[0].game == game.id) else { return Ok(None) };
        let users = || latest.iter().map(|row| row.user);
        let games: Vec<_> = games.filter(|scores| scores.iter().map(|row| row.user).eq(users())).collect();
        let wins_of = |place: usize| games.iter().filter(|scores| scores[place].score == Score::Win).count();
        Ok(Some(Series {
            games: games.len(),
            draws: games.iter().filter(|scores| scores.iter().any(|row| row.score == Score::Draw)).count(),
            wins: users()
                .enumerate()
                .filter_map(|(place, user)| Some((game.participant_of(user)?, wins_of(place))))
                .collect(),
        }))
    }
}
