//! SQLite. Every change goes through one writing connection, in a transaction that is on disk when it returns.

mod games;
mod library;
mod outbox;
mod people;
mod results;
mod servers;
mod steps;

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail, ensure};
use lru::LruCache;
use privateer_rules::Scenario;
use serde::de::DeserializeOwned;
use sqlx::migrate::MigrateError;
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous};
use sqlx::{Connection, Sqlite, SqliteConnection, SqlitePool, Transaction};

pub use games::{Listing, Wake, Workload};
pub use library::Shelved;
pub use outbox::Parcel;
pub use results::{GameResult, Rating, Tally};

use crate::record::{FORMAT, Front};

const READERS: u32 = 3;
const SCENARIOS_KEPT: NonZeroUsize = NonZeroUsize::new(64).unwrap();
/// Short enough that a player still gets an answer when something else holds the database.
const WAIT_FOR_LOCK: Duration = Duration::from_secs(2);

const WAIT_FOR_CONNECTION: Duration = Duration::from_secs(10);

type Scenarios = Arc<Mutex<LruCache<String, Scenario>>>;

pub struct Store {
    writer: SqlitePool,
    readers: SqlitePool,
    front: Front,
    scenarios: Scenarios,
}

/// A transaction. Dropping it undoes what it wrote.
pub struct Db {
    tx: Transaction<'static, Sqlite>,
    front: Front,
    scenarios: Scenarios,
}

/// A fault of the host that stops a write.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outage {
    Locked,
    DiskFull,
}

impl Outage {
    pub fn behind(error: &anyhow::Error) -> Option<Self> {
        const BUSY: u8 = 5;
        const LOCKED: u8 = 6;
        const IO_ERROR: u8 = 10;
        const FULL: u8 = 13;
        let code: u32 = match error.downcast_ref()? {
            sqlx::Error::PoolTimedOut => return Some(Self::Locked),
            error => error.as_database_error()?.code()?.parse().ok()?,
        };
        // The low byte of SQLite's extended code is its kind.
        match code as u8 {
            BUSY | LOCKED => Some(Self::Locked),
            IO_ERROR | FULL => Some(Self::DiskFull),
            _ => None,
        }
    }
}

fn options(url: &str) -> Result<SqliteConnectOptions> {
    let advice = || "DATABASE_URL must name a SQLite file, as sqlite://privateer.db";
    ensure!(url.starts_with("sqlite:") || !url.contains("://"), advice());
    let options = SqliteConnectOptions::from_str(url).with_context(advice)?;
    ensure!(!url.contains(":memory:") && !url.contains("mode=memory"), advice());
    Ok(options.busy_timeout(WAIT_FOR_LOCK))
}

/// The file that a database URL names.
pub fn path_of(url: &str) -> Result<PathBuf> {
    Ok(options(url)?.get_filename().to_owned())
}

impl Store {
    pub async fn open(url: &str, front: Front) -> Result<Self> {
        let options = options(url)?
            .create_if_missing(true)
            .journal_mode(SqliteJournalMode::Wal)
            .synchronous(SqliteSynchronous::Full)
            // What a user erases must not linger in the file's free pages.
            .pragma("secure_delete", "ON");
        let path = options.get_filename().display().to_string();
        let pool = |size| {
            SqlitePoolOptions::new()
                .max_connections(size)
                .test_before_acquire(false)
                .acquire_timeout(WAIT_FOR_CONNECTION)
        };
        let writer = pool(1).connect_with(options.clone()).await.map_err(|error| {
            anyhow!(
                "Cannot open the database {path} ({error}). Set DATABASE_URL to a file in a folder you may write to."
            )
        })?;
        match sqlx::migrate!().run(&writer).await {
            Err(MigrateError::VersionMissing(_)) => {
                bail!("The database {path} is from a newer Privateer. Upgrade the program, or restore a backup.")
            }
            migrated => migrated.with_context(|| format!("Cannot prepare the database {path}"))?,
        }
        let readers = pool(READERS).connect_lazy_with(options);
        Ok(Self { writer, readers, front, scenarios: Arc::new(Mutex::new(LruCache::new(SCENARIOS_KEPT))) })
    }

    /// A consistent view, which waits for no writer.
    pub async fn read(&self) -> Result<Db> {
        Ok(Db { tx: self.readers.begin().await?, front: self.front, scenarios: self.scenarios.clone() })
    }

    pub async fn write(&self) -> Result<Db> {
        let tx = self.writer.begin_with("BEGIN IMMEDIATE").await?;
        Ok(Db { tx, front: self.front, scenarios: self.scenarios.clone() })
    }

    /// Empties the write-ahead log, which holds old copies of erased rows.
    pub async fn scrub(&self) -> Result<()> {
        sqlx::query("PRAGMA wal_checkpoint(TRUNCATE)").execute(&self.writer).await?;
        Ok(())
    }

    pub async fn close(&self) {
        self.readers.close().await;
        self.writer.close().await;
    }
}

/// Copies a database as of one instant, whoever else is using it.
pub async fn backup(url: &str, to: &Path) -> Result<()> {
    let from = path_of(url)?;
    ensure!(from.exists(), "There is no database at {}. Set DATABASE_URL to the bot's.", from.display());
    ensure!(!to.exists(), "{} already exists. Name a new file.", to.display());
    let mut connection = SqliteConnection::connect_with(&options(url)?).await?;
    let copy = sqlx::query("VACUUM INTO ?").bind(to.to_string_lossy()).execute(&mut connection).await;
    copy.with_context(|| format!("Cannot write {}", to.display()))?;
    Ok(connection.close().await?)
}

impl Db {
    pub async fn commit(self) -> Result<()> {
        Ok(self.tx.commit().await?)
    }

    pub async fn seconds_down(&mut self) -> Result<i64> {
        Ok(sqlx::query_scalar("SELECT seconds_down FROM uptime").fetch_one(&mut *self.tx).await?)
    }

    /// Notes that the bot is up. With `was_down`, the time since the last such note does not count.
    pub async fn mark_up(&mut self, now: i64, was_down: bool) -> Result<()> {
        let sql =
            "UPDATE uptime SET seconds_down = seconds_down + ?2 * max(0, ?1 - coalesce(seen_at, ?1)), seen_at = ?1";
        sqlx::query(sql).bind(now).bind(was_down).execute(&mut *self.tx).await?;
        Ok(())
    }
}

fn from_stored<T: DeserializeOwned>(format: u32, json: &str) -> Result<T> {
    ensure!(format == FORMAT, "it is stored in format {format}, which this version of Privateer does not know");
    Ok(serde_json::from_str(json)?)
}
