//! Opening a game in a thread of its own.

use serenity::all::ChannelType;

use crate::caller::Caller;
use crate::discord::control::Control;
use crate::discord::ids::{discord_channel, stored_id};
use crate::discord::message::{Button, Message, new_thread};
use crate::discord::permissions::Purpose;
use crate::discord::request::{Reply, Request};
use crate::discord::rest;
use crate::error::{NoThread, RequestRefusal, Result, TableRefusal, refuse};
use crate::lock::lock;
use crate::record::{ChannelId, InteractionId, Venue};
use crate::table::NewGame;

/// The reply to someone who tried to open a game in a channel that has one.
pub fn offer_thread(request: &Request<'_>, new: NewGame) -> Result<Reply> {
    if kind_of_thread(request).is_err() {
        return refuse(TableRefusal::ChannelTaken);
    }
    let interaction = request.caller.interaction;
    lock(&request.bot.thread_offers).put(interaction, new);
    let offer = Message::of_plain("This channel already has a game. Yours can have a thread of its own.");
    Ok(Reply::Private(offer.buttons([Button::main("Start it in a new thread", Control::Thread(interaction))])))
}

pub async fn take_thread_offer(request: &Request<'_>, interaction: InteractionId) -> Result<Reply> {
    let new = lock(&request.bot.thread_offers).pop(&interaction);
    match new {
        Some(new) => open_in_thread(request, new).await,
        None => refuse(RequestRefusal::ThreadOfferGone),
    }
}

pub async fn open_in_thread(request: &Request<'_>, new: NewGame) -> Result<Reply> {
    let venue = request.caller.venue;
    let parent = venue.parent.unwrap_or(venue.channel);
    request.app.table.check_can_open(&request.caller).await?;
    let name = format!("{}: {}", new.scenario.title().name, request.caller.user.name);
    let thread = make_thread(request, parent, &name).await.map_err(RequestRefusal::CannotMakeThread)?;
    let venue = Venue { channel: thread, parent: Some(parent), ..venue };
    request.app.table.open(&Caller { venue, ..request.caller.clone() }, new).await?;
    Ok(Reply::Private(Message::new(format!("Your game is in <#{thread}>."))))
}

/// The kind of thread to make here. The bot must be able to post in it too, or it would stay empty.
fn kind_of_thread(request: &Request<'_>) -> Result<ChannelType, NoThread> {
    let access = request.access.ok_or(NoThread::KindOfChannel)?;
    let kind = access.kind_of_new_thread().ok_or(NoThread::KindOfChannel)?;
    match access.missing(Purpose::Threads) {
        missing if missing.is_empty() => Ok(kind),
        missing => Err(NoThread::MissingPermissions(missing)),
    }
}

async fn make_thread(request: &Request<'_>, parent: ChannelId, name: &str) -> Result<ChannelId, NoThread> {
    let thread = new_thread(name).kind(kind_of_thread(request)?);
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
