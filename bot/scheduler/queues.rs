//! Running many queues of work side by side, each in its own order.

use std::collections::HashSet;
use std::fmt::Debug;
use std::hash::Hash;
use std::time::Duration;

use tokio::task::JoinSet;
use tokio_util::sync::CancellationToken;

use crate::changes::Changes;
use crate::error::{Result, catch_panic};

/// Work can fall due with no commit, as a retry does, so the queues are also looked at this often.
const LOOK_EVERY: Duration = Duration::from_secs(1);
/// With this many under way, a new queue would only wait behind them, so there is no hurry to find it.
const PLENTY: usize = 40;
const WAIT_AFTER_FAILURE: Duration = Duration::from_secs(10);

/// How soon new work must be noticed. A busy bot looks once for all the commits in that time.
#[derive(Clone, Copy)]
pub enum Urgency {
    /// A turn waits for it.
    Prompt,
    Leisurely,
}

impl Urgency {
    fn between_looks(self) -> Duration {
        Duration::from_millis(match self {
            Self::Prompt => 20,
            Self::Leisurely => 250,
        })
    }
}

/// After each change, starts a task for every queue that `waiting` lists and that has none.
/// The task repeats `work` until that says that there was nothing to do.
pub async fn run_queues<Queue, Waiting, Work>(
    mut changes: Changes,
    urgency: Urgency,
    stop: &CancellationToken,
    waiting: impl Fn() -> Waiting,
    work: impl Fn(Queue) -> Work + Clone + Send + 'static,
) where
    Queue: Copy + Debug + Eq + Hash + Send + Sync + 'static,
    Waiting: Future<Output = Result<Vec<Queue>>>,
    Work: Future<Output = Result<bool>> + Send + 'static,
{
    let (mut tasks, mut running) = (JoinSet::new(), HashSet::new());
    while !stop.is_cancelled() {
        changes.clear();
        let queues = waiting().await.inspect_err(|error| tracing::error!(%error, "looking for work failed"));
        for queue in queues.unwrap_or_default().into_iter().filter(|&queue| running.insert(queue)) {
            tasks.spawn(drain(queue, work.clone(), stop.clone()));
        }
        let urgency = if running.len() < PLENTY { urgency } else { Urgency::Leisurely };
        stop.run_until_cancelled(tokio::time::sleep(urgency.between_looks())).await;
        tokio::select! {
            Some(Ok(queue)) = tasks.join_next() => drop(running.remove(&queue)),
            _ = changes.next() => {}
            () = tokio::time::sleep(LOOK_EVERY) => {}
            () = stop.cancelled() => {}
        }
        while let Some(Ok(queue)) = tasks.try_join_next() {
            running.remove(&queue);
        }
    }
    tasks.join_all().await;
}

async fn drain<Queue: Copy + Debug, Work>(queue: Queue, work: impl Fn(Queue) -> Work, stop: CancellationToken) -> Queue
where
    Work: Future<Output = Result<bool>>,
{
    while !stop.is_cancelled() {
        match catch_panic(work(queue)).await {
            Ok(true) => {}
            Ok(false) => break,
            Err(error) => {
                tracing::error!(?queue, %error, "queued work failed");
                stop.run_until_cancelled(tokio::time::sleep(WAIT_AFTER_FAILURE)).await;
                break;
            }
        }
    }
    queue
}
