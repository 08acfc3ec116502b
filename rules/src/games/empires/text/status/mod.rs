//! How a game stands, in words.

mod listings;
mod pieces;
mod prompt;
mod score;
mod standing;
mod threats;
