//! What a user's Discord client sends: commands, autocomplete, clicks and forms.

use std::time::{Instant, SystemTime};

use privateer_rules::Order;
use serde_json::{Value, json};

use super::handle::Discord;
use super::ids::{APPLICATION, GUILD};
use super::limits::UPLOAD_BYTES;
use super::routes::ANSWER_WITHIN;
use super::world::{Interaction, Message, World, user_json};

/// The bot's answer to an interaction.
pub struct Seen {
    pub callback: Value,
    pub message: Option<Message>,
}

/// The first id of an instant. Ids count milliseconds from 2015, above 22 bits of their own.
fn id_made_at(time: SystemTime) -> u64 {
    (time.duration_since(SystemTime::UNIX_EPOCH).unwrap().as_millis() as u64 - 1_420_070_400_000) << 22
}

impl Discord {
    /// Sends an interaction without waiting for its answer. Gives its id and payload.
    pub fn send(&self, user: u64, channel: u64, kind: u8, data: Value, source: Option<&Message>) -> (u64, Value) {
        let mut world = self.world();
        // Counted apart from other ids, so that a game's dice do not depend on when its posts went out.
        let count = world.interactions.len() as u64;
        let age = world.interaction_age.unwrap_or_default();
        let id = count + world.interaction_age.map_or(1 << 60, |age| id_made_at(SystemTime::now() - age));
        let id = world.next_interaction.take().unwrap_or(id);
        let owners = match world.through_user_install {
            true => json!({ "1": user.to_string() }),
            false => json!({ "0": GUILD.to_string() }),
        };
        let payload = json!({
            "id": id.to_string(), "application_id": APPLICATION.to_string(), "type": kind, "data": data, "version": 1,
            "token": format!("interaction-secret-{id}"), "locale": "en-GB", "entitlements": [],
            "guild_id": GUILD.to_string(), "channel_id": channel.to_string(), "channel": world.channel_json(channel),
            "app_permissions": world.permissions_in(channel).to_string(), "attachment_size_limit": UPLOAD_BYTES,
            "member": world.member_json(user), "authorizing_integration_owners": owners,
            "message": source.map(Message::json),
        });
        let source = source.map(|message| message.id);
        let interaction = Interaction {
            kind,
            channel,
            sent: Instant::now() - age,
            source,
            callback: None,
            answered_after: None,
            original: None,
            follow_up: None,
            finished: false,
            token_expired: age > ANSWER_WITHIN,
        };
        world.channels.entry(channel).and_modify(|channel| channel.last_interaction = Some(interaction.sent));
        world.interactions.insert(id, interaction);
        world.dispatch("INTERACTION_CREATE", payload.clone());
        (id, payload)
    }

    pub async fn answer_to(&self, id: u64) -> Seen {
        self.until("an answer", |world| {
            let interaction = &world.interactions[&id];
            assert!(
                interaction.callback.is_some() || world.under_load || interaction.sent.elapsed().as_secs() < 4,
                "no answer in 3 seconds"
            );
            let message =
                interaction.follow_up.or(interaction.original).map(|message| world.messages[&message].clone());
            Some(Seen { callback: interaction.callback.clone().filter(|_| interaction.finished)?, message })
        })
        .await
    }

    /// Types a command as Discord shows it. A user, role or channel is given by id, and a file by its uploaded name.
    pub async fn command(&self, user: u64, channel: u64, typed: &str) -> Seen {
        self.answer_to(self.enter(user, channel, typed).0).await
    }

    /// Types a command without waiting for the answer.
    pub fn enter(&self, user: u64, channel: u64, typed: &str) -> (u64, Value) {
        let data = command_data(&self.world(), typed, false);
        self.send(user, channel, 2, data, None)
    }

    pub async fn slash(&self, user: u64, channel: u64, typed: &str) -> Message {
        self.command(user, channel, typed).await.message.expect("a command is answered with a message")
    }

    /// The values offered for the last option of a half-typed command.
    pub async fn complete(&self, user: u64, channel: u64, typed: &str) -> Vec<Value> {
        self.suggestions(user, channel, typed).await.iter().map(|choice| choice["value"].clone()).collect()
    }

    /// The same, each as a `name` with its `value`.
    pub async fn suggestions(&self, user: u64, channel: u64, typed: &str) -> Vec<Value> {
        let data = command_data(&self.world(), typed, true);
        let seen = self.answer_to(self.send(user, channel, 4, data, None).0).await;
        seen.callback["data"]["choices"].as_array().unwrap().clone()
    }

