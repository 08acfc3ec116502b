//! The scenarios that servers have added.

use anyhow::Result;
use privateer_rules::Scenario;
use privateer_rules::names::fold;

use super::Db;
use crate::record::{GuildId, UserId};

/// A server's scenario, without its text.
#[derive(Clone, Debug, PartialEq, Eq, sqlx::FromRow)]
pub struct Shelved {
    pub title: String,
    pub name: String,
    pub added_by: UserId,
}

impl Db {
    pub async fn library(&mut self, guild: Option<GuildId>) -> Result<Vec<Shelved>> {
        let sql = "SELECT title, name, added_by FROM library WHERE guild = ? ORDER BY title, folded";
        Ok(sqlx::query_as(sql).bind(guild).fetch_all(&mut *self.tx).await?)
    }

    pub async fn library_text(&mut self, guild: Option<GuildId>, shelved: &Shelved) -> Result<String> {
        let query = sqlx::query_scalar("SELECT text FROM library WHERE guild = ? AND title = ? AND folded = ?");
        Ok(query.bind(guild).bind(&shelved.title).bind(fold(&shelved.name)).fetch_one(&mut *self.tx).await?)
    }

    pub async fn save_to_library(&mut self, guild: GuildId, scenario: &Scenario, by: UserId) -> Result<()> {
        sqlx::query("INSERT OR REPLACE INTO library VALUES (?, ?, ?, ?, ?, ?)")
            .bind(guild)
            .bind(scenario.title().id)
            .bind(fold(scenario.name()))
            .bind(scenario.name())
            .bind(by)
            .bind(scenario.text())
            .execute(&mut *self.tx)
            .await?;
        Ok(())
    }

    pub async fn remove_from_library(&mut self, guild: Option<GuildId>, shelved: &Shelved) -> Result<()> {
        let query = sqlx::query("DELETE FROM library WHERE guild = ? AND title = ? AND folded = ?");
        query.bind(guild).bind(&shelved.title).bind(fold(&shelved.name)).execute(&mut *self.tx).await?;
        Ok(())
    }
}
