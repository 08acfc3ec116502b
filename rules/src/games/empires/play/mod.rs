//! Changing the position. Everything here takes a legal action for granted.
//!
//! `orders` hands each action to its chapter of the rulebook. In the rulebook's order, those are `winning`, `quarter`,
//! `sailing`, `end_of_turn`, `money_and_forces`, `marching`, `land_battles`, `politics` and `carrying_on`.

mod carrying_on;
pub(super) mod context;
mod end_of_turn;
mod land_battles;
mod marching;
mod money_and_forces;
mod orders;
mod politics;
mod quarter;
mod sailing;
mod winning;
