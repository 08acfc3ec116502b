//! The thread pools that do CPU-bound work, so that it does not block the async threads.

use rayon::{ThreadPool, ThreadPoolBuilder};
use tokio::sync::{Semaphore, oneshot};

use crate::error::{Error, Result};

pub struct Workers {
    interactive: ThreadPool,
    background: ThreadPool,
    /// Keeps the maps of posts out of the interactive pool's queue until a thread is free for them.
    free_for_posts: Semaphore,
}

impl Workers {
    pub fn new() -> anyhow::Result<Self> {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        // Without a handler, a panic would end the process. With one, the caller only loses its reply.
        let pool = |name: &'static str, threads| {
            ThreadPoolBuilder::new().num_threads(threads).thread_name(move |_| name.to_owned()).panic_handler(drop)
        };
        Ok(Self {
            interactive: pool("maps", cores).start_handler(|_| lower_priority(2)).build()?,
            free_for_posts: Semaphore::new(cores),
            background: pool("search", (cores - 1).max(1)).start_handler(|_| lower_priority(10)).build()?,
        })
    }

    /// Runs work that takes milliseconds, and that a player is waiting for.
    pub async fn run_interactive<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Result<T> {
        run(&self.interactive, work).await
    }

    /// Runs the drawing of a post's map. Posts may come in a rush and must not delay an answer.
    pub async fn run_for_post<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Result<T> {
        let _permit = self.free_for_posts.acquire().await.map_err(anyhow::Error::from)?;
        run(&self.interactive, work).await
    }

    /// Runs long work, such as a search or a replay, which must never delay a player's command.
    pub async fn run_background<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Result<T> {
        run(&self.background, work).await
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
