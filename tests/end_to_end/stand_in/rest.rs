//! What happens to every REST request: its token, the rate limits, and the faults that a test asks for.

use std::time::{Duration, Instant};

use bytes::Bytes;
use http_body_util::{BodyExt, Full};
use hyper::body::Incoming;
use hyper::header::{AUTHORIZATION, CONTENT_TYPE, DATE, HeaderName, USER_AGENT};
use hyper::http::request::Parts;
use hyper::{Request, Response};
use serde_json::json;

use super::handle::Discord;
use super::ids::TOKEN;
use super::limits::Breaches;
use super::routes::{Body, Refused};
use super::world::{Fault, World};

const REQUESTS_A_SECOND: usize = 50;
/// A route's own limit. Discord's windows are longer, but a client must read them from the headers anyway.
const BUCKET: (u32, Duration) = (5, Duration::from_millis(150));
/// More refusals than this in one test can only be a loop.
const MOST_REFUSALS: u32 = 12;
/// A client that keeps to the limit can still be over it now and then, when its requests arrive in a bunch.
const MOST_OVER_THE_LIMIT: u32 = 20;

async fn read_body(content_type: &str, bytes: Bytes) -> Body {
    let Ok(boundary) = multer::parse_boundary(content_type) else {
        return Body { json: serde_json::from_slice(&bytes).unwrap_or_default(), ..Body::default() };
    };
    let mut form = multer::Multipart::new(futures_util::stream::iter([Ok::<_, std::io::Error>(bytes)]), boundary);
    let mut body = Body::default();
    while let Some(field) = form.next_field().await.unwrap() {
        match (field.name().unwrap().to_owned(), field.file_name().map(str::to_owned)) {
            (field_name, Some(name)) => drop(body.files.insert(field_name, (name, field.bytes().await.unwrap()))),
            _ => body.json = serde_json::from_slice(&field.bytes().await.unwrap()).unwrap(),
        }
    }
    body
}

pub async fn answer(discord: &Discord, request: Request<Incoming>) -> std::io::Result<Response<Full<Bytes>>> {
    let (head, body) = request.into_parts();
    let bytes = body.collect().await.map_err(std::io::Error::other)?.to_bytes();
    let body = read_body(header(&head, CONTENT_TYPE), bytes).await;
    let upload_time = discord.world().upload_time;
    if !upload_time.is_zero() && !body.files.is_empty() && head.uri.path().contains("/channels/") {
        tokio::time::sleep(upload_time).await;
    }
    let outcome = respond(&mut discord.world(), &head, &body);
    match outcome {
        Ok(response) => Ok(response),
        Err(Fault::Silence) => std::future::pending().await,
        Err(_) => Err(std::io::Error::other("the answer is lost")),
    }
}

fn header(head: &Parts, name: HeaderName) -> &str {
    head.headers.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default()
}

