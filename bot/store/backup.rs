//! Copying the database.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use sqlx::{Connection, SqliteConnection};

use super::pool::{connect_options, path_of};

/// Copies a database as of one instant, whoever else is using it.
pub async fn backup(url: &str, to: &Path) -> Result<()> {
    let from = path_of(url)?;
    ensure!(from.exists(), "There is no database at {}. Set DATABASE_URL to the bot's.", from.display());
    ensure!(!to.exists(), "{} already exists. Name a new file.", to.display());
    let mut connection = SqliteConnection::connect_with(&connect_options(url)?).await?;
    let copy = sqlx::query!("VACUUM INTO ?", to.to_string_lossy()).execute(&mut connection).await;
    copy.with_context(|| format!("Cannot write {}", to.display()))?;
    Ok(connection.close().await?)
}
