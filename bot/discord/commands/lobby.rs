//! Opening a game, and taking or giving up a seat.

use privateer_rules::text::shorten;
use privateer_rules::{Level, Seats, Title, names};
use serenity::all::{Attachment, AutoArchiveDuration, ChannelType, CreateThread};

use super::completions::{self, LATE_COMPUTER, LATE_FORFEIT};
use super::scenarios::upload;
use super::{Outcome, run};
use crate::discord::control::{Act, Control};
use crate::discord::courier::discord_channel;
use crate::discord::message::{Button, Message, teller};
use crate::discord::request::{self, Reply, Request, say};
use crate::discord::{Context, lock, panel, stored};
use crate::record::{ChannelId, Game, InteractionId, Late, Stage, UserId, Venue};
use crate::table::{Answer, Caller, NewGame, Refusal, Substitute, User, refuse};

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
    #[description = "Time for each turn, as 12h, 2 days or none"]
    #[autocomplete = "completions::span"]
    pace: Option<String>,
    #[description = "What a missed deadline brings"]
    #[autocomplete = "completions::late"]
    late: Option<String>,
    #[description = "Whether /hint works (it does by default)"] hints: Option<bool>,
    #[description = "Play in a new thread of this channel"] thread: Option<bool>,
) -> Outcome {
    run(context, async |request| {
        if let Some(shortfall) = &request.shortfall {
            return refuse(shortfall);
        }
        let title = Title::find(&game)?;
        let mut new = NewGame::of(match (scenario, file) {
            (Some(_), Some(_)) => return refuse("Give scenario: or file:, not both."),
            (Some(name), None) => request.table.scenario(request.caller.venue.guild, &[title], &name).await?,
            (None, Some(file)) => upload(request, Some(title), &file).await?,
            (None, None) => title.default_scenario(),
        });
        if let Some(typed) = side {
            new.seats = new.scenario.lineup().find_seats(&typed)?.iter().take(1).collect::<Seats>();
        }
        if let Some(typed) = late {
            new.late = names::find(
                "choice of late:",
                &typed,
                [(LATE_COMPUTER, Late::ComputerPlays), (LATE_FORFEIT, Late::Forfeit)],
            )?;
        }
        new.opponent = opponent.as_ref().map(person).transpose()?;
        new.computer = computer.as_deref().map(str::parse).transpose()?;
        new.pace = pace.as_deref().map(str::parse).transpose().map_err(Refusal::Said)?;
        new.hints = hints.unwrap_or(true);
        if thread == Some(true) {
            return open_in_thread(request, new).await;
        }
        match request.table.open(&request.caller, new.clone()).await {
            Err(Refusal::ChannelTaken) if request.caller.venue.guild.is_some() => offer_thread(request, new),
            opened => seated(&opened?, &request.caller),
        }
    })
    .await
}

fn person(user: &serenity::all::User) -> Answer<User> {
    if user.bot {
        refuse("Bots cannot take a seat. To play me, use computer: instead.")
    } else {
        Ok(request::user(user))
    }
}

fn offer_thread(request: &Request<'_>, new: NewGame) -> Answer<Reply> {
    let key = request.caller.interaction;
    lock(&request.bot.thread_offers).put(key, new);
    let offer = Message::of_plain("This channel already has a game. Yours can have a thread of its own.");
    Ok(Reply::Private(offer.buttons([Button::main("Start it in a new thread", Control::Thread(key))])))
}

pub async fn take_thread_offer(request: &Request<'_>, key: InteractionId) -> Answer<Reply> {
    let new = lock(&request.bot.thread_offers).pop(&key);
    match new {
        Some(new) => open_in_thread(request, new).await,
        None => refuse("That offer was taken or has lapsed. Use /game new with thread:True."),
    }
}

async fn open_in_thread(request: &Request<'_>, new: NewGame) -> Answer<Reply> {
    let venue = request.caller.venue;
    let parent = venue.parent.unwrap_or(venue.channel);
    request.table.check_room(venue).await?;
    let name = format!("{}: {}", new.scenario.title().name, request.caller.user.name);
    let thread = CreateThread::new(shorten(&name, 100)).kind(ChannelType::PublicThread);
    let thread = thread.auto_archive_duration(AutoArchiveDuration::OneWeek);
    let Ok(thread) = discord_channel(parent).create_thread(request.http, thread).await else {
        return refuse("I cannot make a thread here. Make a thread or post yourself, and use /game new in it.");
    };
    let venue = Venue { channel: ChannelId(stored(thread.id)), parent: Some(parent), ..venue };
    request.table.open(&Caller { venue, ..request.caller.clone() }, new).await?;
    Ok(Reply::Private(Message::new(format!("Your game is in <#{}>.", venue.channel))))
}

/// Tells someone who has just sat down where they stand.
pub fn seated(game: &Game, caller: &Caller) -> Answer<Reply> {
    let playing = format!("You play **{}**.", teller(game).seats(game.seats_of_user(caller.user.id)));
    Ok(Reply::Private(Message::new(match game.standing.stage {
        Stage::Lobby if game.scenario.lineup().cooperative => format!("{playing} Tap **Start** when everyone is in."),
        Stage::Lobby if game.starts_short() => {
            format!("{playing} Tap **Start** when everyone is in, and the computer takes the seats left.")
        }
        Stage::Lobby => format!("{playing} The game starts when every seat is filled; you may take another yourself."),
        _ => format!("{playing} The game is on: its map is in the channel."),
    })))
}

/// Take a seat in this channel's game
#[poise::command(slash_command)]
pub async fn join(
    context: Context<'_>,
    #[description = "The side you play"]
    #[autocomplete = "completions::side"]
    side: Option<String>,
) -> Outcome {
    run(context, async |request| seated(&request.table.join(&request.caller, side.as_deref()).await?, &request.caller))
        .await
}

/// Give up your seat. Once the game has started, a side's last player resigns by leaving
#[poise::command(slash_command)]
pub async fn leave(context: Context<'_>) -> Outcome {
    run(context, async |request| {
        let game = request.table.game(&request.caller).await?;
        let is_alone =
            game.seats_of_user(request.caller.user.id).iter().any(|seat| game.chair(seat).players.len() == 1);
        if game.standing.stage == Stage::Playing && is_alone {
            let leave = Button::danger("Leave and resign", Control::Game(game.id, Act::Leave));
            let warning =
                Message::of_plain("Leaving now is resigning. To hand your seat on instead, use /game replace.");
            return Ok(Reply::Private(warning.buttons([leave, panel::button(&game, "Stay", Act::Panel)])));
        }
        request.table.leave(&request.caller).await.and(say("You have left the game."))
    })
    .await
}

/// Play this channel's last game again, with the sides swapped
#[poise::command(slash_command)]
pub async fn rematch(context: Context<'_>) -> Outcome {
    run(context, async |request| seated(&request.table.rematch(&request.caller).await?, &request.caller)).await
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
        request.table.invite(&request.caller, side.as_deref(), &person(&user)?).await.and(say("I have asked them."))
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
                (Substitute::User(person(&user)?), "I have asked them. The seat changes when they accept.")
            }
            (None, Some(level)) => (Substitute::Computer(level.parse::<Level>()?), "The computer has the seat."),
            _ => return refuse("Say who takes over with either user: or computer:."),
        };
        let player = player.map(|player| UserId(stored(player.id)));
        request.table.replace(&request.caller, side.as_deref(), player, substitute).await.and(say(done))
    })
    .await
}
