//! `/status`: how the game stands, then the whole position, and last who plays and on what terms.

use privateer_rules::{Line, Listing, Section, State};

use crate::caller::Caller;
use crate::discord::control::{Action, PlanAction};
use crate::discord::markup::{naming, relative_time};
use crate::discord::message::{Embed, Message, button};
use crate::discord::panel::prompts;
use crate::discord::request::{Reply, Request};
use crate::error::Result;
use crate::record::{Game, duration_words};
use crate::text::escape_markdown;

pub async fn status(request: &Request<'_>, caller: &Caller) -> Result<Reply> {
    let game = request.app.table.game(caller).await?;
    let (narrator, lead) = (naming(&game), Message::default().embed(standing(request, &game, caller).await?));
    let terms = narrator.seating().into_iter().chain([narrator.terms()]).collect::<Vec<_>>();
    let terms = Embed::new(narrator.heading(), terms.join("\n"));

    let listings = game.state.as_ref().map(State::listings).unwrap_or_default();
    let embed = |listing: &Listing| Embed::new(escape_markdown(&listing.title), bullet_list(&listing.lines));
    let with_first =
        |count| listings[..count].iter().map(embed).fold(lead.clone(), Message::embed).embed(terms.clone());
    let shown = (0..=listings.len()).rev().find(|&count| with_first(count).embeds_fit()).unwrap_or(0);
    let mut message = with_first(shown);
    if shown < listings.len() {
        let sections = listings.into_iter().map(Section::from);
        let text = sections.map(|section| format!("{}\n{}\n\n", section.title, section.lines.join("\n")));
        message = message.file("position.txt".to_owned(), text.collect::<String>());
    }
    let is_playing = game.player_and_position(caller.user.id).is_ok();
    let has_reactions = !game.scenario.title().reaction_kinds().is_empty();
    let standing = has_reactions.then(|| button(&game, "Standing orders", Action::Standing));
    let tools = [button(&game, "Plan", Action::Plan(PlanAction::Show(None))), button(&game, "Notes", Action::Notes)];
    Ok(Reply::Private(message.buttons(standing.into_iter().chain(tools).filter(|_| is_playing))))
}

/// Whose move it is, the score, and the caller's briefing.
async fn standing(request: &Request<'_>, game: &Game, caller: &Caller) -> Result<Embed> {
    let title = match (game.ending(), &game.state) {
        (Some(ending), _) => naming(game).ending(ending),
        (None, Some(state)) => escape_markdown(&state.headline()),
        (None, None) => "Waiting for players".to_owned(),
    };
    let now = request.app.services.now().await?;
    let mut lines = Vec::from_iter(game.state.as_ref().map(|state| escape_markdown(&state.score_line())));
    lines
        .extend(game.turn_of(caller.user.id).map(|(state, seats)| format!("**Your move.** {}", prompts(state, seats))));
    lines.extend(game.table_state.pause.map(|_| "The game is paused.".to_owned()));
    lines.extend(game.deadline().map(|deadline| format!("This turn is due {}.", relative_time(now.unix_of(deadline)))));
    let bank = |side| {
        let left = duration_words(game.bank_left(side, now.table_time).filter(|_| game.ending().is_none())?);
        Some(format!("{}: {left} in the bank.", escape_markdown(&game.scenario.lineup().side(side).name)))
    };
    let is_seated =
        |&side: &_| !game.seats_where(|seat, held| game.side_of(seat) == side && !held.players.is_empty()).is_empty();
    lines.extend(game.sides().filter(is_seated).filter_map(bank));
    if let Some((state, seat)) = game.running().zip(game.seats_of_user(caller.user.id).first()) {
        let recent = request.app.archive.recent_frame(game).await?.events;
        lines.push(bullet_list(&state.briefing(seat, &recent)));
    }
    Ok(Embed::new(title, lines.join("\n").trim_end()))
}

/// A list with each line's name in bold, so that it is easy to scan on a phone.
pub fn bullet_list(lines: &[Line]) -> String {
    let bullet = |line: &Line| match &line.name {
        Some(name) => format!("- **{}**: {}\n", escape_markdown(name), escape_markdown(&line.text)),
        None => format!("- {}\n", escape_markdown(&line.text)),
    };
    lines.iter().map(bullet).collect()
}
