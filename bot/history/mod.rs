//! Looking back over a game. All of it comes from stored positions, and nothing is replayed.

mod archive;
mod frame;
mod luck;
mod markdown;
mod odds;
mod series;

pub use archive::{Archive, History};
pub use frame::Frame;
pub use markdown::{MarkdownLog, markdown_heading};
pub use series::Series;
