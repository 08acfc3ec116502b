//! Looking a database over, without making, migrating or changing it.

use anyhow::Result;
use sqlx::{ConnectOptions, Connection, SqliteConnection};

use super::error::{Outage, StoreError};
use super::pool::{MIGRATIONS, connect_options};
use crate::record::ChannelId;

pub struct Inspection {
    /// The first thing that SQLite finds wrong with the file.
    pub damage: Option<String>,
    pub is_from_newer_bot: bool,
    /// What would stop the bot from writing now.
    pub write_failure: Option<Outage>,
    pub channels_with_held_posts: Vec<ChannelId>,
}

impl Inspection {
    /// The queries are not checked at compile time, because they must work on a database of any version.
    pub async fn of(url: &str) -> Result<Self> {
        let mut db = connect_options(url)?.connect().await?;
        let verdict: String = sqlx::query_scalar("PRAGMA integrity_check(1)").fetch_one(&mut db).await?;
        let version: i64 = sqlx::query_scalar("SELECT max(version) FROM _sqlx_migrations").fetch_one(&mut db).await?;
        let held = sqlx::query_scalar(
            "SELECT DISTINCT outbox.channel FROM outbox JOIN games ON games.id = game
             WHERE retry_at IS NULL AND NOT EXISTS (SELECT 1 FROM guilds WHERE id = guild AND removed_at IS NOT NULL)
             ORDER BY 1",
        );
        let inspection = Self {
            damage: (verdict != "ok").then_some(verdict),
            is_from_newer_bot: !MIGRATIONS.version_exists(version),
            channels_with_held_posts: held.fetch_all(&mut db).await?,
            write_failure: try_write_lock(&mut db).await.err().and_then(|error| StoreError::from(error).outage()),
        };
        db.close().await?;
        Ok(inspection)
    }
}

async fn try_write_lock(db: &mut SqliteConnection) -> sqlx::Result<()> {
    db.begin_with("BEGIN IMMEDIATE").await?.rollback().await
}
