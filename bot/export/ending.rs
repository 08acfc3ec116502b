//! Checking that an export's ending is one that its steps lead to.

use anyhow::{Result, bail, ensure};
use privateer_rules::{Side, State};

use crate::record::{Cause, Ending};
use crate::text::ending_words;

/// What the steps before an ending say of who gave the game up.
pub(super) struct Conceders {
    /// The side of whoever made the last step.
    pub acted: Option<Side>,
    pub forfeited: Option<Side>,
}

/// Checks an ending against the last position, and puts it in words.
pub(super) fn check_ending(state: &State, ending: &Ending, conceders: &Conceders) -> Result<String> {
    let lineup = state.scenario().lineup();
    ensure!(
        ending.winner.is_none_or(|side| usize::from(side.0) < lineup.sides.len()),
        "its winner is no side of this game"
    );
    let check_concession = |loser: Option<Side>| {
        ensure!(ending.winner.is_some() || lineup.sides.len() > 2, "a side gave up, yet the other did not win");
        ensure!(loser.is_none() || ending.winner != loser, "its winner is the side that gave up");
        Ok(())
    };
    match (&ending.cause, state.status().outcome()) {
        (Cause::Rules(how), Some(outcome)) => {
            ensure!(
                (ending.winner, how.as_str()) == (outcome.winner, outcome.how),
                "its result is not the one that the rules give"
            );
        }
        (Cause::Rules(_), None) => bail!("it claims a result by the rules, which have not ended the game"),
        (_, Some(_)) => bail!("its result is not the one that the rules give"),
        (Cause::Resignation, None) => check_concession(conceders.acted)?,
        (Cause::Forfeit, None) if conceders.forfeited.is_none() => {
            bail!("it claims a forfeit, and nobody ran out of time")
        }
        (Cause::Forfeit, None) => check_concession(conceders.forfeited)?,
        (Cause::Silence, None) => {
            check_concession(state.status().waiting().first().map(|seat| lineup.seat(seat).side))?
        }
        (Cause::Awarded, None) => {}
        (Cause::AgreedDraw | Cause::Abandoned | Cause::Expired, None) => {
            ensure!(ending.winner.is_none(), "it names a winner of a game that was drawn or called off");
        }
    }
    Ok(ending_words(lineup, ending))
}
