//! What the order panel offers. These files find the facts, and `text/offers.rs` puts them into words.

mod actors;
mod threats;
