//! The built binary, end to end: against the Discord stand-in, and on the command line.

mod command_line;
mod faults;
mod lesson;
mod orders;
mod seats;
mod server;
mod stand_in;
mod whole_games;
