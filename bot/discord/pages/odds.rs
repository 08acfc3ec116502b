//! `/odds` with no order: the attacks that are open to each side.

use privateer_rules::Attack;
use privateer_rules::text::count;

use crate::caller::Caller;
use crate::discord::message::{Embed, Message};
use crate::discord::panel::offer_line;
use crate::discord::request::{Reply, Request};
use crate::error::{HistoryRefusal, Result, refuse};
use crate::text::odds_headline;

/// Three lists of this many fit in one message.
const MAX_IN_A_LIST: usize = 10;

pub async fn odds(request: &Request<'_>, caller: &Caller) -> Result<Reply> {
    let game = request.app.table.game(caller).await?;
    let Some(state) = &game.state else { return refuse(HistoryRefusal::NothingToShow) };
    let own: Vec<_> = game.seats_of_user(caller.user.id).iter().map(|seat| game.side_of(seat)).collect();
    let attacks = request.app.panel.attacks_of_all(state).await?;
    let (yours, others): (Vec<_>, Vec<_>) = attacks.iter().partition(|attack| own.contains(&attack.by));
    let (threats, rest): (Vec<_>, Vec<_>) = others.into_iter().partition(|attack| own.contains(&attack.against));
    let lists = [
        list("Your attacks", &yours),
        list("What threatens you", &threats),
        list(if own.is_empty() { "Attacks that are open" } else { "Between the others" }, &rest),
    ];
    let summary = match (yours.is_empty(), threats.is_empty()) {
        _ if attacks.is_empty() => "Nobody can attack as things stand.",
        _ if own.is_empty() => "",
        (true, _) => "You have no attack as things stand.",
        (_, true) => "Nothing threatens you as things stand.",
        _ => "",
    };
    let message = lists.into_iter().flatten().fold(Message::new(summary), Message::embed);
    Ok(Reply::Private(message))
}

fn list(title: &str, attacks: &[&Attack]) -> Option<Embed> {
    let (shown, left_out) = attacks.split_at(attacks.len().min(MAX_IN_A_LIST));
    let mut lines: Vec<_> =
        shown.iter().map(|attack| offer_line(&attack.label, &odds_headline(&attack.odds))).collect();
    lines.extend((!left_out.is_empty()).then(|| format!("-# And {}.", count(left_out.len() as i64, "lesser attack"))));
    (!attacks.is_empty()).then(|| Embed::new(title, lines.join("\n")))
}
