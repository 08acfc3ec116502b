//! Opening a game, and taking or giving up a seat.

use privateer_rules::{Level, Seats, Title, names};
use serenity::all::Attachment;

use super::completions;
use super::completions::{LATE_COMPUTER, LATE_FORFEIT};
use super::in_thread::{offer_thread, open_in_thread};
use super::options::{download_scenario, named_user};
use super::run::{Outcome, run};
use crate::caller::{Caller, User};
use crate::discord::bot::Context;
use crate::discord::club;
use crate::discord::control::{Action, Control};
use crate::discord::ids::stored_id;
use crate::discord::markup::narrator;
use crate::discord::message::{Button, Message, button};
use crate::discord::pages::tutorial_offer;
use crate::discord::request::{Reply, Request, reply_privately};
use crate::error::{Error, RequestRefusal, Result, TableRefusal, refuse};
use crate::record::{Game, LatePolicy, Stage, UserId};
use crate::table::{Agreement, NewGame, Substitute};

/// Open a game in this channel
#[poise::command(slash_command)]
#[expect(clippy::too_many_arguments, reason = "each is an option of the command")]
pub async fn new(
    context: Context<'_>,
    #[description = "Which game?"]
    #[autocomplete = "completions::title"]
    game: String,
    #[description = "The side you play"]
    #[autocomplete = "completions::side"]
    side: Option<String>,
    #[description = "Someone to challenge"] opponent: Option<serenity::all::User>,
    #[description = "Play the computer at this level"]
    #[autocomplete = "completions::level"]
    computer: Option<String>,
    #[description = "A built-in scenario, or one that this server added"]
    #[autocomplete = "completions::scenario"]
    scenario: Option<String>,
    #[description = "A scenario file of your own"] file: Option<Attachment>,
    #[description = "Time for each turn, as 12h, 2 days or none; or a bank, as 3 days + 12 hours"]
    #[autocomplete = "completions::pace"]
    pace: Option<String>,
    #[description = "What a missed deadline brings"]
    #[autocomplete = "completions::late"]
    late: Option<String>,
    #[description = "Whether /hint works (it does by default)"] hints: Option<bool>,
    #[description = "Play in a new thread of this channel"] thread: Option<bool>,
    #[description = "False opens the game for others, without you"] seat: Option<bool>,
) -> Outcome {
    run(context, async |request| {
        request.check_can_post().await?;
        let title = Title::find(&game)?;
        let from_file = file.is_some();
        let _share = match from_file {
            true => Some(request.app.services.bulk_shares.take(request.caller.user.id).await?),
            false => None,
        };
        let mut new = NewGame::of(match (scenario, file) {
            (Some(_), Some(_)) => return refuse(RequestRefusal::ScenarioAndFile),
            (Some(name), None) => request.app.library.scenario(request.caller.venue.guild, &[title], &name).await?,
            (None, Some(file)) => download_scenario(request, Some(title), &file).await?,
            (None, None) => title.default_scenario(),
        });
        if let Some(typed) = side {
            new.seats = new.scenario.lineup().find_seats(&typed)?.iter().take(1).collect::<Seats>();
        }
        if seat == Some(false) {
            new.seats = Seats::NONE;
        }
        if let Some(typed) = late {
            new.late = names::find(
                "choice of late:",
                &typed,
                [(LATE_COMPUTER, LatePolicy::ComputerPlays), (LATE_FORFEIT, LatePolicy::Forfeit)],
            )?;
        }
        new.opponent = opponent.as_ref().map(|user| human(context, user)).transpose()?;
        new.computer = computer.as_deref().map(str::parse).transpose()?;
        new.pace = pace.as_deref().map(str::parse).transpose()?;
        if new.seats.is_empty() && new.computer.is_some() {
            return refuse(TableRefusal::OnlyComputersLeft);
        }
        new.from_file = from_file;
        new.hints = hints.unwrap_or(true);
        if thread == Some(true) {
            return open_in_thread(request, new).await;
        }
        open_here(request, new).await
    })
    .await
}

/// Opens a game in this channel, or offers it a thread if the channel has one.
pub async fn open_here(request: &Request<'_>, new: NewGame) -> Result<Reply> {
    match request.app.table.open(&request.caller, new.clone()).await {
        Err(Error::Table(TableRefusal::ChannelTaken)) if request.caller.venue.guild.is_some() => {
            offer_thread(request, new)
        }
        opened => seated(request, &opened?).await,
    }
}

pub(super) fn human(context: Context<'_>, user: &serenity::all::User) -> Result<User> {
    if user.bot { refuse(RequestRefusal::BotCannotPlay) } else { Ok(named_user(context, user)) }
}

