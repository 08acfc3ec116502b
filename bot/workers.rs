//! The thread pools that do CPU-bound work, so that it does not block the async threads.
//!
//! Every piece of such work has a class, and a class never waits behind a lower one:
//!
//! | class | is | bound | fair share |
//! |---|---|---|---|
//! | interactive | a panel or a map that answers a tap | one board | the throttle on each user's requests |
//! | for a post | a turn's map | one board, on a thread for each core | each channel in its turn |
//! | for a board | reading and first drawing a member's own board | the limits on a scenario | one upload for each user at a time |
//! | search | one order of the computer, or a hint | its budget of iterations | one for each game at a time |
//! | bulk | an export, a replay, a scenario's trial games, packing | a few at once, each in pieces | one for each user at a time |
//! | review | a finished game's review | its budget of work, in pieces | one at a time, those that somebody waits for first |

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
            posts: pool("posts", cores).start_handler(|_| lower_priority(10)).build()?,
            boards: pool("boards", 1).start_handler(|_| lower_priority(15)).build()?,
            search: pool("search", (cores - 1).max(1)).start_handler(|_| lower_priority(15)).build()?,
            bulk: pool("bulk", (cores / 2).max(1)).start_handler(|_| lower_priority(19)).build()?,
            reviews: pool("reviews", 1).start_handler(|_| lower_priority(19)).build()?,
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
#[cfg_attr(not(target_os = "linux"), expect(unused_variables))]
fn lower_priority(niceness: i32) {
    #[cfg(target_os = "linux")]
    if let Err(error) = rustix::process::nice(niceness) {
        tracing::debug!(%error, "a worker keeps its priority");
    }
}
