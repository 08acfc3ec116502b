//! Looking back over a game, finished or not.

use privateer_rules::text::quote;

use super::{Outcome, completions, run};
use crate::discord::Context;
use crate::discord::control::Act;
use crate::discord::message::{Embed, Message, UPLOAD_BYTES, teller};
use crate::discord::panel::button;
use crate::discord::posts::{Writer, replay_alt_text};
use crate::discord::request::{Reply, Request};
use crate::record::GameId;
use crate::table::{Answer, Caller, History, refuse};

/// The caller, asking about the game with this number or else the channel's.
pub fn about(request: &Request<'_>, game: Option<&str>) -> Answer<Caller> {
    match game.map(|typed| (typed, typed.trim().parse())) {
        None => Ok(request.about(None)),
        Some((_, Ok(number))) => Ok(request.about(Some(GameId(number)))),
        Some((typed, Err(_))) => refuse(format!("{} is not a game's number. Pick a game from the list.", quote(typed))),
    }
}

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
        let history = request.table.history(&about(request, game.as_deref())?).await?;
        let last = history.steps.iter().map(|step| step.turn.round).max().unwrap_or_default();
        match round.map(|round| history.turns().position(|turn| turn[0].turn.round == round)) {
            None => log_page(request, &history, usize::MAX).await,
            Some(Some(page)) => log_page(request, &history, page).await,
            Some(None) => refuse(format!("That game's log runs from round 1 to round {last}.")),
        }
    })
    .await
}

pub async fn log_page(request: &Request<'_>, history: &History, page: usize) -> Answer<Reply> {
    let (game, turns) = (&history.game, history.turns().collect::<Vec<_>>());
    let last = turns.len() - 1;
    let page = page.min(last);
    let mut message =
        Writer { table: request.table, game, now: request.table.now().await? }.log(turns[page], true).await?;
    message.content = format!("{}, turn {} of {}", teller(game).heading(), page + 1, last + 1);
    let ways =
        [("⏮ First", 0), ("◀ Earlier", page.saturating_sub(1)), ("Later ▶", (page + 1).min(last)), ("Last ⏭", last)];
    let ways = (0..).zip(ways).filter(|&(_, (_, to))| to != page);
    Ok(Reply::Private(
        message.buttons(ways.map(|(tag, (label, page))| button(game, label, Act::Log { page, button: tag }))),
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
        let history = request.table.history(&about(request, game.as_deref())?).await?;
        let gif = request.table.replay(&history, request.upload_limit.min(UPLOAD_BYTES)).await?;
        let embed = Embed::new(teller(&history.game).heading(), "");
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
    run(context, async |request| export_files(request, &about(request, game.as_deref())?).await).await
}

pub async fn export_files(request: &Request<'_>, caller: &Caller) -> Answer<Reply> {
    let history = request.table.history(caller).await?;
    let (name, json) = (history.game.file_stem(), history.export()?);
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
