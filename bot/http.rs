//! Serving HTTP, with bounds on the connections that a stranger can hold.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use axum::Router;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpListener;
use tokio::sync::Semaphore;

/// How long a connection may be idle, or take over a request's headers.
const HEADERS_TIME_OUT: Duration = Duration::from_secs(15);
/// This ends a connection whose client never reads its answer. A page just opens another.
const LONGEST_CONNECTION: Duration = Duration::from_mins(10);
const MAX_HEADER_BYTES: usize = 16 << 10;

/// Listens at the address in an environment variable, if it is set.
pub async fn listen_as_set(variable: &str, example: &str) -> Result<Option<TcpListener>> {
    let Some(address) = std::env::var(variable).ok().filter(|address| !address.is_empty()) else { return Ok(None) };
    let advice = || format!("Cannot listen on {address}. Set {variable} to a free address and port, as {example}");
    Ok(Some(TcpListener::bind(&address).await.with_context(advice)?))
}

/// Serves for ever. A connection beyond `max_connections` waits until another ends.
pub async fn serve(listener: TcpListener, routes: Router, max_connections: usize) {
    let places = Arc::new(Semaphore::new(max_connections));
    while let Ok(place) = places.clone().acquire_owned().await {
        let Ok((stream, _)) = listener.accept().await else {
            tokio::time::sleep(Duration::from_secs(1)).await;
            continue;
        };
        let service = TowerToHyperService::new(routes.clone());
        tokio::spawn(async move {
            // The connection works without this, only more slowly.
            stream.set_nodelay(true).ok();
            let mut builder = http1::Builder::new();
            builder.timer(TokioTimer::new()).header_read_timeout(HEADERS_TIME_OUT).max_buf_size(MAX_HEADER_BYTES);
            let connection = builder.serve_connection(TokioIo::new(stream), service);
            // A client that goes away is no fault of ours.
            let _ = tokio::time::timeout(LONGEST_CONNECTION, connection).await;
            drop(place);
        });
    }
}
