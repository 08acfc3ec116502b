//! What a player can look up, by command or by button.

mod board_link;
mod games;
mod help;
mod map;
mod odds;
mod review;
mod status;
mod tutorial;

pub use board_link::board_link;
pub use games::games;
pub use help::{help, rules};
pub use map::{map, view_buttons};
pub use odds::odds;
pub use review::{review, review_summary};
pub use status::{bullet_list, status};
pub use tutorial::{tutorial, tutorial_offer};
