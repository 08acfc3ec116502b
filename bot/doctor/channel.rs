//! One channel's kind, and each permission that the bot needs there.

use serenity::all::{Channel, ChannelId, GuildChannel, Http, Permissions, UserId};

use super::report::Report;
use crate::discord::permissions::{Access, Purpose, is_thread};
use crate::discord::rest;
use crate::discord::send_error::SendError;

const WHERE_TO_COPY: &str = "With Developer Mode on, right-click a server's channel and copy its id.";

/// Gives what the bot may do in the channel, if games can be played there.
pub async fn check(report: &mut Report, http: &Http, bot: UserId, id: ChannelId) -> Option<Access> {
    let channel = find(report, http, id).await?;
    let granted = report.answer("Channel", rest::call(permissions_in(http, bot, &channel)).await)?;
    let (access, name) = (Access { kind: channel.kind, granted }, &channel.name);
    let Some(kind) = access.kind_name() else {
        report.fault("Channel", format!("#{name} holds no messages, as a category does not. Name a channel in it."));
        return None;
    };
    if channel.thread_metadata.is_some_and(|thread| thread.locked) {
        report.fault("Channel", format!("#{name} is {kind} that is locked. Unlock it."));
        return None;
    }
    report.ok("Channel", format!("#{name} is {kind}."));
    for need in access.needs() {
        let cure = "Give it to the bot under Edit Channel, Permissions.";
        match access.has(need) {
            true => report.ok(need.name, "The bot has it."),
            false => report.fault(need.name, format!("Without it {}. {cure}", need.purpose.when_missing())),
        }
    }
    access.missing(Purpose::Turns).is_empty().then_some(access)
}

async fn find(report: &mut Report, http: &Http, id: ChannelId) -> Option<GuildChannel> {
    let fault = match rest::call(http.get_channel(id)).await {
        Ok(Channel::Guild(channel)) => return Some(channel),
        Ok(_) | Err(SendError::ChannelGone) => format!("No server's channel has the id {id}. {WHERE_TO_COPY}"),
        Err(SendError::Forbidden) => "The bot cannot see it. Invite the bot to its server, and give it View Channel \
                                      there. If it is a private thread, mention the bot in it."
            .to_owned(),
        Err(other) => return report.answer("Channel", Err(other)),
    };
    report.fault("Channel", fault);
    None
}

async fn permissions_in(http: &Http, bot: UserId, channel: &GuildChannel) -> serenity::Result<Permissions> {
    // A thread has the permissions of the channel that holds it.
    let holder = match channel.parent_id.filter(|_| is_thread(channel.kind)) {
        Some(parent) => http.get_channel(parent).await?.guild(),
        None => None,
    };
    let (server, member) = (http.get_guild(channel.guild_id).await?, http.get_member(channel.guild_id, bot).await?);
    Ok(server.user_permissions_in(holder.as_ref().unwrap_or(channel), &member))
}
