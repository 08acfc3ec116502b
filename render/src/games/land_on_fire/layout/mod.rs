//! Where things go on the page.

pub mod geometry;
pub mod page;
pub mod towns;
