//! What each of the REST routes that the bot uses does. Any other route is a breach.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use bytes::Bytes;
use serde_json::{Value, json};

use super::ids::APPLICATION;
use super::limits::Breaches;
use super::world::{Channel, EPHEMERAL, File, Interaction, Message, World, channel_kind, permission, user_json};

pub const ANSWER_WITHIN: Duration = Duration::from_secs(3);

/// A status with Discord's error code.
pub struct Refused(pub u16, pub u32);

pub type Outcome = Result<Option<Value>, Refused>;

#[derive(Default)]
pub struct Body {
    pub json: Value,
    /// By the name of their form field.
    pub files: HashMap<String, (String, Bytes)>,
}

impl World {
    pub(super) fn route(&mut self, method: &str, route: &[&str], body: &Body, breaches: &mut Breaches) -> Outcome {
        let id = |text: &str| text.parse::<u64>().unwrap();
        match (method, route) {
            ("GET", ["gateway"] | ["gateway", "bot"]) => Ok(Some(self.gateway_json())),
            ("GET", ["oauth2", "applications", "@me"]) => Ok(Some(self.application_json())),
            ("GET", ["applications", _, "commands"]) => Ok(Some(self.commands_json())),
            ("GET", ["users", "@me"]) => Ok(Some(user_json(APPLICATION))),
            ("GET", ["users", "@me", "guilds"]) => Ok(Some(self.guilds_json())),
            ("POST", ["users", "@me", "channels"]) => {
                // Discord opens the channel even if its user takes no messages. Here it has that user's id.
                let user = id(body.json["recipient_id"].as_str().unwrap());
                self.channels.entry(user).or_insert(Channel { permissions: permission::USUAL, ..Channel::default() });
                Ok(Some(json!({ "id": user.to_string(), "type": 1, "recipients": [user_json(user)] })))
            }
            ("POST", ["channels", user, "messages"]) if self.takes_no_messages.contains(&id(user)) => {
                Err(Refused(403, 50007))
            }
            ("GET", ["guilds", _]) => Ok(Some(self.guild_json())),
            ("GET", ["guilds", _, "members", user]) => Ok(Some(self.member_json(id(user)))),
            ("GET", ["channels", channel]) => {
                self.visible(id(channel))?;
                Ok(Some(self.whole_channel_json(id(channel))))
            }
            ("GET", ["channels", channel, "messages", message]) => {
                self.visible(id(channel))?;
                Ok(Some(self.messages.get(&id(message)).ok_or(Refused(404, 10008))?.json()))
            }
            ("PUT", ["channels", channel, "thread-members", "@me"]) => self.visible(id(channel)).and(Ok(None)),
            ("DELETE", ["channels", _, "messages", message]) => {
                self.messages.remove(&id(message)).map(|_| None).ok_or(Refused(404, 10008))
            }
            ("DELETE", ["channels", thread]) => {
                breaches.require(self.visible(id(thread))?.parent.is_some(), "a channel is deleted");
                if self.permissions_in(id(thread)) & permission::MANAGE_THREADS == 0 {
                    return Err(Refused(403, 50013));
                }
                let deleted = self.channel_json(id(thread));
                self.channels.remove(&id(thread));
                Ok(Some(deleted))
            }
            ("DELETE", ["webhooks", _, token, "messages", "@original"]) => {
                let original = self.holder_of(token)?.original.take().ok_or(Refused(404, 10008))?;
                self.messages.remove(&original);
                Ok(None)
            }
            ("PUT", ["applications", _, "commands"]) => {
                breaches.commands(&body.json);
                self.commands.clone_from(body.json.as_array().unwrap());
                Ok(Some(json!([])))
            }
            ("POST", ["interactions", interaction, _, "callback"]) => self.callback(id(interaction), body, breaches),
            ("PATCH", ["webhooks", _, token, "messages", "@original"]) => {
                let original = self.holder_of(token)?.original.ok_or(Refused(404, 10015))?;
                let is_turn = self.messages.get(&original).is_none_or(|it| !it.is_private() && !it.files.is_empty());
                let interaction = self.holder_of(token)?;
                // An edit of a turn message that was tapped is no answer to the tapper.
                interaction.finished |= !is_turn || interaction.source != Some(original);
                self.edit(original, body, breaches)
            }
            ("POST", ["webhooks", _, token]) => {
                let interaction = self.holder_of(token)?;
                // Straight after "thinking", a follow-up takes its place, whatever flags it has.
                let is_thinking = !interaction.finished && interaction.original != interaction.source;
                let (channel, thinking) = (interaction.channel, interaction.original.filter(|_| is_thinking));
                let message = thinking.unwrap_or_else(|| self.add_message(channel, &body.json));
                self.fill(message, &body.json, body, breaches);
                // A new turn message is no answer to the tapper either.
                if thinking.is_some() || self.messages[&message].is_private() || body.files.is_empty() {
                    let interaction = self.holder_of(token)?;
                    (interaction.follow_up, interaction.finished) = (Some(message), true);
                }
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
                let kind = self.visible(id(channel))?.kind_of_thread();
                breaches.require(body.json["type"] == kind, "a thread that is not its channel's kind of public thread");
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

    fn visible(&mut self, channel: u64) -> Result<&mut Channel, Refused> {
        let granted = self.permissions_in(channel);
        let channel = self.channels.get_mut(&channel).ok_or(Refused(404, 10003))?;
        if granted & permission::VIEW_CHANNEL == 0 || channel.lacks_bot {
            Err(Refused(403, 50001))
        } else {
            Ok(channel)
        }
    }

    fn writable(&mut self, channel: u64, body: &Body) -> Result<&mut Channel, Refused> {
        let granted = self.permissions_in(channel);
        let channel = self.visible(channel)?;
        if matches!(channel.kind, channel_kind::CATEGORY | channel_kind::FORUM) {
            return Err(Refused(400, 50008));
        }
        if channel.locked {
            return Err(Refused(403, 160_005));
        }
        let send =
            if channel.parent.is_some() { permission::SEND_MESSAGES_IN_THREADS } else { permission::SEND_MESSAGES };
        let files = if body.files.is_empty() { 0 } else { permission::ATTACH_FILES };
        let embeds = if body.json["embeds"][0].is_null() { 0 } else { permission::EMBED_LINKS };
        let connect = if channel.kind == channel_kind::VOICE { permission::CONNECT } else { 0 };
        let needed = send | files | embeds | connect;
        if granted & needed == needed { Ok(channel) } else { Err(Refused(403, 50013)) }
    }

    fn create(&mut self, channel: u64, body: &Body, breaches: &mut Breaches) -> Outcome {
        match self.writable(channel, body)? {
            Channel { archived: true, sleeps_deeply: true, .. } => return Err(Refused(400, 50083)),
            awake => awake.archived = false,
        }
        let nonce = body.json["nonce"].as_str().filter(|_| body.json["enforce_nonce"] == true && !self.ignores_nonces);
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
        let holder = self.channels.get(&parent).ok_or(Refused(404, 10003))?;
        let kind = holder.kind_of_thread();
        match holder {
            Channel { parent: Some(_), .. } | Channel { kind: channel_kind::VOICE, .. } => {
                return Err(Refused(400, 50024));
            }
            Channel { kind: channel_kind::FORUM, .. } => return Err(Refused(400, 50035)),
            Channel { permissions, .. } if permissions & permission::CREATE_PUBLIC_THREADS == 0 => {
                return Err(Refused(403, 50013));
            }
            _ if self.channels.contains_key(&thread) => return Err(Refused(400, 160_004)),
            _ if self.at_thread_cap => return Err(Refused(400, 160_006)),
            _ => {}
        }
        let name = body.json["name"].as_str().unwrap().to_owned();
        self.channels.insert(thread, Channel { kind, parent: Some(parent), name, ..Channel::default() });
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
            (8, _) => breaches.suggestions(&data["choices"]),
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
        message.highlighted = pings(data);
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
