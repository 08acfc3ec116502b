//! `privateer doctor`, with which a host proves their set-up. It changes nothing, except with `--post`.

mod application;
mod channel;
mod checkup;
mod commands;
mod database;
mod network;
mod report;
mod trial_post;

pub use checkup::run;
