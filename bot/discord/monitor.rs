//! Serving `/healthz` and `/metrics`, for whoever hosts the bot.

use std::sync::Arc;

use axum::Router;
use axum::extract::State;
use axum::http::StatusCode;
use axum::http::header::CONTENT_TYPE;
use axum::response::IntoResponse;
use axum::routing::get;

use super::bot::Bot;
use crate::http;

const MAX_CONNECTIONS: usize = 64;

async fn health(State(bot): State<Arc<Bot>>) -> impl IntoResponse {
    bot.metrics.health().map(|()| "ok\n").map_err(|why| (StatusCode::SERVICE_UNAVAILABLE, format!("{why}\n")))
}

async fn metrics(State(bot): State<Arc<Bot>>) -> impl IntoResponse {
    match bot.app.services.workload().await.and_then(|workload| bot.metrics.encode(workload)) {
        Ok(text) => Ok(([(CONTENT_TYPE, "application/openmetrics-text; version=1.0.0; charset=utf-8")], text)),
        Err(_) => Err((StatusCode::SERVICE_UNAVAILABLE, "cannot read the database\n")),
    }
}

/// Starts serving, if an address is set.
pub async fn start(bot: Arc<Bot>) -> anyhow::Result<()> {
    let Some(listener) = http::listen_as_set("MONITOR_ADDRESS", "127.0.0.1:9184").await? else { return Ok(()) };
    tracing::info!("serving /healthz and /metrics at http://{}", listener.local_addr()?);
    let routes = Router::new().route("/healthz", get(health)).route("/metrics", get(metrics));
    let routes = routes.fallback(async || (StatusCode::NOT_FOUND, "Ask for /healthz or /metrics.\n"));
    tokio::spawn(http::serve(listener, routes.with_state(bot), MAX_CONNECTIONS));
    Ok(())
}
