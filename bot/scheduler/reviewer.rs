//! Working reviews out as they fall due.

use tokio_util::sync::CancellationToken;

use super::queues::{Urgency, run_queues};
use crate::app::App;

pub async fn keep_reviewing(app: App, stop: CancellationToken) {
    // There is one queue. A review that a shutdown cuts short is begun again at the next start.
    let waiting = async || Ok(Vec::from_iter(app.reviews.next_due().await?.map(drop)));
    let (reviews, stopped) = (app.reviews.clone(), stop.clone());
    let work = move |()| {
        let (reviews, stop) = (reviews.clone(), stopped.clone());
        async move { stop.run_until_cancelled(reviews.work_out_next()).await.unwrap_or(Ok(false)) }
    };
    run_queues(app.services.changes(), Urgency::Leisurely, &stop, waiting, work).await;
}
