//! The commands for tournaments, lessons and finding a game.

use privateer_rules::{Title, names};

use super::completions;
use super::lobby::human;
use super::options::titles_or_all;
use super::run::{Outcome, run, run_as};
use crate::club::{NewTournament, Which};
use crate::discord::bot::Context;
use crate::discord::club;
use crate::discord::ids::stored_id;
use crate::discord::request::{Reply, Request, reply_privately};
use crate::discord::response::ReplyKind;
use crate::discord::threads::kind_of_thread;
use crate::error::{ClubRefusal, RequestRefusal, Result, refuse};
use crate::record::{DAY, Event, Format, Pace, UserId};
use crate::text::EventText;

const USUAL_PACE: Pace = Pace::Hours(48);
const USUAL_DAYS_AWAY: u8 = 3;

/// Run a tournament in this channel
#[poise::command(
    slash_command,
    guild_only,
    subcommands("new", "show", "export", "award", "extend", "substitute", "withdraw", "cancel")
)]
pub async fn tournament(context: Context<'_>) -> Outcome {
    run(context, async |_| refuse(RequestRefusal::NoSubcommand { example: "/tournament show" })).await
}

async fn check_can_host(request: &Request<'_>) -> Result<()> {
    request.check_can_post().await?;
    Ok(kind_of_thread(request).map(drop).map_err(RequestRefusal::CannotMakeThread)?)
}

/// Open a tournament for sign-up (organisers)
#[poise::command(slash_command)]
#[expect(clippy::too_many_arguments, reason = "each is an option of the command")]
async fn new(
    context: Context<'_>,
    #[description = "Which game?"]
    #[autocomplete = "completions::title"]
    game: String,
    #[description = "For a duel: swiss (the default), round robin or knockout"]
    #[autocomplete = "completions::format"]
    format: Option<String>,
    #[description = "A built-in scenario, or one that this server added"]
    #[autocomplete = "completions::scenario"]
    scenario: Option<String>,
    #[description = "Time for each turn (2 days by default), or a bank, as 3 days + 12 hours"]
    #[autocomplete = "completions::pace"]
    pace: Option<String>,
    #[description = "The rounds of a Swiss, or at tables"]
    #[min = 1]
    #[max = 12]
    rounds: Option<u8>,
    #[description = "Whether /hint works (it does not by default)"] hints: Option<bool>,
    #[description = "The days of pause, and of holiday, that a player has in each game (3 by default)"]
    #[max = 14]
    away: Option<u8>,
) -> Outcome {
    run(context, async |request| {
        check_can_host(request).await?;
        let title = Title::find(&game)?;
        let scenario = match scenario {
            Some(name) => request.app.library.scenario(request.caller.venue.guild, &[title], &name).await?,
            None => title.default_scenario(),
        };
        let formats = [Format::Swiss, Format::RoundRobin, Format::Knockout];
        let format = format
            .map(|typed| names::find("format", &typed, completions::FORMATS.into_iter().zip(formats)))
            .transpose()?;
        let pace = pace.as_deref().map_or(Ok(USUAL_PACE), str::parse)?;
        let (hints, allowance) = (hints.unwrap_or(false), DAY * i64::from(away.unwrap_or(USUAL_DAYS_AWAY)));
        let new = NewTournament { scenario, format, rounds, pace, hints, allowance };
        request.app.club.open_tournament(&request.caller, new).await?;
        reply_privately(
            "The tournament is open, and its message is in the channel. Tap Start there when everyone has joined.",
        )
    })
    .await
}

/// The standings, and this round's games
#[poise::command(slash_command)]
async fn show(context: Context<'_>) -> Outcome {
    run(context, async |request| show_event(request, Which::Tournament).await).await
}

async fn show_event(request: &Request<'_>, which: Which) -> Result<Reply> {
    let board = request.app.club.board(request.app.club.event(&request.caller, which).await?).await?;
    Ok(Reply::Private(club::event_message(request.app, &board).await?))
}

/// Every pairing and result, as CSV
#[poise::command(slash_command)]
async fn export(context: Context<'_>) -> Outcome {
    run(context, async |request| club::export(request, Which::Tournament).await).await
}

fn logged(event: &Event) -> Result<Reply> {
    let last = event.state.rulings.last().map(|ruling| EventText(event).ruling(ruling));
    reply_privately(&format!("Done, and logged: {}", last.unwrap_or_default()))
}

/// Decide a game, or correct its result (organisers)
#[poise::command(slash_command)]
async fn award(
    context: Context<'_>,
    #[description = "The game's number, which its thread's name has"] number: u16,
    #[description = "The winner's name or side, or draw"] winner: String,
) -> Outcome {
    run(context, async |request| logged(&request.app.club.award(&request.caller, number.into(), &winner).await?)).await
}

