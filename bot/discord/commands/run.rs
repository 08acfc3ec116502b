//! Running a command.

use crate::discord::bot::Context;
use crate::discord::request::{Reply, Request};
use crate::error::Result;

pub type Outcome = anyhow::Result<()>;

/// Answers a command with the result of `work`.
pub async fn run(context: Context<'_>, work: impl AsyncFnOnce(&Request<'_>) -> Result<Reply>) -> Outcome {
    let request = Request::of(context);
    request.answer(work(&request)).await;
    Ok(())
}
