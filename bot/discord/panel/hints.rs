//! Hints: the computer's best few orders, each with its reasons.

use privateer_rules::text::percent;

use super::layout::offer_line;
use crate::caller::Caller;
use crate::discord::control::{Action, Control};
use crate::discord::message::{Button, Embed, Message, button};
use crate::discord::request::{Reply, Request};
use crate::error::Result;
use crate::ratings::why_unrated;
use crate::text::escape_markdown;

/// A slip of the thumb must not cost rating, so a side's first hint in a rated game is confirmed.
pub async fn offer_hint(request: &Request<'_>, caller: &Caller) -> Result<Reply> {
    let game = request.app.table.game(caller).await?;
    let (_, seats) = game.turn_of(caller.user.id)?;
    let is_own = |side| seats.iter().any(|seat| game.side_of(seat) == side);
    if why_unrated(&game).is_some() || game.table_state.hints_taken.iter().any(|hint| is_own(hint.side)) {
        return hint(request, caller).await;
    }
    let take = Button::danger("Take a hint", Control::Game(game.id, Action::HintAnyway));
    let warning = "This game is rated. After a hint your side can lose rating but not gain it, and the log says so.";
    Ok(Reply::Private(Message::new(warning).buttons([take, button(&game, "Back", Action::Panel)])))
}

pub async fn hint(request: &Request<'_>, caller: &Caller) -> Result<Reply> {
    let (game, seat, advice) = request.app.table.hint(caller).await?;
    let (mut texts, mut buttons) = (Vec::new(), Vec::new());
    for (number, advice) in (1..).zip(&advice) {
        let found = request.app.panel.offer_of(&game, caller.user.id, seat, &advice.order).await?;
        let (typed, offer) = (advice.order.to_string(), found.as_ref().map(|(_, offer)| offer));
        let mut lines =
            vec![offer.map_or_else(|| offer_line(&typed, ""), |offer| offer_line(&offer.label, &offer.detail))];
        lines.push(escape_markdown(
            format!("Your chances then: {}. {}", percent(advice.chances.into()), advice.reasons.join(" ")).trim_end(),
        ));
        lines.extend(
            offer.and_then(|offer| offer.warning.as_deref()).map(|warning| format!("⚠️ {}", escape_markdown(warning))),
        );
        lines.push(format!("-# {}", escape_markdown(&typed)));
        texts.push(lines.join("\n"));
        buttons.extend(found.map(|(id, _)| match (number, Control::Game(game.id, Action::GiveAnyway(id))) {
            (1, control) => Button::main("Play it", control),
            (_, control) => {
                Button::plain(format!("Play the {}", if number == 2 { "second" } else { "third" }), control)
            }
        }));
    }
    let message = Message::new(format!("I would play: {}", texts.remove(0)));
    let message = texts
        .into_iter()
        .zip(["Second best", "Third best"])
        .fold(message, |it, (text, title)| it.embed(Embed::new(title, text)));
    Ok(Reply::Private(message.buttons(buttons.into_iter().chain([button(&game, "Back", Action::Panel)]))))
}
