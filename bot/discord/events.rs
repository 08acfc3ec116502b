//! What the gateway tells the bot, other than commands.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use poise::{FrameworkContext, FrameworkError};
use serenity::all::{ApplicationId, FullEvent, Http, Interaction, Ready};

use super::request::Request;
use super::{Bot, clicks, commands, permissions, snowflake, stored};
use crate::record::{ChannelId, GuildId};
use crate::table::{Answer, Table, refuse};

const REGISTRATION_TRIES: u32 = 5;

/// Registers the commands and prints the invite link. A failure leaves the commands of the last run in place.
pub async fn introduce(http: Arc<Http>, application: ApplicationId) {
    http.set_application_id(application);
    println!("Invite Privateer to a server: {}", permissions::invite_link(application));
    let commands = poise::builtins::create_application_commands(&commands::all());
    for attempt in 1..=REGISTRATION_TRIES {
        match http.create_global_commands(&commands).await {
            Ok(_) => return tracing::info!("ready, with {} commands registered", commands.len()),
            Err(error) => {
                tracing::warn!("registering the commands failed ({attempt} of {REGISTRATION_TRIES}): {error}")
            }
        }
        tokio::time::sleep(Duration::from_secs(1 << attempt)).await;
    }
}

pub async fn handle(framework: FrameworkContext<'_, Arc<Bot>, anyhow::Error>, event: &FullEvent) -> Result<()> {
    let (bot, http) = (&**framework.user_data, &*framework.serenity_context.http);
    let table = &bot.table;
    match event {
        FullEvent::InteractionCreate { interaction: Interaction::Component(click) } => {
            clicks::answer(Request::of_click(bot, http, click), click).await;
        }
        FullEvent::InteractionCreate { interaction: Interaction::Modal(form) } => {
            let request = Request::of_form(bot, http, form);
            request.answer(commands::lesson::file_report(&request, form)).await;
        }
        FullEvent::Ready { data_about_bot } => reconcile_guilds(table, data_about_bot).await?,
        FullEvent::GuildCreate { guild, .. } => table.guild_present(GuildId(stored(guild.id))).await?,
        FullEvent::GuildDelete { incomplete, .. } if !incomplete.unavailable => {
            table.guild_removed(GuildId(stored(incomplete.id))).await?;
        }
        FullEvent::ChannelDelete { channel, .. } => table.channel_deleted(ChannelId(stored(channel.id))).await?,
        FullEvent::ThreadDelete { thread, .. } => table.channel_deleted(ChannelId(stored(thread.id))).await?,
        // Its permissions may have changed, or it may have been unlocked.
        FullEvent::ChannelUpdate { new, .. } | FullEvent::ThreadUpdate { new, .. } => {
            table.release(ChannelId(stored(new.id))).await?;
        }
        _ => {}
    }
    Ok(())
}

/// A removal while the bot was down shows only as an absence from its shard's list.
async fn reconcile_guilds(table: &Table, ready: &Ready) -> Answer<()> {
    let listed: HashSet<_> = ready.guilds.iter().map(|guild| GuildId(stored(guild.id))).collect();
    for guild in table.present_guilds().await? {
        let on_this_shard =
            ready.shard.is_none_or(|shard| serenity::utils::shard_id(snowflake(guild.0), shard.total) == shard.id.0);
        if on_this_shard && !listed.contains(&guild) {
            tracing::info!("server {guild} removed the bot while it was down");
            table.guild_removed(guild).await?;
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
    tracing::warn!("/{} could not be run as sent", interaction.data.name);
    if interaction.data.autocomplete().is_none() {
        let request = Request::of_command(framework.user_data, &framework.serenity_context.http, interaction);
        request
            .answer(async { refuse("I could not read that command. Type / and pick it from the list again.") })
            .await;
    }
}
