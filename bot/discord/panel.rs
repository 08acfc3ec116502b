//! The order panel as Discord's messages, buttons and menus. [`crate::panel`] decides what it offers.

use privateer_rules::{Odds, Order, Seats, State};

use super::control::{Action, Control};
use super::markup::{last_lines, narrator};
use super::message::{Button, Embed, MAX_CHOICES, Message, button, length};
use super::request::{Reply, Request};
use crate::caller::Caller;
use crate::error::{Error, Result, TableRefusal};
use crate::panel::{Caution, MenuPath, MenuStep, Opening, Question, menu_step, opening, prompt_lines};
use crate::record::{Game, Revision};
use crate::table::{Agreement, Played};
use crate::text::{escape_markdown, odds_figures};

/// A question with more choices, or with many long ones, is a select menu.
const MAX_CHOICE_BUTTONS: usize = 15;
const STORY_ROOM: usize = 1400;

/// Adds the controls that start each legal order.
pub fn with_orders(message: Message, game: &Game, state: &State, seats: Seats, revision: Revision) -> Message {
    let verbs = match opening(revision, state, seats) {
        Opening::Question(question) => return with_choices(message, game, &question),
        Opening::Verbs(verbs) => verbs,
    };
    message.buttons(verbs.iter().map(|verb| {
        let control = Control::Game(game.id, Action::Menu(MenuPath::start(revision, verb.name)));
        if verb.name == "end" { Button::plain(verb.label, control) } else { Button::main(verb.label, control) }
    }))
}

fn with_choices(message: Message, game: &Game, question: &Question) -> Message {
    let Question { path, text, choices, .. } = question;
    let menu = |path| Control::Game(game.id, Action::Menu(path));
    let longest = choices.iter().map(|label| length(label)).max().unwrap_or_default();
    if choices.len() <= MAX_CHOICE_BUTTONS && longest <= if choices.len() <= 6 { 45 } else { 24 } {
        return message
            .buttons(choices.iter().enumerate().map(|(pick, label)| Button::main(label, menu(path.then(pick)))));
    }
    let pages = choices.len().div_ceil(MAX_CHOICES);
    let page = path.page.unwrap_or_default().min(pages - 1);
    let prompt = if pages > 1 { format!("{text} (page {} of {pages})", page + 1) } else { (*text).to_owned() };
    let options = choices.iter().map(String::as_str).enumerate().skip(page * MAX_CHOICES);
    let turn_to = |label, page| Button::plain(label, menu(MenuPath { page: Some(page), ..path.clone() }));
    let earlier = page.checked_sub(1).map(|page| turn_to("◀ Earlier choices", page));
    let later = (page + 1 < pages).then(|| turn_to("More choices ▶", page + 1));
    message
        .select(&menu(MenuPath { page: None, ..path.clone() }), &prompt, options)
        .buttons(earlier.into_iter().chain(later))
}

/// What the seats must decide.
pub fn prompts(state: &State, seats: Seats) -> String {
    prompt_lines(state, seats).iter().map(|line| escape_markdown(line)).collect::<Vec<_>>().join("\n")
}

/// A message with `news`, and then what the caller can do now.
pub fn panel(game: &Game, caller: &Caller, news: &str) -> Message {
    let undo = button(game, "Undo", Action::Undo(game.revision));
    let text = |next: &str| format!("{news}\n\n{next}").trim().to_owned();
    match (game.turn_of(caller.user.id), game.running()) {
        (Ok((state, seats)), _) => {
            let message = with_orders(Message::new(text(&prompts(state, seats))), game, state, seats, game.revision);
            let hint = game.table_state.terms.hints.then(|| button(game, "Hint", Action::Hint));
            message.buttons([button(game, "Map", Action::Map)].into_iter().chain(hint).chain([undo]))
        }
        (Err(_), Some(state)) if !game.seats_of_user(caller.user.id).is_empty() => {
            let waiting = format!("Waiting for {}.", narrator(game).seats(state.status().waiting()));
            Message::new(text(&waiting)).buttons([button(game, "Refresh", Action::Panel), undo])
        }
        (Err(_), _) if game.ending().is_some() => Message::new(text("The game is over.")),
        (Err(refusal), _) => Message::new(text(&escape_markdown(&refusal.to_string()))),
    }
}

