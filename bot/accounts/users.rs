//! A user across all their games: their settings, their list of games, and erasing their data.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::Semaphore;

use crate::caller::Caller;
use crate::error::{Error, Result};
use crate::load::load_game;
use crate::record::{Game, GuildId, Post, Settings, UserId};
use crate::services::Services;
use crate::table::Table;

/// The bot's own readers are done within these tries. Anything longer is a backup or another program.
const QUICK_TRIES_TO_EMPTY_WAL: usize = 3;
const EMPTY_WAL_EVERY: Duration = Duration::from_secs(5);

/// How far an erasure got before it returned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Erased {
    Wholly,
    /// The rows are deleted. Their old copies in the write-ahead log go as soon as nothing is reading it.
    ExceptOldCopies,
}

/// Reads and changes what is stored about a user.
#[derive(Clone)]
pub struct Users {
    services: Arc<Services>,
    table: Table,
    /// Its one permit is held by the task that is waiting to try to empty the write-ahead log again.
    next_try: Arc<Semaphore>,
}

impl Users {
    pub fn new(services: Arc<Services>, table: Table) -> Self {
        Self { services, table, next_try: Arc::new(Semaphore::new(1)) }
    }

    pub async fn settings(&self, user: UserId) -> Result<Settings> {
        Ok(self.services.store.read().await?.settings(user).await?)
    }

    /// Saves a user's settings and applies them to the games that they are in.
    pub async fn change_settings(&self, user: UserId, change: impl FnOnce(&mut Settings)) -> Result<Settings> {
        self.try_change_settings(user, |settings| {
            change(settings);
            Ok(())
        })
        .await
    }

    /// [`Users::change_settings`], for a change that may be refused for what the settings are.
    pub async fn try_change_settings(
        &self,
        user: UserId,
        change: impl FnOnce(&mut Settings) -> Result<()>,
    ) -> Result<Settings> {
        let mut db = self.services.store.write().await?;
        let before = db.settings(user).await?;
        let mut settings = before.clone();
        change(&mut settings)?;
        db.save_settings(user, &settings).await?;
        db.commit().await?;
        for game in self.games_of(user).await? {
            // Even if no seat changes, the commit works out when the next reminder is due, and tells of a holiday.
            let mut tx = self.table.begin_system(game.id).await?;
            for seat in tx.game.seats_of_user(user).iter().filter(|_| settings.delegates != before.delegates) {
                let seat_state = tx.game.seat_state_mut(seat);
                seat_state.delegates = settings.delegates;
                seat_state.standing_orders.clear();
            }
            tx.runs_unattended = settings.standing_orders != before.standing_orders;
            tx.commit().await?;
        }
        Ok(settings)
    }

    /// Gives the caller, in all of this server's games, the name that the server now shows for them.
    pub async fn update_name(&self, caller: &Caller) -> Result<()> {
        let (guild, user) = (caller.venue.guild, &caller.user);
        if !self.services.store.read().await?.has_other_name(guild, user.id, &user.name).await? {
            return Ok(());
        }
        let mut db = self.services.store.write().await?;
        db.rename(guild, user.id, &user.name).await?;
        Ok(db.commit().await?)
    }

    /// The name that a server shows for a user, if they have had a part in a game there.
    pub async fn name_in(&self, guild: Option<GuildId>, user: UserId) -> Result<Option<String>> {
        Ok(self.services.store.read().await?.name_of(guild, user).await?)
    }

    /// The live games that a user has any part in, newest first.
    pub async fn games_of(&self, user: UserId) -> Result<Vec<Game>> {
        let mut db = self.services.store.read().await?;
        let mut games = Vec::new();
        for id in db.live_games_of(user).await? {
            match load_game(&mut db, id).await {
                Err(Error::Damaged) => {}
                game => games.push(game?),
            }
        }
        Ok(games)
    }

    /// Takes a user out of their live games, which resigns those, and deletes all that names them.
    pub async fn erase(&self, user: UserId) -> Result<Erased> {
        for game in self.games_of(user).await? {
            let mut tx = self.table.begin_system(game.id).await?;
            if let Some(participant) = tx.game.participant_of(user).filter(|_| tx.game.ending().is_none()) {
                tx.actor = Some(participant);
                tx.remove_player(participant).await?;
                tx.post(Post::Card);
                tx.commit().await?;
            }
        }
        let mut db = self.services.store.write().await?;
        db.erase_user(user).await?;
        db.commit().await?;
        Ok(self.remove_erased_copies().await)
    }

    /// Empties the write-ahead log of erased rows. If a reader is in the way, the tries go on in the background.
    pub async fn remove_erased_copies(&self) -> Erased {
        for _ in 0..QUICK_TRIES_TO_EMPTY_WAL {
            if self.empty_wal().await {
                return Erased::Wholly;
            }
        }
        tracing::warn!("something is reading the database, so erased rows stay in its log until that is done");
        tokio::spawn(self.clone().empty_wal_when_free());
        Erased::ExceptOldCopies
    }

    async fn empty_wal_when_free(self) {
        // If another task holds the permit, its next try is still to come, and will serve for both.
        while let Ok(permit) = self.next_try.try_acquire() {
            tokio::time::sleep(EMPTY_WAL_EVERY).await;
            drop(permit);
            if self.empty_wal().await {
                return tracing::info!("the erased rows are gone from the database's log");
            }
        }
    }

    async fn empty_wal(&self) -> bool {
        let emptied = self.services.store.truncate_wal().await;
        emptied.inspect_err(|error| tracing::error!(%error, "emptying the database's log failed")).unwrap_or(false)
    }
}
