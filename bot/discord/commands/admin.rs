//! A server's settings.

use privateer_rules::text::all;

use super::completions;
use super::run::{Outcome, run};
use crate::discord::bot::Context;
use crate::discord::ids::stored_id;
use crate::discord::message::{Embed, Message};
use crate::discord::request::Reply;
use crate::error::{SettingsRefusal, refuse};
use crate::record::{ChannelId, Config, Pace, RoleId};

const MAX_CHANNELS: usize = 100;

/// See this server's settings; with Manage Server, change them
#[poise::command(slash_command, guild_only)]
pub async fn config(
    context: Context<'_>,
    #[description = "Add a channel to those that allow games"] allow: Option<serenity::all::ChannelId>,
    #[description = "Take a channel off that list"] disallow: Option<serenity::all::ChannelId>,
    #[description = "The role that may end, pause and re-seat any game"] organiser: Option<serenity::all::RoleId>,
    #[description = "The default time for a turn, as 12h, 2 days or none"]
    #[autocomplete = "completions::span"]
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
        Ok(Reply::Private(Message::default().embed(Embed::new("This server's settings", text))))
    })
    .await
}
