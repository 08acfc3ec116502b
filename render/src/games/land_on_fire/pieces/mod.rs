//! The pieces: how they look, and where they stand.

pub mod armies;
pub mod shapes;
pub mod towns;
