//! A position in words.

use super::{BaltimoreClipper, Course, Die, Nation, Phase, Position, Ship, Square};
use crate::game::Section;
use crate::kit::text::{all, count, either};

/// A destination and what it brings, short enough for a button.
pub(super) fn course_label(course: Course) -> String {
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
    pub(super) fn sections(&self, at: &Position) -> Vec<Section> {
        let sections = [
            ("Ships", Ship::ALL.map(|ship| self.ship_line(at, ship)).into()),
            ("Bearings", bearings(at)),
            ("Squares on offer", self.courses(at).into_iter().map(course_label).collect()),
            ("The sea", self.sea_lines(at)),
            ("Dice, for rolls of 1 to 6", Ship::ALL.map(|ship| self.dice_line(ship)).into()),
        ];
        let filled = sections.into_iter().filter(|(_, lines)| !lines.is_empty());
        filled.map(|(title, lines)| Section { title: title.to_owned(), lines }).collect()
    }

    pub(super) fn summary(&self, at: &Position) -> String {
        let ships = Ship::ALL.map(|ship| whereabouts(at, ship)).join("; ");
        let mut summary = format!("Open sea from A1 to {}. {ships}.", self.board.far_corner());
        if let Phase::Moving { ship, .. } = at.phase {
            let ends: Vec<_> = self.courses(at).iter().map(|course| course.to.to_string()).collect();
            summary += &format!(" The {} may sail to {}.", ship.name(), either(&ends));
        }
        summary
    }

    fn ship_line(&self, at: &Position, ship: Ship) -> String {
        let mut facts = vec![whereabouts(at, ship)];
        facts.push(match self.warship(ship).zip(self.hits_left(at, ship)) {
            Some((warship, left)) => format!("{left} of {} left", count(warship.hits, "hit")),
            None => "unarmed".to_owned(),
        });
        facts.extend(at[ship].fired.then(|| "has fired this turn".to_owned()));
        facts.extend(at[ship].moved.then(|| "has finished this turn".to_owned()));
        facts.join(", ")
    }

    fn sea_lines(&self, at: &Position) -> Vec<String> {
        let corner = self.board.far_corner();
        let skipped = if corner.letter() > 'I' { " (there is no I)" } else { "" };
        let mut lines = vec![
            format!("Columns A to {}{skipped} run west to east.", corner.letter()),
            format!("Rows 1 to {} run south to north.", corner.number()),
            format!("The convoy escapes when round {} is over.", self.rounds),
        ];
        lines.extend(at.first.map(|first| format!("The {} go first in every round.", first.name())));
        lines
    }

    fn dice_line(&self, ship: Ship) -> String {
        let faces = |die: Die| die.0.map(|face| face.to_string()).join(" ");
        let ways = if ship.nation() == Nation::Americans { "diagonals too" } else { "no diagonals" };
        let fire = self.warship(ship).map(|warship| format!(", FIRE {}", faces(warship.fire_die)));
        format!("{}: MOVE {} ({ways}){}", ship.name(), faces(self.move_die(ship)), fire.unwrap_or_default())
    }
}

fn whereabouts(at: &Position, ship: Ship) -> String {
    match (at[ship].square, at.fate(ship)) {
        (None, _) => format!("{} not yet placed", ship.name()),
        (Some(square), None) => format!("{} at {square}", ship.name()),
        (Some(square), Some(fate)) => format!("{} {fate} at {square}", ship.name()),
    }
}

/// Where each British ship lies from the Clipper, and whose guns bear.
fn bearings(at: &Position) -> Vec<String> {
    let bearing = |ship: Ship| {
        let offset = offset_words(at[Ship::Clipper].square?, at[ship].square?);
        Some(format!("The {} is {offset} of the Clipper.", ship.name()))
    };
    let mut lines: Vec<_> = [Ship::Navy, Ship::Merchant].into_iter().filter_map(bearing).collect();
    if at.has_target_in_range(Ship::Navy) {
        lines.push("The Clipper and the Navy are in range of each other.".to_owned());
    } else if at.has_target_in_range(Ship::Clipper) {
        lines.push("The Clipper has the Navy in range, but the Navy cannot fire diagonally.".to_owned());
    }
    lines
}

/// "3 squares north and 1 square west".
fn offset_words(from: Square, to: Square) -> String {
    let (columns, rows) = from.gaps(to);
    let legs = [
        (rows, if to.row > from.row { "north" } else { "south" }),
        (columns, if to.column > from.column { "east" } else { "west" }),
    ];
    let words =
        legs.into_iter().filter(|&(gap, _)| gap > 0).map(|(gap, way)| format!("{} {way}", count(gap, "square")));
    all(&words.collect::<Vec<_>>())
}
