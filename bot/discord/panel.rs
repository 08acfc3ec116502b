//! Giving orders with no typing: a player's private panel, and the menus that lead from a verb to an order.

use std::time::Duration;

use privateer_rules::dice::{Recorded, Seeded};
use privateer_rules::{Menu, Odds, Order, Seats, State};

use super::control::{Act, Control, Path};
use super::message::{Button, CHOICES, Embed, Message, last_lines, length, teller};
use super::request::{Reply, Request};
use crate::record::{Game, Revision};
use crate::table::{Answer, Caller, Refusal, Settled, escape_markdown, odds_figures};

/// A question with more choices, or with many long ones, is a select menu.
const MOST_CHOICE_BUTTONS: usize = 15;
const STORY_ROOM: usize = 1400;
/// How long an order's reply waits for the computer to react, so that it can show the next step too.
const WAIT_FOR_REACTION: Duration = Duration::from_millis(600);

pub fn button(game: &Game, label: &str, act: Act) -> Button {
    Button::plain(label, Control::Game(game.id, act))
}

/// Adds the controls that start each legal order. Where one verb is all there is, its first question is asked at once.
pub fn with_orders(message: Message, game: &Game, state: &State, seats: Seats, revision: Revision) -> Message {
    let verbs = state.verbs(seats);
    // With several seats, the choices would depend on who taps.
    if let ([verb], 1) = (&verbs[..], seats.iter().count())
        && let Some(Menu::Ask { question, choices, .. }) = state.menu(seats, verb.name, &[])
    {
        return with_choices(message, game, &Path::start(revision, verb.name), question, &choices);
    }
    message.buttons(verbs.iter().map(|verb| {
        let control = Control::Game(game.id, Act::Menu(Path::start(revision, verb.name)));
        if verb.name == "end" { Button::plain(verb.label, control) } else { Button::main(verb.label, control) }
    }))
}

fn with_choices(message: Message, game: &Game, path: &Path, question: &str, choices: &[String]) -> Message {
    let menu = |path| Control::Game(game.id, Act::Menu(path));
    let longest = choices.iter().map(|label| length(label)).max().unwrap_or_default();
    if choices.len() <= MOST_CHOICE_BUTTONS && longest <= if choices.len() <= 6 { 45 } else { 24 } {
        return message
            .buttons(choices.iter().enumerate().map(|(pick, label)| Button::main(label, menu(path.then(pick)))));
    }
    let pages = choices.len().div_ceil(CHOICES);
    let page = path.page.unwrap_or_default().min(pages - 1);
    let question = if pages > 1 { format!("{question} (page {} of {pages})", page + 1) } else { question.to_owned() };
    let options = choices.iter().map(String::as_str).enumerate().skip(page * CHOICES);
    let turn_to = |label, page| Button::plain(label, menu(Path { page: Some(page), ..path.clone() }));
    let earlier = page.checked_sub(1).map(|page| turn_to("◀ Earlier choices", page));
    let later = (page + 1 < pages).then(|| turn_to("More choices ▶", page + 1));
    message
        .select(&menu(Path { page: None, ..path.clone() }), &question, options)
        .buttons(earlier.into_iter().chain(later))
}

/// What the seats must decide, a line for each that has something different to hear.
pub fn prompts(state: &State, seats: Seats) -> String {
    let mut prompts: Vec<_> = seats.iter().map(|seat| escape_markdown(&state.prompt(seat))).collect();
    prompts.dedup();
    prompts.join("\n")
}

/// `news`, then what the caller can do now.
pub fn panel(game: &Game, caller: &Caller, news: &str) -> Message {
    let undo = button(game, "Undo", Act::Undo(game.revision));
    let text = |next: &str| format!("{news}\n\n{next}").trim().to_owned();
    match (game.turn_of(caller.user.id), game.running()) {
        (Ok((state, seats)), _) => {
            let message = with_orders(Message::new(text(&prompts(state, seats))), game, state, seats, game.revision);
            let hint = game.standing.terms.hints.then(|| button(game, "Hint", Act::Hint));
            message.buttons([button(game, "Map", Act::Map)].into_iter().chain(hint).chain([undo]))
        }
        (Err(_), Some(state)) if !game.seats_of_user(caller.user.id).is_empty() => {
            let waiting = format!("Waiting for {}.", teller(game).seats(state.status().waiting()));
            Message::new(text(&waiting)).buttons([button(game, "Refresh", Act::Panel), undo])
        }
        (Err(_), _) if game.ending().is_some() => Message::new(text("The game is over.")),
        (Err(refusal), _) => Message::new(text(&escape_markdown(&refusal.to_string()))),
    }
}

