//! Compressing old steps. Each block is its own small transaction, so this can be stopped at any moment, and it never
//! keeps a player's order waiting for long.

use std::time::Duration;

use tokio_util::sync::CancellationToken;

use crate::app::App;
use crate::error::{Error, Result, catch_panic};
use crate::record::GameId;
use crate::services::Services;

const LOOK_EVERY: Duration = Duration::from_secs(10);
/// This leaves the database to the players for most of the time, even while a large file is being packed.
const REST_AFTER_WRITE: Duration = Duration::from_millis(10);

pub async fn keep_packing(app: App, stop: CancellationToken) {
    let pack = async {
        loop {
            if let Err(error) = catch_panic(pack_all(&app.services)).await {
                tracing::warn!(%error, "packing old steps failed, and will be tried again");
            }
            tokio::time::sleep(LOOK_EVERY).await;
        }
    };
    stop.run_until_cancelled(pack).await;
}

/// Packs every game that is due.
pub async fn pack_all(services: &Services) -> Result<()> {
    let mut after = GameId(0);
    loop {
        let next = services.store.read().await?.game_to_pack(after, services.clock.now()).await?;
        let Some((game, due_at)) = next else { return Ok(()) };
        match pack_steps(services, game).await {
            Err(outage @ Error::Outage(..)) => return Err(outage),
            Err(error) => tracing::error!(%game, %error, "a game cannot be packed, and is left as it is"),
            Ok(()) => {}
        }
        let mut db = services.store.write().await?;
        db.share_scenario(game).await?;
        db.note_packed(game, due_at).await?;
        db.commit().await?;
        tokio::time::sleep(REST_AFTER_WRITE).await;
        after = game;
    }
}

async fn pack_steps(services: &Services, game: GameId) -> Result<()> {
    let mut after = 0;
    loop {
        let Some(steps) = services.store.read().await?.loose_steps(game, after).await? else { return Ok(()) };
        after = steps.last();
        let block = services.workers.run_bulk(move || steps.compress()).await??;
        let mut db = services.store.write().await?;
        db.save_block(&block).await?;
        db.commit().await?;
        tokio::time::sleep(REST_AFTER_WRITE).await;
    }
}
