//! The commands for what a player does in private, between turns.

use super::completions;
use super::options::caller_about;
use super::run::{Outcome, run, run_as};
use crate::discord::bot::Context;
use crate::discord::control::{PlanAction, SandboxAction};
use crate::discord::planning;
use crate::discord::response::ReplyKind;
use crate::planning::SandboxEdit;

/// Lay out your next turn while others move, or send a piece on a journey
#[poise::command(slash_command)]
pub async fn plan(context: Context<'_>) -> Outcome {
    run(context, async |request| planning::plan(request, &request.caller, PlanAction::Show(None)).await).await
}

/// Try moves for every side on a private copy of the position
#[poise::command(slash_command)]
pub async fn sandbox(
    context: Context<'_>,
    #[description = "Start from this round (the present by default)"] round: Option<u16>,
    #[description = "A past game"]
    #[autocomplete = "completions::past_game"]
    game: Option<String>,
) -> Outcome {
    run(context, async |request| {
        let caller = &caller_about(request, game.as_deref())?;
        let edit = match round {
            Some(round) => SandboxEdit::StartAt(request.app.planning.start_of_round(caller, round).await?),
            None => SandboxEdit::Resume,
        };
        planning::sandbox(request, caller, SandboxAction::Edit(edit)).await
    })
    .await
}

/// Keep private notes on this game
#[poise::command(slash_command)]
pub async fn notes(context: Context<'_>) -> Outcome {
    run_as(context, ReplyKind::Form, async |request| planning::notes_form(request, &request.caller).await).await
}
