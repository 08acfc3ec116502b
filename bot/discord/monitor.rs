//! `/healthz` and Prometheus metrics, for whoever hosts the bot.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use hyper::header::CONTENT_TYPE;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::{Response, StatusCode};
use hyper_util::rt::TokioIo;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::{ConstGauge, Gauge};
use prometheus_client::metrics::histogram::Histogram;
use prometheus_client::registry::Registry;
use tokio::net::TcpListener;

use super::Bot;
use crate::table::Answer;

const ADDRESS: &str = "MONITOR_ADDRESS";
const LONGEST_VISIT: Duration = Duration::from_secs(10);

type Outcomes = Family<[(&'static str, &'static str); 1], Counter>;

pub struct Monitor {
    /// 1 while every shard is connected.
    pub connected: Gauge,
    /// 1 from a failure of the regular write until the next success.
    pub cannot_write: Gauge,
    answers: Outcomes,
    answer_seconds: Histogram,
    posts: Outcomes,
}

impl Default for Monitor {
    fn default() -> Self {
        Self {
            connected: Gauge::default(),
            cannot_write: Gauge::default(),
            answers: Outcomes::default(),
            answer_seconds: Histogram::new([0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 3.0, 10.0]),
            posts: Outcomes::default(),
        }
    }
}

impl Monitor {
    pub fn count_answer(&self, outcome: &'static str, took: Duration) {
        self.answers.get_or_create(&[("outcome", outcome)]).inc();
        self.answer_seconds.observe(took.as_secs_f64());
    }

    pub fn count_post(&self, outcome: &'static str) {
        self.posts.get_or_create(&[("outcome", outcome)]).inc();
    }

    fn health(&self) -> Result<(), &'static str> {
        match (self.connected.get(), self.cannot_write.get()) {
            (_, 1) => Err("cannot write to the database"),
            (0, _) => Err("not connected to Discord"),
            _ => Ok(()),
        }
    }
}

async fn metrics(bot: &Bot) -> Answer<String> {
    let (monitor, workload) = (&bot.monitor, bot.table.workload().await?);
    let mut all = Registry::with_prefix("privateer");
    all.register("connected", "Whether every shard is connected", monitor.connected.clone());
    all.register("cannot_write", "Whether the database refuses writes", monitor.cannot_write.clone());
    all.register("answers", "Commands and taps answered", monitor.answers.clone());
    all.register("answer_seconds", "Time to a whole answer", monitor.answer_seconds.clone());
    all.register("posts", "Tries to deliver a post", monitor.posts.clone());
    all.register("live_games", "Games and lobbies that are open", ConstGauge::new(workload.live_games));
    all.register("computer_turns", "Games that wait for the computer", ConstGauge::new(workload.computer_turns));
    all.register("waiting_posts", "Posts in the outbox", ConstGauge::new(workload.waiting_posts));
    let mut text = String::new();
    prometheus_client::encoding::text::encode(&mut text, &all).context("encoding the metrics")?;
    Ok(text)
}

async fn page(bot: &Bot, path: &str) -> Response<String> {
    const PLAIN: &str = "text/plain; charset=utf-8";
    let (status, kind, text) = match path {
        "/healthz" => match bot.monitor.health() {
            Ok(()) => (StatusCode::OK, PLAIN, "ok\n".to_owned()),
            Err(why) => (StatusCode::SERVICE_UNAVAILABLE, PLAIN, format!("{why}\n")),
        },
        "/metrics" => match metrics(bot).await {
            Ok(text) => (StatusCode::OK, "application/openmetrics-text; version=1.0.0; charset=utf-8", text),
            Err(_) => (StatusCode::SERVICE_UNAVAILABLE, PLAIN, "cannot read the database\n".to_owned()),
        },
        _ => (StatusCode::NOT_FOUND, PLAIN, "Ask for /healthz or /metrics.\n".to_owned()),
    };
    Response::builder().status(status).header(CONTENT_TYPE, kind).body(text).expect("its parts are constants")
}

/// Starts serving, if an address is set.
pub async fn start(bot: Arc<Bot>) -> Result<()> {
    let Some(address) = std::env::var(ADDRESS).ok().filter(|address| !address.is_empty()) else { return Ok(()) };
    let advice = || format!("Cannot listen on {address}. Set {ADDRESS} to a free address and port, as 127.0.0.1:9184");
    let listener = TcpListener::bind(&address).await.with_context(advice)?;
    tracing::info!("serving /healthz and /metrics at http://{}", listener.local_addr()?);
    tokio::spawn(async move {
        loop {
            let Ok((stream, _)) = listener.accept().await else {
                tokio::time::sleep(Duration::from_secs(1)).await;
                continue;
            };
            let bot = bot.clone();
            tokio::spawn(async move {
                let service = service_fn(|request| {
                    let bot = &bot;
                    async move { Ok::<_, Infallible>(page(bot, request.uri().path()).await) }
                });
                let visit = http1::Builder::new().keep_alive(false).serve_connection(TokioIo::new(stream), service);
                let _ = tokio::time::timeout(LONGEST_VISIT, visit).await;
            });
        }
    });
    Ok(())
}
