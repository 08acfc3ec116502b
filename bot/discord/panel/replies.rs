//! The reply to each tap and typed order: what came of it, and then the way on.

use privateer_rules::text::shorten;
use privateer_rules::{Offer, Order, Panel, Seats, Verb};

use super::layout::{odds_text, offer_line, prompts, with_page};
use crate::caller::Caller;
use crate::discord::control::{Action, Control, PlanAction};
use crate::discord::markup::narrator;
use crate::discord::message::{Button, Embed, Message, button};
use crate::discord::request::{Reply, Request};
use crate::discord::story;
use crate::discord::way_on::play_button;
use crate::error::{Error, Result, TableRefusal};
use crate::panel::{OfferId, Page, Picked, Place};
use crate::planning::Private;
use crate::record::{Game, Revision};
use crate::table::{Agreement, Played};
use crate::text::escape_markdown;

const STORY_ROOM: usize = 1000;
const PLAN_NEWS_ROOM: usize = 450;

/// A private message with `news`, and then what the caller can do now.
async fn panel(request: &Request<'_>, game: &Game, place: Place, news: &str) -> Result<Reply> {
    panel_with(request, game, place, async { Ok(news.to_owned()) }).await
}

/// The same for news that is still to be read, which it is while the picture is drawn.
async fn panel_with(
    request: &Request<'_>,
    game: &Game,
    place: Place,
    news: impl Future<Output = Result<String>>,
) -> Result<Reply> {
    let (app, user) = (request.app, request.caller.user.id);
    let words = async { Ok((news.await?, app.planning.private(game, user).await?)) };
    let (page, (news, Private { notes, plan_news })) = tokio::try_join!(drawn_page(request, game, place), words)?;
    let plan_news = plan_news.map(|news| format!("📋 {}\n\n", escape_markdown(&shorten(&news, PLAN_NEWS_ROOM))));
    let notes = notes.map(|notes| Embed::new("Your notes", escape_markdown(&notes)));
    let text = |next: &str| {
        let text = format!("{}{}", plan_news.as_deref().unwrap_or_default(), format!("{news}\n\n{next}").trim());
        notes.clone().into_iter().fold(Message::new(text), Message::embed)
    };
    let undo = button(game, "Undo", Action::Undo(game.revision));
    let (state, seats) = match game.turn_of(user) {
        Ok(turn) => turn,
        Err(_) if game.ending().is_some() => return Ok(Reply::Private(text("The game is over."))),
        Err(refusal) if game.state.is_none() || game.seats_of_user(user).is_empty() || game.must_predict(user) => {
            return Err(refusal);
        }
        Err(_) => {
            let carry_on = Button::main("Carry on", Control::Game(game.id, Action::Play));
            let plan = button(game, "Plan my next turn", Action::Plan(PlanAction::Show(None)));
            return Ok(Reply::Private(text(&handed_over(game)).buttons([carry_on, undo, plan])));
        }
    };
    let message = match page {
        Some(DrawnPage::Choice { page, png, has_journeys }) => {
            with_page(text(&prompts(state, Seats::one(page.seat()))), game, &page, png, has_journeys)
        }
        Some(DrawnPage::Automatic(verb)) => text(&prompts(state, seats)).buttons([play_button(game, verb)]),
        None => return Err(state.not_your_turn().into()),
    };
    let hint = game.table_state.terms.hints.then(|| button(game, "Hint", Action::Hint));
    let tools = [undo, button(game, "Map", Action::Map), button(game, "Odds", Action::Odds)];
    Ok(Reply::Private(message.buttons(tools.into_iter().chain(hint).chain([button(game, "Help", Action::Help)]))))
}

