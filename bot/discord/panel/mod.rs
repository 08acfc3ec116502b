//! The order panel as Discord's messages, buttons and menus. [`crate::panel`] decides what it offers.

mod layout;
mod replies;
mod verb_menus;

pub use layout::{PageControls, odds_text, offer_line, prompts, with_quick_offers};
pub use replies::{after, give, hint, offer_hint, open, pick, show, undo};
pub use verb_menus::follow;
