//! The menus behind the first release's buttons, which lead from a verb to a whole order. No new message starts one.

mod caution;
mod path;

pub use caution::Caution;
pub use path::{MenuPath, MenuStep, Question};
