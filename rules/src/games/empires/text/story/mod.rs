//! What happened, in words.

mod events;
mod ledger;
mod luck;
mod weight;
