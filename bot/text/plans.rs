//! Plans and standing orders in words.

use std::fmt;

use privateer_rules::{Caution, Reaction, Stop};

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
pub fn stop_words(Stop { step, doubt }: &Stop) -> String {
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
