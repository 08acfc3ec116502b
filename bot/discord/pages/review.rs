//! A finished game's review: its chart and summary, and a page for each decision that it names.

use std::time::Duration;

use privateer_rules::{Decision, Offer, Order, Review};
use serenity::all::Builder;

use crate::app::App;
use crate::caller::Caller;
use crate::discord::control::{Action, SandboxAction};
use crate::discord::message::{Embed, Message, button};
use crate::discord::request::{Reply, Request};
use crate::discord::rest;
use crate::error::{RequestRefusal, Result, refuse};
use crate::planning::SandboxEdit;
use crate::record::{Game, Revision};
use crate::reviews::ReviewState;
use crate::text::{ReviewText, escape_markdown};

const SHOW_PROGRESS_EVERY: Duration = Duration::from_secs(3);
/// After this many edits the reply is left to its button.
const MAX_PROGRESS_EDITS: usize = 100;
const BAR_LENGTH: usize = 10;

/// `decision` is a place in the review's list of them.
pub async fn review(request: &Request<'_>, caller: &Caller, decision: Option<usize>) -> Result<Reply> {
    let (game, state) = request.app.reviews.ask(caller).await?;
    Ok(Reply::Private(match (state, decision) {
        (ReviewState::Ready(review), Some(place)) => decision_page(request.app, &game, &review, place).await?,
        (ReviewState::Ready(review), None) => review_summary(request.app, &game, &review).await?,
        (unfinished, _) => {
            follow_progress(request, game.clone());
            progress(&game, &unfinished)
        }
    }))
}

fn progress(game: &Game, state: &ReviewState) -> Message {
    let text = match *state {
        ReviewState::Working(done) => {
            let full = ((done * BAR_LENGTH as f32) as usize).min(BAR_LENGTH);
            format!("Reviewing the game: {}{} {:.0}%", "▰".repeat(full), "▱".repeat(BAR_LENGTH - full), done * 100.0)
        }
        _ => "The review is next in line. It will appear here, most often within a minute.".to_owned(),
    };
    Message::new(text).buttons([button(game, "Look again", Action::Review(None))])
}

/// Keeps the reply up to date until it is the review. A user has one such reply at a time.
fn follow_progress(request: &Request<'_>, game: Game) {
    let (app, http, token) = (request.app.clone(), request.bot.interaction_http.clone(), request.token().to_owned());
    let follow = async move {
        for _ in 0..MAX_PROGRESS_EDITS {
            tokio::time::sleep(SHOW_PROGRESS_EVERY).await;
            let (message, is_last) = match app.reviews.state(game.id).await {
                Ok(ReviewState::Ready(review)) => (review_summary(&app, &game, &review).await, true),
                Ok(unfinished) => (Ok(progress(&game, &unfinished)), false),
                Err(error) => (Err(error), true),
            };
            let message = message.unwrap_or_else(|error| Message::of_plain(&error.for_player()));
            let edit = rest::upload(message.upload_bytes(), message.into_late_response().execute(&*http, &token));
            if rest::ignore_answer(edit.await).is_err() || is_last {
                return;
            }
        }
    };
    request.bot.follow(request.caller.user.id, follow);
}

fn text_of<'a>(game: &'a Game, review: &'a Review) -> Result<ReviewText<'a>> {
    let ending = game.ending().ok_or_else(|| anyhow::anyhow!("only a finished game has a review"))?;
    Ok(ReviewText { lineup: game.scenario.lineup(), review, ending })
}

/// Words that lead to a step's place in the log thread, if it has one.
async fn linked(app: &App, game: &Game, step: Revision, words: &str) -> Result<String> {
    let (words, message) = (escape_markdown(words), app.reviews.log_message(game.id, step).await?);
    Ok(match game.venue.guild.zip(game.log_thread()).zip(message) {
        Some(((guild, thread), message)) => {
            format!("[{words}](https://discord.com/channels/{guild}/{thread}/{message})")
        }
        None => words,
    })
}

pub async fn review_summary(app: &App, game: &Game, review: &Review) -> Result<Message> {
    let text = text_of(game, review)?;
    let mut lines = vec![format!("**{}**\n", escape_markdown(&text.verdict()))];
    lines.extend(text.sides().iter().map(|(side, line)| format!("**{}**, {line}", escape_markdown(side))));
    lines.extend((!review.turning_points().is_empty()).then(|| "\n**Turning points**".to_owned()));
    for (number, turn) in (1..).zip(review.turning_points()) {
        let when = linked(app, game, review.turns[turn].step, &text.turn(review.turns[turn].turn)).await?;
        lines.push(format!("{number}. {when}: {}", escape_markdown(&text.turning_point(turn))));
    }
    lines.push(String::new());
    for (heading, decision) in text.decisions() {
        let who = linked(app, game, decision.step, &text.decider(decision)).await?;
        lines.push(format!("**{heading}:** {who}. {}.", escape_markdown(&decision.played.label)));
    }
    let embed = Embed::new("The review", lines.join("\n").trim_end()).footer(text.caveat());
    let png = app.pictures.chances(&game.scenario, review).await?;
    let alt_text = format!("A chart of each side's chances, turn by turn. {}", text.verdict());
    let pages = text.decisions().into_iter().enumerate();
    let buttons = pages.map(|(place, (heading, _))| button(game, heading, Action::Review(Some(place))));
    Ok(Message::default().picture(embed, "chances.png", png, &alt_text).buttons(buttons))
}

async fn decision_page(app: &App, game: &Game, review: &Review, place: usize) -> Result<Message> {
    let text = text_of(game, review)?;
    let decisions = text.decisions();
    let Some(&(heading, decision)) = decisions.get(place) else { return refuse(RequestRefusal::UnknownControl) };
    let Decision { step, seat, played, rival, .. } = decision;
    let (before, orders) =
        (app.archive.position(game, step - 1).await?, [played.order.parse::<Order>()?, rival.order.parse()?]);
    let (state, seat, wanted) = (before.clone(), *seat, orders.clone());
    let pages = app.services.workers.run_interactive(move || state.pages_showing(seat, &wanted)).await?;
    let lines = text.orders(decision).map(|(word, line)| format!("**{word}:** {}", escape_markdown(&line)));
    let mut message =
        Message::new(format!("**{heading}** · {}\n{}", escape_markdown(&text.decider(decision)), lines.join("\n")));
    for (page, name) in pages.iter().zip(["played.png", "rival.png"]) {
        let word_for = |offer: &Offer| text.orders(decision)[usize::from(offer.orders[0] != orders[0])].0;
        let key: Vec<_> =
            (1..).zip(page.offers()).map(|(number, offer)| format!("{number} · {}", word_for(offer))).collect();
        let png = app.pictures.choices(&before, page).await?;
        let alt_text = format!("The map around {} before the decision.", page.name);
        message = message.picture(Embed::new(escape_markdown(&page.name), key.join("\n")), name, png, &alt_text);
    }
    let try_it = SandboxEdit::TryAgainstComputer { from: step - 1, seat };
    let next = (place + 1 < decisions.len()).then(|| button(game, "Next ▶", Action::Review(Some(place + 1))));
    let buttons = [
        button(game, "Try it", Action::Sandbox(SandboxAction::Edit(try_it))),
        button(game, "The chart", Action::Review(None)),
    ];
    Ok(message.buttons(buttons.into_iter().chain(next)))
}
