//! Buttons and select menus.

use privateer_rules::{Level, Title};
use serenity::all::{ComponentInteraction, ComponentInteractionDataKind};

use super::commands::{in_thread, lesson, lobby, personal, review};
use super::control::{Action, Control};
use super::ids::stored_id;
use super::markup::mention;
use super::message::Message;
use super::planning::{self, StandingRequest};
use super::request::{Reply, Request, reply_privately};
use super::{club, pages, panel};
use crate::error::{RequestRefusal, Result, refuse};
use crate::panel::Place;
use crate::record::{GameId, MessageId};
use crate::table::{NewGame, NextGame};

pub async fn answer_click(mut request: Request<'_>, click: &ComponentInteraction) {
    let leads_to_order = Control::parse(&click.data.custom_id).is_some_and(|control| control.leads_to_orders());
    if leads_to_order && let Err(error) = request.claim_message(MessageId(stored_id(click.message.id))).await {
        // Discord tells the player that the tap failed, so it must change nothing.
        return tracing::warn!(channel = %click.channel_id, %error, "a tap was not acknowledged");
    }
    request.answer(handle(&request, click)).await;
}

async fn handle(request: &Request<'_>, click: &ComponentInteraction) -> Result<Reply> {
    let (control, picked) = match (Control::parse(&click.data.custom_id), &click.data.kind) {
        (control, ComponentInteractionDataKind::Button) => (control, None),
        (Some(Control::Choose(_)), ComponentInteractionDataKind::StringSelect { values }) => {
            (values.first().and_then(|value| Control::parse(value)), None)
        }
        (control, ComponentInteractionDataKind::StringSelect { values }) => {
            match values.first().map(|value| value.parse()) {
                Some(Ok(picked)) => (control, Some(picked)),
                _ => return refuse(RequestRefusal::UnknownControl),
            }
        }
        _ => return refuse(RequestRefusal::UnknownControl),
    };
    match (control, picked) {
        (Some(Control::Game(game, Action::Menu(path))), Some(pick)) => {
            run_action(request, click, game, Action::Menu(path.then(pick))).await
        }
        (Some(Control::Game(game, chosen)), None) => run_action(request, click, game, chosen).await,
        (Some(Control::Rules(title)), chapter) => pages::rules(Title::find(&title)?, chapter.unwrap_or_default()),
        (Some(Control::Thread(interaction)), None) => in_thread::take_thread_offer(request, interaction).await,
        (Some(Control::Games(page)), None) => pages::games(request, page).await,
        (Some(Control::DefaultStanding(choice)), None) => planning::default_standing_orders(request, choice).await,
        (Some(Control::Tutorial(title, action)), None) => pages::tutorial(request, Title::find(&title)?, action).await,
        (Some(Control::PlayEasy(title)), None) => {
            request.check_can_post().await?;
            lobby::open_here(request, NewGame::first(Title::find(&title)?, Level::Easy)).await
        }
        (Some(Control::Event(event, action)), None) => club::tap_event(request, event, action).await,
        (Some(Control::Lobby(page)), None) => {
            club::lobby_page(request, request.caller.venue.guild.ok_or(RequestRefusal::UnknownControl)?, page, "").await
        }
        (Some(Control::JoinListed(game)), None) => club::join_listed(request, game).await,
        (Some(Control::Erase), None) => personal::erase(request).await,
        _ => refuse(RequestRefusal::UnknownControl),
    }
}

#[tracing::instrument(name = "tap", level = "error", skip_all, fields(%game))]
async fn run_action(
    request: &Request<'_>,
    click: &ComponentInteraction,
    game: GameId,
    action: Action,
) -> Result<Reply> {
    let (app, caller) = (request.app, &request.about(Some(game)));
    match action {
        Action::Play => panel::open(request, caller).await,
        Action::Show(view) => panel::show(request, caller, Place::At(view)).await,
        Action::Give(offer) => panel::pick(request, caller, offer, false).await,
        Action::GiveAnyway(offer) => panel::pick(request, caller, offer, true).await,
        Action::Menu(path) => panel::follow(request, caller, &path, false).await,
        Action::Confirm(path) => panel::follow(request, caller, &path, true).await,
        Action::Panel => panel::show(request, caller, Place::After(None)).await,
        Action::Undo(revision) => panel::undo(request, caller, Some(revision)).await,
        Action::Hint => panel::offer_hint(request, caller).await,
        Action::HintAnyway => panel::hint(request, caller).await,
        Action::Status => pages::status(request, caller).await,
        Action::Map => pages::map(request, caller, None).await,
        Action::MapView(place) => pages::map(request, caller, Some(place)).await,
        Action::Odds => pages::odds(request, caller).await,
        Action::Help => pages::help(request, caller, app.table.game(caller).await?.scenario.title()).await,
        Action::Delegate(delegates) => planning::delegate(request, caller, delegates).await,
        Action::Standing => planning::standing_orders(request, caller, StandingRequest::Show).await,
        Action::UsualStanding => planning::standing_orders(request, caller, StandingRequest::AcceptUsual).await,
        Action::SetStanding(choice) => planning::standing_orders(request, caller, StandingRequest::Set(choice)).await,
        Action::Plan(action) => planning::plan(request, caller, action).await,
        Action::Sandbox(action) => planning::sandbox(request, caller, action).await,
        Action::BoardLink => pages::board_link(request, caller).await,
        Action::Notes => planning::notes_form(request, caller).await,
        Action::Join(seat) => {
            let game = app.table.game(caller).await?;
            let Some(seat) = game.scenario.lineup().seats.get(usize::from(seat.0)) else {
                return refuse(RequestRefusal::UnknownControl);
            };
            lobby::seated(request, &app.table.join(caller, Some(&seat.id)).await?).await
        }
        Action::Decline => {
            app.table.decline_seats(caller).await.and(reply_privately("You declined. The seat is open to anyone."))
        }
        Action::Start => lobby::seated(request, &app.table.start_early(caller).await?).await,
        Action::Leave => lobby::leave_seat(request, caller, false).await,
        Action::ConfirmLeave => lobby::leave_seat(request, caller, true).await,
        Action::SeatComputer => lobby::seated(request, &app.table.play_the_computer(caller).await?).await,
        Action::Resume => app.table.resume(caller).await.and(reply_privately("The game is on again.")),
        Action::Answer { offer, accept } => {
            app.table.answer(caller, offer, accept).await?;
            let verdict =
                format!("**{}** by {}.", if accept { "Accepted" } else { "Declined" }, mention(caller.user.id));
            Ok(Reply::Rewrite(Message::new(format!("{}\n{verdict}", click.message.content))))
        }
        Action::LogAt { step, .. } => review::log_page(request, caller, review::LogPage::At(step)).await,
        Action::Log { page, .. } => review::log_page(request, caller, review::LogPage::Number(page)).await,
        Action::Review(decision) => pages::review(request, caller, decision).await,
        Action::Rematch => lobby::seated(request, &app.table.rematch(caller).await?).await,
        Action::HarderComputer => {
            lobby::seated(request, &app.table.open_next(caller, NextGame::HarderComputer).await?).await
        }
        Action::NextBoard { title, scenario } => {
            let board = NextGame::Board(Title::find(&title)?.built_in(&scenario)?);
            lobby::seated(request, &app.table.open_next(caller, board).await?).await
        }
        Action::Export => review::export_files(request, caller).await,
        Action::Report => lesson::report_form(request, caller).await,
        Action::Worksheet => lesson::worksheet_file(request, caller).await,
    }
}
