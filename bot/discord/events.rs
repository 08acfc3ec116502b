//! What the gateway tells the bot, other than commands.

use std::collections::HashSet;
use std::sync::Arc;

use poise::FrameworkContext;
use serenity::all::{FullEvent, Interaction, Ready};

use super::bot::Bot;
use super::clicks::answer_click;
use super::forms::answer_form;
use super::ids::{discord_id, stored_id};
use super::request::Request;
use crate::app::App;
use crate::error::Result;
use crate::record::{ChannelId, GuildId};

pub async fn handle(framework: FrameworkContext<'_, Arc<Bot>, anyhow::Error>, event: &FullEvent) -> anyhow::Result<()> {
    let bot = &**framework.user_data;
    let app = &bot.app;
    match event {
        FullEvent::InteractionCreate { interaction: Interaction::Component(click) } => {
            answer_click(Request::of_click(bot, click), click).await;
        }
        FullEvent::InteractionCreate { interaction: Interaction::Modal(form) } => {
            let request = Request::of_form(bot, form);
            request.answer(answer_form(&request, form)).await;
        }
        FullEvent::Ready { data_about_bot } => {
            reconcile_guilds(app, data_about_bot).await?;
            // A new session is told nothing of the permissions that changed while the bot was away.
            app.outbox.release_all().await?;
        }
        FullEvent::GuildCreate { guild, .. } => app.servers.guild_present(GuildId(stored_id(guild.id))).await?,
        FullEvent::GuildDelete { incomplete, .. } if !incomplete.unavailable => {
            app.servers.guild_removed(GuildId(stored_id(incomplete.id))).await?;
        }
        FullEvent::ChannelDelete { channel, .. } => {
            app.servers.channel_deleted(ChannelId(stored_id(channel.id))).await?
        }
        FullEvent::ThreadDelete { thread, .. } => app.servers.channel_deleted(ChannelId(stored_id(thread.id))).await?,
        // The thread may have been unlocked, or the bot added to it.
        FullEvent::ThreadUpdate { new: thread, .. } | FullEvent::ThreadCreate { thread } => {
            app.outbox.release(ChannelId(stored_id(thread.id))).await?;
        }
        _ => {}
    }
    if let Some(guild) = may_change_permissions(event) {
        app.outbox.release_guild(GuildId(stored_id(guild))).await?;
    }
    Ok(())
}

/// The server in which this event may have changed what the bot is allowed to do.
fn may_change_permissions(event: &FullEvent) -> Option<serenity::all::GuildId> {
    match event {
        // A channel's threads take its permissions, and get no event of their own.
        FullEvent::ChannelUpdate { new, .. } => Some(new.guild_id),
        FullEvent::GuildCreate { guild, .. } => Some(guild.id),
        FullEvent::GuildRoleUpdate { new, .. } => Some(new.guild_id),
        FullEvent::GuildRoleDelete { guild_id, .. } => Some(*guild_id),
        // With the bot's intents, the only member that it hears of is itself.
        FullEvent::GuildMemberUpdate { event, .. } => Some(event.guild_id),
        FullEvent::ThreadMembersUpdate { thread_members_update } => Some(thread_members_update.guild_id),
        _ => None,
    }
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
