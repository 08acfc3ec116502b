//! What the bot counts about itself.

use std::time::Duration;

use anyhow::Context;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::{ConstGauge, Gauge};
use prometheus_client::metrics::histogram::Histogram;
use prometheus_client::registry::Registry;

use crate::error::Result;
use crate::store::Workload;

type Outcomes = Family<[(&'static str, &'static str); 1], Counter>;

pub struct Metrics {
    /// It is 1 while every shard is connected.
    pub connected: Gauge,
    /// It is 1 from a failed heartbeat until the next one that is written.
    pub cannot_write: Gauge,
    /// It is 1 from a failure to register the commands until they are registered.
    pub cannot_register: Gauge,
    answers: Outcomes,
    answer_seconds: Histogram,
    posts: Outcomes,
}

impl Default for Metrics {
    fn default() -> Self {
        Self {
            connected: Gauge::default(),
            cannot_write: Gauge::default(),
            cannot_register: Gauge::default(),
            answers: Outcomes::default(),
            answer_seconds: Histogram::new([0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 3.0, 10.0]),
            posts: Outcomes::default(),
        }
    }
}

impl Metrics {
    pub fn count_answer(&self, outcome: &'static str, took: Duration) {
        self.answers.get_or_create(&[("outcome", outcome)]).inc();
        self.answer_seconds.observe(took.as_secs_f64());
    }

    pub fn count_post(&self, outcome: &'static str) {
        self.posts.get_or_create(&[("outcome", outcome)]).inc();
    }

    /// Says what is wrong, if anything is.
    pub fn health(&self) -> Result<(), &'static str> {
        match (self.connected.get(), self.cannot_write.get(), self.cannot_register.get()) {
            (_, 1, _) => Err("cannot write to the database"),
            (0, _, _) => Err("not connected to Discord"),
            (_, _, 1) => Err("cannot register the commands"),
            _ => Ok(()),
        }
    }

    /// All the metrics, in the OpenMetrics text format.
    pub fn encode(&self, workload: Workload) -> Result<String> {
        let mut all = Registry::with_prefix("privateer");
        all.register("connected", "Whether every shard is connected", self.connected.clone());
        all.register("cannot_write", "Whether the database refuses writes", self.cannot_write.clone());
        all.register("cannot_register", "Whether Discord refuses the commands", self.cannot_register.clone());
        all.register("answers", "Commands and taps answered", self.answers.clone());
        all.register("answer_seconds", "Time to a whole answer", self.answer_seconds.clone());
        all.register("posts", "Tries to deliver a post", self.posts.clone());
        all.register("live_games", "Games and lobbies that are open", ConstGauge::new(workload.live_games));
        all.register("computer_turns", "Games that wait for the computer", ConstGauge::new(workload.computer_turns));
        all.register("waiting_posts", "Posts in the outbox", ConstGauge::new(workload.waiting_posts));
        let mut text = String::new();
        prometheus_client::encoding::text::encode(&mut text, &all).context("encoding the metrics")?;
        Ok(text)
    }
}
