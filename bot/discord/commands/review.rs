//! Looking back over a game, finished or not.

use super::completions;
use super::options::caller_about;
use super::run::{Outcome, run};
use crate::caller::Caller;
use crate::discord::bot::Context;
use crate::discord::control::Action;
use crate::discord::markup::narrator;
use crate::discord::message::{Embed, MAX_UPLOAD_BYTES, Message, button};
use crate::discord::posts::{PostWriter, replay_alt_text};
use crate::discord::request::{Reply, Request};
use crate::error::{HistoryRefusal, Result, refuse};
use crate::export::export_json;
use crate::history::History;

/// Page through the turns of this game or a past one, each with its map
#[poise::command(slash_command)]
pub async fn log(
    context: Context<'_>,
    #[description = "Start at this round (the latest by default)"] round: Option<u16>,
    #[description = "A past game"]
    #[autocomplete = "completions::past_game"]
    game: Option<String>,
) -> Outcome {
    run(context, async |request| {
        let history = request.app.archive.history(&caller_about(request, game.as_deref())?).await?;
        let last = history.steps.iter().map(|step| step.turn.round).max().unwrap_or_default();
        match round.map(|round| history.turns().position(|turn| turn[0].turn.round == round)) {
            None => log_page(request, &history, usize::MAX).await,
            Some(Some(page)) => log_page(request, &history, page).await,
            Some(None) => refuse(HistoryRefusal::NoSuchRound { last }),
        }
    })
    .await
}

pub async fn log_page(request: &Request<'_>, history: &History, page: usize) -> Result<Reply> {
    let (game, turns) = (&history.game, history.turns().collect::<Vec<_>>());
    let last = turns.len() - 1;
    let page = page.min(last);
    let mut message =
        PostWriter { app: request.app, game, now: request.app.services.now().await? }.log(turns[page], true).await?;
    message.content = format!("{}, turn {} of {}", narrator(game).heading(), page + 1, last + 1);
    let ways =
        [("⏮ First", 0), ("◀ Earlier", page.saturating_sub(1)), ("Later ▶", (page + 1).min(last)), ("Last ⏭", last)];
    let ways = (0..).zip(ways).filter(|&(_, (_, to))| to != page);
    Ok(Reply::Private(
        message.buttons(ways.map(|(tag, (label, page))| button(game, label, Action::Log { page, button: tag }))),
    ))
}

/// Watch this game or a past one as an animation
#[poise::command(slash_command)]
pub async fn replay(
    context: Context<'_>,
    #[description = "A past game"]
    #[autocomplete = "completions::past_game"]
    game: Option<String>,
) -> Outcome {
    run(context, async |request| {
        let history = request.app.archive.history(&caller_about(request, game.as_deref())?).await?;
        let gif = request.app.pictures.replay(&history, request.upload_limit.min(MAX_UPLOAD_BYTES)).await?;
        let embed = Embed::new(narrator(&history.game).heading(), "");
        Ok(Reply::Private(Message::default().picture(embed, "replay.gif", gif, &replay_alt_text(&history.game))))
    })
    .await
}

/// Download a game as JSON, which privateer verify can check, and as a readable log
#[poise::command(slash_command)]
pub async fn export(
    context: Context<'_>,
    #[description = "A past game"]
    #[autocomplete = "completions::past_game"]
    game: Option<String>,
) -> Outcome {
    run(context, async |request| export_files(request, &caller_about(request, game.as_deref())?).await).await
}

pub async fn export_files(request: &Request<'_>, caller: &Caller) -> Result<Reply> {
    let history = request.app.archive.history(caller).await?;
    let (name, json) = (history.game.file_stem(), export_json(&history)?);
    let note = match history.game.ending() {
        _ if json.len() > request.upload_limit => {
            "The JSON record is over this server's upload limit, so here is the log alone."
        }
        Some(_) => "The JSON file holds the seed. `privateer verify` on it checks every roll and order.",
        None => "The game is still on, so the seed is left out. Export it again at the end to check the dice.",
    };
    let message = Message::new(note).file(format!("{name}.md"), history.markdown()?);
    Ok(Reply::Private(if json.len() > request.upload_limit {
        message
    } else {
        message.file(format!("{name}.json"), json)
    }))
}
