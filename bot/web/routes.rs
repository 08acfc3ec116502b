//! The board's addresses: the page's files, `ask` for a screen, and `wait` for a change.

use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::extract::{DefaultBodyLimit, FromRequestParts, State};
use axum::http::StatusCode;
use axum::http::header::{AUTHORIZATION, CONTENT_TYPE};
use axum::http::request::Parts;
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router, middleware};
use serde::Deserialize;
use tokio::net::TcpListener;

use super::ask::Question;
use super::guard::{Site, guard};
use super::screen::{Screen, stamp_of};
use super::screens;
use super::visit::Visit;
use crate::app::App;
use crate::error::{Error, RequestRefusal, Result};
use crate::http;
use crate::record::{GameId, Seed};
use crate::store::Pass;
use crate::throttle::Throttle;

/// An open board holds one. Most systems let a process have 1,024 files, and the bot needs some for itself.
const MAX_CONNECTIONS: usize = 800;
const MAX_BODY_BYTES: usize = 16 << 10;
/// Proxies give up on an answer after half a minute or more.
const LONGEST_WAIT: Duration = Duration::from_secs(25);

const SCRIPT: &str = "text/javascript; charset=utf-8";
const FILES: [(&str, &str, &str); 9] = [
    ("/", "text/html; charset=utf-8", include_str!("page/index.html")),
    ("/style.css", "text/css; charset=utf-8", include_str!("page/style.css")),
    ("/main.js", SCRIPT, include_str!("page/main.js")),
    ("/server.js", SCRIPT, include_str!("page/server.js")),
    ("/dom.js", SCRIPT, include_str!("page/dom.js")),
    ("/panel.js", SCRIPT, include_str!("page/panel.js")),
    ("/map.js", SCRIPT, include_str!("page/map.js")),
    ("/overlay.js", SCRIPT, include_str!("page/overlay.js")),
    ("/camera.js", SCRIPT, include_str!("page/camera.js")),
];

struct Shared {
    app: App,
    /// It is not Discord's, so that forgotten tabs cannot lock their owner out there.
    throttle: Throttle,
    seed: Option<Seed>,
}

/// With a `seed`, every game that is begun here has those dice.
pub async fn serve(listener: TcpListener, app: App, site: Site, seed: Option<Seed>) {
    let files = FILES.into_iter().fold(Router::new(), |routes, (path, kind, text)| {
        routes.route(path, get(async move || ([(CONTENT_TYPE, kind)], text)))
    });
    let routes = (files.route("/ask", post(ask)).route("/wait", post(wait)))
        .layer(DefaultBodyLimit::max(MAX_BODY_BYTES))
        .layer(middleware::from_fn_with_state(site, guard))
        .with_state(Arc::new(Shared { app, throttle: Throttle::default(), seed }));
    http::serve(listener, routes, MAX_CONNECTIONS).await;
}

impl FromRequestParts<Arc<Shared>> for Pass {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, shared: &Arc<Shared>) -> Result<Self> {
        let secret = parts.headers.get(AUTHORIZATION).and_then(|value| value.to_str().ok()?.strip_prefix("Bearer "));
        shared.app.links.check(secret.unwrap_or_default()).await
    }
}

impl IntoResponse for Error {
    fn into_response(self) -> Response {
        let status = match self {
            Self::Request(RequestRefusal::BadLink) => StatusCode::UNAUTHORIZED,
            Self::Request(RequestRefusal::TooManyAtOnce { .. } | RequestRefusal::TooManyInWindow { .. }) => {
                StatusCode::TOO_MANY_REQUESTS
            }
            Self::Internal(_) | Self::Panicked | Self::Outage(..) => {
                tracing::error!(error = %self, "a request from the board failed");
                StatusCode::INTERNAL_SERVER_ERROR
            }
            _ => StatusCode::CONFLICT,
        };
        (status, self.for_player()).into_response()
    }
}

async fn ask(State(shared): State<Arc<Shared>>, pass: Pass, Json(question): Json<Question>) -> Result<Json<Screen>> {
    // In a task of its own, an order is carried through even if its connection drops.
    let answer = tokio::spawn(async move {
        let _admitted = shared.throttle.admit(pass.user, Instant::now())?;
        let Question { ask, answers, picture } = question;
        let visit = Visit { app: &shared.app, pass, answers, picture, seed: shared.seed };
        screens::answer(&visit, ask).await.map(Json)
    });
    answer.await.unwrap_or(Err(Error::Panicked))
}

#[derive(Deserialize)]
struct Shown {
    game: GameId,
    stamp: String,
}

/// Says whether the game is no longer as it was shown, as soon as it is not.
async fn wait(State(shared): State<Arc<Shared>>, pass: Pass, Json(shown): Json<Shown>) -> Result<Json<bool>> {
    let _admitted = shared.throttle.admit(pass.user, Instant::now())?;
    let (visit, mut changes) = (Visit::plain(&shared.app, pass), shared.app.services.changes());
    let change = async {
        while stamp_of(&visit.game(shown.game).await?) == shown.stamp {
            changes.next_of(shown.game).await;
        }
        Ok(Json(true))
    };
    tokio::time::timeout(LONGEST_WAIT, change).await.unwrap_or(Ok(Json(false)))
}