/// Gives an order, and replies with what came of it and what can be done next.
pub async fn give(request: &Request<'_>, caller: &Caller, order: &Order, seen: Option<Revision>) -> Answer<Reply> {
    let (table, mut changes) = (request.table, request.table.changes());
    let played = match table.order(caller, order, seen).await {
        Err(Refusal::Stale) => return stale(&table.game(caller).await?, caller),
        played => played?,
    };
    let caller = &request.about(Some(played.game.id));
    let mut game = played.game;
    let deadline = tokio::time::Instant::now() + WAIT_FOR_REACTION;
    while game.next_computer().is_some() && game.running().is_some_and(State::awaits_reaction) {
        if tokio::time::timeout_at(deadline, changes.changed()).await.is_err() {
            break;
        }
        game = table.game(caller).await?;
    }
    let story = teller(&game).steps(&table.steps(&game, played.revision..=game.revision).await?)?;
    Ok(Reply::Private(panel(&game, caller, &last_lines(&story, STORY_ROOM))))
}

fn stale(game: &Game, caller: &Caller) -> Answer<Reply> {
    Ok(Reply::Private(panel(game, caller, &Refusal::Stale.to_string())))
}

pub async fn undo(request: &Request<'_>, caller: &Caller, seen: Option<Revision>) -> Answer<Reply> {
    let (game, news) = match request.table.undo(caller, seen).await {
        Ok((game, Settled::Done)) => {
            let told = teller(&game).steps(&request.table.steps(&game, game.revision..=game.revision).await?)?;
            (game, told.concat())
        }
        Ok((game, Settled::Asked)) => {
            (game, "A die was rolled or someone has acted since, so I have asked the other side.".to_owned())
        }
        Err(Refusal::Stale) => return stale(&request.table.game(caller).await?, caller),
        Err(refusal) => return Err(refusal),
    };
    Ok(Reply::Private(panel(&game, caller, &news)))
}

/// The next question on a path, or at its end the order itself.
pub async fn follow(request: &Request<'_>, caller: &Caller, path: &Path, confirmed: bool) -> Answer<Reply> {
    let game = request.table.game(caller).await?;
    let (state, seats) = game.turn_of(caller.user.id)?;
    let is_current = path.revision == game.revision;
    let back = button(&game, "Back", path.back().map_or(Act::Panel, Act::Menu));
    match state.menu(seats, &path.verb, &path.picks) {
        // Opening a menu changes nothing, so a turn message whose edit is still on its way will do.
        Some(Menu::Ask { so_far, question, choices }) if is_current || path.picks.is_empty() => {
            let mut message = Message::new(format!("{}\n**{question}**", subtext(&so_far)));
            if let Some(png) = request.table.preview(state, seats, &so_far).await? {
                let alt_text = format!("The choices for {so_far}, which the menu below also lists.");
                message = message.picture(Embed::default(), "choices.png", png, &alt_text);
            }
            let path = Path { revision: game.revision, ..path.clone() };
            Ok(Reply::Private(with_choices(message, &game, &path, question, &choices).buttons([back])))
        }
        Some(Menu::Ready(order)) if is_current => match caution(state, seats, &order, path)?.filter(|_| !confirmed) {
            None => give(request, caller, &order, Some(path.revision)).await,
            Some(caution) => {
                let confirm = Button::danger("Confirm", Control::Game(game.id, Act::Confirm(path.clone())));
                Ok(Reply::Private(Message::new(format!("{}\n{caution}", subtext(&order))).buttons([confirm, back])))
            }
        },
        _ => stale(&game, caller),
    }
}

fn subtext(order: &Order) -> String {
    format!("-# {}", escape_markdown(&order.to_string()))
}

/// What a player should see before an order is given, if anything.
fn caution(state: &State, seats: Seats, order: &Order, path: &Path) -> Answer<Option<String>> {
    if let Some(odds) = state.odds(seats, order)? {
        return Ok(Some(odds_text(&odds)));
    }
    let mut dice = Recorded::new(Seeded::new(0));
    let after = state.apply(seats, order, &mut dice)?.after;
    Ok(if dice.rolls.is_empty() && after.status().outcome().is_some() {
        Some(format!("**This ends the game.** {}.", escape_markdown(&after.headline())))
    } else if path.picks.is_empty() && order.options().count() > 1 {
        Some("This is the only such order you can give.".to_owned())
    } else {
        None
    })
}

pub fn odds_text(odds: &Odds) -> String {
    odds_figures(odds).map(|(label, figure)| format!("{}: **{figure}**\n", escape_markdown(label))).collect()
}

pub async fn hint(request: &Request<'_>, caller: &Caller) -> Answer<Reply> {
    let (game, order) = request.table.hint(caller).await?;
    let (state, seats) = game.turn_of(caller.user.id)?;
    let odds = state.odds(seats, &order)?.as_ref().map(odds_text).unwrap_or_default();
    let path = state.picks_to(seats, &order).map(|picks| Path { picks, ..Path::start(game.revision, order.verb()) });
    let play = path.map(|path| Button::main("Play it", Control::Game(game.id, Act::Confirm(path))));
    let message = Message::new(format!("I would play **{}**\n{odds}", escape_markdown(&order.to_string())));
    Ok(Reply::Private(message.buttons(play.into_iter().chain([button(&game, "Back", Act::Panel)]))))
}
