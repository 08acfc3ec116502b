//! The clients for Discord's REST API, and the limit on how long one request may take.

use std::time::Duration;

use anyhow::{Context as _, Result, ensure};
use serenity::all::{Http, HttpBuilder, RatelimitInfo};
use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};

use super::send_error::SendError;

/// The time allowed for a request that uploads nothing.
pub const REQUEST_TIME_OUT: Duration = Duration::from_secs(20);
/// An upload has the time that it would take at this speed as well.
const SLOWEST_BYTES_A_SECOND: u64 = 25_000;
/// This ends the few requests that the libraries make themselves, and is longer than any upload's allowance.
const LONGEST_REQUEST: Duration = Duration::from_mins(20);
/// A route's usual limit fills again within five seconds. A longer wait is not slept through.
const LONGEST_SLEEP: Duration = Duration::from_secs(6);

const NO_TOKEN: &str = "DISCORD_TOKEN is not set. Copy the bot's token from the Developer Portal (Bot, Reset Token) \
                        into a .env file as DISCORD_TOKEN=…, or try `privateer play`, which needs none.";
pub const WRONG_TOKEN: &str = "Discord refused DISCORD_TOKEN. Get a new one in the Developer Portal (Bot, Reset Token) \
                               and put it in .env.";

tokio::task_local! {
    /// Where the request that is being polled hears of the waits that serenity is about to sleep through.
    static WAITS: UnboundedSender<Duration>;
}

/// The bot's token, from the environment.
pub fn token() -> Result<String> {
    let token = std::env::var("DISCORD_TOKEN").unwrap_or_default().trim().to_owned();
    ensure!(!token.is_empty(), NO_TOKEN);
    ensure!(token.chars().all(|c| c.is_ascii_graphic() || c == ' '), WRONG_TOKEN);
    Ok(token)
}

/// Serenity's own client has no time-out, and takes no notice of HTTPS_PROXY or SSL_CERT_FILE.
pub fn web_client() -> Result<reqwest::Client> {
    reqwest::Client::builder().timeout(LONGEST_REQUEST).build().context("Cannot set up HTTPS")
}

/// The client for requests made with the bot's token.
pub fn bot_client(token: &str, web: &reqwest::Client) -> Http {
    let mut http = HttpBuilder::new(token).client(web.clone()).build();
    if let Some(limiter) = &mut http.ratelimiter {
        limiter.set_ratelimit_callback(Box::new(report_wait));
    }
    http
}

/// The client for requests made with an interaction's token. It has no rate limiter, because Discord limits each
/// token separately and serenity would count them all together.
pub fn interaction_client(token: &str, web: &reqwest::Client) -> Http {
    HttpBuilder::new(token).client(web.clone()).ratelimiter_disabled(true).build()
}

fn report_wait(limit: RatelimitInfo) {
    // Nobody listens for a request that was not made through `upload`.
    let _ = WAITS.try_with(|waits| waits.send(limit.timeout));
}

/// Makes a request that uploads nothing.
pub async fn call<T>(request: impl Future<Output = serenity::Result<T>>) -> Result<T, SendError> {
    upload(0, request).await
}

/// Makes a request that uploads so many bytes. It gives up at a long rate limit, which serenity would sleep through.
pub async fn upload<T>(bytes: usize, request: impl Future<Output = serenity::Result<T>>) -> Result<T, SendError> {
    let (listener, mut waits) = unbounded_channel();
    let long_wait = async {
        let mut total = Duration::ZERO;
        while total <= LONGEST_SLEEP {
            total += waits.recv().await?;
        }
        Some(total)
    };
    let allowed = REQUEST_TIME_OUT + Duration::from_secs(bytes as u64 / SLOWEST_BYTES_A_SECOND);
    tokio::select! {
        answer = WAITS.scope(listener, Box::pin(request)) => Ok(answer?),
        Some(wait) = long_wait => Err(SendError::RateLimited(wait)),
        () = tokio::time::sleep(allowed) => Err(SendError::TimedOut),
    }
}

/// For a request whose answer is not needed. One that cannot be read still means that the request was carried out.
pub fn ignore_answer<T>(outcome: Result<T, SendError>) -> Result<(), SendError> {
    match outcome {
        Ok(_) | Err(SendError::UnreadableAnswer(_)) => Ok(()),
        Err(error) => Err(error),
    }
}
