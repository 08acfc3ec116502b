//! The built binary, end to end: against the Discord stand-in, and on the command line.

mod command_line;
mod crashes;
mod damage;
mod faults;
mod hosting;
mod largest;
mod lesson;
mod orders;
mod pictures;
mod scenarios;
mod seats;
mod server;
mod stand_in;
mod stored_games;
mod whole_games;