/// A [`Page`], with the picture of its choice.
enum DrawnPage {
    Choice { page: Box<Panel>, png: Vec<u8>, has_journeys: bool },
    Automatic(Option<&'static Verb>),
}

/// The caller's page, if it is their move.
async fn drawn_page(request: &Request<'_>, game: &Game, place: Place) -> Result<Option<DrawnPage>> {
    let Ok((state, seats)) = game.turn_of(request.caller.user.id) else { return Ok(None) };
    Ok(match request.app.panel.page(state, seats, place).await? {
        Some(Page::Choice { panel: page, has_journeys }) => {
            Some(DrawnPage::Choice { png: request.app.pictures.choices(state, &page).await?, page, has_journeys })
        }
        Some(Page::Automatic(verb)) => Some(DrawnPage::Automatic(verb)),
        None => None,
    })
}

/// The game may move on before this is read, and a private message cannot be corrected. So it says only what has
/// happened, which stays true.
fn handed_over(game: &Game) -> String {
    let what = match game.running() {
        Some(state) => format!("The move passed to {}.", narrator(game).seats(state.status().waiting())),
        None => "The game was paused.".to_owned(),
    };
    format!("{what} I ping you when it is yours again, and **Carry on** then opens your orders.")
}

/// Tells what came of some orders. If they were refused only because the game has moved on, it shows where it is now.
pub async fn after(request: &Request<'_>, caller: &Caller, played: Result<Played>, place: Place) -> Result<Reply> {
    let Played { game, revision } = match played {
        Err(Error::Table(TableRefusal::Stale)) => {
            return panel(request, &request.app.table.game(caller).await?, place, &TableRefusal::Stale.to_string())
                .await;
        }
        played => played?,
    };
    let news = async {
        let steps = request.app.archive.steps(&game, revision..=game.revision).await?;
        Ok(story::in_order(&narrator(&game).passages(&steps)?, STORY_ROOM))
    };
    panel_with(request, &game, place, news).await
}

/// Gives one order as it was written.
pub async fn give(request: &Request<'_>, caller: &Caller, order: &Order, seen: Option<Revision>) -> Result<Reply> {
    after(request, caller, request.app.panel.give(caller, order, seen).await, Place::After(None)).await
}

pub async fn open(request: &Request<'_>, caller: &Caller) -> Result<Reply> {
    after(request, caller, request.app.panel.open(caller).await, Place::After(None)).await
}

pub async fn show(request: &Request<'_>, caller: &Caller, place: Place) -> Result<Reply> {
    panel(request, &request.app.table.game(caller).await?, place, "").await
}

pub async fn pick(request: &Request<'_>, caller: &Caller, id: OfferId, confirmed: bool) -> Result<Reply> {
    let played = match request.app.panel.pick(caller, id, confirmed).await {
        Ok(Picked::Unconfirmed(game, offer)) => return Ok(Reply::Private(confirmation(&game, id, &offer))),
        Ok(Picked::Given(played)) => Ok(played),
        Err(refusal) => {
            // The panel is about to be replaced by this reply, so a player who cannot act still needs the way on.
            let game = request.app.table.game(caller).await?;
            if game.turn_of(caller.user.id).is_err() {
                return panel(request, &game, Place::After(None), "That order was not given.").await;
            }
            Err(refusal)
        }
    };
    after(request, caller, played, Place::After(id.view)).await
}

fn confirmation(game: &Game, id: OfferId, offer: &Offer) -> Message {
    let confirm = Button::danger("Confirm", Control::Game(game.id, Action::GiveAnyway(id)));
    let back = button(game, "Back", id.view.map_or(Action::Panel, Action::Show));
    Message::new(in_full(offer)).buttons([confirm, back])
}

/// All that is known of an offer.
fn in_full(offer: &Offer) -> String {
    let odds = offer.odds.as_ref().map(odds_text).unwrap_or_default();
    let warning = offer.warning.as_ref().map(|warning| format!("⚠️ {}", escape_markdown(warning))).unwrap_or_default();
    format!("{}\n{odds}{warning}", offer_line(&offer.label, &offer.detail)).trim_end().to_owned()
}

pub async fn undo(request: &Request<'_>, caller: &Caller, seen: Option<Revision>) -> Result<Reply> {
    match request.app.table.undo(caller, seen).await {
        Ok((game, Agreement::Asked)) => {
            let news = "A die was rolled or someone has acted since, so I have asked the other side.";
            panel(request, &game, Place::After(None), news).await
        }
        undone => {
            let played = undone.map(|(game, _)| Played { revision: game.revision, game });
            after(request, caller, played, Place::After(None)).await
        }
    }
}
