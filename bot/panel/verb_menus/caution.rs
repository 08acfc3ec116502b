//! Which orders a player must confirm.

use privateer_rules::dice::{Recorded, Seeded};
use privateer_rules::{Odds, Order, Seats, State};

use crate::error::Result;

/// What a player should see before an order is given.
pub enum Caution {
    Attack(Odds),
    /// The order ends the game with no die rolled, and this is the position after it.
    EndsGame(State),
    /// The player chose only the verb, so they have not seen the order's options.
    OptionsUnseen,
}

/// `choices_made` counts the questions that the player answered to reach the order.
pub(super) fn caution_for(state: &State, seats: Seats, order: &Order, choices_made: usize) -> Result<Option<Caution>> {
    if let Some(odds) = state.odds(seats, order)? {
        return Ok(Some(Caution::Attack(odds)));
    }
    let mut dice = Recorded::new(Seeded::new(0));
    let after = state.apply(seats, order, &mut dice)?.after;
    Ok(if dice.rolls.is_empty() && after.status().outcome().is_some() {
        Some(Caution::EndsGame(after))
    } else if choices_made == 0 && order.options().count() > 1 {
        Some(Caution::OptionsUnseen)
    } else {
        None
    })
}
