//! `/lobby`: a server's open and live games, and looking for one.

use privateer_rules::Title;
use privateer_rules::text::{all, count, shorten};

use super::visibility::can_see;
use crate::caller::Caller;
use crate::discord::control::Control;
use crate::discord::markup::{mention, naming};
use crate::discord::message::{Button, Embed, Message};
use crate::discord::request::{Reply, Request};
use crate::discord::threads::open_game_in_thread;
use crate::error::{ClubRefusal, Result, refuse};
use crate::record::{Game, GameId, GuildId, Pace, Source, Stage};
use crate::table::NewGame;
use crate::text::escape_markdown;

/// One for each button of a row.
const GAMES_A_PAGE: usize = 5;
const MAX_PLAYERS_CHARS: usize = 120;
/// Each candidate may cost requests to Discord.
const MAX_CANDIDATES: usize = 5;

pub async fn lobby_page(request: &Request<'_>, guild: GuildId, page: usize, news: &str) -> Result<Reply> {
    let (games, pages) = request.app.club.games_page(guild, page, GAMES_A_PAGE).await?;
    let (page, mut lines, mut joins, mut unseen) = (page.min(pages.saturating_sub(1)), Vec::new(), Vec::new(), 0);
    for game in &games {
        if !can_see(request, game.venue).await {
            unseen += 1;
            continue;
        }
        lines.push(format!("{}. {}", lines.len() + 1, game_line(game)));
        let is_open = game.table_state.stage == Stage::Lobby && !game.free_seats().is_empty();
        joins.extend(is_open.then(|| Button::main(format!("Join {}", lines.len()), Control::JoinListed(game.id))));
    }
    lines.extend((unseen > 0).then(|| format!("-# And {} in places that you cannot see.", count(unseen, "game"))));
    lines.extend(games.is_empty().then(|| "No game is open or under way here.".to_owned()));
    lines.push("\n`/lobby game:` pairs you with whoever else is looking for one.".to_owned());
    let embed =
        Embed::new("Games in this server", lines.join("\n")).footer(format!("Page {} of {}", page + 1, pages.max(1)));
    let earlier = page.checked_sub(1).map(|page| Button::plain("◀ Earlier", Control::Lobby(page)));
    let later = (page + 1 < pages).then(|| Button::plain("More games ▶", Control::Lobby(page + 1)));
    Ok(Reply::Private(Message::of_plain(news).embed(embed).buttons(joins).buttons(earlier.into_iter().chain(later))))
}

fn game_line(game: &Game) -> String {
    let (narrator, free) = (naming(game), game.free_seats().iter().count() as i64);
    let players = shorten(&narrator.everyone(&game.players()), MAX_PLAYERS_CHARS).into_owned();
    let standing = match &game.state {
        Some(state) => format!("Round {}, to watch", state.turn().round),
        None => format!("**{}**. {}", count(free, "free seat"), narrator.terms()),
    };
    format!(
        "**{}** in <#{}>\n   {standing} {}",
        narrator.heading(),
        game.venue.channel,
        if players.is_empty() { players } else { format!("({players})") }
    )
}

pub async fn join_listed(request: &Request<'_>, id: GameId) -> Result<Reply> {
    let game = request.app.club.listed_game(&request.caller, id).await?;
    if !can_see(request, game.venue).await {
        return refuse(ClubRefusal::CannotSeeGame);
    }
    join(request, &game).await
}

async fn join(request: &Request<'_>, game: &Game) -> Result<Reply> {
    let caller = Caller { venue: game.venue, ..request.about(Some(game.id)) };
    if game.seats_of_user(caller.user.id).is_empty() {
        request.app.table.join(&caller, None).await?;
    }
    Ok(Reply::Private(Message::new(format!(
        "You have a seat in {}. Your game is in <#{}>.",
        naming(game).heading(),
        game.venue.channel
    ))))
}

/// Joins the oldest lobby that suits, or else opens one and tells the channel.
pub async fn look_for_game(
    request: &Request<'_>,
    guild: GuildId,
    title: &'static Title,
    pace: Option<Pace>,
) -> Result<Reply> {
    let (app, seeker) = (request.app, &request.caller.user);
    let suits = |game: &&Game| {
        let is_usual = game.scenario.title().id == title.id && game.table_state.source == Source::BuiltIn;
        is_usual && pace.is_none_or(|pace| pace == game.table_state.terms.pace)
    };
    // Two who look at the same moment must find each other, and not open a game each.
    let _one_at_a_time = request.bot.seeking[guild.0.unsigned_abs() as usize % request.bot.seeking.len()].lock().await;
    for game in app.club.open_lobbies(guild, seeker.id).await?.iter().filter(suits).take(MAX_CANDIDATES) {
        if can_see(request, game.venue).await {
            return join(request, game).await;
        }
    }
    request.check_can_post().await?;
    let game = open_game_in_thread(request, NewGame { pace, ..NewGame::of(title.default_scenario()) }).await?;
    let pinged = app.club.take_lobby_pings(guild, title, seeker.id).await?;
    let text = format!(
        "**{}** is looking for a game of **{}** in <#{}>. {}\n{}",
        escape_markdown(&seeker.name),
        title.name,
        game.venue.channel,
        naming(&game).terms(),
        all(&pinged.iter().map(|person| mention(person.user)).collect::<Vec<_>>())
    );
    let message = Message::new(text.trim_end()).pinging(pinged.iter(), app.services.clock.now());
    Ok(Reply::Public(message.buttons([Button::main("Join", Control::JoinListed(game.id))])))
}

/// For somebody who tried to join in a channel whose lobbies are in its threads.
pub async fn lobby_beside(request: &Request<'_>) -> Result<Option<Reply>> {
    let (here, Some(guild)) = (request.caller.venue, request.caller.venue.guild) else { return Ok(None) };
    let lobbies = request.app.club.open_lobbies(guild, request.caller.user.id).await?;
    let (mut lines, mut joins) = (Vec::new(), Vec::new());
    for game in lobbies
        .iter()
        .filter(|game| game.venue.parent == Some(here.parent.unwrap_or(here.channel)))
        .take(MAX_CANDIDATES)
    {
        if can_see(request, game.venue).await {
            lines.push(format!("{}. {}", lines.len() + 1, game_line(game)));
            joins.push(Button::main(format!("Join {}", lines.len()), Control::JoinListed(game.id)));
        }
    }
    let message =
        Message::new(format!("There is no seat to take here, but there is in a thread:\n{}", lines.join("\n")));
    Ok((!joins.is_empty()).then(|| Reply::Private(message.buttons(joins))))
}
