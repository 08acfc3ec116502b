//! Serving `/healthz` and `/metrics`, for whoever hosts the bot.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;
use hyper::header::CONTENT_TYPE;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::{Response, StatusCode};
use hyper_util::rt::TokioIo;
use tokio::net::TcpListener;

use super::bot::Bot;

const ADDRESS_VARIABLE: &str = "MONITOR_ADDRESS";

const CONNECTION_TIME_OUT: Duration = Duration::from_secs(10);

async fn page(bot: &Bot, path: &str) -> Response<String> {
    const PLAIN: &str = "text/plain; charset=utf-8";
    let (status, kind, text) = match path {
        "/healthz" => match bot.metrics.health() {
            Ok(()) => (StatusCode::OK, PLAIN, "ok\n".to_owned()),
            Err(why) => (StatusCode::SERVICE_UNAVAILABLE, PLAIN, format!("{why}\n")),
        },
        "/metrics" => match bot.app.services.workload().await.and_then(|workload| bot.metrics.encode(workload)) {
            Ok(text) => (StatusCode::OK, "application/openmetrics-text; version=1.0.0; charset=utf-8", text),
            Err(_) => (StatusCode::SERVICE_UNAVAILABLE, PLAIN, "cannot read the database\n".to_owned()),
        },
        _ => (StatusCode::NOT_FOUND, PLAIN, "Ask for /healthz or /metrics.\n".to_owned()),
    };
    Response::builder().status(status).header(CONTENT_TYPE, kind).body(text).expect("its parts are constants")
}

/// Starts serving, if an address is set.
pub async fn start(bot: Arc<Bot>) -> anyhow::Result<()> {
    let Some(address) = std::env::var(ADDRESS_VARIABLE).ok().filter(|address| !address.is_empty()) else {
        return Ok(());
    };
    let advice =
        || format!("Cannot listen on {address}. Set {ADDRESS_VARIABLE} to a free address and port, as 127.0.0.1:9184");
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
                let connection =
                    http1::Builder::new().keep_alive(false).serve_connection(TokioIo::new(stream), service);
                let _ = tokio::time::timeout(CONNECTION_TIME_OUT, connection).await;
            });
        }
    });
    Ok(())
}
