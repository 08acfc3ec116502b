//! What every map is drawn with. Nothing here knows any game.

pub mod arrow;
pub mod badges;
pub mod banner;
pub mod bitmap;
pub mod cache;
pub mod canvas;
pub mod choices;
mod deflate;
pub mod ground;
pub mod header;
pub mod key;
pub mod landmark;
pub mod noise;
pub mod palette;
pub mod patch;
pub mod placing;
mod png;
pub mod projection;
pub mod shapes;
pub mod sketch;
pub mod stencil;
pub mod stroke;
pub mod text;
pub mod weigh;
pub mod window;
