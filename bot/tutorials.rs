//! The guided first games, and each user's place in them.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use privateer_rules::{Title, Tutorial};

use crate::error::Result;
use crate::lock::lock;
use crate::record::UserId;
use crate::services::Services;

#[derive(Clone)]
pub struct Tutorials {
    services: Arc<Services>,
    read: Arc<Mutex<HashMap<&'static str, Arc<Tutorial>>>>,
}

impl Tutorials {
    pub fn new(services: Arc<Services>) -> Self {
        Self { services, read: Arc::default() }
    }

    pub async fn of(&self, title: &'static Title) -> Result<Arc<Tutorial>> {
        if let Some(tutorial) = lock(&self.read).get(title.id) {
            return Ok(tutorial.clone());
        }
        let tutorial = Arc::new(self.services.workers.run_interactive(|| title.tutorial()).await?);
        lock(&self.read).insert(title.id, tutorial.clone());
        Ok(tutorial)
    }

    /// How many steps a user has done.
    pub async fn place(&self, user: UserId, title: &Title) -> Result<usize> {
        let settings = self.services.store.read().await?.settings(user).await?;
        Ok(settings.tutorial_places.get(title.id).copied().unwrap_or_default())
    }

    pub async fn save_place(&self, user: UserId, title: &Title, steps_done: usize) -> Result<()> {
        let mut db = self.services.store.write().await?;
        let mut settings = db.settings(user).await?;
        settings.tutorial_places.insert(title.id.to_owned(), steps_done);
        db.save_settings(user, &settings).await?;
        Ok(db.commit().await?)
    }

    /// Whether a user has finished neither a game of this title nor its guided game.
    pub async fn is_new_to(&self, user: UserId, title: &'static Title) -> Result<bool> {
        if self.services.store.read().await?.has_finished_a_game(user, title.id).await? {
            return Ok(false);
        }
        Ok(match self.place(user, title).await? {
            0 => true,
            place => place < self.of(title).await?.steps.len(),
        })
    }
}
