//! The computer's judgement.
//!
//! The search places the ships, guided by a forecast of the coming quarter at sea. Everything else pays off only many
//! turns later, beyond any search, so it follows rules of thumb, each of which yields one order at a time.

mod army;
mod candidates;
mod diplomacy;
mod evaluation;
mod forecast;
mod landings;
mod leaders;
mod navy;
mod odds;
mod planner;
mod spending;
pub(super) mod weights;
