//! The menus that lead from a verb to a whole order.

use privateer_rules::{Menu, Order, Seats, State, Verb};

use super::caution::{Caution, caution_for};
use crate::error::Result;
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
    pub fn start(revision: Revision, verb: &str) -> Self {
        Self { revision, verb: verb.to_owned(), picks: Vec::new(), page: None }
    }

    pub fn then(&self, pick: usize) -> Self {
        Self { picks: [&self.picks[..], &[pick]].concat(), page: None, ..self.clone() }
    }

    pub fn back(&self) -> Option<Self> {
        Some(Self { picks: self.picks.split_last()?.1.to_vec(), page: None, ..self.clone() })
    }

    /// The path that leads to a legal order.
    pub fn to_order(revision: Revision, state: &State, seats: Seats, order: &Order) -> Option<Self> {
        Some(Self { picks: state.picks_to(seats, order)?, ..Self::start(revision, order.verb()) })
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

/// What a player is offered before they have chosen anything.
pub enum Opening {
    Verbs(Vec<&'static Verb>),
    /// There is only one verb, so its first question is asked at once.
    Question(Question),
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

pub fn opening(revision: Revision, state: &State, seats: Seats) -> Opening {
    let verbs = state.verbs(seats);
    // With several seats, the choices would depend on who taps.
    if let ([verb], 1) = (&verbs[..], seats.iter().count())
        && let Some(Menu::Ask { so_far, question, choices }) = state.menu(seats, verb.name, &[])
    {
        let path = MenuPath::start(revision, verb.name);
        return Opening::Question(Question { path, so_far, text: question, choices });
    }
    Opening::Verbs(verbs)
}

/// Follows a path for a user. With `confirmed`, they have already seen any caution about its order.
pub fn menu_step(game: &Game, user: UserId, path: &MenuPath, confirmed: bool) -> Result<MenuStep> {
    let (state, seats) = game.turn_of(user)?;
    let is_current = path.revision == game.revision;
    Ok(match state.menu(seats, &path.verb, &path.picks) {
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

/// What the seats must decide. Seats with the same prompt share a line.
pub fn prompt_lines(state: &State, seats: Seats) -> Vec<String> {
    let mut lines: Vec<_> = seats.iter().map(|seat| state.prompt(seat)).collect();
    lines.dedup();
    lines
}