fn respond(world: &mut World, head: &Parts, body: &Body) -> Result<Response<Full<Bytes>>, Fault> {
    let mut breaches = Breaches::default();
    let Some(path) = head.uri.path().strip_prefix("/api/v10/") else {
        let upload = world.uploads.get(head.uri.path()).cloned();
        return Ok(Response::builder()
            .status(if upload.is_some() { 200 } else { 404 })
            .body(upload.unwrap_or_default().into())
            .unwrap());
    };
    breaches.require(header(head, USER_AGENT).starts_with("DiscordBot ("), "no DiscordBot user agent");
    let route: Vec<&str> = path.split('/').collect();
    let (mut response, mut fault) = (Response::builder().header(CONTENT_TYPE, "application/json"), None);
    if let ["channels", channel, ..] = route[..] {
        let (remaining, reset) = world.draw_on_bucket(format!("{} {channel} {}", head.method, route.len()));
        response =
            response.header("x-ratelimit-limit", BUCKET.0).header("x-ratelimit-remaining", remaining.unwrap_or(0));
        response = response.header("x-ratelimit-reset-after", format!("{:.3}", reset.as_secs_f64() + 0.001));
        let is_over = world.is_over_global_limit();
        if is_over {
            response = response.header("x-ratelimit-global", "true");
        }
        fault = if is_over || remaining.is_none() { Some(Fault::RateLimited) } else { world.faults.pop_front() };
    }
    let fault = fault.or_else(|| world.take_route_fault(head.method.as_str(), &route));
    let date = jiff::fmt::rfc2822::DateTimePrinter::new()
        .timestamp_to_rfc9110_string(&(jiff::Timestamp::now() + world.clock_ahead));
    response = response.header(DATE, date.unwrap());
    let has_token = header(head, AUTHORIZATION) == format!("Bot {TOKEN}") && !world.portal.token_was_reset;
    let outcome = match fault {
        _ if !has_token && !matches!(route[..], ["gateway"] | ["interactions" | "webhooks", ..]) => {
            Err(Refused(401, 0))
        }
        Some(Fault::Blocked) => return Ok(response.status(403).body("<html>Access denied</html>".into()).unwrap()),
        Some(Fault::Refused(status, code)) => Err(Refused(status, code)),
        Some(Fault::LongRateLimit(seconds)) => {
            response = response.header("retry-after", seconds);
            Err(Refused(429, 0))
        }
        Some(Fault::ServerError) => Err(Refused(502, 0)),
        Some(Fault::RateLimited) => {
            response = response.header("retry-after", "0.2");
            Err(Refused(429, 0))
        }
        Some(Fault::LostAnswer | Fault::Silence | Fault::StrangeAnswer) | None => {
            world.route(head.method.as_str(), &route, body, &mut breaches)
        }
    };
    world.refusals += u32::from(matches!(outcome, Err(Refused(401 | 403 | 404, _))));
    breaches.require(world.refusals <= MOST_REFUSALS, "refused requests are retried in a loop");
    breaches.require(world.under_load || world.over_the_limit <= MOST_OVER_THE_LIMIT, "over the global rate limit");
    world.breaches.extend(breaches.0.iter().map(|breach| format!("{} {path}: {breach}", head.method)));
    if let Some(unanswered @ (Fault::LostAnswer | Fault::Silence)) = fault {
        return Err(unanswered);
    }
    let (status, json) = match outcome {
        Ok(_) if matches!(fault, Some(Fault::StrangeAnswer)) => (200, json!({ "id": [] }).to_string()),
        Ok(Some(json)) => (200, json.to_string()),
        Ok(None) => (204, String::new()),
        Err(Refused(status, code)) => {
            (status, json!({ "code": code, "message": "refused by the stand-in" }).to_string())
        }
    };
    Ok(response.status(status).body(json.into()).unwrap())
}

impl World {
    fn take_route_fault(&mut self, method: &str, route: &[&str]) -> Option<Fault> {
        let name = format!("{method} {}", route.iter().rfind(|part| part.parse::<u64>().is_err())?);
        let waiting = self.route_faults.iter().position(|&(route, _)| route == name)?;
        Some(self.route_faults.remove(waiting).1)
    }

    fn is_over_global_limit(&mut self) -> bool {
        let now = Instant::now();
        self.recent_requests.retain(|&made| now - made < Duration::from_secs(1));
        let is_over = self.recent_requests.len() >= REQUESTS_A_SECOND;
        self.recent_requests.extend((!is_over).then_some(now));
        self.counted += 1;
        self.over_the_limit += u32::from(is_over);
        is_over
    }

    /// What is left of a route's bucket, `None` if it was empty, and when it fills again.
    fn draw_on_bucket(&mut self, route: String) -> (Option<u32>, Duration) {
        let now = Instant::now();
        let (opened, used) = self.buckets.entry(route).or_insert((now, 0));
        if now - *opened >= BUCKET.1 {
            (*opened, *used) = (now, 0);
        }
        *used += 1;
        (BUCKET.0.checked_sub(*used), BUCKET.1 - (now - *opened))
    }
}