/// Gives an order, and replies with what came of it and what can be done next.
pub async fn give(request: &Request<'_>, caller: &Caller, order: &Order, seen: Option<Revision>) -> Result<Reply> {
    let app = request.app;
    let Played { game, revision } = match app.panel.give(caller, order, seen).await {
        Err(Error::Table(TableRefusal::Stale)) => return stale(&app.table.game(caller).await?, caller),
        played => played?,
    };
    let story = narrator(&game).steps(&app.archive.steps(&game, revision..=game.revision).await?)?;
    Ok(Reply::Private(panel(&game, caller, &last_lines(&story, STORY_ROOM))))
}

fn stale(game: &Game, caller: &Caller) -> Result<Reply> {
    Ok(Reply::Private(panel(game, caller, &TableRefusal::Stale.to_string())))
}

pub async fn undo(request: &Request<'_>, caller: &Caller, seen: Option<Revision>) -> Result<Reply> {
    let (game, news) = match request.app.table.undo(caller, seen).await {
        Ok((game, Agreement::Done)) => {
            let told =
                narrator(&game).steps(&request.app.archive.steps(&game, game.revision..=game.revision).await?)?;
            (game, told.concat())
        }
        Ok((game, Agreement::Asked)) => {
            (game, "A die was rolled or someone has acted since, so I have asked the other side.".to_owned())
        }
        Err(Error::Table(TableRefusal::Stale)) => return stale(&request.app.table.game(caller).await?, caller),
        Err(refusal) => return Err(refusal),
    };
    Ok(Reply::Private(panel(&game, caller, &news)))
}

/// Shows the next question on a path or, at its end, gives the order.
pub async fn follow(request: &Request<'_>, caller: &Caller, path: &MenuPath, confirmed: bool) -> Result<Reply> {
    let game = request.app.table.game(caller).await?;
    let back = button(&game, "Back", path.back().map_or(Action::Panel, Action::Menu));
    let message = match menu_step(&game, caller.user.id, path, confirmed)? {
        MenuStep::Ask(question) => ask(request, &game, caller, &question).await?.buttons([back]),
        MenuStep::Confirm(order, caution) => {
            let confirm = Button::danger("Confirm", Control::Game(game.id, Action::Confirm(path.clone())));
            Message::new(format!("{}\n{}", subtext(&order), caution_text(&caution))).buttons([confirm, back])
        }
        MenuStep::Give(order) => return give(request, caller, &order, Some(path.revision)).await,
        MenuStep::Stale => return stale(&game, caller),
    };
    Ok(Reply::Private(message))
}

async fn ask(request: &Request<'_>, game: &Game, caller: &Caller, question: &Question) -> Result<Message> {
    let (state, seats) = game.turn_of(caller.user.id)?;
    let so_far = &question.so_far;
    let mut message = Message::new(format!("{}\n**{}**", subtext(so_far), question.text));
    if let Some(png) = request.app.pictures.preview(state, seats, so_far).await? {
        let alt_text = format!("The choices for {so_far}, which the menu below also lists.");
        message = message.picture(Embed::default(), "choices.png", png, &alt_text);
    }
    Ok(with_choices(message, game, question))
}

fn subtext(order: &Order) -> String {
    format!("-# {}", escape_markdown(&order.to_string()))
}

fn caution_text(caution: &Caution) -> String {
    match caution {
        Caution::Attack(odds) => odds_text(odds),
        Caution::EndsGame(after) => format!("**This ends the game.** {}.", escape_markdown(&after.headline())),
        Caution::OptionsUnseen => "This is the only such order you can give.".to_owned(),
    }
}

pub fn odds_text(odds: &Odds) -> String {
    odds_figures(odds).map(|(label, figure)| format!("{}: **{figure}**\n", escape_markdown(label))).collect()
}

pub async fn hint(request: &Request<'_>, caller: &Caller) -> Result<Reply> {
    let (game, order) = request.app.table.hint(caller).await?;
    let (state, seats) = game.turn_of(caller.user.id)?;
    let odds = state.odds(seats, &order)?.as_ref().map(odds_text).unwrap_or_default();
    let path = MenuPath::to_order(game.revision, state, seats, &order);
    let play = path.map(|path| Button::main("Play it", Control::Game(game.id, Action::Confirm(path))));
    let message = Message::new(format!("I would play **{}**\n{odds}", escape_markdown(&order.to_string())));
    Ok(Reply::Private(message.buttons(play.into_iter().chain([button(&game, "Back", Action::Panel)]))))
}
