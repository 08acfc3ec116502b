//! Playing a sandbox's moves. It uses only the faces that they hold, and never a game's seed.

use privateer_rules::dice::{Dice, Recorded, Roll, Scripted};
use privateer_rules::{Event, Illegal, Order, State};

use crate::record::{Sandbox, SandboxMove};

/// One move of a sandbox, as it went.
pub struct PlayedMove {
    pub before: State,
    pub orders: Vec<Order>,
    pub events: Vec<Event>,
    pub rolls: Vec<Roll>,
    pub after: State,
}

pub fn play(before: &State, made: &SandboxMove, dice: impl Dice) -> Result<PlayedMove, Illegal> {
    let orders = made.orders.iter().map(|order| order.parse()).collect::<Result<Vec<Order>, _>>()?;
    let mut dice = Recorded::new(dice);
    let steps = before.apply_offered(made.seats, &orders, &mut dice)?;
    let after = steps.last().map_or(before, |step| &step.after).clone();
    let events = steps.into_iter().flat_map(|step| step.events).collect();
    Ok(PlayedMove { before: before.clone(), orders, events, rolls: dice.rolls, after })
}

/// The moves that are on show. Any that corrected rules no longer allow are dropped, with all after them.
pub fn replay(start: &State, sandbox: &mut Sandbox) -> Vec<PlayedMove> {
    let mut played: Vec<PlayedMove> = Vec::new();
    for made in sandbox.moves.iter().take(sandbox.shown) {
        match play(played.last().map_or(start, |last| &last.after), made, Scripted::new(made.faces.clone())) {
            Ok(next) => played.push(next),
            Err(_) => break,
        }
    }
    if played.len() < sandbox.shown {
        sandbox.moves.truncate(played.len());
        sandbox.shown = played.len();
    }
    played
}
