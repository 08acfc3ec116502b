//! Players' records and ratings. The ratings use the Weng-Lin method, which handles teams.

mod scoring;
mod stats;
mod unrated;

pub use scoring::record_result;
pub use stats::Ratings;
pub use unrated::{Unrated, why_unrated};
