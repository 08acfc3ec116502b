//! `/map`, and the closer views that some scenarios have.

use privateer_render::Renderer;

use crate::caller::Caller;
use crate::discord::control::Action;
use crate::discord::message::{Button, Embed, Message, button};
use crate::discord::request::{Reply, Request};
use crate::error::Result;
use crate::record::Game;
use crate::text::escape_markdown;

/// The map, or the closer view that has the place `view` in the scenario's list.
pub async fn map(request: &Request<'_>, caller: &Caller, view: Option<usize>) -> Result<Reply> {
    let (app, game) = (request.app, request.app.table.game(caller).await?);
    let frame = app.archive.recent_frame(&game).await?;
    let (embed, alt_text) = (Embed::new(escape_markdown(&frame.state.headline()), ""), frame.state.alt_text());
    let (png, whole) = match view.and_then(|place| Renderer::views(&game.scenario).get(place).copied()) {
        Some(name) => (app.pictures.view(frame, name).await?, Some(button(&game, "Map", Action::Map))),
        None => (app.pictures.map(frame).await?, None),
    };
    let buttons = whole.into_iter().chain(view_buttons(&game));
    Ok(Reply::Private(Message::default().picture(embed, "map.png", png, &alt_text).buttons(buttons)))
}

pub fn view_buttons(game: &Game) -> impl Iterator<Item = Button> {
    Renderer::views(&game.scenario)
        .into_iter()
        .enumerate()
        .map(|(place, name)| button(game, name, Action::MapView(place)))
}
