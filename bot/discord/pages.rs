//! What a player can look up, by command or by button.

use privateer_rules::{Line, Listing, Section, State, Title};

use super::control::{Action, Control};
use super::markup::{narrator, relative_time};
use super::message::{Button, Embed, Message, button};
use super::panel::{prompts, with_orders};
use super::request::{Reply, Request};
use crate::caller::Caller;
use crate::error::{RequestRefusal, Result, refuse};
use crate::history::Frame;
use crate::record::Game;
use crate::text::escape_markdown;

const HOW_TO_PLAY: &str = "\
1. `/game new` opens a game in this channel. Add `computer:` to start at once, or `opponent:` to challenge a friend.
2. On your turn I ping you with the map. Tap the buttons under it: they offer only what is legal.
3. Mis-tapped? **Undo**. Stuck? **Hint**. Only you see your menus.

`/status` the position in words · `/map` · `/rules` · `/odds` · `/log` past turns · `/replay`
`/games` where it is your turn · `/settings` reminders · `/stats` · `/leaderboard` · `/privacy`
`/game` also has `draw`, `resign`, `pause`, `invite`, `replace`, `rematch` and `export`.
`/scenario` lists the boards, and adds your own. For a class: `/predict`, `/report`, `/worksheet`, `/results`.";

pub fn help(title: &Title) -> Result<Reply> {
    let message = Message::default()
        .embed(Embed::new("Playing by chat", HOW_TO_PLAY))
        .embed(Embed::new(format!("Your first turn of {}", title.name), title.primer))
        .buttons([Button::plain("Full rules", Control::Rules(title.id.to_owned()))]);
    Ok(Reply::Private(message))
}

pub fn rules(title: &Title, chapter: usize) -> Result<Reply> {
    let chapters = title.rulebook.chapters();
    let Some(shown) = chapters.get(chapter) else { return refuse(RequestRefusal::NoSuchChapter) };
    let embed =
        Embed::new(shown.title, shown.body).footer(format!("{} · {} of {}", title.name, chapter + 1, chapters.len()));
    let titles = chapters.iter().map(|chapter| chapter.title).enumerate();
    Ok(Reply::Private(Message::default().embed(embed).select(&Control::Rules(title.id.to_owned()), "Chapter", titles)))
}

/// Adds the caller's orders, if it is their turn.
fn with_own_orders(mut message: Message, game: &Game, caller: &Caller) -> Message {
    let Ok((state, seats)) = game.turn_of(caller.user.id) else { return message };
    message.content = prompts(state, seats);
    with_orders(message, game, state, seats, game.revision)
}

pub async fn map(request: &Request<'_>, caller: &Caller) -> Result<Reply> {
    let game = request.app.table.game(caller).await?;
    let frame = Frame::after(&game, &request.app.archive.recent_steps(&game).await?)?;
    let (embed, alt_text) = (Embed::new(escape_markdown(&frame.state.headline()), ""), frame.state.alt_text());
    let message = Message::default().picture(embed, "map.png", request.app.pictures.map(frame).await?, &alt_text);
    Ok(Reply::Private(with_own_orders(message, &game, caller)))
}

pub async fn status(request: &Request<'_>, caller: &Caller) -> Result<Reply> {
    let (game, now) = (request.app.table.game(caller).await?, request.app.services.now().await?);
    let narrator = narrator(&game);
    let mut lines = match (game.ending(), &game.state) {
        (Some(ending), _) => vec![format!("**{}**", narrator.ending(ending))],
        (None, Some(state)) => vec![format!("**{}**", escape_markdown(&state.headline()))],
        (None, None) => vec!["**Waiting for players**".to_owned()],
    };
    lines.extend(game.state.as_ref().map(|state| escape_markdown(&state.score_line())));
    lines.extend(narrator.seating().into_iter().chain([narrator.terms()]));
    lines.extend(game.table_state.pause.map(|_| "The game is paused.".to_owned()));
    lines.extend(game.deadline().map(|deadline| format!("This turn is due {}.", relative_time(now.unix_of(deadline)))));
    let heading = Message::default().embed(Embed::new(narrator.heading(), lines.join("\n")));

    let listings = game.state.as_ref().map(State::listings).unwrap_or_default();
    let embed = |listing: &Listing| Embed::new(escape_markdown(&listing.title), status_list(&listing.lines));
    let whole = listings.iter().map(embed).fold(heading.clone(), Message::embed);
    let message = if whole.embeds_fit() {
        whole
    } else {
        let sections = listings.into_iter().map(Section::from);
        let text = sections.map(|section| format!("{}\n{}\n\n", section.title, section.lines.join("\n")));
        heading.file("position.txt".to_owned(), text.collect::<String>())
    };
    let delegates = game.seats_of_user(caller.user.id).first().map(|seat| game.seat_state(seat).delegates);
    let take_back = game.scenario.reactions().filter(|_| delegates == Some(true) && game.ending().is_none());
    let take_back =
        take_back.map(|reactions| button(&game, &format!("Decide my own {reactions}"), Action::Delegate(false)));
    Ok(Reply::Private(with_own_orders(message, &game, caller).buttons(take_back)))
}

/// A list with each line's name in bold, so that it is easy to scan on a phone.
fn status_list(lines: &[Line]) -> String {
    let bullet = |line: &Line| match &line.name {
        Some(name) => format!("- **{}**: {}\n", escape_markdown(name), escape_markdown(&line.text)),
        None => format!("- {}\n", escape_markdown(&line.text)),
    };
    lines.iter().map(bullet).collect()
}
