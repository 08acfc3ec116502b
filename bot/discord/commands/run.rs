//! Running a command.

use poise::FrameworkError;

use crate::discord::bot::{Context, Failure};
use crate::discord::request::{Reply, Request};
use crate::discord::response::ReplyKind;
use crate::error::{RequestRefusal, Result, refuse};

pub type Outcome = anyhow::Result<()>;

/// Answers a command privately with the result of `work`.
pub async fn run(context: Context<'_>, work: impl AsyncFnOnce(&Request<'_>) -> Result<Reply>) -> Outcome {
    run_as(context, ReplyKind::Private, work).await
}

/// Answers a command whose reply, unless it is refused, is of this kind.
pub async fn run_as(
    context: Context<'_>,
    kind: ReplyKind,
    work: impl AsyncFnOnce(&Request<'_>) -> Result<Reply>,
) -> Outcome {
    let request = Request::of(context).expecting(kind);
    request.answer(work(&request)).await;
    Ok(())
}

/// Answers what poise could not hand to a command, which would otherwise get no answer at all.
pub async fn answer_failure(error: Failure<'_>) {
    let (framework, interaction) = match &error {
        FrameworkError::UnknownInteraction { framework, interaction, .. } => (*framework, *interaction),
        FrameworkError::EventHandler { error, .. } => return tracing::error!("handling an event failed: {error:#}"),
        other => match other.ctx() {
            Some(poise::Context::Application(context)) => (context.framework, context.interaction),
            _ => return tracing::error!("{other}"),
        },
    };
    tracing::warn!(command = %interaction.data.name, "a command could not be run as sent");
    if interaction.data.autocomplete().is_none() {
        let request = Request::of_command(framework.user_data, interaction);
        request.answer(async { refuse(RequestRefusal::UnreadableCommand) }).await;
    }
}
