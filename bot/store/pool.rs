//! Opening the database, and beginning transactions.

use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail, ensure};
use sqlx::migrate::{MigrateError, Migrator};
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous};
use sqlx::{ConnectOptions, Connection, SqlitePool};

use super::db::Db;
use super::error::StoreResult;
use super::scenario_cache::ScenarioCache;
use crate::record::Front;

pub(super) static MIGRATIONS: Migrator = sqlx::migrate!();

const READERS: u32 = 3;

/// This is short enough that a player still gets an answer when something else holds the database.
const WAIT_FOR_LOCK: Duration = Duration::from_secs(2);

const WAIT_FOR_CONNECTION: Duration = Duration::from_secs(10);

/// Nothing can be written while a checkpoint waits for readers, so it soon gives up.
const WAIT_FOR_READERS: Duration = Duration::from_millis(200);

pub struct Store {
    writer: SqlitePool,
    readers: SqlitePool,
    front: Front,
    scenarios: ScenarioCache,
}

pub(super) fn connect_options(url: &str) -> Result<SqliteConnectOptions> {
    let advice = || "DATABASE_URL must name a SQLite file, as sqlite://privateer.db";
    ensure!(url.starts_with("sqlite:") || !url.contains("://"), advice());
    let options = SqliteConnectOptions::from_str(url).with_context(advice)?;
    ensure!(!url.contains(":memory:") && !url.contains("mode=memory"), advice());
    Ok(options.busy_timeout(WAIT_FOR_LOCK))
}

/// The file that a database URL names.
pub fn path_of(url: &str) -> Result<PathBuf> {
    Ok(connect_options(url)?.get_filename().to_owned())
}

pub(super) fn cannot_open(database: &Path, cause: &dyn Display) -> anyhow::Error {
    let path = database.display();
    anyhow!("Cannot open the database {path} ({cause}). Set DATABASE_URL to a file in a folder you may write to.")
}

/// The database holds the seeds of live games, so only its owner and its group may read it, and a new one only its
/// owner. SQLite gives the files beside it the same permissions.
#[cfg(unix)]
fn keep_private(database: &Path) -> std::io::Result<()> {
    use std::os::unix::fs::{OpenOptionsExt, PermissionsExt};
    if !database.exists() {
        std::fs::File::options().create(true).append(true).mode(0o600).open(database)?;
    }
    for suffix in ["", "-wal", "-shm"] {
        let mut path = database.as_os_str().to_owned();
        path.push(suffix);
        let Ok(metadata) = std::fs::metadata(&path) else { continue };
        let private = std::fs::Permissions::from_mode(metadata.permissions().mode() & 0o770);
        if metadata.is_file()
            && let Err(error) = std::fs::set_permissions(&path, private)
        {
            tracing::warn!(?path, %error, "others on this host may be able to read the database");
        }
    }
    Ok(())
}

#[cfg(not(unix))]
fn keep_private(_: &Path) -> std::io::Result<()> {
    Ok(())
}

impl Store {
    pub async fn open(url: &str, front: Front) -> Result<Self> {
        let options = connect_options(url)?
            .create_if_missing(true)
            .journal_mode(SqliteJournalMode::Wal)
            .synchronous(SqliteSynchronous::Full)
            // What a user erases must not linger in the file's free pages.
            .pragma("secure_delete", "ON");
        let path = options.get_filename().display().to_string();
        keep_private(options.get_filename()).map_err(|error| cannot_open(options.get_filename(), &error))?;
        let pool = |size| {
            SqlitePoolOptions::new()
                .max_connections(size)
                .test_before_acquire(false)
                .acquire_timeout(WAIT_FOR_CONNECTION)
        };
        let writer = pool(1).connect_with(options.clone()).await;
        let writer = writer.map_err(|error| cannot_open(options.get_filename(), &error))?;
        match MIGRATIONS.run(&writer).await {
            Err(MigrateError::VersionMissing(_)) => {
                bail!("The database {path} is from a newer Privateer. Upgrade the program, or restore a backup.")
            }
            migrated => migrated.with_context(|| format!("Cannot prepare the database {path}"))?,
        }
        let readers = pool(READERS).connect_lazy_with(options);
        Ok(Self { writer, readers, front, scenarios: ScenarioCache::new() })
    }

    /// Begins a transaction for reading, which sees one consistent state and waits for no writer.
    pub async fn read(&self) -> StoreResult<Db> {
        Ok(self.db(self.readers.begin().await?))
    }

    pub async fn write(&self) -> StoreResult<Db> {
        Ok(self.db(self.writer.begin_with("BEGIN IMMEDIATE").await?))
    }

    fn db(&self, tx: sqlx::Transaction<'static, sqlx::Sqlite>) -> Db {
        Db { tx, front: self.front, scenarios: self.scenarios.clone() }
    }

    /// Empties the write-ahead log, which holds old copies of erased rows. It says whether it could:
    /// a reader that began before the last write, such as a backup, keeps the log in use.
    pub async fn truncate_wal(&self) -> StoreResult<bool> {
        let options = SqliteConnectOptions::clone(&self.writer.connect_options()).busy_timeout(WAIT_FOR_READERS);
        let mut connection = options.connect().await?;
        // A pragma names no table or column, so there is nothing to check at compile time.
        let busy: bool = sqlx::query_scalar("PRAGMA wal_checkpoint(TRUNCATE)").fetch_one(&mut connection).await?;
        connection.close().await?;
        Ok(!busy)
    }

    pub async fn close(&self) {
        self.readers.close().await;
        self.writer.close().await;
    }
}
