//! The threads that do CPU-bound work, off the async ones.

use rayon::{ThreadPool, ThreadPoolBuilder};
use tokio::sync::oneshot;

use super::{Answer, Refusal};

pub(super) struct Workers {
    prompt: ThreadPool,
    patient: ThreadPool,
}

impl Workers {
    pub fn new() -> anyhow::Result<Self> {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        // Without a handler, a panic would end the process. With one, its caller hears nothing back.
        let pool = |name: &'static str, threads| {
            ThreadPoolBuilder::new().num_threads(threads).thread_name(move |_| name.to_owned()).panic_handler(drop)
        };
        Ok(Self {
            prompt: pool("maps", cores).build()?,
            patient: pool("search", (cores - 1).max(1)).start_handler(|_| give_way()).build()?,
        })
    }

    /// For what takes milliseconds, and a player waits on.
    pub async fn promptly<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Answer<T> {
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
fn give_way() {
    #[cfg(target_os = "linux")]
    if let Err(error) = rustix::process::nice(10) {
        tracing::debug!("searches keep their priority: {error}");
    }
}