/// The reply to someone who has just taken a seat: which side they play, and what happens next.
pub async fn seated(request: &Request<'_>, game: &Game) -> Result<Reply> {
    let playing = format!("You play **{}**.", narrator(game).seats(game.seats_of_user(request.caller.user.id)));
    let message = Message::new(match game.table_state.stage {
        _ if game.seats_of_user(request.caller.user.id).is_empty() => {
            "The game is open for others, and starts when its seats are filled. /game end closes it.".to_owned()
        }
        Stage::Lobby if game.scenario.lineup().cooperative => format!("{playing} Tap **Start** when everyone is in."),
        Stage::Lobby if game.can_start_early() => {
            format!("{playing} Tap **Start** when everyone is in, and the computer takes the seats left.")
        }
        Stage::Lobby => format!("{playing} The game starts when every seat is filled; you may take another yourself."),
        _ => format!("{playing} The game is on: its map is in the channel."),
    });
    Ok(Reply::Private(message.buttons(tutorial_offer(request, game.scenario.title()).await?)))
}

/// Take a seat in this channel's game
#[poise::command(slash_command)]
pub async fn join(
    context: Context<'_>,
    #[description = "The side you play"]
    #[autocomplete = "completions::side"]
    side: Option<String>,
) -> Outcome {
    run(context, async |request| match request.app.table.join(&request.caller, side.as_deref()).await {
        Err(refusal @ Error::Table(TableRefusal::NoGame | TableRefusal::GameOver | TableRefusal::NoFreeSeat)) => {
            club::lobby_beside(request).await?.ok_or(refusal)
        }
        joined => seated(request, &joined?).await,
    })
    .await
}

/// Give up your seat. Once the game has started, a side's last player resigns by leaving
#[poise::command(slash_command)]
pub async fn leave(context: Context<'_>) -> Outcome {
    run(context, async |request| leave_seat(request, &request.caller, false).await).await
}

/// Takes the caller out of the game. If that would resign it, they must confirm first.
pub async fn leave_seat(request: &Request<'_>, caller: &Caller, confirmed: bool) -> Result<Reply> {
    let game = request.app.table.game(caller).await?;
    let is_alone = game.seats_of_user(caller.user.id).iter().any(|seat| game.seat_state(seat).players.len() == 1);
    if game.table_state.stage == Stage::Playing && is_alone && !confirmed {
        let leave = Button::danger("Leave and resign", Control::Game(game.id, Action::ConfirmLeave));
        let warning = Message::of_plain("Leaving now is resigning. To hand your seat on instead, use /game replace.");
        return Ok(Reply::Private(warning.buttons([leave, button(&game, "Stay", Action::Panel)])));
    }
    request.app.table.leave(caller).await.and(reply_privately("You have left the game."))
}

/// Play this channel's last game again, with the sides swapped
#[poise::command(slash_command)]
pub async fn rematch(context: Context<'_>) -> Outcome {
    run(context, async |request| seated(request, &request.app.table.rematch(&request.caller).await?).await).await
}

/// Ask someone to play on your side with you, or to take an empty seat
#[poise::command(slash_command)]
pub async fn invite(
    context: Context<'_>,
    #[description = "Who?"] user: serenity::all::User,
    #[description = "Their side (yours by default)"]
    #[autocomplete = "completions::side"]
    side: Option<String>,
) -> Outcome {
    run(context, async |request| {
        request
            .app
            .table
            .invite(&request.caller, side.as_deref(), &human(context, &user)?)
            .await
            .and(reply_privately("I have asked them."))
    })
    .await
}

/// Hand a seat to another user or to the computer, even in mid-turn
#[poise::command(slash_command)]
pub async fn replace(
    context: Context<'_>,
    #[description = "The user who takes over, once they accept"] user: Option<serenity::all::User>,
    #[description = "Or the computer, at this level"]
    #[autocomplete = "completions::level"]
    computer: Option<String>,
    #[description = "Which side (yours by default)"]
    #[autocomplete = "completions::side"]
    side: Option<String>,
    #[description = "The one who goes, where a side has several players"] player: Option<serenity::all::User>,
) -> Outcome {
    run(context, async |request| {
        let (substitute, done) = match (user, computer) {
            (Some(user), None) => {
                (Substitute::User(human(context, &user)?), "I have asked them. The seat changes when they accept.")
            }
            (None, Some(level)) => (Substitute::Computer(level.parse::<Level>()?), "The computer has the seat."),
            _ => return refuse(RequestRefusal::SubstituteNotNamed),
        };
        let player = player.map(|player| UserId(stored_id(player.id)));
        reply_privately(match request.app.table.replace(&request.caller, side.as_deref(), player, substitute).await? {
            Agreement::Done => done,
            Agreement::Asked => "That takes the consent of whoever would lose their seat, so I have asked them.",
        })
    })
    .await
}
