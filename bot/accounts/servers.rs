//! A server's settings, and what follows when it removes the bot or deletes a channel.

use std::sync::Arc;

use crate::caller::Caller;
use crate::changes::Change;
use crate::error::{Result, SettingsRefusal, refuse};
use crate::record::{Cause, ChannelId, Config, DAY, Ending, GuildId};
use crate::services::Services;
use crate::table::Table;

/// How long a server's data is kept after it removes the bot.
pub const KEEP_AFTER_REMOVAL: i64 = 30 * DAY;

/// Reads and changes what is stored about a server.
#[derive(Clone)]
pub struct Servers {
    services: Arc<Services>,
    table: Table,
}

impl Servers {
    pub fn new(services: Arc<Services>, table: Table) -> Self {
        Self { services, table }
    }

    pub async fn config(&self, guild: Option<GuildId>) -> Result<Config> {
        Ok(self.services.store.read().await?.config(guild).await?)
    }

    pub async fn change_config(
        &self,
        caller: &Caller,
        change: impl FnOnce(&mut Config) -> Result<()>,
    ) -> Result<Config> {
        let Some(guild) = caller.venue.guild.filter(|_| caller.manages_server) else {
            return refuse(SettingsRefusal::NotAnAdmin);
        };
        let mut db = self.services.store.write().await?;
        let mut config = db.config(Some(guild)).await?;
        change(&mut config)?;
        db.save_config(guild, &config).await?;
        db.commit().await?;
        Ok(config)
    }

    /// The servers that are thought to have the bot.
    pub async fn present_guilds(&self) -> Result<Vec<GuildId>> {
        Ok(self.services.store.read().await?.present_guilds().await?)
    }

    /// Notes that a server removed the bot. Its games stand still until the bot is back or their data is deleted.
    pub async fn guild_removed(&self, guild: GuildId) -> Result<()> {
        let mut db = self.services.store.write().await?;
        if db.removed_at(guild).await?.is_none() {
            db.set_removed_at(guild, Some(self.services.clock.now())).await?;
        }
        Ok(db.commit().await?)
    }

    /// Notes that a server has the bot. If it had removed it, nobody is charged for the time between.
    pub async fn guild_present(&self, guild: GuildId) -> Result<()> {
        let Some(removed_at) = self.services.store.read().await?.removed_at(guild).await? else { return Ok(()) };
        let games = self.services.store.read().await?.live_games_in(guild).await?;
        for id in games {
            if let Ok(mut tx) = self.table.begin_system(id).await {
                tx.extend_clock(tx.now.unix - removed_at);
                tx.commit().await?;
            }
        }
        let mut db = self.services.store.write().await?;
        db.set_removed_at(guild, None).await?;
        db.release_guild(guild).await?;
        self.services.commit(db, Change::Unknown).await
    }

    /// Calls off the games of a deleted channel and its threads. Their records stay.
    pub async fn channel_deleted(&self, channel: ChannelId) -> Result<()> {
        let games = self.services.store.read().await?.live_games_under(channel).await?;
        for id in games {
            let mut tx = self.table.begin_system(id).await?;
            if tx.game.ending().is_none() {
                tx.close(Ending::unfinished(Cause::Abandoned)).await?;
                tx.discard_posts().await?;
                tx.commit().await?;
            }
        }
        Ok(())
    }

    /// Deletes old interaction ids, games that never began, and the data of servers that removed the bot long ago.
    pub async fn delete_expired(&self) -> Result<()> {
        let (mut db, now) = (self.services.store.write().await?, self.services.clock.now());
        db.purge_guilds(now - KEEP_AFTER_REMOVAL).await?;
        db.delete_unplayed_games().await?;
        db.forget_interactions(now - DAY).await?;
        Ok(db.commit().await?)
    }
}
