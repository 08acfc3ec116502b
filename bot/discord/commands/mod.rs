//! The slash commands. Their names and options are a released format.

mod admin;
mod completions;
mod conduct;
pub mod lesson;
pub mod lobby;
mod lookup;
mod orders;
mod personal;
pub mod review;
mod scenarios;

use privateer_rules::{TITLES, Title};

use super::request::{Reply, Request};
use super::{Command, Context};
use crate::table::Answer;

type Outcome = anyhow::Result<()>;

pub fn all() -> Vec<Command> {
    let fixed = [
        game(),
        lookup::map(),
        lookup::status(),
        lookup::rules(),
        lookup::help(),
        orders::undo(),
        orders::hint(),
        orders::odds(),
        review::log(),
        review::replay(),
        personal::games(),
        personal::settings(),
        personal::stats(),
        personal::leaderboard(),
        personal::privacy(),
        lesson::predict(),
        lesson::report(),
        lesson::worksheet(),
        lesson::results(),
        scenarios::scenario(),
        admin::config(),
    ];
    fixed.into_iter().chain(orders::of_all_games()).collect()
}

/// Start, join and run a game
#[poise::command(
    slash_command,
    subcommands(
        "lobby::new",
        "lobby::join",
        "lobby::leave",
        "lobby::rematch",
        "lobby::invite",
        "lobby::replace",
        "conduct::resign",
        "conduct::draw",
        "conduct::end",
        "conduct::pause",
        "conduct::resume",
        "conduct::claim",
        "review::export"
    )
)]
async fn game(context: Context<'_>) -> Outcome {
    run(context, async |_| crate::table::refuse("Choose what to do, as /game new.")).await
}

/// Answers a command with what `work` makes of it.
async fn run(context: Context<'_>, work: impl AsyncFnOnce(&Request<'_>) -> Answer<Reply>) -> Outcome {
    let request = Request::of(context);
    request.answer(work(&request)).await;
    Ok(())
}

/// The game that is named, or else this channel's, or else the default.
async fn title(request: &Request<'_>, named: Option<&str>) -> Answer<&'static Title> {
    match named {
        Some(typed) => Ok(Title::find(typed)?),
        None => Ok(request.table.game(&request.caller).await.map_or(TITLES[0], |game| game.scenario.title())),
    }
}
