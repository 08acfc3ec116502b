//! A handle on the stand-in's state, which tests and connections share.

use std::sync::{Arc, Mutex, MutexGuard};
use std::time::{Duration, Instant};

use super::world::World;

/// Only a hung test waits this long.
const PATIENCE: Duration = Duration::from_secs(240);

#[derive(Clone)]
pub struct Discord {
    pub(super) world: Arc<Mutex<World>>,
    pub proxy_url: String,
    pub certificate: String,
}

impl Discord {
    pub fn world(&self) -> MutexGuard<'_, World> {
        self.world.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
    }

    pub fn assert_no_breach(&self) {
        let breaches = self.world().breaches.clone();
        assert!(breaches.is_empty(), "Discord's limits were breached: {breaches:#?}");
    }

    /// Tells the bot that it is in the server, as Discord does when it is invited.
    pub fn announce_guild(&self) {
        let mut world = self.world();
        let guild = world.guild_json();
        world.dispatch("GUILD_CREATE", guild);
    }

    /// Waits until `look` finds something.
    pub async fn until<T>(&self, what: &str, mut look: impl FnMut(&World) -> Option<T>) -> T {
        let started = Instant::now();
        loop {
            self.assert_no_breach();
            if let Some(found) = look(&self.world()) {
                return found;
            }
            assert!(started.elapsed() < PATIENCE, "gave up waiting for {what}");
            tokio::time::sleep(Duration::from_millis(3)).await;
        }
    }
}
