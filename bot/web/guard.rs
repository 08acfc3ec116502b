//! What every request must pass, and the headers that every answer has.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::{Request, State};
use axum::http::header::{self, HeaderName, HeaderValue};
use axum::http::{Method, StatusCode};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use reqwest::Url;

/// It counts from a request's headers to its answer's, so it also ends a body that never comes.
const TIME_OUT: Duration = Duration::from_secs(60);

const HEADERS: [(HeaderName, &str); 4] = [
    (
        header::CONTENT_SECURITY_POLICY,
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src data:; connect-src 'self'; \
         base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    ),
    // With `no-referrer`, some browsers leave the page's own origin out of its requests.
    (header::REFERRER_POLICY, "same-origin"),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::CACHE_CONTROL, "no-store"),
];

/// The origins that the board is reached at, as `https://board.example.org`.
#[derive(Clone)]
pub struct Site(Arc<[String]>);

impl Site {
    pub fn at(urls: impl IntoIterator<Item = Url>) -> Self {
        Self(urls.into_iter().map(|url| url.origin().ascii_serialization()).collect())
    }
}

/// Checking the host stops a site that points its own name at this machine, and the origin one that posts to it.
pub async fn guard(State(Site(origins)): State<Site>, request: Request, next: Next) -> Response {
    let text = |name| request.headers().get(name).and_then(|value| value.to_str().ok()).map(str::to_lowercase);
    let [host, sender] = [header::HOST, header::ORIGIN].map(text);
    let origin = origins.iter().find(|origin| origin.split_once("://").map(|(_, host)| host) == host.as_deref());
    let only_reads = [Method::GET, Method::HEAD].contains(request.method());
    let mut response = match origin {
        None => {
            let advice = format!("The board is at {}. A proxy must pass the Host header on unchanged.", origins[0]);
            (StatusCode::MISDIRECTED_REQUEST, advice).into_response()
        }
        Some(origin) if !only_reads && sender.as_ref() != Some(origin) => {
            (StatusCode::FORBIDDEN, "Only the board's own page may send this.").into_response()
        }
        Some(_) => tokio::time::timeout(TIME_OUT, next.run(request))
            .await
            .unwrap_or_else(|_| (StatusCode::REQUEST_TIMEOUT, "That took too long. Try again.").into_response()),
    };
    response.headers_mut().extend(HEADERS.map(|(name, value)| (name, HeaderValue::from_static(value))));
    response
}
