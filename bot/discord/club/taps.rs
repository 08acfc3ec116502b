//! What each control of an event does.

use super::{lesson, tournament};
use crate::app::App;
use crate::club::{Board, Which, results_csv};
use crate::discord::control::{Control, EventAction};
use crate::discord::message::{Button, Message};
use crate::discord::request::{Reply, Request, reply_privately};
use crate::error::Result;
use crate::record::{EventId, EventStage};

/// The one message of an event that is kept up to date.
pub async fn event_message(app: &App, board: &Board) -> Result<Message> {
    match board.event.state.is_lesson() {
        true => lesson::roster(app, board).await,
        false => tournament::message(app, board).await,
    }
}

pub async fn tap_event(request: &Request<'_>, id: EventId, action: EventAction) -> Result<Reply> {
    let (club, caller, which) = (&request.app.club, &request.caller, Which::Id(id));
    match action {
        EventAction::Join if club.join(caller, which).await?.state.is_lesson() => {
            lesson::next_step(request, which).await
        }
        EventAction::Join => {
            reply_privately("You are in. When it starts I open your games in threads, and ping you there.")
        }
        EventAction::Leave if club.event(caller, which).await?.state.stage == EventStage::Playing => {
            let confirm = Button::danger("Withdraw and resign", Control::Event(id, EventAction::ConfirmLeave));
            let warning = "Withdrawing now resigns your games in it, and cannot be undone.";
            Ok(Reply::Private(Message::of_plain(warning).buttons([confirm])))
        }
        EventAction::Leave | EventAction::ConfirmLeave => {
            club.leave(caller, which).await.and(reply_privately("You have withdrawn."))
        }
        EventAction::Start => {
            club.start(caller, which).await.and(reply_privately("It has begun. The games open in threads here."))
        }
        EventAction::Export => export(request, which).await,
        EventAction::NextStep => lesson::next_step(request, which).await,
        EventAction::Write(part) => lesson::form(request, id, part).await,
        EventAction::Nudge => lesson::nudge(request, which).await,
        EventAction::Pdf => lesson::pdf(request, which).await,
        EventAction::Release => club
            .release(caller, which)
            .await
            .and(reply_privately("The lesson is over, and every pupil can get the class's PDF.")),
    }
}

pub async fn export(request: &Request<'_>, which: Which) -> Result<Reply> {
    let event = request.app.club.event(&request.caller, which).await?;
    let name = format!("tournament-{}.csv", event.id);
    let sheet = request.app.services.workers.run_bulk(move || results_csv(&event)).await??;
    Ok(Reply::Private(Message::new("Every pairing, result and ruling so far.").file(name, sheet)))
}
