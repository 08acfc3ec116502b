//! Making a thread for a game that somebody opens.

use serenity::all::ChannelType;

use super::ids::{discord_channel, stored_id};
use super::message::new_thread;
use super::permissions::Purpose;
use super::request::Request;
use super::rest;
use crate::caller::Caller;
use crate::error::{NoThread, RequestRefusal, Result};
use crate::record::{ChannelId, Game, Venue};
use crate::table::NewGame;

pub async fn open_game_in_thread(request: &Request<'_>, new: NewGame) -> Result<Game> {
    let venue = request.caller.venue;
    let parent = venue.parent.unwrap_or(venue.channel);
    request.app.table.check_can_open(&request.caller).await?;
    let name = format!("{}: {}", new.scenario.title().name, request.caller.user.name);
    let thread = make_thread(request, parent, &name).await.map_err(RequestRefusal::CannotMakeThread)?;
    let venue = Venue { channel: thread, parent: Some(parent), ..venue };
    request.app.table.open(&Caller { venue, ..request.caller.clone() }, new).await
}

/// The kind of thread to make here. The bot must be able to post in it too, or it would stay empty.
pub fn kind_of_thread(request: &Request<'_>) -> Result<ChannelType, NoThread> {
    let access = request.access.ok_or(NoThread::KindOfChannel)?;
    let kind = access.kind_of_new_thread().ok_or(NoThread::KindOfChannel)?;
    match access.missing(Purpose::Threads) {
        missing if missing.is_empty() => Ok(kind),
        missing => Err(NoThread::MissingPermissions(missing)),
    }
}

async fn make_thread(request: &Request<'_>, parent: ChannelId, name: &str) -> Result<ChannelId, NoThread> {
    let thread = new_thread(name).kind(kind_of_thread(request)?);
    request.bot.limiter.wait_for_tick().await;
    match rest::call(discord_channel(parent).create_thread(&request.bot.http, thread)).await {
        Ok(thread) => Ok(ChannelId(stored_id(thread.id))),
        Err(error) => {
            tracing::warn!(%error, "a game's thread could not be made");
            Err(match error.rules_out_thread() {
                // From a forum's post, the forum refuses a thread that has no first message.
                Some(NoThread::KindOfChannel) => NoThread::Refused,
                why => why.unwrap_or(NoThread::Busy),
            })
        }
    }
}
