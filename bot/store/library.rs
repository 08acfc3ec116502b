//! The scenarios that servers have added.

use privateer_rules::Scenario;
use privateer_rules::names::fold;

use super::db::Db;
use super::error::StoreResult;
use crate::record::{GuildId, UserId};

/// A server's scenario, without its text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LibraryEntry {
    pub title: String,
    pub name: String,
    pub added_by: UserId,
}

impl Db {
    pub async fn library(&mut self, guild: Option<GuildId>) -> StoreResult<Vec<LibraryEntry>> {
        let query = sqlx::query_as!(
            LibraryEntry,
            r#"SELECT title, name, added_by AS "added_by: UserId" FROM library WHERE guild = ? ORDER BY title, folded"#,
            guild
        );
        Ok(query.fetch_all(&mut *self.tx).await?)
    }

    pub async fn library_text(&mut self, guild: Option<GuildId>, entry: &LibraryEntry) -> StoreResult<String> {
        let query = sqlx::query_scalar!(
            "SELECT text FROM library WHERE guild = ? AND title = ? AND folded = ?",
            guild,
            entry.title,
            fold(&entry.name)
        );
        Ok(query.fetch_one(&mut *self.tx).await?)
    }

    pub async fn save_to_library(&mut self, guild: GuildId, scenario: &Scenario, by: UserId) -> StoreResult<()> {
        let query = sqlx::query!(
            "INSERT OR REPLACE INTO library VALUES (?, ?, ?, ?, ?, ?)",
            guild,
            scenario.title().id,
            fold(scenario.name()),
            scenario.name(),
            by,
            scenario.text()
        );
        query.execute(&mut *self.tx).await?;
        Ok(())
    }

    pub async fn remove_from_library(&mut self, guild: Option<GuildId>, entry: &LibraryEntry) -> StoreResult<()> {
        let query = sqlx::query!(
            "DELETE FROM library WHERE guild = ? AND title = ? AND folded = ?",
            guild,
            entry.title,
            fold(&entry.name)
        );
        query.execute(&mut *self.tx).await?;
        Ok(())
    }
}
