//! What a class does around any game: predict it, write it up, get a worksheet, and compare results.

mod boards;
mod chart;
mod compare;
mod spreadsheet;
mod worksheet;
mod writings;

pub use chart::chart_words;
pub use compare::Selection;
pub use writings::{Lessons, MAX_ARTICLE_CHARS, MAX_REASON_CHARS, MAX_SUMMARY_CHARS, trimmed};
