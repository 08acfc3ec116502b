//! Looking at what some orders would lead to.

use crate::game::Silent;
use crate::game::dice::Dice;
use crate::games::empires::action::Action;
use crate::games::empires::game::Empires;
use crate::games::empires::play::context::Play;
use crate::games::empires::position::Position;

/// Dice on which every blockade is run and every strait is passed.
struct HighestFaces;

impl Dice for HighestFaces {
    fn roll(&mut self, sides: u8) -> u8 {
        sides
    }
}

impl Empires {
    /// The position after those of the actions that are legal, if nothing stops them on the way.
    pub(crate) fn preview(&self, at: &Position, actions: &[Action]) -> Position {
        let mut after = at.clone();
        for &action in actions {
            if self.allows(&after, action) {
                Play { game: self, at: &mut after, dice: &mut HighestFaces, log: &mut Silent }.take(action);
            }
        }
        after
    }

    pub(super) fn if_legal(&self, at: &Position, action: Action) -> Option<Action> {
        self.allows(at, action).then_some(action)
    }
}