/// Give whoever must act in a game more time (organisers)
#[poise::command(slash_command)]
async fn extend(
    context: Context<'_>,
    #[description = "The game's number, which its thread's name has"] number: u16,
    #[description = "How much more, as 12h or 2 days"]
    #[autocomplete = "completions::span"]
    by: String,
) -> Outcome {
    run(context, async |request| logged(&request.app.club.extend(&request.caller, number.into(), by.parse()?).await?))
        .await
}

/// Give a player's place, results and games to somebody new (organisers)
#[poise::command(slash_command)]
async fn substitute(
    context: Context<'_>,
    #[description = "Who leaves"] player: serenity::all::User,
    #[description = "Who takes their place"] with: serenity::all::User,
) -> Outcome {
    run(context, async |request| {
        logged(
            &request
                .app
                .club
                .substitute(&request.caller, UserId(stored_id(player.id)), &human(context, &with)?)
                .await?,
        )
    })
    .await
}

/// Take a player out, which resigns their games (organisers)
#[poise::command(slash_command)]
async fn withdraw(context: Context<'_>, #[description = "Who"] player: serenity::all::User) -> Outcome {
    run(context, async |request| {
        logged(&request.app.club.withdraw(&request.caller, UserId(stored_id(player.id))).await?)
    })
    .await
}

/// Call the tournament off (organisers)
#[poise::command(slash_command)]
async fn cancel(context: Context<'_>) -> Outcome {
    run(context, async |request| call_off(request, Which::Tournament).await).await
}

async fn call_off(request: &Request<'_>, which: Which) -> Result<Reply> {
    request.app.club.cancel(&request.caller, which).await?;
    reply_privately("It is called off. Games under way go on, and no more will open.")
}

/// Teach the Baltimore Clipper lesson in this channel
#[poise::command(slash_command, guild_only, subcommands("start", "show_lesson", "cancel_lesson"))]
pub async fn lesson(context: Context<'_>) -> Outcome {
    run(context, async |_| refuse(RequestRefusal::NoSubcommand { example: "/lesson start" })).await
}

/// Open the lesson for pupils to join (organisers)
#[poise::command(slash_command)]
async fn start(context: Context<'_>) -> Outcome {
    run(context, async |request| {
        check_can_host(request).await?;
        request.app.club.open_lesson(&request.caller).await?;
        reply_privately(
            "The roster is in the channel. When everyone has joined, tap Pair the class. At the end, Get the PDF has every \
             worksheet, and Release lets the class read them.",
        )
    })
    .await
}

/// The roster
#[poise::command(slash_command, rename = "show")]
async fn show_lesson(context: Context<'_>) -> Outcome {
    run(context, async |request| show_event(request, Which::Lesson).await).await
}

/// Call the lesson off, and keep its write-ups private (organisers)
#[poise::command(slash_command, rename = "cancel")]
async fn cancel_lesson(context: Context<'_>) -> Outcome {
    run(context, async |request| call_off(request, Which::Lesson).await).await
}

/// This server's open and live games. Name a game to be paired with whoever else wants one
#[poise::command(slash_command, guild_only)]
pub async fn lobby(
    context: Context<'_>,
    #[description = "The game that you are looking for"]
    #[autocomplete = "completions::title"]
    game: Option<String>,
    #[description = "The time for a turn that you want (any by default)"]
    #[autocomplete = "completions::pace"]
    pace: Option<String>,
    #[description = "In place of looking now: ping me when somebody is, for that game or for any"] ping: Option<bool>,
) -> Outcome {
    let kind = if game.is_some() && ping.is_none() { ReplyKind::Public } else { ReplyKind::Private };
    run_as(context, kind, async |request| {
        let (guild, titles) =
            (request.caller.venue.guild.ok_or(ClubRefusal::NeedsChannel)?, titles_or_all(game.as_deref())?);
        match (ping, game.is_some()) {
            (Some(is_wanted), _) => {
                request.app.club.set_lobby_pings(guild, &titles, request.caller.user.id, is_wanted).await?;
                let news = if is_wanted {
                    "I will ping you when somebody here is looking."
                } else {
                    "I will not ping you for that."
                };
                club::lobby_page(request, guild, 0, news).await
            }
            (None, true) => {
                club::look_for_game(request, guild, titles[0], pace.as_deref().map(str::parse).transpose()?).await
            }
            (None, false) => club::lobby_page(request, guild, 0, "").await,
        }
    })
    .await
}
