//! The board in a browser. The server makes each [`screen::Screen`], and the page only shows it and sends back an
//! [`ask::Ask`] that the screen gave it. So the page knows no rule and names no game.

mod ask;
mod guard;
mod hosted;
mod local;
mod routes;
mod screen;
mod screens;
mod visit;

pub use hosted::start_if_set;
pub use local::play;
