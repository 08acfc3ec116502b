//! The classroom commands.

use serenity::all::{CreateActionRow, CreateInputText, CreateModal, InputTextStyle};

use super::completions;
use super::options::{caller_about, title_or_default};
use super::run::{Outcome, run, run_as};
use crate::caller::Caller;
use crate::club::Which;
use crate::discord::bot::Context;
use crate::discord::club;
use crate::discord::control::{Action, Control};
use crate::discord::forms::Answers;
use crate::discord::message::{Embed, Message};
use crate::discord::request::{Reply, Request, reply_privately};
use crate::discord::response::ReplyKind;
use crate::error::{LessonRefusal, Result, refuse};
use crate::lessons::{MAX_ARTICLE_CHARS, MAX_SUMMARY_CHARS, Selection};
use crate::text::escape_markdown;

const SUMMARY: &str = "summary";
const ARTICLE: &str = "article";

/// Before the first die, say who will win and why. Onlookers may too
#[poise::command(slash_command)]
pub async fn predict(
    context: Context<'_>,
    #[description = "Who will win?"]
    #[autocomplete = "completions::result"]
    winner: String,
    #[description = "Why?"] why: Option<String>,
) -> Outcome {
    run(context, async |request| {
        if let Some(reply) = step_of_lesson(request, &request.caller).await? {
            return Ok(reply);
        }
        let predicted = request.app.lessons.predict(&request.caller, &winner, why.as_deref()).await?;
        reply_privately(&format!("Your prediction: {predicted}. It stays hidden until the game ends."))
    })
    .await
}

/// In a lesson's game, a pupil's prediction and write-up belong to the lesson, which keeps them private.
async fn step_of_lesson(request: &Request<'_>, caller: &Caller) -> Result<Option<Reply>> {
    let game = request.app.table.game(caller).await.ok().filter(|game| game.participant_of(caller.user.id).is_some());
    match game.and_then(|game| game.lesson()) {
        Some(lesson) => club::next_step(request, Which::Id(lesson)).await.map(Some),
        None => Ok(None),
    }
}

/// After a game, write a battle summary and a newspaper article
#[poise::command(slash_command)]
pub async fn report(context: Context<'_>) -> Outcome {
    run_as(context, ReplyKind::Form, async |request| report_form(request, &request.caller).await).await
}

pub async fn report_form(request: &Request<'_>, caller: &Caller) -> Result<Reply> {
    if let Some(reply) = step_of_lesson(request, caller).await? {
        return Ok(reply);
    }
    let (game, written) = request.app.lessons.game_to_report(caller).await?;
    let (summary, article) = written.map(|writing| (writing.summary, writing.article)).unwrap_or_default();
    let field = |id, label, prompt, max, text: Option<String>| {
        let input = CreateInputText::new(InputTextStyle::Paragraph, label, id)
            .placeholder(prompt)
            .max_length(max)
            .required(false);
        CreateActionRow::InputText(text.into_iter().fold(input, CreateInputText::value))
    };
    Ok(Reply::Form(
        CreateModal::new(Control::Game(game.id, Action::Report).to_string(), "Write up your game").components(vec![
            field(SUMMARY, "Battle summary", "What happened, and what decided it?", MAX_SUMMARY_CHARS, summary),
            field(ARTICLE, "Newspaper article", "Tell it as a paper of the day would.", MAX_ARTICLE_CHARS, article),
        ]),
    ))
}

pub async fn file_report(request: &Request<'_>, caller: &Caller, answers: Answers<'_>) -> Result<Reply> {
    request.app.lessons.report(caller, answers.of(SUMMARY), answers.of(ARTICLE)).await?;
    reply_privately("Filed. It is now in the game's /worksheet, and /report lets you revise it.")
}

/// Download a finished game's predictions, result, log and write-ups as one file
#[poise::command(slash_command)]
pub async fn worksheet(
    context: Context<'_>,
    #[description = "A past game"]
    #[autocomplete = "completions::past_game"]
    game: Option<String>,
) -> Outcome {
    run(context, async |request| worksheet_file(request, &caller_about(request, game.as_deref())?).await).await
}

pub async fn worksheet_file(request: &Request<'_>, caller: &Caller) -> Result<Reply> {
    let _share = request.take_bulk_share().await?;
    let history = request.app.archive.history(caller).await?;
    let (name, worksheet) =
        (format!("{}-worksheet.md", history.game.file_stem()), request.app.lessons.worksheet(history).await?);
    Ok(Reply::Private(Message::new("The worksheet, with every write-up filed so far.").file(name, worksheet)))
}

/// Compare this server's results for a game, as a chart; an organiser can have them as CSV
#[poise::command(slash_command, guild_only)]
pub async fn results(
    context: Context<'_>,
    #[description = "Which game (this channel's by default)"]
    #[autocomplete = "completions::title"]
    game: Option<String>,
    #[description = "Which scenario (the most played by default)"]
    #[autocomplete = "completions::scenario"]
    scenario: Option<String>,
    #[description = "The games with the computer, in place of those between people"] computer: Option<bool>,
    #[description = "Only the games of this channel and its threads"] here: Option<bool>,
    #[description = "Send you a CSV file too, privately, with names and write-ups"] csv: Option<bool>,
) -> Outcome {
    let kind = if csv == Some(true) { ReplyKind::Private } else { ReplyKind::Public };
    run_as(context, kind, async |request| {
        let title = title_or_default(request, game.as_deref()).await?;
        let selection =
            Selection { title, scenario: scenario.as_deref(), with_computer: computer, here: here == Some(true) };
        let comparison = request.app.lessons.compare(&request.caller, selection, csv == Some(true)).await?;
        let words: Vec<_> = comparison.words.iter().map(|line| escape_markdown(line)).collect();
        let embed = Embed::new(format!("{} · {}", title.name, words[0]), words[1..].join("\n"));
        let message = Message::default().picture(embed, "results.png", comparison.png, &comparison.words.join(" "));
        Ok(match comparison.csv {
            Some(csv) if csv.len() > request.upload_limit => {
                return refuse(LessonRefusal::CsvTooLarge);
            }
            Some(csv) => Reply::Private(message.file(format!("{}-results.csv", title.id), csv)),
            None => Reply::Public(message),
        })
    })
    .await
}
