//! Making an event's threads, and keeping its message up to date.

use std::sync::Arc;
use std::time::Duration;

use privateer_rules::text::shorten;
use serenity::all::{Channel, ChannelType};
use tokio_util::sync::CancellationToken;

use super::taps::event_message;
use super::visibility::look_up_channel;
use crate::club::{Board, Work};
use crate::discord::bot::Bot;
use crate::discord::ids::{discord_channel, discord_id, stored_id};
use crate::discord::message::{Edit, new_thread};
use crate::discord::rest;
use crate::discord::send_error::SendError;
use crate::error::{Error, Result};
use crate::record::{ChannelId, Event, EventId, Lane, MessageId};
use crate::scheduler::{Urgency, run_queues};
use crate::text::EventText;

/// A new game makes three posts at once, so this keeps a round's opening to a quarter of what Discord allows the bot.
const BETWEEN_GAMES: Duration = Duration::from_millis(300);
/// Changes that come sooner than this after an edit are shown together.
const BETWEEN_EDITS: Duration = Duration::from_millis(1500);
const MAX_NAME_CHARS: usize = 20;

pub async fn run_events(bot: Arc<Bot>, stop: CancellationToken) {
    let (worker, stopped) = (bot.clone(), stop.clone());
    let work = move |id| {
        let (bot, stop) = (worker.clone(), stopped.clone());
        async move {
            // The pauses are long, and a shutdown must not wait for them. Each step is whole or not done.
            let (goes_on, pause) = step(&bot, id).await?;
            stop.run_until_cancelled(tokio::time::sleep(pause)).await;
            Ok(goes_on)
        }
    };
    run_queues(bot.app.services.changes(), Urgency::Leisurely, &stop, || bot.app.club.events_due(), work).await;
}

/// Takes an event's next step, and gives whether there may be another, and how long to wait before it.
#[tracing::instrument(name = "event", level = "error", skip_all, fields(event = %id))]
async fn step(bot: &Bot, id: EventId) -> Result<(bool, Duration)> {
    let club = &bot.app.club;
    let mut work = club.next_work(id, true).await?;
    if let Work::MakeThread(event, place) = &work {
        if open_game(bot, event, *place).await? {
            return Ok((true, BETWEEN_GAMES));
        }
        work = club.next_work(id, false).await?;
    }
    Ok(match work {
        Work::Show(board) => (show(bot, &board).await?, BETWEEN_EDITS),
        Work::Again | Work::MakeThread(..) => (true, Duration::ZERO),
        Work::Nothing => (false, Duration::ZERO),
    })
}

/// It says whether the game was opened.
async fn open_game(bot: &Bot, event: &Event, place: usize) -> Result<bool> {
    let (club, fixture) = (&bot.app.club, &event.state.fixtures[place]);
    let thread = match fixture.thread {
        Some(thread) => Ok(thread),
        None => make_thread(bot, event, place).await,
    };
    match thread {
        Ok(thread) => match club.open_game(event.id, place, thread).await {
            Ok(()) => return Ok(true),
            Err(Error::Table(_)) => club.note_held(event.id, place, None).await?,
            Err(error) => {
                club.note_held(event.id, place, Some(thread)).await?;
                return Err(error);
            }
        },
        Err(SendError::ChannelGone) => club.channel_gone(event.id).await?,
        Err(error) => {
            tracing::warn!(%error, "a game's thread could not be made, and will be tried again");
            club.note_held(event.id, place, None).await?;
        }
    }
    Ok(false)
}

async fn make_thread(bot: &Bot, event: &Event, place: usize) -> Result<ChannelId, SendError> {
    let (fixture, channel) = (&event.state.fixtures[place], discord_channel(event.channel));
    let mut holders = fixture.seats.clone();
    holders.dedup();
    let names: Vec<_> =
        holders.into_iter().map(|holder| shorten(EventText(event).holder(holder), MAX_NAME_CHARS)).collect();
    let kind = match look_up_channel(bot, event.channel).await? {
        Channel::Guild(channel) if channel.kind == ChannelType::News => ChannelType::NewsThread,
        _ => ChannelType::PublicThread,
    };
    bot.limiter.wait(lane(event)).await;
    let thread = new_thread(&format!("Game {}: {}", place + 1, names.join(" v "))).kind(kind);
    Ok(ChannelId(stored_id(rest::call(channel.create_thread(&bot.http, thread)).await?.id)))
}

/// Nobody's turn waits for an event's requests.
fn lane(event: &Event) -> Lane {
    Lane { channel: event.channel, low_priority: true }
}

/// It says whether to go on at once.
async fn show(bot: &Bot, board: &Board) -> Result<bool> {
    let (club, event, channel) = (&bot.app.club, &board.event, discord_channel(board.event.channel));
    let message = event_message(&bot.app, board).await?;
    let bytes = message.upload_bytes();
    bot.limiter.wait(lane(event)).await;
    let sent = match event.message {
        Some(id) => {
            rest::upload(
                bytes,
                channel.edit_message(&bot.http, discord_id::<u64>(id.0), Edit::Replace(message).for_channel()),
            )
            .await
        }
        None => {
            // The nonce stays the same until a post is known to have arrived, so that a crash doubles nothing.
            let nonce = format!("e{:x}-{:x}-{:x}", event.channel.0 & 0xff_ffff, event.id.0, event.shown);
            rest::upload(bytes, channel.send_message(&bot.http, message.into_post(nonce))).await
        }
    };
    match sent {
        Ok(sent) => club.shown(event, Some(MessageId(stored_id(sent.id)))).await?,
        Err(SendError::MessageGone) if event.message.is_some() => club.shown(event, None).await?,
        Err(SendError::ChannelGone) => club.channel_gone(event.id).await?,
        Err(error) => {
            tracing::warn!(%error, "an event's message could not be sent, and will be tried again");
            club.postpone(event).await?;
            return Ok(false);
        }
    }
    Ok(true)
}
