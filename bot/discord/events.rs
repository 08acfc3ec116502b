//! What the gateway tells the bot, other than commands.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use poise::{FrameworkContext, FrameworkError};
use serenity::all::{ApplicationId, FullEvent, Http, Interaction, Ready};

use super::bot::Bot;
use super::clicks::answer_click;
use super::ids::{discord_id, stored_id};
use super::request::Request;
use super::{commands, permissions};
use crate::app::App;
use crate::error::{RequestRefusal, Result, refuse};
use crate::record::{ChannelId, GuildId};

const REGISTRATION_TRIES: u32 = 5;

/// Registers the commands and prints the invite link. A failure leaves the commands of the last run in place.
pub async fn register_commands(http: Arc<Http>, application: ApplicationId) {
    http.set_application_id(application);
    println!("Invite Privateer to a server: {}", permissions::invite_link(application));
    let commands = poise::builtins::create_application_commands(&commands::all());
    for attempt in 1..=REGISTRATION_TRIES {
        match http.create_global_commands(&commands).await {
            Ok(_) => return tracing::info!("ready, with {} commands registered", commands.len()),
            Err(error) => {
                tracing::warn!(attempt, %error, "registering the commands failed")
            }
        }
        tokio::time::sleep(Duration::from_secs(1 << attempt)).await;
    }
}

pub async fn handle(framework: FrameworkContext<'_, Arc<Bot>, anyhow::Error>, event: &FullEvent) -> anyhow::Result<()> {
    let (bot, http) = (&**framework.user_data, &*framework.serenity_context.http);
    let app = &bot.app;
    match event {
        FullEvent::InteractionCreate { interaction: Interaction::Component(click) } => {
            answer_click(Request::of_click(bot, http, click), click).await;
        }
        FullEvent::InteractionCreate { interaction: Interaction::Modal(form) } => {
            let request = Request::of_form(bot, http, form);
            request.answer(commands::lesson::file_report(&request, form)).await;
        }
        FullEvent::Ready { data_about_bot } => reconcile_guilds(app, data_about_bot).await?,
        FullEvent::GuildCreate { guild, .. } => app.servers.guild_present(GuildId(stored_id(guild.id))).await?,
        FullEvent::GuildDelete { incomplete, .. } if !incomplete.unavailable => {
            app.servers.guild_removed(GuildId(stored_id(incomplete.id))).await?;
        }
        FullEvent::ChannelDelete { channel, .. } => {
            app.servers.channel_deleted(ChannelId(stored_id(channel.id))).await?
        }
        FullEvent::ThreadDelete { thread, .. } => app.servers.channel_deleted(ChannelId(stored_id(thread.id))).await?,
        // The bot's permissions there may have changed, or the thread may have been unlocked.
        FullEvent::ChannelUpdate { new, .. } | FullEvent::ThreadUpdate { new, .. } => {
            app.outbox.release(ChannelId(stored_id(new.id))).await?;
        }
        _ => {}
    }
    Ok(())
}

/// Finds the servers that removed the bot while it was down. The only sign is that their shard does not list them.
async fn reconcile_guilds(app: &App, ready: &Ready) -> Result<()> {
    let listed: HashSet<_> = ready.guilds.iter().map(|guild| GuildId(stored_id(guild.id))).collect();
    for guild in app.servers.present_guilds().await? {
        let on_this_shard =
            ready.shard.is_none_or(|shard| serenity::utils::shard_id(discord_id(guild.0), shard.total) == shard.id.0);
        if on_this_shard && !listed.contains(&guild) {
            tracing::info!(%guild, "a server removed the bot while it was down");
            app.servers.guild_removed(guild).await?;
        }
    }
    Ok(())
}

/// Answers what poise could not hand to a command, which would otherwise get no answer at all.
pub async fn framework_error(error: FrameworkError<'_, Arc<Bot>, anyhow::Error>) {
    let (framework, interaction) = match &error {
        FrameworkError::UnknownInteraction { framework, interaction, .. } => (*framework, *interaction),
        FrameworkError::EventHandler { error, .. } => return tracing::error!("handling an event failed: {error:#}"),
        other => match other.ctx() {
            Some(poise::Context::Application(context)) => (context.framework, context.interaction),
            _ => return tracing::error!("{other}"),
        },
    };
    tracing::warn!(command = %interaction.data.name, "a command could not be run as sent");
    if interaction.data.autocomplete().is_none() {
        let request = Request::of_command(framework.user_data, &framework.serenity_context.http, interaction);
        request.answer(async { refuse(RequestRefusal::UnreadableCommand) }).await;
    }
}
