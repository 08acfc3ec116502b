//! A user across all their games.

use super::{Answer, Refusal, Table, load};
use crate::record::{Game, Post, Settings, UserId};

impl Table {
    pub async fn settings(&self, user: UserId) -> Answer<Settings> {
        Ok(self.store.read().await?.settings(user).await?)
    }

    /// Saves a user's settings and applies them to the games that they are in.
    pub async fn change_settings(&self, user: UserId, change: impl FnOnce(&mut Settings)) -> Answer<Settings> {
        let mut db = self.store.write().await?;
        let mut settings = db.settings(user).await?;
        let delegated = settings.delegates;
        change(&mut settings);
        db.save_settings(user, &settings).await?;
        self.commit(db).await?;
        for game in self.games_of(user).await? {
            // Sitting down and rising works out the next reminder afresh.
            let mut sitting = self.sit_unasked(game.id).await?;
            for seat in sitting.game.seats_of_user(user).iter().filter(|_| settings.delegates != delegated) {
                sitting.game.chair_mut(seat).delegates = settings.delegates;
            }
            sitting.rise().await?;
        }
        Ok(settings)
    }

    /// The live games that a user has any part in, newest first.
    pub async fn games_of(&self, user: UserId) -> Answer<Vec<Game>> {
        let mut db = self.store.read().await?;
        let mut games = Vec::new();
        for id in db.live_games_of(user).await? {
            match load(&mut db, id).await {
                Err(Refusal::Damaged(_)) => {}
                game => games.push(game?),
            }
        }
        Ok(games)
    }

    /// Takes a user out of their live games, which resigns those, and deletes all that names them.
    pub async fn erase(&self, user: UserId) -> Answer<()> {
        for game in self.games_of(user).await? {
            let mut sitting = self.sit_unasked(game.id).await?;
            if let Some(key) = sitting.game.key_of(user).filter(|_| sitting.game.ending().is_none()) {
                sitting.actor = Some(key);
                sitting.depart(key).await?;
                sitting.post(Post::Card);
                sitting.rise().await?;
            }
        }
        let mut db = self.store.write().await?;
        db.erase_user(user).await?;
        self.commit(db).await?;
        Ok(self.store.scrub().await?)
    }
}
