//! The Discord front. It answers interactions, and delivers the outbox's posts.

mod bot;
mod clicks;
mod club;
mod commands;
mod connect;
pub mod control;
mod delivery;
mod edit_tokens;
mod events;
mod forms;
pub mod gateway;
mod health;
mod ids;
mod markup;
pub mod message;
mod metrics;
mod monitor;
mod pages;
mod panel;
pub mod permissions;
mod planning;
mod posts;
mod rate_limit;
pub mod registration;
mod request;
mod response;
pub mod rest;
pub mod send_error;
mod story;
mod threads;
mod unreadable_events;
mod watchdog;
mod way_on;

pub use connect::run;
