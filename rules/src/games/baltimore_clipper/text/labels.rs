//! The labels of an option's values, for autocomplete and for the menus that ask one option at a time.

use crate::games::baltimore_clipper::action::{Action, Course};
use crate::games::baltimore_clipper::board::{BaltimoreClipper, Ship};
use crate::games::baltimore_clipper::position::Position;

/// A destination and what it brings, short enough for a button.
pub fn course_label(course: Course) -> String {
    let brings = match (course.fires_from, course.capture_at) {
        (None, None) => "",
        (Some(_), None) => ": fires",
        (Some(_), Some(_)) => ": fires, captures!",
        (None, Some(_)) if course.ship == Ship::Merchant => ": is captured!",
        (None, Some(_)) => ": captures!",
    };
    format!("{}{brings}", course.to)
}

impl BaltimoreClipper {
    pub(crate) fn choice_label(&self, at: &Position, action: Action) -> Option<String> {
        match action {
            Action::Move { to } => self.check_move(at, to).ok().map(course_label),
            Action::Activate { ship } => Some(format!("Roll for the {}", ship.name())),
            Action::Place { .. } | Action::Shoot => None,
        }
    }
}
