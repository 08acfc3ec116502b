//! Pausing a game, and ending it other than by the rules.

use super::run::{Outcome, run};
use crate::discord::bot::Context;
use crate::discord::request::reply_privately;
use crate::table::Agreement;

/// Concede the game for your side
#[poise::command(slash_command)]
pub async fn resign(context: Context<'_>) -> Outcome {
    run(context, async |request| {
        request.app.table.resign(&request.caller).await.and(reply_privately("You have resigned."))
    })
    .await
}

/// Offer a draw, or accept the one on offer
#[poise::command(slash_command)]
pub async fn draw(context: Context<'_>) -> Outcome {
    run(context, async |request| match request.app.table.offer_draw(&request.caller).await? {
        Agreement::Done => reply_privately("The game is drawn."),
        Agreement::Asked => {
            reply_privately("You have offered a draw. It stands until the other side has played a turn.")
        }
    })
    .await
}

/// Call the game off with no result. A player needs the other side to agree
#[poise::command(slash_command)]
pub async fn end(context: Context<'_>) -> Outcome {
    run(context, async |request| match request.app.table.end(&request.caller).await? {
        Agreement::Done => reply_privately("The game is called off, and the channel is free."),
        Agreement::Asked => reply_privately("I have asked the other side to agree. To end it alone, use /game resign."),
    })
    .await
}

/// Stop the clock and the orders for a while
#[poise::command(slash_command)]
pub async fn pause(context: Context<'_>) -> Outcome {
    run(context, async |request| {
        request.app.table.pause(&request.caller).await.and(reply_privately("The game is paused."))
    })
    .await
}

/// Start a paused game again
#[poise::command(slash_command)]
pub async fn resume(context: Context<'_>) -> Outcome {
    run(context, async |request| {
        request.app.table.resume(&request.caller).await.and(reply_privately("The game is on again."))
    })
    .await
}

/// Claim the game from a side that has been silent for two weeks
#[poise::command(slash_command)]
pub async fn claim(context: Context<'_>) -> Outcome {
    run(context, async |request| {
        request.app.table.claim(&request.caller).await.and(reply_privately("Your claim stands."))
    })
    .await
}
