//! The REST routes that the bot uses. Any other is a breach.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use bytes::Bytes;
use http_body_util::{BodyExt, Full};
use hyper::body::Incoming;
use hyper::header::{AUTHORIZATION, CONTENT_TYPE, HeaderName, USER_AGENT};
use hyper::http::request::Parts;
use hyper::{Request, Response};
use serde_json::{Value, json};

use super::handle::Discord;
use super::ids::TOKEN;
use super::limits::Breaches;
use super::world::{Channel, EPHEMERAL, Fault, File, Interaction, Message, World, permission};

const ANSWER_WITHIN: Duration = Duration::from_secs(3);
const REQUESTS_A_SECOND: usize = 50;
/// A route's own limit. Discord's windows are longer, but a client must read them from the headers anyway.
const BUCKET: (u32, Duration) = (5, Duration::from_millis(150));
/// More refusals than this in one test can only be a loop.
const MOST_REFUSALS: u32 = 12;
/// A client that keeps to the limit can still be over it now and then, when its requests arrive in a bunch.
const MOST_OVER_THE_LIMIT: u32 = 20;

/// A status with Discord's error code.
struct Refused(u16, u32);

type Outcome = Result<Option<Value>, Refused>;

#[derive(Default)]
struct Body {
    json: Value,
    /// By the name of their form field.
    files: HashMap<String, (String, Bytes)>,
}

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
    let outcome = match fault {
        _ if header(head, AUTHORIZATION) != format!("Bot {TOKEN}") => Err(Refused(401, 0)),
        Some(Fault::ServerError) => Err(Refused(502, 0)),
        Some(Fault::RateLimited) => {
            response = response.header("retry-after", "0.2");
            Err(Refused(429, 0))
        }
        Some(Fault::LostAnswer | Fault::Silence) | None => {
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
        Ok(Some(json)) => (200, json.to_string()),
        Ok(None) => (204, String::new()),
        Err(Refused(status, code)) => {
            (status, json!({ "code": code, "message": "refused by the stand-in" }).to_string())
        }
    };
    Ok(response.status(status).body(json.into()).unwrap())
}

impl World {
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

    fn route(&mut self, method: &str, route: &[&str], body: &Body, breaches: &mut Breaches) -> Outcome {
        let id = |text: &str| text.parse::<u64>().unwrap();
        match (method, route) {
            ("GET", ["gateway"] | ["gateway", "bot"]) => {
                let limit = json!({ "total": 1000, "remaining": 1000 - self.identifies, "reset_after": 0, "max_concurrency": 1 });
                Ok(Some(json!({ "url": self.gateway_url, "shards": self.shards, "session_start_limit": limit })))
            }
            ("PUT", ["applications", _, "commands"]) => {
                breaches.commands(&body.json);
                self.commands.clone_from(body.json.as_array().unwrap());
                Ok(Some(json!([])))
            }
            ("POST", ["interactions", interaction, _, "callback"]) => self.callback(id(interaction), body, breaches),
            ("PATCH", ["webhooks", _, token, "messages", "@original"]) => {
                let original = self.holder_of(token)?.original.ok_or(Refused(404, 10015))?;
                let is_own = self.messages.get(&original).is_some_and(Message::is_private);
                let interaction = self.holder_of(token)?;
                // An edit of a public message that was tapped is no answer to the tapper.
                interaction.finished |= is_own || interaction.source != Some(original);
                self.edit(original, body, breaches)
            }
            ("POST", ["webhooks", _, token]) => {
                let channel = self.holder_of(token)?.channel;
                let message = self.add_message(channel, &body.json);
                self.fill(message, &body.json, body, breaches);
                let interaction = self.holder_of(token)?;
                (interaction.follow_up, interaction.finished) = (Some(message), true);
                Ok(Some(self.messages[&message].json()))
            }
            ("POST", ["channels", channel, "messages"]) => self.create(id(channel), body, breaches),
            ("PATCH", ["channels", channel, "messages", message]) => {
                self.writable(id(channel), body)?;
                self.edit(id(message), body, breaches)
            }
            ("POST", ["channels", channel, "messages", message, "threads"]) => {
                self.messages.get(&id(message)).ok_or(Refused(404, 10008))?;
                self.start_thread(id(channel), id(message), body, breaches)
            }
            ("POST", ["channels", channel, "threads"]) => {
                breaches.require(body.json["type"] == 11, "a thread that is private by default");
                let thread = self.new_id();
                self.start_thread(id(channel), thread, body, breaches)
            }
            ("PATCH", ["channels", channel]) => {
                self.channels.get_mut(&id(channel)).ok_or(Refused(404, 10003))?.archived =
                    body.json["archived"] != false;
                Ok(Some(self.channel_json(id(channel))))
            }
            _ => {
                breaches.require(false, "a route that the stand-in does not know");
                Err(Refused(404, 0))
            }
        }
    }

