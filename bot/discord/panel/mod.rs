//! The order panel as Discord's messages, buttons and menus. [`crate::panel`] decides what it offers.

mod hints;
mod layout;
mod replies;
mod verb_menus;

pub use hints::{hint, offer_hint};
pub use layout::{PageControls, odds_text, offer_line, prompts, with_quick_offers};
pub use replies::{after, give, open, pick, show, undo};
pub use verb_menus::follow;
