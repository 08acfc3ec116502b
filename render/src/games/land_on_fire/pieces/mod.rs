//! The pieces: where they stand. How they look is in `symbols`.

pub mod armies;
pub mod towns;
