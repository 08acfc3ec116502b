//! Carrying out an action that has been checked. There is a file for each chapter of the rulebook:
//!
//! 1. `setting_out`: rules 1 and 2
//! 2. `sailing_and_firing`: rules 3 to 6
//! 3. `damage_and_capture`: rules 7 to 9
//! 4. `turn`: rules 10 to 12
//! 5. `end`: rules 13 and 14

mod damage_and_capture;
mod end;
mod sailing_and_firing;
mod setting_out;
mod turn;

use self::setting_out::place;
use super::action::Checked;
use super::board::BaltimoreClipper;
use super::event::Event;
use super::position::Position;
use crate::game::Log;
use crate::game::dice::Dice;

impl BaltimoreClipper {
    pub(crate) fn carry_out(
        &self,
        at: &mut Position,
        action: Checked,
        dice: &mut impl Dice,
        log: &mut impl Log<Event>,
    ) {
        match action {
            Checked::Place { ship, to } => place(at, ship, to, dice, log),
            Checked::Shoot => self.shoot(at, dice, log),
            Checked::Activate { ship } => self.activate(at, ship, dice, log),
            Checked::Sail(course) => self.sail(at, course, dice, log),
        }
    }
}
