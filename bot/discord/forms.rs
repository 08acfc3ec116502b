//! Forms that have been filled in.

use serenity::all::{ActionRowComponent, ModalInteraction};

use super::commands::lesson;
use super::control::{Action, Control, EventAction, SandboxAction};
use super::request::{Reply, Request};
use super::{club, planning};
use crate::error::{RequestRefusal, Result, refuse};

/// What was typed in a form.
#[derive(Clone, Copy)]
pub struct Answers<'a>(&'a ModalInteraction);

impl<'a> Answers<'a> {
    pub fn of(self, field: &str) -> Option<&'a str> {
        self.0.data.components.iter().flat_map(|row| &row.components).find_map(|component| match component {
            ActionRowComponent::InputText(input) if input.custom_id == field => input.value.as_deref(),
            _ => None,
        })
    }
}

pub async fn answer_form(request: &Request<'_>, form: &ModalInteraction) -> Result<Reply> {
    let (game, action) = match Control::parse(&form.data.custom_id) {
        Some(Control::Game(game, action)) => (game, action),
        Some(Control::Event(event, EventAction::Write(part))) => {
            return club::save_writing(request, event, part, Answers(form)).await;
        }
        _ => return refuse(RequestRefusal::UnknownControl),
    };
    let (caller, answers) = (&request.about(Some(game)), Answers(form));
    match action {
        Action::Report => lesson::file_report(request, caller, answers).await,
        Action::Notes => planning::save_notes(request, caller, answers).await,
        Action::Sandbox(SandboxAction::Dice) => planning::choose_dice(request, caller, answers).await,
        _ => refuse(RequestRefusal::UnknownControl),
    }
}
