//! What is stored about a server.

use anyhow::Result;

use super::{Db, from_stored};
use crate::record::{Config, FORMAT, GameId, GuildId};

impl Db {
    /// A server's choices; the defaults outside any server.
    pub async fn config(&mut self, guild: Option<GuildId>) -> Result<Config> {
        let sql = "SELECT format, config FROM guilds WHERE id = ?";
        let row: Option<(u32, String)> = sqlx::query_as(sql).bind(guild).fetch_optional(&mut *self.tx).await?;
        row.map_or_else(|| Ok(Config::default()), |(format, json)| from_stored(format, &json))
    }

    pub async fn save_config(&mut self, guild: GuildId, config: &Config) -> Result<()> {
        let sql = "INSERT INTO guilds VALUES (?1, ?2, ?3, NULL) ON CONFLICT DO UPDATE SET format = ?2, config = ?3";
        sqlx::query(sql).bind(guild).bind(FORMAT).bind(serde_json::to_string(config)?).execute(&mut *self.tx).await?;
        Ok(())
    }

    /// Every server with data here that is not known to have removed the bot.
    pub async fn present_guilds(&mut self) -> Result<Vec<GuildId>> {
        let sql = "SELECT guild FROM games WHERE guild IS NOT NULL UNION SELECT id FROM guilds
                   UNION SELECT guild FROM library
                   EXCEPT SELECT id FROM guilds WHERE removed_at IS NOT NULL";
        Ok(sqlx::query_scalar(sql).fetch_all(&mut *self.tx).await?)
    }

    /// When the server removed the bot, if it has not invited it back.
    pub async fn removed_at(&mut self, guild: GuildId) -> Result<Option<i64>> {
        let query = sqlx::query_scalar("SELECT removed_at FROM guilds WHERE id = ?").bind(guild);
        Ok(query.fetch_optional(&mut *self.tx).await?.flatten())
    }

    pub async fn set_removed_at(&mut self, guild: GuildId, at: Option<i64>) -> Result<()> {
        let sql = "INSERT INTO guilds VALUES (?1, ?2, '{}', ?3) ON CONFLICT DO UPDATE SET removed_at = ?3";
        sqlx::query(sql).bind(guild).bind(FORMAT).bind(at).execute(&mut *self.tx).await?;
        Ok(())
    }

    pub async fn live_games_in(&mut self, guild: GuildId) -> Result<Vec<GameId>> {
        let sql = "SELECT id FROM games WHERE guild = ? AND live";
        Ok(sqlx::query_scalar(sql).bind(guild).fetch_all(&mut *self.tx).await?)
    }

    /// Deletes all data of the servers that removed the bot before a time.
    pub async fn purge_guilds(&mut self, before: i64) -> Result<()> {
        for sql in [
            "DELETE FROM games WHERE guild IN (SELECT id FROM guilds WHERE removed_at <= ?)",
            "DELETE FROM ratings WHERE guild IN (SELECT id FROM guilds WHERE removed_at <= ?)",
            "DELETE FROM library WHERE guild IN (SELECT id FROM guilds WHERE removed_at <= ?)",
            "DELETE FROM guilds WHERE removed_at <= ?",
        ] {
            sqlx::query(sql).bind(before).execute(&mut *self.tx).await?;
        }
        Ok(())
    }
}
