//! How a player has asked for their reactions to be decided.

use std::collections::BTreeMap;

use privateer_rules::Reaction;
use serde::{Deserialize, Serialize};

/// By the id of each kind of reaction. A kind that is missing has no order yet.
pub type StandingOrders = BTreeMap<String, StandingOrder>;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum StandingOrder {
    Ask,
    Computer,
    /// The id of one of the reaction's rules.
    Rule(String),
}

impl StandingOrder {
    pub fn usual(kind: &Reaction) -> Self {
        Self::Rule(kind.usual_rule().id.to_owned())
    }

    /// Every order that can be set for a kind of reaction.
    pub fn all(kind: &Reaction) -> impl Iterator<Item = Self> {
        kind.rules.iter().map(|rule| Self::Rule(rule.id.to_owned())).chain([Self::Computer, Self::Ask])
    }
}