    /// Uses the button or menu option with this label, without waiting for the answer.
    pub fn press(&self, user: u64, message: &Message, label: &str) -> (u64, Value) {
        let used = message.controls().find_map(|control| match control["options"].as_array() {
            None => {
                (control["label"] == label).then(|| json!({ "component_type": 2, "custom_id": control["custom_id"] }))
            }
            Some(options) => {
                let option = options.iter().find(|option| option["label"] == label)?;
                Some(json!({ "component_type": 3, "custom_id": control["custom_id"], "values": [option["value"]] }))
            }
        });
        let data = used.unwrap_or_else(|| panic!("no {label} among {:?} under {}", message.labels(), message.text()));
        self.send(user, message.channel, 3, data, Some(message))
    }

    pub async fn click(&self, user: u64, message: &Message, label: &str) -> Message {
        self.answer_to(self.press(user, message, label).0).await.message.expect("a click is answered with a message")
    }

    /// Fills in a form's inputs in order, and submits it.
    pub async fn submit(&self, user: u64, channel: u64, form: &Seen, values: &[&str]) -> Message {
        let form = &form.callback["data"];
        let row = |(row, value): (&Value, &&str)| json!({ "type": 1, "components": [{ "type": 4, "custom_id": row["components"][0]["custom_id"], "value": value }] });
        let rows: Vec<_> = form["components"].as_array().expect("a form").iter().zip(values).map(row).collect();
        let data = json!({ "custom_id": form["custom_id"], "components": rows });
        self.answer_to(self.send(user, channel, 5, data, None).0).await.message.unwrap()
    }

    pub fn upload(&self, name: &str, bytes: impl Into<Vec<u8>>) {
        self.world().uploads.insert(format!("/attachments/{name}"), bytes.into().into());
    }
}

/// Builds a command from what the bot registered, as a client does, so an unregistered option cannot be sent.
fn command_data(world: &World, typed: &str, focus_last: bool) -> Value {
    let named = |list: &[Value], name: &str| {
        list.iter().find(|each| each["name"] == name).unwrap_or_else(|| panic!("{name} is not registered")).clone()
    };
    let options_of = |spec: &Value| spec["options"].as_array().cloned().unwrap_or_default();
    let (name, rest) = typed[1..].split_once(' ').unwrap_or((&typed[1..], ""));
    let command = named(&world.commands, name);
    let has_subcommands = command["options"][0]["type"] == 1;
    let order: Order = if has_subcommands { rest } else { typed }.parse().unwrap();
    let spec = if has_subcommands { named(&options_of(&command), order.verb()) } else { command };

    let mut resolved = json!({});
    let mut options = Vec::new();
    for (option, text) in order.options() {
        let declared = named(&options_of(&spec), option);
        let focused = focus_last && options.len() + 1 == order.options().count();
        assert!(!focused || declared["autocomplete"] == true, "{option} has no autocomplete");
        let value = match declared["type"].as_u64().unwrap() {
            4 | 5 if !focused => serde_json::from_str(text).unwrap(),
            6 => {
                resolved["users"][text] = user_json(text.parse().unwrap());
                resolved["members"][text] = world.member_json(text.parse().unwrap());
                json!(text)
            }
            7 => {
                resolved["channels"][text] = world.channel_json(text.parse().unwrap());
                json!(text)
            }
            8 => {
                resolved["roles"][text] = json!({
                    "id": text, "name": "role", "color": 0, "colors": { "primary_color": 0 }, "hoist": false,
                    "managed": false, "permissions": "0", "position": 1,
                });
                json!(text)
            }
            11 => {
                let (url, size) = (
                    format!("https://cdn.discordapp.com/attachments/{text}"),
                    world.uploads[&format!("/attachments/{text}")].len(),
                );
                resolved["attachments"]["1"] =
                    json!({ "id": "1", "filename": text, "size": size, "url": url, "proxy_url": url });
                json!("1")
            }
            // A colon cannot be written inside a value here, so tests write a semicolon, and the Greek one for that.
            _ => json!(text.replace(';', ":").replace('\u{37e}', ";")),
        };
        options.push(json!({ "name": option, "type": declared["type"], "value": value, "focused": focused }));
    }
    if has_subcommands {
        options = vec![json!({ "name": order.verb(), "type": 1, "options": options })];
    }
    json!({ "id": "1", "name": name, "type": 1, "options": options, "resolved": resolved })
}
