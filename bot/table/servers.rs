//! A server's choices, and what follows when a server or channel goes.

use super::{Answer, Caller, Table, refuse};
use crate::record::{Cause, ChannelId, Config, DAY, Ending, GuildId};

/// How long a server's data is kept after it removes the bot.
pub const GRACE: i64 = 30 * DAY;

impl Table {
    pub async fn config(&self, guild: Option<GuildId>) -> Answer<Config> {
        Ok(self.store.read().await?.config(guild).await?)
    }

    pub async fn change_config(
        &self,
        caller: &Caller,
        change: impl FnOnce(&mut Config) -> Answer<()>,
    ) -> Answer<Config> {
        let Some(guild) = caller.venue.guild.filter(|_| caller.manages_server) else {
            return refuse("Changing a server's settings takes its Manage Server permission. Ask an admin.");
        };
        let mut db = self.store.write().await?;
        let mut config = db.config(Some(guild)).await?;
        change(&mut config)?;
        db.save_config(guild, &config).await?;
        self.commit(db).await?;
        Ok(config)
    }

    /// The servers that are thought to have the bot.
    pub async fn present_guilds(&self) -> Answer<Vec<GuildId>> {
        Ok(self.store.read().await?.present_guilds().await?)
    }

    /// Starts the grace period. The server's games stand still until it ends or the bot is back.
    pub async fn guild_removed(&self, guild: GuildId) -> Answer<()> {
        let mut db = self.store.write().await?;
        if db.removed_at(guild).await?.is_none() {
            db.set_removed_at(guild, Some(self.clock.now())).await?;
        }
        self.commit(db).await
    }

    pub async fn guild_present(&self, guild: GuildId) -> Answer<()> {
        let Some(removed_at) = self.store.read().await?.removed_at(guild).await? else { return Ok(()) };
        let games = self.store.read().await?.live_games_in(guild).await?;
        for id in games {
            if let Ok(mut sitting) = self.sit_unasked(id).await {
                sitting.excuse(sitting.now.unix - removed_at);
                sitting.rise().await?;
            }
        }
        let mut db = self.store.write().await?;
        db.set_removed_at(guild, None).await?;
        db.release_guild(guild).await?;
        self.commit(db).await
    }

    /// Calls off the games of a deleted channel and its threads. Their records stay.
    pub async fn channel_deleted(&self, channel: ChannelId) -> Answer<()> {
        let games = self.store.read().await?.live_games_under(channel).await?;
        for id in games {
            let mut sitting = self.sit_unasked(id).await?;
            if sitting.game.ending().is_none() {
                sitting.close(Ending::unfinished(Cause::Abandoned)).await?;
                sitting.hush().await?;
                sitting.rise().await?;
            }
        }
        Ok(())
    }

    /// Deletes what is no longer needed.
    pub async fn tidy(&self) -> Answer<()> {
        let (mut db, now) = (self.store.write().await?, self.clock.now());
        db.purge_guilds(now - GRACE).await?;
        db.forget_interactions(now - DAY).await?;
        self.commit(db).await
    }
}
