//! The commands that show the position and the rules.

use privateer_rules::names;

use super::completions;
use super::options::title_or_default;
use super::run::{Outcome, run};
use crate::discord::bot::Context;
use crate::discord::control::TutorialAction;
use crate::discord::pages;
use crate::error::{RequestRefusal, refuse};

/// Show the map
#[poise::command(slash_command)]
pub async fn map(context: Context<'_>) -> Outcome {
    run(context, async |request| pages::map(request, &request.caller, None).await).await
}

/// How the game stands, and the whole position in words
#[poise::command(slash_command)]
pub async fn status(context: Context<'_>) -> Outcome {
    run(context, async |request| pages::status(request, &request.caller).await).await
}

/// Read the rulebook
#[poise::command(slash_command)]
pub async fn rules(
    context: Context<'_>,
    #[description = "A chapter, or the number of a rule"]
    #[autocomplete = "completions::chapter"]
    topic: Option<String>,
    #[description = "Which game (this channel's by default)"]
    #[autocomplete = "completions::title"]
    game: Option<String>,
) -> Outcome {
    run(context, async |request| {
        let title = title_or_default(request, game.as_deref()).await?;
        let chapters = title.rulebook.chapters();
        let chapter = match topic.as_deref().map(|topic| (topic, topic.trim().parse::<u8>())) {
            None => 0,
            Some((_, Ok(rule))) => match title.rulebook.chapter_of(rule) {
                Some(chapter) => chapter,
                None => return refuse(RequestRefusal::NoSuchRule { title: title.name, rule }),
            },
            Some((typed, Err(_))) => names::find("chapter", typed, chapters.iter().map(|c| c.title).zip(0..))?,
        };
        pages::rules(title, chapter)
    })
    .await
}

/// What to do now, and how to play
#[poise::command(slash_command)]
pub async fn help(
    context: Context<'_>,
    #[description = "Which game (this channel's by default)"]
    #[autocomplete = "completions::title"]
    game: Option<String>,
) -> Outcome {
    run(context, async |request| {
        pages::help(request, &request.caller, title_or_default(request, game.as_deref()).await?).await
    })
    .await
}

/// Learn a game in five minutes, by tapping. Only you see it
#[poise::command(slash_command)]
pub async fn learn(
    context: Context<'_>,
    #[description = "Which game (this channel's by default)"]
    #[autocomplete = "completions::title"]
    game: Option<String>,
) -> Outcome {
    run(context, async |request| {
        pages::tutorial(request, title_or_default(request, game.as_deref()).await?, TutorialAction::Resume).await
    })
    .await
}
