//! A server's settings.

use privateer_rules::text::all;

use super::completions;
use super::run::{Outcome, run};
use crate::discord::bot::{Command, Context};
use crate::discord::ids::stored_id;
use crate::discord::message::{Embed, Message};
use crate::discord::permissions::{Access, Need, playable_kinds};
use crate::discord::request::{Reply, Request};
use crate::error::{Error, RequestRefusal, SettingsRefusal, refuse};
use crate::record::{ChannelId, Config, Pace, RoleId};

const MAX_CHANNELS: usize = 100;

pub fn config() -> Command {
    let mut command = server_settings();
    // Discord would offer categories too, and allowing only one of those would refuse games everywhere.
    // Any kind may be taken off the list.
    for allow in command.parameters.iter_mut().filter(|parameter| parameter.name == "allow") {
        allow.channel_types = Some(playable_kinds().into());
    }
    command
}

/// See this server's settings and my permissions here; with Manage Server, change the settings
#[poise::command(slash_command, guild_only, rename = "config")]
async fn server_settings(
    context: Context<'_>,
    #[description = "Add a channel to those that allow games"] allow: Option<serenity::all::ChannelId>,
    #[description = "Take a channel off that list"] disallow: Option<serenity::all::ChannelId>,
    #[description = "The role that may end, pause and re-seat any game"] organiser: Option<serenity::all::RoleId>,
    #[description = "The default time for a turn, as 12h, 2 days or none"]
    #[autocomplete = "completions::pace"]
    pace: Option<String>,
    #[description = "Go back to the defaults first"] reset: Option<bool>,
) -> Outcome {
    run(context, async |request| {
        let pace: Option<Pace> = pace.as_deref().map(str::parse).transpose()?;
        let [allow, disallow] = [allow, disallow].map(|channel| channel.map(|id| ChannelId(stored_id(id))));
        let change = |config: &mut Config| {
            if reset == Some(true) {
                *config = Config::default();
            }
            if disallow.is_some_and(|channel| !config.channels.contains(&channel)) {
                return refuse(SettingsRefusal::ChannelNotListed);
            }
            config.channels.retain(|&channel| Some(channel) != disallow && Some(channel) != allow);
            config.channels.extend(allow);
            config.organiser = organiser.map(|role| RoleId(stored_id(role))).or(config.organiser);
            config.pace = pace.unwrap_or(config.pace);
            if config.channels.len() > MAX_CHANNELS {
                refuse(SettingsRefusal::TooManyChannels { max: MAX_CHANNELS })
            } else {
                Ok(())
            }
        };
        let config = match context.args {
            [] => request.app.servers.config(request.caller.venue.guild).await?,
            _ => request.app.servers.change_config(&request.caller, change).await?,
        };
        let channels: Vec<_> = config.channels.iter().map(|channel| format!("<#{channel}>")).collect();
        let text = format!(
            "**Games may start in:** {}\n**Organisers:** {}, and whoever may manage the server\n**Default pace:** {}",
            if channels.is_empty() { "any channel".to_owned() } else { all(&channels) + ", and threads there" },
            config.organiser.map_or("whoever may manage the game's channel".to_owned(), |role| format!("<@&{role}>")),
            config.pace,
        );
        let mut message = Message::default().embed(Embed::new("This server's settings", text));
        if let Some(access) = request.access {
            message = message.embed(Embed::new("This channel", channel_check(request, access).await));
        }
        Ok(Reply::Private(message))
    })
    .await
}

/// The channel's kind, each permission that the bot needs in it, and anything else that would stop a game.
async fn channel_check(request: &Request<'_>, access: Access) -> String {
    let line = |need: Need| match access.has(need) {
        true => format!("✅ {}", need.name),
        false => format!("❌ **{}**: without it {}", need.name, need.purpose.when_missing()),
    };
    let mut lines = vec![format!("It is {}. I need:", access.kind_name().unwrap_or("of a kind that I do not know"))];
    lines.extend(access.needs().into_iter().map(line));
    if access.needs().into_iter().any(|need| !access.has(need)) {
        lines.push("An admin can give me those under Edit Channel, Permissions.".to_owned());
    }
    if let Err(outside @ Error::Request(RequestRefusal::NotInPrivateThread)) = request.check_can_post().await {
        lines.push(format!("❌ {outside}"));
    }
    if let Err(refusal @ Error::Table(_)) = request.app.table.check_venue(request.caller.venue).await {
        lines.push(format!("❌ {refusal}"));
    }
    lines.join("\n")
}
