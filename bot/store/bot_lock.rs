//! The lock that keeps a second bot off a database. Two bots on one database would post everything twice.

use std::fs::{File, TryLockError};
use std::path::PathBuf;

use anyhow::{Result, anyhow};

use super::pool::{cannot_open, path_of};

/// The lock is held until this is dropped, or the process ends.
pub struct BotLock {
    _file: File,
}

impl BotLock {
    pub fn take(database_url: &str) -> Result<Self> {
        let (database, path) = (path_of(database_url)?, Self::path(database_url)?);
        let file = File::create(&path).map_err(|error| cannot_open(&database, &error))?;
        match file.try_lock() {
            Ok(()) => Ok(Self { _file: file }),
            Err(TryLockError::WouldBlock) => {
                Err(anyhow!("Another Privateer is running on this database. Stop it, or change DATABASE_URL."))
            }
            Err(TryLockError::Error(error)) => {
                Err(anyhow!("Cannot lock {} ({error}). Keep the database on a local disk.", path.display()))
            }
        }
    }

    /// Whether a bot is running on the database.
    pub fn is_held(database_url: &str) -> Result<bool> {
        let file = File::open(Self::path(database_url)?);
        Ok(file.is_ok_and(|file| matches!(file.try_lock_shared(), Err(TryLockError::WouldBlock))))
    }

    fn path(database_url: &str) -> Result<PathBuf> {
        Ok(path_of(database_url)?.with_added_extension("lock"))
    }
}
