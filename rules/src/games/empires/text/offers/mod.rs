//! The order panel in words.

mod actors;
mod armies;
mod attacks;
mod fitting;
mod government;
mod proposals;
mod ships;
mod treasury;
mod warnings;
