//! The words that every front shares: errors, the story of a game, and how text is escaped.

mod errors;
mod event;
mod narrator;
mod odds;
mod plans;
mod review;
mod spreadsheet;
mod style;

pub use event::{EventText, points_words};
pub use narrator::{Narrator, Passage, ending_words};
pub use odds::{odds_figures, odds_headline};
pub use plans::{PlanNews, caution_words, plan_outlook, plan_title, sandbox_welcome, standing_order_name};
pub use review::ReviewText;
pub use spreadsheet::csv_of;
pub use style::{Markdown, Plain, Style, bullets, escape_markdown};
