//! The form for a player's notes.

use serenity::all::{CreateActionRow, CreateInputText, CreateModal, InputTextStyle};

use crate::caller::Caller;
use crate::discord::control::{Action, Control};
use crate::discord::forms::Answers;
use crate::discord::request::{Reply, Request, reply_privately};
use crate::error::Result;
use crate::planning::MAX_NOTES_CHARS;

const FIELD: &str = "notes";

pub async fn notes_form(request: &Request<'_>, caller: &Caller) -> Result<Reply> {
    let (game, notes) = request.app.planning.notes(caller).await?;
    let input = CreateInputText::new(InputTextStyle::Paragraph, "Only you see these", FIELD)
        .placeholder("What to remember next turn")
        .max_length(MAX_NOTES_CHARS)
        .required(false);
    let row = CreateActionRow::InputText(notes.into_iter().fold(input, CreateInputText::value));
    let form = CreateModal::new(Control::Game(game.id, Action::Notes).to_string(), "Your notes on this game");
    Ok(Reply::Form(form.components(vec![row])))
}

pub async fn save_notes(request: &Request<'_>, caller: &Caller, answers: Answers<'_>) -> Result<Reply> {
    let text = answers.of(FIELD).unwrap_or_default();
    request.app.planning.save_notes(caller, text).await?;
    reply_privately(match text.trim() {
        "" => "Your notes are deleted.",
        _ => "Saved. Your order panel shows them, and /notes changes them.",
    })
}
