//! Giving orders from the panel.

use std::time::Duration;

use privateer_rules::{Key, Offer, Order, State, View};
use tokio::time::{Instant, timeout_at};

use super::handle::OrderPanel;
use crate::caller::Caller;
use crate::changes::Changes;
use crate::error::{Error, Result, TableRefusal, refuse};
use crate::record::{Entry, Game, Revision, Step, UserId};
use crate::table::{Agreement, Played};

/// How long a reply waits for the computer, so that it can show the player's next choice.
const WAIT_FOR_COMPUTER: Duration = Duration::from_millis(800);
/// A control that is more steps old than this is stale, so that checking it takes bounded time.
const MAX_STEPS_BEHIND: Revision = 60;
/// How often an offer is looked up again when a partner's order gets in first.
const MAX_TRIES: usize = 4;

/// Names an offer that a player was shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OfferId {
    pub revision: Revision,
    /// The page that it was on, or `None` for the turn message.
    pub view: Option<View>,
    pub key: Key,
}

/// What came of picking an offer.
pub enum Picked {
    Given(Played),
    /// Nothing was done, because the offer is grave and the player has not confirmed it.
    Unconfirmed(Game, Offer),
}

impl OrderPanel {
    /// Gives one order as it was written.
    pub async fn give(&self, caller: &Caller, order: &Order, seen: Option<Revision>) -> Result<Played> {
        let mut changes = self.services.changes();
        let Played { game, revision } = self.table.order(caller, order, seen).await?;
        let game = self.wait_for_computer(caller, game, &mut changes, Instant::now() + WAIT_FOR_COMPUTER).await?;
        Ok(Played { game, revision })
    }

    /// Gives the orders that need no decision, if there are any.
    pub async fn open(&self, caller: &Caller) -> Result<Played> {
        let game = self.table.game(caller).await?;
        if has_automatic_order(&game, caller.user.id) {
            return self.tap(caller, None).await;
        }
        Ok(Played { revision: game.revision + 1, game })
    }

    /// Gives an offer's orders, if it still means the same orders at the same risk.
    pub async fn pick(&self, caller: &Caller, id: OfferId, confirmed: bool) -> Result<Picked> {
        for _ in 0..MAX_TRIES {
            let game = self.table.game(caller).await?;
            let offer = self.find_offer(&game, caller.user.id, id).await?;
            if offer.warning.is_some() && !confirmed {
                return Ok(Picked::Unconfirmed(game, offer));
            }
            match self.tap(caller, Some((offer, game.revision))).await {
                Err(Error::Table(TableRefusal::Stale)) => {}
                played => return played.map(Picked::Given),
            }
        }
        refuse(TableRefusal::Stale)
    }

    /// Takes back the last order that was a decision, with those that followed it by themselves.
    pub async fn undo(&self, caller: &Caller, seen: Revision) -> Result<(Game, Agreement)> {
        let mut undone = self.table.undo(caller, Some(seen)).await?;
        while matches!(undone.1, Agreement::Done) && has_automatic_order(&undone.0, caller.user.id) {
            match self.table.undo(caller, Some(undone.0.revision)).await {
                Err(Error::Table(TableRefusal::NothingToUndo)) => break,
                further => undone = further?,
            }
        }
        Ok(undone)
    }

    async fn find_offer(&self, game: &Game, user: UserId, id: OfferId) -> Result<Offer> {
        let (state, seats) = game.turn_of(user)?;
        if game.revision.checked_sub(id.revision).is_none_or(|behind| behind > MAX_STEPS_BEHIND) {
            return refuse(TableRefusal::Stale);
        }
        let (position, turn) = (state.clone(), state.turn());
        let look_up = move || position.find_offer(seats, id.view, id.key);
        let Some(offer) = self.services.workers.run_interactive(look_up).await? else {
            return refuse(TableRefusal::Stale);
        };
        if id.revision == game.revision {
            return Ok(offer);
        }
        // Some orders can be given twice running with the same cost, and a double tap must not do that.
        let first_order = offer.orders[0].to_string();
        let is_same = |step: &Step| matches!(&step.entry, Entry::Order { order, .. } if *order == first_order);
        let since = self.services.store.read().await?.steps(game.id, id.revision + 1..=game.revision).await?;
        if since.iter().any(|step| !step.undone && (is_same(step) || step.turn != turn)) {
            return refuse(TableRefusal::Stale);
        }
        Ok(offer)
    }

    async fn tap(&self, caller: &Caller, picked: Option<(Offer, Revision)>) -> Result<Played> {
        let (mut changes, user) = (self.services.changes(), caller.user.id);
        let Played { mut game, revision } = self.table.tap(caller, picked).await?;
        let (turn, deadline) = (game.running().map(State::turn), Instant::now() + WAIT_FOR_COMPUTER);
        while game.next_computer().is_some() && Instant::now() < deadline {
            game = self.wait_for_computer(caller, game, &mut changes, deadline).await?;
            if game.running().map(State::turn) == turn && has_automatic_order(&game, user) {
                game = self.table.finish_tap(game.id, user).await?.game;
            }
        }
        Ok(Played { game, revision })
    }

    async fn wait_for_computer(
        &self,
        caller: &Caller,
        mut game: Game,
        changes: &mut Changes,
        deadline: Instant,
    ) -> Result<Game> {
        let caller = Caller { game: Some(game.id), ..caller.clone() };
        while game.next_computer().is_some() && timeout_at(deadline, changes.next_of(game.id)).await.is_ok() {
            game = self.table.game(&caller).await?;
        }
        Ok(game)
    }
}

fn has_automatic_order(game: &Game, user: UserId) -> bool {
    game.turn_of(user).is_ok_and(|(state, seats)| state.automatic(seats).is_some())
}
