//! A server's own scenarios.

use privateer_rules::text::all;
use privateer_rules::{Scenario, Title};
use serenity::all::Attachment;

use super::completions;
use super::options::{download_scenario, title_or_default, titles_or_all};
use super::run::{Outcome, run};
use crate::discord::bot::Context;
use crate::discord::message::{Embed, Message};
use crate::discord::request::{Reply, Request, reply_privately};
use crate::error::{RequestRefusal, Result, refuse};
use crate::history::Frame;
use crate::library::MAX_SCENARIOS_PER_SERVER;
use crate::text::escape_markdown;

/// Make, add and browse scenarios
#[poise::command(slash_command, subcommands("template", "add", "list", "show", "remove"))]
pub async fn scenario(context: Context<'_>) -> Outcome {
    run(context, async |_| refuse(RequestRefusal::NoSubcommand { example: "/scenario list" })).await
}

/// Get a scenario file to make your own from
#[poise::command(slash_command)]
async fn template(
    context: Context<'_>,
    #[description = "Which game (this channel's by default)"]
    #[autocomplete = "completions::title"]
    game: Option<String>,
) -> Outcome {
    run(context, async |request| {
        let title = title_or_default(request, game.as_deref()).await?;
        let steps = format!(
            "A scenario for **{}**, to make your own.\n\
             1. Open it in any text editor. Its comments say what each part does.\n\
             2. Give it a name, and change what you like.\n\
             3. Upload it with `/scenario add`. I show its map, or name the line at fault.",
            title.name
        );
        Ok(Reply::Private(Message::new(steps).file(format!("{}-template.toml", title.id), title.template())))
    })
    .await
}

/// Check a scenario file, see its map, and keep it for this server
#[poise::command(slash_command)]
async fn add(context: Context<'_>, #[description = "A file made from /scenario template"] file: Attachment) -> Outcome {
    run(context, async |request| {
        let _share = request.take_bulk_share().await?;
        let scenario = download_scenario(request, None, &file).await?;
        // The map is drawn first, so that nothing is kept that cannot be shown.
        let mut message = preview(request, &scenario).await?;
        message.content = match request.app.library.add(&request.caller, &scenario).await? {
            true => "Replaced. Games under way keep the version that they began with.",
            false => "Added. Upload it again under the same name to change it.",
        }
        .to_owned();
        Ok(Reply::Private(message))
    })
    .await
}

/// The scenarios that can be played here
#[poise::command(slash_command)]
async fn list(
    context: Context<'_>,
    #[description = "Only this game's"]
    #[autocomplete = "completions::title"]
    game: Option<String>,
) -> Outcome {
    run(context, async |request| {
        let library = request.app.library.entries(request.caller.venue.guild).await?;
        let of_title = |title: &Title| {
            let mut lines: Vec<_> = title.listed().map(|own| format!("- `{}`: {}", own.id, own.blurb)).collect();
            let added = library.iter().filter(|entry| entry.title == title.id);
            let added: Vec<_> = added.map(|entry| escape_markdown(&entry.name)).collect();
            lines.extend((!added.is_empty()).then(|| format!("**This server's:** {}", all(&added))));
            Embed::new(title.name, lines.join("\n"))
        };
        let heading = format!(
            "`/scenario show` gives one's map and file. This server has added {} of {MAX_SCENARIOS_PER_SERVER}.",
            library.len()
        );
        Ok(Reply::Private(
            titles_or_all(game.as_deref())?.into_iter().map(of_title).fold(Message::new(heading), Message::embed),
        ))
    })
    .await
}

/// See a scenario's map, and get its file
#[poise::command(slash_command)]
async fn show(
    context: Context<'_>,
    #[description = "Which scenario?"]
    #[autocomplete = "completions::scenario"]
    name: String,
    #[description = "Its game, if several have one of that name"]
    #[autocomplete = "completions::title"]
    game: Option<String>,
) -> Outcome {
    run(context, async |request| {
        let _share = request.take_bulk_share().await?;
        let scenario =
            request.app.library.scenario(request.caller.venue.guild, &titles_or_all(game.as_deref())?, &name).await?;
        let file_name = format!("{}-scenario.toml", scenario.title().id);
        Ok(Reply::Private(preview(request, &scenario).await?.file(file_name, scenario.text())))
    })
    .await
}

/// Remove one of this server's scenarios. Games of it go on
#[poise::command(slash_command)]
async fn remove(
    context: Context<'_>,
    #[description = "Which scenario?"]
    #[autocomplete = "completions::added_scenario"]
    name: String,
    #[description = "Its game, if several have one of that name"]
    #[autocomplete = "completions::title"]
    game: Option<String>,
) -> Outcome {
    run(context, async |request| {
        let removed = request.app.library.remove(&request.caller, &titles_or_all(game.as_deref())?, &name).await?;
        reply_privately(&format!("Removed {}. Games of it keep their own copy, and go on.", removed.name))
    })
    .await
}

async fn preview(request: &Request<'_>, scenario: &Scenario) -> Result<Message> {
    let (title, name) = (scenario.title(), escape_markdown(scenario.name()));
    let mut lines = vec![format!("Play it with /game new game:{} scenario:{name}", title.id)];
    let warnings = request.app.library.warnings(scenario).await?;
    lines.extend(warnings.iter().map(|warning| format!("⚠️ **Warning:** {}", escape_markdown(warning))));
    let opening = Frame::opening(scenario);
    let (embed, alt_text) = (Embed::new(format!("{}: {name}", title.name), lines.join("\n")), opening.state.alt_text());
    Ok(Message::default().picture(embed, "map.png", request.app.pictures.opening(opening).await?, &alt_text))
}
