//! The slash commands. Their names and options are a released format.

mod admin;
mod club;
mod completions;
mod endings;
pub mod in_thread;
mod labels;
pub mod lesson;
pub mod lobby;
mod lookup;
mod options;
mod orders;
pub mod personal;
mod planning;
pub mod review;
mod run;
mod scenarios;
mod settings;

use crate::discord::bot::{Command, Context};
use crate::error::{RequestRefusal, refuse};
pub use run::answer_failure;
use run::{Outcome, run};

pub fn all() -> Vec<Command> {
    let fixed = [
        game(),
        lookup::map(),
        lookup::status(),
        lookup::rules(),
        lookup::help(),
        lookup::learn(),
        orders::undo(),
        orders::hint(),
        orders::odds(),
        planning::plan(),
        planning::sandbox(),
        planning::notes(),
        review::log(),
        review::replay(),
        review::review(),
        personal::games(),
        settings::settings(),
        personal::stats(),
        personal::leaderboard(),
        personal::privacy(),
        lesson::predict(),
        lesson::report(),
        lesson::worksheet(),
        lesson::results(),
        club::lobby(),
        club::tournament(),
        club::lesson(),
        scenarios::scenario(),
        admin::config(),
    ];
    // The orders look their labels up in the position, so they do that themselves.
    fixed.into_iter().map(labels::accepting_labels).chain(orders::of_all_games()).collect()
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
        "endings::resign",
        "endings::draw",
        "endings::end",
        "endings::pause",
        "endings::resume",
        "endings::claim",
        "review::export"
    )
)]
async fn game(context: Context<'_>) -> Outcome {
    run(context, async |_| refuse(RequestRefusal::NoSubcommand { example: "/game new" })).await
}
