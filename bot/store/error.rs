//! The ways in which the store can fail.

pub type StoreResult<T> = std::result::Result<T, StoreError>;

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error(transparent)]
    Database(#[from] sqlx::Error),
    /// A row was read, but what it holds makes no sense.
    #[error("{0:#}")]
    Damaged(anyhow::Error),
}

/// A fault of the host that stops a write.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outage {
    Locked,
    DiskFull,
}

impl StoreError {
    pub(super) fn damaged(cause: impl Into<anyhow::Error>) -> Self {
        Self::Damaged(cause.into())
    }

    /// The fault of the host that caused this error, if one did.
    pub fn outage(&self) -> Option<Outage> {
        const BUSY: u8 = 5;
        const LOCKED: u8 = 6;
        const IO_ERROR: u8 = 10;
        const FULL: u8 = 13;
        let code: u32 = match self {
            Self::Damaged(_) => return None,
            Self::Database(sqlx::Error::PoolTimedOut) => return Some(Outage::Locked),
            Self::Database(error) => error.as_database_error()?.code()?.parse().ok()?,
        };
        // The low byte of SQLite's extended code is its kind.
        match code as u8 {
            BUSY | LOCKED => Some(Outage::Locked),
            IO_ERROR | FULL => Some(Outage::DiskFull),
            _ => None,
        }
    }
}
