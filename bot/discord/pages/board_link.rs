//! The private link to a game's board in a browser.

use crate::caller::Caller;
use crate::discord::message::Message;
use crate::discord::request::{Reply, Request};
use crate::error::Result;
use crate::links::LINK_DAYS;
use crate::store::Pass;

pub async fn board_link(request: &Request<'_>, caller: &Caller) -> Result<Reply> {
    let game = request.app.table.game(caller).await?;
    let seats = game.seats_of_user(caller.user.id);
    let link = request.app.links.make(Pass { user: caller.user.id, game: Some(game.id), seats }).await?;
    let about = match seats.is_empty() {
        true => "It shows the game as it goes on, and gives no orders.",
        false => "Keep it to yourself: whoever has it can give your orders, and read your plan and notes.",
    };
    // The angle brackets stop Discord from making a preview.
    Ok(Reply::Private(Message::new(format!("**[Open the board](<{link}>)**\n{about} It lasts {LINK_DAYS} days."))))
}
