//! Whether the bot is connected to Discord, for the timekeeper and for `/healthz`.

use std::sync::Arc;

use serenity::all::{ConnectionStage, ShardManager};

use super::bot::Bot;
use crate::scheduler::Liveness;

pub struct Health {
    pub bot: Arc<Bot>,
    pub shards: Arc<ShardManager>,
}

impl Liveness for Health {
    async fn is_reachable(&self) -> bool {
        let runners = self.shards.runners.lock().await;
        let connected =
            !runners.is_empty() && runners.values().all(|runner| runner.stage == ConnectionStage::Connected);
        self.bot.metrics.connected.set(connected.into());
        connected
    }

    fn set_writable(&self, writable: bool) {
        self.bot.metrics.cannot_write.set((!writable).into());
    }
}
