//! Opening a game in a thread of its own.

use crate::discord::control::Control;
use crate::discord::message::{Button, Message};
use crate::discord::request::{Reply, Request};
use crate::discord::threads::{kind_of_thread, open_game_in_thread};
use crate::error::{RequestRefusal, Result, TableRefusal, refuse};
use crate::lock::lock;
use crate::record::InteractionId;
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
    let game = open_game_in_thread(request, new).await?;
    Ok(Reply::Private(Message::new(format!("Your game is in <#{}>.", game.venue.channel))))
}
