//! A tournament's message.

use privateer_rules::text::{all, count, shorten};

use super::pictures::picture_of;
use crate::app::App;
use crate::club::Board;
use crate::club::standings::{score_in, winner};
use crate::discord::control::{Control, EventAction};
use crate::discord::markup::mention;
use crate::discord::message::{Button, Embed, Message};
use crate::error::Result;
use crate::record::{Event, EventStage, Fixture, ParticipantId};
use crate::text::{EventText, escape_markdown, points_words};

/// With names this short, the links of a round of 64 fit in one message.
const MAX_NAME_CHARS: usize = 14;
const MAX_OVERDUE_SHOWN: usize = 12;
const RULINGS_SHOWN: usize = 4;

pub fn short_name(event: &Event, holder: Option<ParticipantId>) -> String {
    escape_markdown(&shorten(EventText(event).holder(holder), MAX_NAME_CHARS))
}

pub async fn message(app: &App, board: &Board) -> Result<Message> {
    let (event, state, text) = (&board.event, &board.event.state, EventText(&board.event));
    let button = |label, action| Button::plain(label, Control::Event(event.id, action));
    let rulings = state
        .rulings
        .iter()
        .rev()
        .take(RULINGS_SHOWN)
        .rev()
        .map(|it| format!("\n-# {}", escape_markdown(&text.ruling(it))));
    let message = Message::new(format!("{}{}", news(board), rulings.collect::<String>()));
    let heading = Embed::new(text.heading(), escape_markdown(&text.rules()));
    if state.fixtures.is_empty() {
        let names: Vec<_> = state.entrants.iter().map(|&entrant| short_name(event, Some(entrant))).collect();
        let message = message.embed(heading).embed(Embed::new(count(names.len() as i64, "player"), all(&names)));
        let join = Button::main("Join", Control::Event(event.id, EventAction::Join));
        let buttons = [join, button("Withdraw", EventAction::Leave), button("Start (organiser)", EventAction::Start)];
        return Ok(message.buttons(buttons.into_iter().filter(|_| state.is_live())));
    }
    let (png, alt_text) = picture_of(app, event).await?;
    let withdraw = state.is_live().then(|| button("Withdraw", EventAction::Leave));
    let message = message
        .picture(heading, "standings.png", png, &alt_text)
        .embed(Embed::new(format!("Round {}", state.round), games(event)));
    Ok(message.buttons([button("Results as CSV", EventAction::Export)].into_iter().chain(withdraw)))
}

fn news(Board { event, overdue, .. }: &Board) -> String {
    let state = &event.state;
    let mut lines = vec![match (state.stage, winner(state, event.scenario.lineup())) {
        (EventStage::SignUp, _) => "**A tournament is open.** Tap **Join** to play.".to_owned(),
        (EventStage::Playing, _) => format!("**Round {} of {}** is being played.", state.round, state.rounds),
        (EventStage::Over, Some(winner)) => {
            let name = event.member(winner).map_or_else(|| "A former player".to_owned(), |person| mention(person.user));
            format!("🏆 **{name} wins the tournament**, after {}.", count(state.rounds, "round"))
        }
        (EventStage::Over, None) => "**The tournament is over,** and everybody has withdrawn.".to_owned(),
        (EventStage::Cancelled, _) => "**The tournament was called off.**".to_owned(),
    }];
    lines.extend(held_note(event));
    let late = |&(player, thread): &_| format!("{} in <#{thread}>", short_name(event, Some(player)));
    let mut late: Vec<_> = overdue.iter().take(MAX_OVERDUE_SHOWN).map(late).collect();
    late.extend((overdue.len() > late.len()).then(|| format!("{} more", overdue.len() - late.len())));
    lines.extend((!late.is_empty() && state.is_live()).then(|| format!("⏰ Nearly out of time: {}.", all(&late))));
    lines.join("\n")
}

pub fn held_note(event: &Event) -> Option<String> {
    let cure = "⚠️ I cannot open some games yet, and keep trying. I need Create Public Threads here, and room for more \
                threads and games in this server.";
    (event.state.is_held && event.state.is_live()).then(|| cure.to_owned())
}

/// A line for each match or table of the present round, with a link or a result for each of its games.
fn games(event: &Event) -> String {
    let (state, lineup) = (&event.state, event.scenario.lineup());
    let fixtures: Vec<_> = (1..).zip(&state.fixtures).filter(|(_, fixture)| fixture.round == state.round).collect();
    let is_same_match =
        |(_, one): &(usize, &Fixture), (_, other): &(usize, &Fixture)| one.players().iter().all(|&it| other.has(it));
    let line = |games: &[(usize, &Fixture)]| {
        let players = games[0].1.players();
        let game = |&(number, fixture): &(usize, &Fixture)| match (&fixture.result, fixture.game.and(fixture.thread)) {
            (Some(_), _) => {
                let scores = players.iter().filter_map(|&player| score_in(fixture, player, lineup)).map(points_words);
                format!("game {number} **{}**", scores.collect::<Vec<_>>().join("–"))
            }
            (None, Some(thread)) => format!("<#{thread}>"),
            (None, None) => format!("game {number} opens soon"),
        };
        let names: Vec<_> = players.iter().map(|&player| short_name(event, Some(player))).collect();
        format!("{}: {}\n", names.join(" v "), games.iter().map(game).collect::<Vec<_>>().join(", "))
    };
    let idle: Vec<_> = state
        .byes
        .iter()
        .filter(|(round, _)| *round == state.round)
        .map(|&(_, it)| short_name(event, Some(it)))
        .collect();
    let byes = (!idle.is_empty()).then(|| format!("Bye: {}", all(&idle)));
    fixtures.chunk_by(is_same_match).map(line).chain(byes).collect()
}
