//! Autocomplete for the options of the fixed commands.

use privateer_rules::names::fold;
use privateer_rules::text::shorten;
use privateer_rules::{Level, TITLES, Title};
use serenity::all::{AutocompleteChoice, CreateAutocompleteResponse, ResolvedValue};

use super::labels::value_among;
use super::options::{title_or_default, titles_or_all};
use crate::accounts::suggest_zones;
use crate::discord::bot::Context;
use crate::discord::message::{MAX_CHOICE_LABEL_CHARS, MAX_CHOICES, length};
use crate::discord::request::Request;
use crate::record::{Pace, possible_results};

pub type Completions = CreateAutocompleteResponse;

pub const LATE_COMPUTER: &str = "computer";
pub const LATE_FORFEIT: &str = "forfeit";

/// Suggests those `(value, label)` pairs that contain what was typed.
pub fn matching(typed: &str, pairs: impl IntoIterator<Item = (impl AsRef<str>, impl AsRef<str>)>) -> Completions {
    let typed = fold(typed);
    let choices = pairs.into_iter().filter_map(|(value, label)| {
        let (value, label) = (value.as_ref(), shorten(label.as_ref(), MAX_CHOICE_LABEL_CHARS));
        let fits = fold(value).contains(&typed) || fold(&label).contains(&typed);
        (fits && length(value) <= MAX_CHOICE_LABEL_CHARS).then(|| AutocompleteChoice::new(label, value))
    });
    Completions::new().set_choices(choices.take(MAX_CHOICES).collect())
}

/// The text so far of another option of the same command.
fn sibling<'a>(context: Context<'a>, name: &str) -> Option<&'a str> {
    context.args.iter().find_map(|option| match option.value {
        ResolvedValue::String(text) if option.name == name => Some(text),
        _ => None,
    })
}

/// The game that the command names so far, which may be given by its label.
async fn game_named(context: Context<'_>) -> Option<String> {
    let typed = sibling(context, "game")?;
    Some(value_among(&title(context, typed).await, typed).unwrap_or_else(|| typed.to_owned()))
}

async fn scenario_named(context: Context<'_>) -> Option<String> {
    let typed = sibling(context, "scenario")?;
    Some(value_among(&scenario(context, typed).await, typed).unwrap_or_else(|| typed.to_owned()))
}

async fn title_meant(context: Context<'_>) -> &'static Title {
    title_or_default(&Request::of(context), game_named(context).await.as_deref()).await.unwrap_or(TITLES[0])
}

pub async fn title(_: Context<'_>, typed: &str) -> Completions {
    matching(typed, TITLES.iter().map(|title| (title.id, format!("{}: {}", title.name, title.blurb))))
}

/// The scenarios that this server has added, for the game chosen or else for any.
async fn added_scenarios(context: Context<'_>) -> Vec<(String, String)> {
    let (request, titles) = (Request::of(context), titles_or_all(game_named(context).await.as_deref()));
    let library = request.app.library.entries(request.caller.venue.guild).await.unwrap_or_default();
    let of_title = |title: &Title| {
        let added = library.iter().filter(|entry| entry.title == title.id);
        added.map(|entry| (entry.name.clone(), format!("{} ({})", entry.name, title.name))).collect::<Vec<_>>()
    };
    titles.unwrap_or_default().into_iter().flat_map(of_title).collect()
}

pub async fn added_scenario(context: Context<'_>, typed: &str) -> Completions {
    matching(typed, added_scenarios(context).await)
}

pub async fn scenario(context: Context<'_>, typed: &str) -> Completions {
    let titles = titles_or_all(game_named(context).await.as_deref()).unwrap_or_default();
    let added = added_scenarios(context).await;
    // A game's variants would crowd the list, so they are offered only once something is typed.
    let offered = |title: &&Title| -> Vec<_> {
        if typed.trim().is_empty() { title.listed().collect() } else { title.scenarios.iter().collect() }
    };
    let built_in = titles.iter().flat_map(offered);
    matching(typed, built_in.map(|own| (own.id.to_owned(), format!("{}: {}", own.id, own.blurb))).chain(added))
}

/// Suggests the seats of the game being opened, or else of the channel's.
pub async fn side(context: Context<'_>, typed: &str) -> Completions {
    let request = Request::of(context);
    let scenario = match request.app.table.game(&request.caller).await {
        Ok(game) if context.command().name != "new" => game.scenario,
        _ => {
            let (title, chosen) = (title_meant(context).await, scenario_named(context).await.unwrap_or_default());
            let scenario = request.app.library.scenario(request.caller.venue.guild, &[title], &chosen).await;
            scenario.unwrap_or_else(|_| title.default_scenario())
        }
    };
    matching(typed, scenario.lineup().seats.iter().map(|seat| (&seat.id, &seat.name)))
}

pub async fn result(context: Context<'_>, typed: &str) -> Completions {
    let request = Request::of(context);
    let game = request.app.table.game(&request.caller).await;
    matching(typed, game.iter().flat_map(|game| possible_results(game.scenario.lineup())))
}

pub async fn level(_: Context<'_>, typed: &str) -> Completions {
    matching(typed, [Level::Easy, Level::Normal, Level::Hard].map(|level| (level.id(), level.id())))
}

pub async fn span(_: Context<'_>, typed: &str) -> Completions {
    spans(typed, &Pace::SUGGESTED)
}

pub async fn pace(_: Context<'_>, typed: &str) -> Completions {
    spans(typed, &[&Pace::SUGGESTED[..], &Pace::SUGGESTED_BANKS].concat())
}

fn spans(typed: &str, suggested: &[Pace]) -> Completions {
    let own = typed.parse::<Pace>().ok();
    let spans = own.into_iter().chain(suggested.iter().copied().filter(|_| own.is_none()));
    matching(if own.is_some() { "" } else { typed }, spans.map(|span| (span.to_string(), span.to_string())))
}

pub const FORMATS: [&str; 3] = ["swiss", "round robin", "knockout"];

pub async fn format(_: Context<'_>, typed: &str) -> Completions {
    matching(typed, FORMATS.map(|format| (format, format)))
}

pub async fn late(_: Context<'_>, typed: &str) -> Completions {
    matching(typed, [(LATE_COMPUTER, "the computer plays that turn"), (LATE_FORFEIT, "the side forfeits")])
}

pub async fn chapter(context: Context<'_>, typed: &str) -> Completions {
    matching(typed, title_meant(context).await.rulebook.chapters().iter().map(|chapter| (chapter.title, chapter.title)))
}

pub async fn zone(_: Context<'_>, typed: &str) -> Completions {
    matching("", suggest_zones(typed).iter().map(|zone| (zone, zone)))
}

pub async fn past_game(context: Context<'_>, typed: &str) -> Completions {
    let request = Request::of(context);
    let listings = request.app.archive.listings(&request.caller, 100).await.unwrap_or_default();
    let choices = listings.into_iter().map(|game| {
        let name = Title::find(&game.title).map_or(game.title.as_str(), |title| title.name);
        let begun = jiff::Timestamp::from_second(game.created_at).unwrap_or_default().strftime("%-d %b %Y");
        let result = game.result.as_deref().unwrap_or(if game.live { "being played" } else { "no result" });
        (game.id.to_string(), format!("Game {}: {name}, begun {begun} ({result})", game.id))
    });
    matching(typed, choices)
}
