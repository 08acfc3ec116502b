//! Playing the computer's turns as they come.

use tokio_util::sync::CancellationToken;

use super::queues::{Urgency, run_queues};
use crate::app::App;
use crate::error::{Error, catch_panic};

pub async fn play_computers(app: App, stop: CancellationToken) {
    let table = app.table.clone();
    let play = move |game| {
        let table = table.clone();
        async move {
            let played = catch_panic(table.play_computer(game)).await;
            // An outage is not this game's fault, and will pass.
            if played.as_ref().is_err_and(|error| !matches!(error, Error::Outage(..))) {
                table.postpone(game).await?;
            }
            played
        }
    };
    run_queues(app.services.changes(), Urgency::Prompt, &stop, || app.table.games_for_computer(), play).await;
}
