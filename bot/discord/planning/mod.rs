//! Standing orders, plans, sandboxes and notes, as Discord's messages. All of them are private.

mod notes;
mod plan;
mod sandbox;
mod standing;

pub use notes::{notes_form, save_notes};
pub use plan::plan;
pub use sandbox::{choose_dice, sandbox};
pub use standing::{StandingRequest, default_standing_orders, delegate, standing_orders};
