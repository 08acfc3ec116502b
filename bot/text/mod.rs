//! The words that every front shares: errors, the story of a game, and how text is escaped.

mod errors;
mod narrator;
mod odds;
mod plans;
mod review;
mod style;

pub use narrator::{Narrator, Passage, ending_words};
pub use odds::{odds_figures, odds_headline};
pub use plans::{PlanNews, caution_words, standing_order_name, stop_words};
pub use review::ReviewText;
pub use style::{Markdown, Plain, Style, bullets, escape_markdown};
