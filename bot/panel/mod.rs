//! What a player is offered on their turn. It is worked out here, once, and each front only shows it.

mod attacks;
mod caution;
mod menu;
mod orders;

pub use caution::Caution;
pub use menu::{MenuPath, MenuStep, Opening, Question, menu_step, opening, prompt_lines};
pub use orders::Panel;
