//! Giving an order from the panel.

use std::sync::Arc;
use std::time::Duration;

use privateer_rules::{Order, State};

use crate::caller::Caller;
use crate::error::Result;
use crate::record::Revision;
use crate::services::Services;
use crate::table::{Played, Table};

/// How long an order's reply waits for the computer to react, so that it can show the next step too.
const WAIT_FOR_REACTION: Duration = Duration::from_millis(600);

#[derive(Clone)]
pub struct Panel {
    services: Arc<Services>,
    pub(super) table: Table,
}

impl Panel {
    pub fn new(services: Arc<Services>, table: Table) -> Self {
        Self { services, table }
    }

    /// Gives an order, and then waits a moment for any reaction that the computer must make to it.
    pub async fn give(&self, caller: &Caller, order: &Order, seen: Option<Revision>) -> Result<Played> {
        let mut changes = self.services.changes();
        let Played { mut game, revision } = self.table.order(caller, order, seen).await?;
        let caller = Caller { game: Some(game.id), ..caller.clone() };
        let deadline = tokio::time::Instant::now() + WAIT_FOR_REACTION;
        while game.next_computer().is_some() && game.running().is_some_and(State::awaits_reaction) {
            if tokio::time::timeout_at(deadline, changes.next_of(game.id)).await.is_err() {
                break;
            }
            game = self.table.game(&caller).await?;
        }
        Ok(Played { game, revision })
    }
}
