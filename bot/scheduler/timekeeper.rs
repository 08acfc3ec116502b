//! Keeping table time, running the games' timers, and deleting expired data.

use std::time::Duration;

use tokio_util::sync::CancellationToken;

use crate::app::App;
use crate::error::{Result, catch_panic};
use crate::record::HOUR;

const TICK_EVERY: Duration = Duration::from_secs(1);
/// After a crash, up to this many seconds before it count as downtime too, which can only favour the players.
const HEARTBEAT_SECONDS: i64 = 30;

/// What the timekeeper needs from the front that players reach the bot through.
pub trait Liveness: Send + Sync {
    /// Whether players can reach the bot now.
    fn is_reachable(&self) -> impl Future<Output = bool> + Send;

    /// Is told after each heartbeat whether the database took it.
    fn set_writable(&self, writable: bool);
}

pub async fn keep_time(app: App, front: impl Liveness, stop: CancellationToken) {
    let last_heartbeat = app.services.clock.now();
    let mut keeper = Timekeeper { app, front, last_heartbeat, last_clean_up: 0, was_reachable: false, writable: true };
    while stop.run_until_cancelled(tokio::time::sleep(TICK_EVERY)).await.is_some() {
        if let Err(error) = catch_panic(keeper.on_tick()).await {
            tracing::error!(%error, "keeping time failed");
        }
    }
}

struct Timekeeper<F> {
    app: App,
    front: F,
    last_heartbeat: i64,
    last_clean_up: i64,
    was_reachable: bool,
    writable: bool,
}

impl<F: Liveness> Timekeeper<F> {
    async fn on_tick(&mut self) -> Result<()> {
        let reachable = self.front.is_reachable().await;
        let now = self.app.services.clock.now();
        if now - self.last_heartbeat >= HEARTBEAT_SECONDS || reachable != self.was_reachable || !self.writable {
            self.heartbeat(now, reachable).await?;
        }
        if !reachable {
            return Ok(());
        }
        if now - self.last_clean_up >= HOUR {
            self.app.servers.delete_expired().await?;
            self.last_clean_up = now;
        }
        self.app.table.run_timers().await
    }

    async fn heartbeat(&mut self, now: i64, reachable: bool) -> Result<()> {
        // Players cannot move while the bot is cut off from them or from its disk, or while its machine sleeps.
        let was_down = !self.was_reachable || now - self.last_heartbeat > 3 * HEARTBEAT_SECONDS;
        let written = self.app.services.heartbeat(was_down).await;
        self.writable = written.is_ok();
        self.front.set_writable(self.writable);
        written?;
        (self.last_heartbeat, self.was_reachable) = (now, reachable);
        Ok(())
    }
}
