//! The built binary, end to end: against the Discord stand-in, and on the command line.

mod command_line;
mod crashes;
mod damage;
mod fair_clocks;
mod fair_endings;
mod faults;
mod hosting;
mod largest;
mod lesson;
mod newest_message;
mod orders;
mod panel;
mod pictures;
mod scenarios;
mod seats;
mod server;
mod stand_in;
mod stored_games;
mod tap_counts;
mod tapping;
mod whole_games;
