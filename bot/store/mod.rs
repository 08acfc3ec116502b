//! SQLite. Every change goes through one writing connection, in a transaction that is on disk when it returns.
//!
//! The queries are checked at compile time against `.sqlx/`. After changing one, run `.ci/sqlx`.

mod backup;
mod blocks;
mod bot_lock;
mod db;
mod error;
mod events;
mod games;
mod inspection;
mod interactions;
mod json;
mod lessons;
mod library;
mod links;
mod lobbies;
mod notes;
mod outbox;
mod people;
mod plans;
mod pool;
mod ratings;
mod reviews;
mod sandboxes;
mod scenario_cache;
mod scenarios;
mod search;
mod series;
mod servers;
mod steps;
mod uptime;

pub use backup::backup;
pub use bot_lock::BotLock;
pub use db::Db;
pub use error::{Outage, StoreError};
pub use games::Schedule;
pub use inspection::Inspection;
pub use lessons::GameResult;
pub use library::LibraryEntry;
pub use links::Pass;
pub use outbox::{OutboxRow, ReadyLane};
pub use plans::PlanRow;
pub use pool::{Store, path_of};
pub use ratings::{Rating, Tally};
pub use reviews::StoredReview;
pub use search::{Listing, Workload};
