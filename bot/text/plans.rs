//! Plans and standing orders in words.

use std::fmt;

use crate::record::Sandbox;
use privateer_rules::{Caution, Draft, Plan, Reaction, Stop};

use crate::record::StandingOrder;

/// What the owner of a plan is told, in private, of what became of it.
#[derive(Clone, Debug)]
pub enum PlanNews {
    Stopped(Stop),
    /// The journey of this name is over.
    Arrived(String),
    DroppedByUndo,
    DroppedWithSeat,
}

impl fmt::Display for PlanNews {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Stopped(stop) => write!(f, "Your plan stopped{}", stop_words(stop)),
            Self::Arrived(journey) => write!(f, "A journey is over: {journey}."),
            Self::DroppedByUndo => f.write_str("Your plan was dropped, because an order was taken back."),
            Self::DroppedWithSeat => f.write_str("Your plan was dropped, because its seat changed hands."),
        }
    }
}

/// Where and why, in words that can follow "stopped".
fn stop_words(Stop { step, doubt }: &Stop) -> String {
    format!("{}. {doubt}", step.as_ref().map(|step| format!(" before “{step}”")).unwrap_or_default())
}

/// The name of a level of caution, and when a plan that has it stops.
pub fn caution_words(caution: Caution) -> (&'static str, &'static str) {
    match caution {
        Caution::Wary => {
            ("Wary", "It stops if an order is illegal, its odds are worse, or an enemy comes within two moves.")
        }
        Caution::Usual => {
            ("Usual", "It stops if an order is illegal, its odds are worse, or an enemy comes next to a piece it uses.")
        }
        Caution::Bold => {
            ("Bold", "It stops only if an order is illegal, or so grave that I would ask you to confirm it.")
        }
    }
}

pub fn standing_order_name(kind: &Reaction, order: &StandingOrder) -> &'static str {
    match order {
        StandingOrder::Computer => "Leave it to the computer",
        StandingOrder::Rule(id) => kind.rule(id).map_or("Ask me", |rule| rule.name),
        StandingOrder::Ask => "Ask me",
    }
}

pub fn plan_title(draft: Option<&Draft>, is_own_turn: bool) -> String {
    match draft {
        _ if is_own_turn => "Your journeys".to_owned(),
        Some(draft) => format!("Your plan for round {}", draft.turn().round),
        None => "Your plan".to_owned(),
    }
}

/// What will come of a plan, or how to make one.
pub fn plan_outlook(plan: &Plan, draft: Option<&Draft>, is_own_turn: bool) -> String {
    if let Some(stop) = draft.and_then(|draft| draft.stop.as_ref()) {
        return format!(
            "⚠️ As things now stand it would stop{} Remove that step, or change the conditions.",
            stop_words(stop)
        );
    }
    let words = match (plan.is_empty(), is_own_turn) {
        (true, true) => {
            "It is your move. Pick a journey, and that piece sets out now and goes on by itself each turn, until it \
             arrives or an enemy is near."
        }
        (true, false) => {
            "Pick orders as you would on your turn, and I give them as soon as it comes. The picture supposes that \
             nobody else moves, and that your attacks go well."
        }
        _ if draft.is_some_and(|draft| draft.state.is_none()) => "Saved. That is a whole turn.",
        _ if plan.ends_turn => "Saved. Then I end your turn.",
        _ => "Saved. Then I ping you for the rest of your turn.",
    };
    words.to_owned()
}

pub fn sandbox_welcome(sandbox: &Sandbox) -> &'static str {
    match sandbox.own_side {
        Some(_) => "Play on from here, with made-up dice. The computer replies.",
        None => "You play every side here, with made-up dice. Nothing touches the real game.",
    }
}