    /// The interaction that a token belongs to, once it is answered and until the token expires.
    fn holder_of(&mut self, token: &str) -> Result<&mut Interaction, Refused> {
        let id = token.rsplit('-').next().and_then(|id| id.parse().ok());
        match id.and_then(|id| self.interactions.get_mut(&id)).filter(|interaction| interaction.callback.is_some()) {
            None => Err(Refused(404, 10015)),
            Some(interaction) if interaction.token_expired => Err(Refused(401, 50027)),
            Some(interaction) => Ok(interaction),
        }
    }

    fn writable(&mut self, channel: u64, body: &Body) -> Result<&mut Channel, Refused> {
        let granted = self.permissions_in(channel);
        let channel = self.channels.get_mut(&channel).ok_or(Refused(404, 10003))?;
        if channel.locked {
            return Err(Refused(403, 160_005));
        }
        let send =
            if channel.parent.is_some() { permission::SEND_MESSAGES_IN_THREADS } else { permission::SEND_MESSAGES };
        let files = if body.files.is_empty() { 0 } else { permission::ATTACH_FILES };
        let embeds = if body.json["embeds"][0].is_null() { 0 } else { permission::EMBED_LINKS };
        let needed = permission::VIEW_CHANNEL | send | files | embeds;
        if granted & needed == needed { Ok(channel) } else { Err(Refused(403, 50013)) }
    }

    fn create(&mut self, channel: u64, body: &Body, breaches: &mut Breaches) -> Outcome {
        self.writable(channel, body)?.archived = false;
        let nonce = body.json["nonce"].as_str().filter(|_| body.json["enforce_nonce"] == true);
        if let Some(first) = nonce.and_then(|nonce| self.messages.get(self.nonces.get(nonce)?)) {
            return Ok(Some(first.json()));
        }
        let id = self.add_message(channel, &body.json);
        self.nonces.extend(nonce.map(|nonce| (nonce.to_owned(), id)));
        self.fill(id, &body.json, body, breaches);
        Ok(Some(self.messages[&id].json()))
    }

    fn add_message(&mut self, channel: u64, data: &Value) -> u64 {
        let (id, flags, nonce) =
            (self.new_id(), data["flags"].as_u64().unwrap_or(0), data["nonce"].as_str().map(str::to_owned));
        self.messages.insert(id, Message { id, channel, flags, nonce, pinged: pings(data), ..Message::default() });
        id
    }

    fn edit(&mut self, id: u64, body: &Body, breaches: &mut Breaches) -> Outcome {
        let message = self.messages.get_mut(&id).ok_or(Refused(404, 10008))?;
        if !message.is_private() && self.channels.get(&message.channel).is_some_and(|channel| channel.archived) {
            return Err(Refused(400, 50083));
        }
        message.edits += 1;
        self.fill(id, &body.json, body, breaches);
        Ok(Some(self.messages[&id].json()))
    }

    fn fill(&mut self, id: u64, data: &Value, body: &Body, breaches: &mut Breaches) {
        let message = self.messages.get_mut(&id).unwrap();
        fill(message, data, body, breaches);
        if !message.is_private() && body.files.values().any(|(name, _)| name == "map.png") {
            self.channels.entry(message.channel).and_modify(|channel| channel.last_map = Some(Instant::now()));
        }
        if self.under_load {
            message.files.iter_mut().for_each(|file| file.bytes = Bytes::from_static(b"not kept"));
        }
    }

