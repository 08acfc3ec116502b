//! What Discord says about the application, its server and its channels, when asked.

use serde_json::{Value, json};

use super::ids::{APPLICATION, GUILD};
use super::world::{World, permission, user_json};

impl World {
    pub(super) fn gateway_json(&self) -> Value {
        let left = self.logins_a_day.saturating_sub(self.identifies);
        let limit = json!({ "total": 1000, "remaining": left, "reset_after": 7_200_000, "max_concurrency": 1 });
        json!({ "url": self.gateway_url, "shards": self.shards, "session_start_limit": limit })
    }

    pub(super) fn application_json(&self) -> Value {
        let installs = [("0", !self.portal.forbids_server_installs), ("1", self.portal.allows_user_installs)];
        let installs = installs.into_iter().filter(|&(_, is_on)| is_on).map(|(kind, _)| (kind.to_owned(), json!({})));
        json!({
            "id": APPLICATION.to_string(), "name": "Privateer", "description": "", "bot_public": true, "verify_key": "",
            "bot_require_code_grant": self.portal.requires_code_grant,
            "interactions_endpoint_url": self.portal.interactions_endpoint,
            "integration_types_config": Value::Object(installs.collect()),
        })
    }

    /// The registered commands. Discord adds ids, and leaves out of an option what is false or empty.
    pub(super) fn commands_json(&self) -> Value {
        fn trim(declared: &mut Value) {
            let fields = declared.as_object_mut().unwrap();
            fields.retain(|_, value| ![json!(null), json!(false), json!([]), json!({})].contains(value));
            fields.get_mut("options").and_then(Value::as_array_mut).into_iter().flatten().for_each(trim);
        }
        let registered = self.commands.iter().cloned().map(|mut command| {
            trim(&mut command);
            (command["id"], command["version"], command["type"]) = (json!("1"), json!("1"), json!(1));
            command["application_id"] = json!(APPLICATION.to_string());
            command
        });
        registered.collect()
    }

    pub(super) fn guilds_json(&self) -> Value {
        let guild =
            json!({ "id": GUILD.to_string(), "name": "Harbour", "owner": false, "permissions": "0", "features": [] });
        self.in_guild.then_some(guild).into_iter().collect()
    }

    /// The role that everyone has, which gives the usual permissions.
    pub fn role_json(&self) -> Value {
        json!({
            "id": GUILD.to_string(), "name": "@everyone", "color": 0, "colors": { "primary_color": 0 }, "hoist": false,
            "managed": false, "permissions": permission::USUAL.to_string(), "position": 0,
        })
    }

    pub fn guild_json(&self) -> Value {
        json!({
            "id": GUILD.to_string(), "name": "Harbour", "owner_id": "1", "verification_level": 0, "mfa_level": 0,
            "default_message_notifications": 0, "explicit_content_filter": 0, "roles": [self.role_json()], "emojis": [],
            "features": [], "system_channel_flags": 0, "premium_tier": 0, "preferred_locale": "en-GB", "nsfw_level": 0,
            "stickers": [], "premium_progress_bar_enabled": false, "joined_at": "2026-01-01T00:00:00Z", "large": false,
            "member_count": 3, "voice_states": [], "members": [], "channels": [], "threads": [], "presences": [],
            "stage_instances": [], "guild_scheduled_events": [],
        })
    }

    pub fn member_json(&self, user: u64) -> Value {
        let (permissions, roles) = self.members.get(&user).cloned().unwrap_or_default();
        let roles: Vec<_> = roles.iter().map(u64::to_string).collect();
        json!({
            "user": user_json(user), "nick": self.nicknames.get(&user), "roles": roles, "guild_id": GUILD.to_string(),
            "permissions": permissions.to_string(), "flags": 0, "deaf": false, "mute": false,
            "joined_at": "2026-01-01T00:00:00Z",
        })
    }

    /// A channel with the overwrite that gives the bot its permissions there. A thread has none of its own.
    pub(super) fn whole_channel_json(&self, id: u64) -> Value {
        let (channel, mut json) = (&self.channels[&id], self.channel_json(id));
        if channel.parent.is_some() {
            json["thread_metadata"] =
                json!({ "archived": channel.archived, "locked": channel.locked, "auto_archive_duration": 10080 });
        } else {
            let (allow, deny) =
                (channel.permissions.to_string(), (permission::USUAL & !channel.permissions).to_string());
            let hidden = (u64::from(channel.is_hidden) * permission::VIEW_CHANNEL).to_string();
            json["permission_overwrites"] = json!([
                { "id": APPLICATION.to_string(), "type": 1, "allow": allow, "deny": deny },
                { "id": GUILD.to_string(), "type": 0, "allow": "0", "deny": hidden },
            ]);
        }
        json
    }
}
