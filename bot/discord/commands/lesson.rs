//! The classroom commands.

use serenity::all::{
    ActionRowComponent, CreateActionRow, CreateInputText, CreateModal, InputTextStyle, ModalInteraction,
};

use super::{Outcome, completions, review, run, title};
use crate::discord::Context;
use crate::discord::clicks::UNKNOWN_CONTROL;
use crate::discord::control::{Act, Control};
use crate::discord::message::{Embed, Message};
use crate::discord::request::{Reply, Request, say};
use crate::table::{Answer, Caller, LONGEST_ARTICLE, LONGEST_SUMMARY, escape_markdown, refuse};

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
        let predicted = request.table.predict(&request.caller, &winner, why.as_deref()).await?;
        say(&format!("Your prediction: {predicted}. It stays hidden until the game ends."))
    })
    .await
}

/// After a game, write a battle summary and a newspaper article
#[poise::command(slash_command)]
pub async fn report(context: Context<'_>) -> Outcome {
    run(context, async |request| report_form(request, &request.caller).await).await
}

pub async fn report_form(request: &Request<'_>, caller: &Caller) -> Answer<Reply> {
    let (game, written) = request.table.game_to_report(caller).await?;
    let (summary, article) = written.map(|writing| (writing.summary, writing.article)).unwrap_or_default();
    let field = |id, label, prompt, most, text: Option<String>| {
        let input = CreateInputText::new(InputTextStyle::Paragraph, label, id)
            .placeholder(prompt)
            .max_length(most)
            .required(false);
        CreateActionRow::InputText(text.into_iter().fold(input, CreateInputText::value))
    };
    Ok(Reply::Form(CreateModal::new(Control::Game(game.id, Act::Report).to_string(), "Write up your game").components(
        vec![
            field(SUMMARY, "Battle summary", "What happened, and what decided it?", LONGEST_SUMMARY, summary),
            field(ARTICLE, "Newspaper article", "Tell it as a paper of the day would.", LONGEST_ARTICLE, article),
        ],
    )))
}

pub async fn file_report(request: &Request<'_>, form: &ModalInteraction) -> Answer<Reply> {
    let Some(Control::Game(game, Act::Report)) = Control::parse(&form.data.custom_id) else {
        return refuse(UNKNOWN_CONTROL);
    };
    let field = |id| {
        form.data.components.iter().flat_map(|row| &row.components).find_map(|component| match component {
            ActionRowComponent::InputText(input) if input.custom_id == id => input.value.as_deref(),
            _ => None,
        })
    };
    request.table.report(&request.about(Some(game)), field(SUMMARY), field(ARTICLE)).await?;
    say("Filed. It is now in the game's /worksheet, and /report lets you revise it.")
}

/// Download a finished game's predictions, result, log and write-ups as one file
#[poise::command(slash_command)]
pub async fn worksheet(
    context: Context<'_>,
    #[description = "A past game"]
    #[autocomplete = "completions::past_game"]
    game: Option<String>,
) -> Outcome {
    run(context, async |request| worksheet_file(request, &review::about(request, game.as_deref())?).await).await
}

pub async fn worksheet_file(request: &Request<'_>, caller: &Caller) -> Answer<Reply> {
    let history = request.table.history(caller).await?;
    let (name, worksheet) =
        (format!("{}-worksheet.md", history.game.file_stem()), request.table.worksheet(&history).await?);
    Ok(Reply::Private(Message::new("The worksheet, with every write-up filed so far.").file(name, worksheet)))
}

/// Compare this server's results for a game, as a chart; an organiser can have them as CSV
#[poise::command(slash_command, guild_only)]
pub async fn results(
    context: Context<'_>,
    #[description = "Which game (this channel's by default)"]
    #[autocomplete = "completions::title"]
    game: Option<String>,
    #[description = "Only the games of this channel and its threads"] here: Option<bool>,
    #[description = "Send you a CSV file too, privately, with names and write-ups"] csv: Option<bool>,
) -> Outcome {
    run(context, async |request| {
        let title = title(request, game.as_deref()).await?;
        let comparison = request.table.compare(&request.caller, title, here == Some(true), csv == Some(true)).await?;
        let words: Vec<_> = comparison.words.iter().map(|line| escape_markdown(line)).collect();
        let embed = Embed::new(&words[0], words[1..].join("\n"));
        let message = Message::default().picture(embed, "results.png", comparison.png, &comparison.words.join(" "));
        Ok(match comparison.csv {
            Some(csv) if csv.len() > request.upload_limit => {
                return refuse("The CSV is too large to send. Add here:True.");
            }
            Some(csv) => Reply::Private(message.file(format!("{}-results.csv", title.id), csv)),
            None => Reply::Public(message),
        })
    })
    .await
}
