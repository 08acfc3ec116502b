//! The order panel of any game, for every front to show in its own way.

mod build;
mod counter;
mod excerpt;
mod more;
mod page;
mod tap;
mod view;

pub use counter::{Press, TappedGame};
pub use page::{Link, MOST_PICKS, Panel, Pick};
pub use tap::Tap;
pub use view::View;
