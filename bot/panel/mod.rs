//! What a player is offered on their turn, and what a tap does. Each front only shows it.

mod attacks;
mod handle;
mod orders;
mod pages;
mod verb_menus;

pub use handle::OrderPanel;
pub use orders::{OfferId, Picked};
pub use pages::{Page, Place, QuickOffers, automatic_verb, prompt_lines};
pub use verb_menus::{Caution, MenuPath, MenuStep, Question};
