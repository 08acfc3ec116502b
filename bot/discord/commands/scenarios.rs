//! A server's own scenarios.

use privateer_rules::text::all;
use privateer_rules::{Scenario, TITLES, Title};
use serenity::all::Attachment;

use super::{Outcome, completions, run, title};
use crate::discord::Context;
use crate::discord::message::{Embed, Message};
use crate::discord::request::{Reply, Request, say};
use crate::table::{Answer, Frame, MOST_SCENARIOS_A_SERVER, Refusal, escape_markdown, refuse};

/// Make, add and browse scenarios
#[poise::command(slash_command, subcommands("template", "add", "list", "show", "remove"))]
pub async fn scenario(context: Context<'_>) -> Outcome {
    run(context, async |_| refuse("Choose what to do, as /scenario list.")).await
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
        let title = title(request, game.as_deref()).await?;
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
        let scenario = upload(request, None, &file).await?;
        // Drawn first, so that nothing is kept that cannot be shown.
        let mut message = preview(request, &scenario).await?;
        message.content = match request.table.add_scenario(&request.caller, &scenario).await? {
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
        let library = request.table.library(request.caller.venue.guild).await?;
        let shelf = |title: &Title| {
            let mut lines: Vec<_> =
                title.scenarios.iter().map(|own| format!("- `{}`: {}", own.id, own.blurb)).collect();
            let added = library.iter().filter(|shelved| shelved.title == title.id);
            let added: Vec<_> = added.map(|shelved| escape_markdown(&shelved.name)).collect();
            lines.extend((!added.is_empty()).then(|| format!("**This server's:** {}", all(&added))));
            Embed::new(title.name, lines.join("\n"))
        };
        let heading = format!(
            "`/scenario show` gives one's map and file. This server has added {} of {MOST_SCENARIOS_A_SERVER}.",
            library.len()
        );
        Ok(Reply::Private(titles(game.as_deref())?.into_iter().map(shelf).fold(Message::new(heading), Message::embed)))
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
        let scenario = request.table.scenario(request.caller.venue.guild, &titles(game.as_deref())?, &name).await?;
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
        let removed = request.table.remove_scenario(&request.caller, &titles(game.as_deref())?, &name).await?;
        say(&format!("Removed {}. Games of it keep their own copy, and go on.", removed.name))
    })
    .await
}

/// The game that is named, or else all.
pub fn titles(named: Option<&str>) -> Answer<Vec<&'static Title>> {
    named.map_or_else(|| Ok(TITLES.to_vec()), |typed| Ok(vec![Title::find(typed)?]))
}

async fn preview(request: &Request<'_>, scenario: &Scenario) -> Answer<Message> {
    let (title, name) = (scenario.title(), escape_markdown(scenario.name()));
    let mut lines = vec![format!("Play it with /game new game:{} scenario:{name}", title.id)];
    let warnings = request.table.warnings(scenario).await?;
    lines.extend(warnings.iter().map(|warning| format!("⚠️ **Warning:** {}", escape_markdown(warning))));
    let opening = Frame::opening(scenario);
    let (embed, alt_text) = (Embed::new(format!("{}: {name}", title.name), lines.join("\n")), opening.state.alt_text());
    Ok(Message::default().picture(embed, "map.png", request.table.map(opening).await?, &alt_text))
}

pub async fn upload(request: &Request<'_>, title: Option<&'static Title>, file: &Attachment) -> Answer<Scenario> {
    // UTF-16 takes two bytes for each of UTF-8's, and CRLF two for a line's end.
    const MOST_BYTES: usize = 3 * Scenario::MOST_BYTES;
    let too_large = || refuse(format!("A scenario file may be {} kB at most.", Scenario::MOST_BYTES / 1000));
    let unreadable = |_| Refusal::Said("I could not download that file from Discord. Attach it again.".to_owned());
    if file.size as usize > MOST_BYTES {
        return too_large();
    }
    let response = request.bot.downloads.get(&file.url).send().await.and_then(reqwest::Response::error_for_status);
    let (mut response, mut bytes) = (response.map_err(unreadable)?, Vec::new());
    while let Some(chunk) = response.chunk().await.map_err(unreadable)? {
        bytes.extend(chunk);
        if bytes.len() > MOST_BYTES {
            return too_large();
        }
    }
    request.table.read_scenario(title, bytes).await
}
