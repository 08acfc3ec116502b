//! Whether the bot is connected to Discord, for the timekeeper and for `/healthz`.

use std::sync::Arc;

use serenity::all::{ConnectionStage, ShardManager};

use super::bot::Bot;
use crate::scheduler::Liveness;

#[derive(Clone)]
pub struct Health {
    pub bot: Arc<Bot>,
    pub shards: Arc<ShardManager>,
    pub shard_count: u32,
}

impl Health {
    /// Whether every shard is connected. Serenity does not list one that has died, so they are counted.
    pub async fn is_connected(&self) -> bool {
        let runners = self.shards.runners.lock().await;
        runners.values().filter(|runner| runner.stage == ConnectionStage::Connected).count()
            == self.shard_count as usize
    }
}

impl Liveness for Health {
    async fn is_reachable(&self) -> bool {
        let connected = self.is_connected().await;
        self.bot.metrics.connected.set(connected.into());
        connected
    }

    fn set_writable(&self, writable: bool) {
        self.bot.metrics.cannot_write.set((!writable).into());
    }
}
