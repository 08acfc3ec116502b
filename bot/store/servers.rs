//! What is stored about a server.

use super::db::Db;
use super::error::StoreResult;
use super::json::{from_json, to_json};
use crate::record::{Config, FORMAT, GuildId};

impl Db {
    /// A server's settings. Outside any server, they are the defaults.
    pub async fn config(&mut self, guild: Option<GuildId>) -> StoreResult<Config> {
        let query = sqlx::query!(r#"SELECT format AS "format: u32", config FROM guilds WHERE id = ?"#, guild);
        let row = query.fetch_optional(&mut *self.tx).await?;
        row.map_or_else(|| Ok(Config::default()), |row| from_json(row.format, &row.config))
    }

    pub async fn save_config(&mut self, guild: GuildId, config: &Config) -> StoreResult<()> {
        let query = sqlx::query!(
            "INSERT INTO guilds VALUES (?1, ?2, ?3, NULL) ON CONFLICT DO UPDATE SET format = ?2, config = ?3",
            guild,
            FORMAT,
            to_json(config)?
        );
        query.execute(&mut *self.tx).await?;
        Ok(())
    }

    /// Every server with data here that is not known to have removed the bot.
    pub async fn present_guilds(&mut self) -> StoreResult<Vec<GuildId>> {
        let query = sqlx::query_scalar!(
            r#"SELECT guild AS "guild!: GuildId" FROM games WHERE guild IS NOT NULL
               UNION SELECT id FROM guilds UNION SELECT guild FROM library
               UNION SELECT guild FROM events UNION SELECT guild FROM lobby_pings
               EXCEPT SELECT id FROM guilds WHERE removed_at IS NOT NULL"#
        );
        Ok(query.fetch_all(&mut *self.tx).await?)
    }

    /// When the server removed the bot, if it has not invited it back.
    pub async fn removed_at(&mut self, guild: GuildId) -> StoreResult<Option<i64>> {
        let query = sqlx::query_scalar!("SELECT removed_at FROM guilds WHERE id = ?", guild);
        Ok(query.fetch_optional(&mut *self.tx).await?.flatten())
    }

    pub async fn set_removed_at(&mut self, guild: GuildId, at: Option<i64>) -> StoreResult<()> {
        let query = sqlx::query!(
            "INSERT INTO guilds VALUES (?1, ?2, '{}', ?3) ON CONFLICT DO UPDATE SET removed_at = ?3",
            guild,
            FORMAT,
            at
        );
        query.execute(&mut *self.tx).await?;
        Ok(())
    }

    /// Deletes all data of the servers that removed the bot before a time.
    pub async fn purge_guilds(&mut self, before: i64) -> StoreResult<()> {
        for query in [
            sqlx::query!("DELETE FROM games WHERE guild IN (SELECT id FROM guilds WHERE removed_at <= ?)", before),
            sqlx::query!("DELETE FROM ratings WHERE guild IN (SELECT id FROM guilds WHERE removed_at <= ?)", before),
            sqlx::query!("DELETE FROM library WHERE guild IN (SELECT id FROM guilds WHERE removed_at <= ?)", before),
            sqlx::query!("DELETE FROM events WHERE guild IN (SELECT id FROM guilds WHERE removed_at <= ?)", before),
            sqlx::query!(
                "DELETE FROM lobby_pings WHERE guild IN (SELECT id FROM guilds WHERE removed_at <= ?)",
                before
            ),
            sqlx::query!("DELETE FROM guilds WHERE removed_at <= ?", before),
        ] {
            query.execute(&mut *self.tx).await?;
        }
        Ok(())
    }
}
