//! The menus behind the first release's buttons, which are still on old messages.

use privateer_rules::Order;

use super::layout::odds_text;
use super::replies::{after, give};
use crate::caller::Caller;
use crate::discord::control::{Action, Control};
use crate::discord::message::{Button, Embed, MAX_CHOICES, Message, button, length};
use crate::discord::request::{Reply, Request};
use crate::error::{Result, TableRefusal, refuse};
use crate::panel::{Caution, MenuPath, MenuStep, Place, Question};
use crate::record::Game;
use crate::text::escape_markdown;

/// A question with more choices, or with many long ones, is a select menu.
const MAX_CHOICE_BUTTONS: usize = 15;

/// Shows the next question on a path or, at its end, gives the order.
pub async fn follow(request: &Request<'_>, caller: &Caller, path: &MenuPath, confirmed: bool) -> Result<Reply> {
    let game = request.app.table.game(caller).await?;
    let back = button(&game, "Back", path.back().map_or(Action::Panel, Action::Menu));
    let message = match request.app.panel.menu_step(&game, caller.user.id, path, confirmed).await? {
        MenuStep::Ask(question) => ask(request, &game, caller, &question).await?.buttons([back]),
        MenuStep::Confirm(order, caution) => {
            let confirm = Button::danger("Confirm", Control::Game(game.id, Action::Confirm(path.clone())));
            Message::new(format!("{}\n{}", subtext(&order), caution_text(&caution))).buttons([confirm, back])
        }
        MenuStep::Give(order) => return give(request, caller, &order, Some(path.revision)).await,
        MenuStep::Stale => return after(request, caller, refuse(TableRefusal::Stale), Place::After(None)).await,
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
