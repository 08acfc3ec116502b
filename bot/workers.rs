//! The thread pools that do CPU-bound work, so that it does not block the async threads.
//!
//! Every piece of such work has a class, and each class has threads of its own:
//!
//! | class | is | bound | fair share |
//! |---|---|---|---|
//! | interactive | a panel or a map that answers a tap | one board | the throttle on each user's requests |
//! | for a post | a turn's map | one board, on a thread for each core | each channel in its turn |
//! | for a board | reading and first drawing a member's own board | the limits on a scenario | one upload for each user at a time |
//! | search | one order of the computer, or a hint | its budget of iterations | one for each game at a time |
//! | bulk | an export, a replay, a scenario's preview and trial games, packing | a few at once, each in pieces | one for each user at a time |
//! | review | a finished game's review | its budget of work, in pieces | one at a time, those that somebody waits for first |
//!
//! On Linux the last four share, thread for thread, whatever time the first two leave.

use rayon::{ThreadPool, ThreadPoolBuilder};
use tokio::sync::oneshot;

use crate::error::{Error, Result};

pub struct Workers {
    interactive: ThreadPool,
    posts: ThreadPool,
    boards: ThreadPool,
    search: ThreadPool,
    bulk: ThreadPool,
    reviews: ThreadPool,
}

impl Workers {
    pub fn new() -> anyhow::Result<Self> {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        // Without a handler, a panic would end the process. With one, the caller only loses its reply.
        let pool = |name: &'static str, threads| {
            ThreadPoolBuilder::new().num_threads(threads).thread_name(move |_| name.to_owned()).panic_handler(drop)
        };
        Ok(Self {
            interactive: pool("answers", cores).build()?,
            posts: pool("posts", cores).start_handler(|_| give_way_to_answers()).build()?,
            boards: pool("boards", 1).start_handler(|_| run_only_when_idle()).build()?,
            search: pool("search", (cores - 1).max(1)).start_handler(|_| run_only_when_idle()).build()?,
            bulk: pool("bulk", (cores / 2).max(1)).start_handler(|_| run_only_when_idle()).build()?,
            reviews: pool("reviews", 1).start_handler(|_| run_only_when_idle()).build()?,
        })
    }

    /// Runs work that takes milliseconds, and that a player is waiting for.
    pub async fn run_interactive<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Result<T> {
        run(&self.interactive, work).await
    }

    /// Runs the drawing of a post's map. Posts may come in a rush and must not delay an answer.
    pub async fn run_for_post<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Result<T> {
        run(&self.posts, work).await
    }

    /// Runs the reading or the first drawing of a board that a member made, which may take seconds.
    pub async fn run_for_board<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Result<T> {
        run(&self.boards, work).await
    }

    /// Runs the computer's thinking, which must never delay a player's command.
    pub async fn run_search<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Result<T> {
        run(&self.search, work).await
    }

    /// Runs work that no turn waits for.
    pub async fn run_bulk<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Result<T> {
        run(&self.bulk, work).await
    }

    pub async fn run_review<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Result<T> {
        run(&self.reviews, work).await
    }
}

async fn run<T: Send + 'static>(pool: &ThreadPool, work: impl FnOnce() -> T + Send + 'static) -> Result<T> {
    let (done, outcome) = oneshot::channel();
    let span = tracing::Span::current();
    pool.spawn_fifo(move || drop(done.send(span.in_scope(work))));
    outcome.await.map_err(|_| Error::Panicked)
}

/// Lowers this thread's priority. Only Linux has a priority for each thread.
fn give_way_to_answers() {
    #[cfg(target_os = "linux")]
    if let Err(error) = rustix::process::nice(19) {
        tracing::debug!(%error, "a worker keeps its priority");
    }
}

/// Linux counts a core that runs only such threads as free, and hands it at once to any other thread that wakes.
/// With a low priority alone, an answer would often share its core while a search had the other to itself.
fn run_only_when_idle() {
    #[cfg(target_os = "linux")]
    {
        use thread_priority::{NormalThreadSchedulePolicy, ThreadPriority, ThreadSchedulePolicy};
        let (thread, idle) = (thread_priority::thread_native_id(), NormalThreadSchedulePolicy::Idle);
        let policy = ThreadSchedulePolicy::Normal(idle);
        if let Err(error) = thread_priority::set_thread_priority_and_policy(thread, ThreadPriority::Min, policy) {
            tracing::debug!(%error, "a worker keeps its priority");
        }
    }
}
