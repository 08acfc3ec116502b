//! The Discord front. It answers interactions, and delivers the outbox's posts.

mod bot;
mod clicks;
mod commands;
mod connect;
mod control;
mod delivery;
mod edit_tokens;
mod events;
mod health;
mod ids;
mod markup;
mod message;
mod metrics;
mod monitor;
mod pages;
mod panel;
mod permissions;
mod posts;
mod rate_limit;
mod request;
mod story;
mod throttle;
mod way_on;

pub use connect::run;