    fn start_thread(&mut self, parent: u64, thread: u64, body: &Body, breaches: &mut Breaches) -> Outcome {
        breaches.text("a thread's name", &body.json["name"], 1, 100);
        let durations = [60, 1440, 4320, 10080];
        breaches.require(
            durations.iter().any(|&minutes| body.json["auto_archive_duration"] == minutes),
            "an archive duration",
        );
        match self.channels.get(&parent).ok_or(Refused(404, 10003))? {
            Channel { parent: Some(_), .. } => return Err(Refused(400, 50024)),
            Channel { permissions, .. } if permissions & permission::CREATE_PUBLIC_THREADS == 0 => {
                return Err(Refused(403, 50013));
            }
            _ if self.channels.contains_key(&thread) => return Err(Refused(400, 160_004)),
            _ if self.at_thread_cap => return Err(Refused(400, 160_006)),
            _ => {}
        }
        let name = body.json["name"].as_str().unwrap().to_owned();
        self.channels.insert(thread, Channel { parent: Some(parent), name, ..Channel::default() });
        Ok(Some(self.channel_json(thread)))
    }

    fn callback(&mut self, id: u64, body: &Body, breaches: &mut Breaches) -> Outcome {
        let interaction = self.interactions.get(&id).filter(|known| !known.token_expired).ok_or(Refused(404, 10062))?;
        if interaction.callback.is_some() {
            return Err(Refused(400, 40060));
        }
        let took = interaction.sent.elapsed();
        breaches.require(self.under_load || took <= ANSWER_WITHIN, "an answer later than 3 seconds");
        let (kind, data) = (body.json["type"].as_u64().unwrap(), &body.json["data"]);
        let allowed: &[u64] = match interaction.kind {
            2 => &[4, 5, 9],
            3 => &[4, 5, 6, 7, 9],
            4 => &[8],
            _ => &[4, 5],
        };
        breaches.require(allowed.contains(&kind), "a callback type that this interaction does not take");
        let original = match kind {
            4 | 5 => Some(self.add_message(interaction.channel, data)),
            6 | 7 => interaction.source,
            _ => None,
        };
        match (kind, original) {
            (4 | 7, Some(message)) => self.fill(message, data, body, breaches),
            (5, _) => breaches.require(data["flags"].as_u64().unwrap_or(0) & !EPHEMERAL == 0, "a flag on a deferral"),
            (8, _) => drop(breaches.choices(&data["choices"])),
            (9, _) => breaches.form(data),
            _ => {}
        }
        let interaction = self.interactions.get_mut(&id).unwrap();
        interaction.answered_after = Some(took);
        (interaction.callback, interaction.original, interaction.finished) =
            (Some(body.json.clone()), original, !matches!(kind, 5 | 6));
        Ok(None)
    }
}

/// Sets the parts of a message that `data` gives, and checks the result.
fn fill(message: &mut Message, data: &Value, body: &Body, breaches: &mut Breaches) {
    breaches.require(!data["allowed_mentions"].is_null(), "a message that leaves its mentions to Discord's default");
    if let Some(content) = data["content"].as_str() {
        content.clone_into(&mut message.content);
    }
    for (part, key) in [(&mut message.embeds, "embeds"), (&mut message.rows, "components")] {
        data[key].as_array().into_iter().for_each(|new| part.clone_from(new));
    }
    if let Some(attachments) = data["attachments"].as_array() {
        let uploaded = |attachment: &Value| {
            let (name, bytes) =
                body.files.get(&format!("files[{}]", attachment["id"].to_string().trim_matches('"')))?.clone();
            Some(File { name, bytes, alt_text: attachment["description"].as_str().map(str::to_owned) })
        };
        message.files = attachments.iter().filter_map(uploaded).collect();
        let all_match = message.files.len() == attachments.len() && attachments.len() == body.files.len();
        breaches.require(all_match, "attachments that do not match the files sent");
    }
    breaches.message(message);
}

fn pings(data: &Value) -> Vec<u64> {
    let (content, allowed) = (data["content"].as_str().unwrap_or_default(), &data["allowed_mentions"]);
    let lists =
        |key: &str, item: &str| allowed[key].as_array().is_some_and(|list| list.iter().any(|listed| listed == item));
    let mentioned = content.split("<@").skip(1).filter_map(|rest| rest.split_once('>')).map(|(id, _)| id);
    let users = mentioned.filter(|id| lists("parse", "users") || lists("users", id)).filter_map(|id| id.parse().ok());
    users.chain((lists("parse", "everyone") || lists("parse", "roles")).then_some(0)).collect()
}
