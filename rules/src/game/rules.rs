//! The interface that every game's rules implement.

use std::fmt::Debug;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::dice::Dice;
use super::lineup::{Lineup, Seat};
use super::log::Log;
use super::status::{Status, Turn};
use crate::errors::{Illegal, ScenarioError};

/// A validated scenario: the part of a game that never changes.
pub trait Game: Sized + Send + Sync + 'static {
    /// Everything that changes. It is stored after every order, so its JSON form is a released format.
    type Position: Clone + PartialEq + Debug + Serialize + DeserializeOwned + Send + Sync + 'static;
    /// One decision.
    type Action: Copy + PartialEq + Debug;
    /// Something that happened, with its dice. Stored like a position.
    type Event: Clone + PartialEq + Debug + Serialize + DeserializeOwned + Send + Sync + 'static;

    /// Validates a scenario file.
    fn from_toml(text: &str) -> Result<Self, ScenarioError>;

    /// The scenario's name.
    fn name(&self) -> &str;

    fn lineup(&self) -> &Lineup;

    /// What is allowed but surely not meant, such as a board that a side cannot win, each with its cure.
    fn warnings(&self) -> Vec<String> {
        Vec::new()
    }

    /// This scenario under an earlier version of the game's rules, to replay the steps that were made with it.
    fn under_earlier_rules(&self, _version: u32) -> Option<Self> {
        None
    }

    fn start(&self, dice: &mut impl Dice, log: &mut impl Log<Self::Event>) -> Self::Position;

    fn status(&self, at: &Self::Position) -> Status;

    /// Whose turn it is, which differs from who must decide while an opponent is asked to react.
    fn turn(&self, at: &Self::Position) -> Turn;

    /// Whether the decision awaited is a reaction, such as a retreat, that a player may leave to the computer.
    fn awaits_reaction(&self, _at: &Self::Position) -> bool {
        false
    }

    /// Appends all that `seat` may do, the likelier choices first, as menus keep this order.
    fn legal(&self, at: &Self::Position, seat: Seat, into: &mut Vec<Self::Action>);

    /// Carries out an action. A refusal leaves the position as it was and rolls no die.
    fn apply(
        &self,
        at: &mut Self::Position,
        seat: Seat,
        action: Self::Action,
        dice: &mut impl Dice,
        log: &mut impl Log<Self::Event>,
    ) -> Result<(), Illegal>;
}
