//! A way through the menus, and where it leads.

use privateer_rules::{Menu, Order};

use super::caution::{Caution, caution_for};
use crate::error::Result;
use crate::panel::handle::OrderPanel;
use crate::record::{Game, Revision, UserId};

/// A way through the menus of one revision.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MenuPath {
    pub revision: Revision,
    pub verb: String,
    /// For each question so far, the index of the choice that was made.
    pub picks: Vec<usize>,
    /// The page shown, where a question has more choices than fit on one.
    pub page: Option<usize>,
}

impl MenuPath {
    pub fn then(&self, pick: usize) -> Self {
        Self { picks: [&self.picks[..], &[pick]].concat(), page: None, ..self.clone() }
    }

    pub fn back(&self) -> Option<Self> {
        Some(Self { picks: self.picks.split_last()?.1.to_vec(), page: None, ..self.clone() })
    }
}

/// A question whose choices each lead one step further along `path`.
pub struct Question {
    pub path: MenuPath,
    /// The order as far as it has been chosen.
    pub so_far: Order,
    pub text: &'static str,
    pub choices: Vec<String>,
}

/// What comes at the end of a path.
pub enum MenuStep {
    Ask(Question),
    /// The order is whole, but the player should see something before it is given.
    Confirm(Order, Caution),
    Give(Order),
    /// The path was made for an earlier position.
    Stale,
}

impl OrderPanel {
    /// Follows a path for a user. With `confirmed`, they have already seen any caution about its order.
    pub async fn menu_step(&self, game: &Game, user: UserId, path: &MenuPath, confirmed: bool) -> Result<MenuStep> {
        let (state, seats) = game.turn_of(user)?;
        let is_current = path.revision == game.revision;
        // A path counts places in the lists of legal orders that the rules gave when its position was reached.
        let last = self.services.store.read().await?.steps(game.id, game.revision..=game.revision).await?.pop();
        let earlier = last.and_then(|step| game.scenario.under_rules(step.rules_version));
        let listed = earlier.unwrap_or_else(|| game.scenario.clone()).restore(&state.store())?;
        Ok(match listed.menu(seats, &path.verb, &path.picks) {
            // Opening a menu changes nothing, so it may start from a turn message that is not yet up to date.
            Some(Menu::Ask { so_far, question, choices }) if is_current || path.picks.is_empty() => {
                let path = MenuPath { revision: game.revision, ..path.clone() };
                MenuStep::Ask(Question { path, so_far, text: question, choices })
            }
            Some(Menu::Ready(order)) if is_current => match caution_for(state, seats, &order, path.picks.len())? {
                Some(caution) if !confirmed => MenuStep::Confirm(order, caution),
                _ => MenuStep::Give(order),
            },
            _ => MenuStep::Stale,
        })
    }
}
