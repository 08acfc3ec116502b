//! Copying the database.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use sqlx::{Connection, SqliteConnection};

use super::pool::{connect_options, path_of};

/// Copies a database as of one instant, whoever else is using it. The copy gets its name only once it is whole, and
/// only its owner may read it.
pub async fn backup(url: &str, to: &Path) -> Result<()> {
    let (from, cannot) = (path_of(url)?, || format!("Cannot write {}", to.display()));
    ensure!(from.exists(), "There is no database at {}. Set DATABASE_URL to the bot's.", from.display());
    ensure!(!to.exists(), "{} already exists. Name a new file.", to.display());
    let folder = std::path::absolute(to)?.parent().with_context(cannot)?.to_owned();
    let partial =
        tempfile::Builder::new().prefix("privateer-").suffix(".partial").tempfile_in(folder).with_context(cannot)?;
    let mut connection = SqliteConnection::connect_with(&connect_options(url)?).await?;
    let copy = sqlx::query!("VACUUM INTO ?", partial.path().to_string_lossy()).execute(&mut connection).await;
    copy.with_context(cannot)?;
    partial.as_file().sync_all().with_context(cannot)?;
    partial.persist_noclobber(to).with_context(cannot)?;
    Ok(connection.close().await?)
}
