//! Looking back over a game, finished or not.

use super::completions;
use super::options::caller_about;
use super::run::{Outcome, run};
use crate::caller::Caller;
use crate::discord::bot::Context;
use crate::discord::control::{Action, SandboxAction};
use crate::discord::markup::narrator;
use crate::discord::message::{Embed, MAX_UPLOAD_BYTES, Message, button};
use crate::discord::pages;
use crate::discord::posts::{PostWriter, replay_alt_text};
use crate::discord::request::{Reply, Request};
use crate::error::Result;
use crate::export::Export;
use crate::planning::SandboxEdit;
use crate::record::Revision;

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
        let page = round.map_or(LogPage::At(Revision::MAX), LogPage::Round);
        log_page(request, &caller_about(request, game.as_deref())?, page).await
    })
    .await
}

/// See how a finished game was won: its turning points, luck and mistakes
#[poise::command(slash_command)]
pub async fn review(
    context: Context<'_>,
    #[description = "A past game"]
    #[autocomplete = "completions::past_game"]
    game: Option<String>,
) -> Outcome {
    run(context, async |request| pages::review(request, &caller_about(request, game.as_deref())?, None).await).await
}

pub enum LogPage {
    /// The turn that holds this step, or the nearest to it.
    At(Revision),
    /// The first turn of a round.
    Round(u16),
    /// The first release's buttons count turns from 0.
    Number(usize),
}

pub async fn log_page(request: &Request<'_>, caller: &Caller, page: LogPage) -> Result<Reply> {
    let (archive, game) = (&request.app.archive, &request.app.archive.game(caller).await?);
    let turn = match page {
        LogPage::At(step) => archive.turn_at(game, step).await?,
        LogPage::Round(round) => archive.first_turn_of_round(game, round).await?,
        LogPage::Number(number) => match archive.turns(game).await?.into_iter().nth(number) {
            Some(turn) => turn,
            None => archive.turn_at(game, game.revision).await?,
        },
    };
    let steps = archive.story_steps(game, turn.first, turn.last).await?;
    let mut message =
        PostWriter { app: request.app, game, now: request.app.services.now().await? }.log(&steps, true).await?;
    message.content = narrator(game).heading();
    let earlier = [("⏮ First", 1), ("◀ Earlier", turn.first - 1)].into_iter().filter(|_| turn.first > 1);
    let later =
        [("Later ▶", turn.last + 1), ("Last ⏭", Revision::MAX)].into_iter().filter(|_| turn.last < game.revision);
    let ways = (0..).zip(earlier.chain(later));
    let ways = ways.map(|(tag, (label, step))| button(game, label, Action::LogAt { step, button: tag }));
    let sandbox = Action::Sandbox(SandboxAction::Edit(SandboxEdit::StartAt(turn.start())));
    Ok(Reply::Private(message.buttons(ways.chain([button(game, "Try this turn", sandbox)]))))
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
        let (app, game) = (request.app, request.app.archive.game(&caller_about(request, game.as_deref())?).await?);
        let _share = request.take_bulk_share().await?;
        let frames = app.archive.replay_frames(&game).await?;
        let gif = app.pictures.replay(frames, request.upload_limit.min(MAX_UPLOAD_BYTES)).await?;
        let embed = Embed::new(narrator(&game).heading(), "");
        Ok(Reply::Private(Message::default().picture(embed, "replay.gif", gif, &replay_alt_text(&game))))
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
    request.expect_delay();
    let Export { record, log, is_over, is_compressed } =
        request.app.exports.export(caller, request.upload_limit).await?;
    let mut note = match is_over {
        true => "The JSON file holds the seed. `privateer verify` on it checks every roll and order.",
        false => "The game is still on, so the seed is left out. Export it again at the end to check the dice.",
    }
    .to_owned();
    if is_compressed {
        note += " It is large, so it is compressed with Zstandard; `privateer verify` reads it as it is.";
    }
    Ok(Reply::Private(Message::new(note).file(log.name, log.bytes).file(record.name, record.bytes)))
}
