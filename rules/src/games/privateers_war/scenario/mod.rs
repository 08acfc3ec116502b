//! Reading and validating a scenario file.

mod file;
mod painted_map;
mod warnings;

pub use file::read;
