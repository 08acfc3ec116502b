//! Tests of all that lies below the fronts.

mod dice;
mod fixture;
mod long_games;
mod many_sides;
mod model;
mod records;
mod seats;
mod stored_json;
mod time;
mod undo;
