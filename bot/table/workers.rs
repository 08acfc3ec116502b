//! The threads that do CPU-bound work, off the async ones.

use rayon::{ThreadPool, ThreadPoolBuilder};
use tokio::sync::{Semaphore, oneshot};

use super::{Answer, Refusal};

pub(super) struct Workers {
    prompt: ThreadPool,
    patient: ThreadPool,
    /// Keeps the maps of posts out of the prompt pool's queue until a thread is free for them.
    free_for_posts: Semaphore,
}

impl Workers {
    pub fn new() -> anyhow::Result<Self> {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        // Without a handler, a panic would end the process. With one, its caller hears nothing back.
        let pool = |name: &'static str, threads| {
            ThreadPoolBuilder::new().num_threads(threads).thread_name(move |_| name.to_owned()).panic_handler(drop)
        };
        Ok(Self {
            prompt: pool("maps", cores).start_handler(|_| give_way(2)).build()?,
            free_for_posts: Semaphore::new(cores),
            patient: pool("search", (cores - 1).max(1)).start_handler(|_| give_way(10)).build()?,
        })
    }

    /// For what takes milliseconds, and a player waits on.
    pub async fn promptly<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Answer<T> {
        run(&self.prompt, work).await
    }

    /// For the maps of posts, which may come in a rush and must not delay an answer.
    pub async fn in_turn<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Answer<T> {
        let _turn = self.free_for_posts.acquire().await.map_err(anyhow::Error::from)?;
        run(&self.prompt, work).await
    }

    /// For searches and replays, which must never starve a player's command.
    pub async fn patiently<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Answer<T> {
        run(&self.patient, work).await
    }
}

async fn run<T: Send + 'static>(pool: &ThreadPool, work: impl FnOnce() -> T + Send + 'static) -> Answer<T> {
    let (done, outcome) = oneshot::channel();
    pool.spawn_fifo(move || drop(done.send(work())));
    outcome.await.map_err(|_| Refusal::Panicked)
}

/// Lowers this thread's priority. Only Linux keeps one for each thread.
#[cfg_attr(not(target_os = "linux"), expect(unused_variables))]
fn give_way(niceness: i32) {
    #[cfg(target_os = "linux")]
    if let Err(error) = rustix::process::nice(niceness) {
        tracing::debug!("a worker keeps its priority: {error}");
    }
}
