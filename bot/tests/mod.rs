//! Tests of all that lies below the fronts.

mod banks_and_holidays;
mod dice;
mod fixture;
mod long_games;
mod many_sides;
mod model;
mod pairings;
mod plans;
mod records;
mod seats;
mod stored_json;
mod time;
mod undo;
