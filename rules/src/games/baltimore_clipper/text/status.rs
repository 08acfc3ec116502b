//! A position in words: the prompt, the score, the listings and the pieces.

use super::labels::course_label;
use crate::game::{Line, Listing, Piece};
use crate::games::baltimore_clipper::board::{BaltimoreClipper, Die, Nation, Ship, Square};
use crate::games::baltimore_clipper::check::check_shot;
use crate::games::baltimore_clipper::position::{Phase, Position};
use crate::kit::text::{all, count, either};

impl BaltimoreClipper {
    pub(crate) fn prompt_words(&self, at: &Position) -> String {
        match at.phase {
            Phase::Placing(ship) => {
                let aim = match ship {
                    Ship::Clipper => "She wins by getting next to the Merchant.",
                    Ship::Navy => "She guards the Merchant with her guns.",
                    Ship::Merchant => "Keep her away from the Clipper.",
                };
                format!("Place the {} on row {}. {aim}", ship.name(), self.starting_row(ship.nation()) + 1)
            }
            Phase::Rolling => {
                let roll = match at.yet_to_move().collect::<Vec<_>>()[..] {
                    [only] => format!("Roll to see how far the {} sails.", only.name()),
                    _ => "Both ships must sail. Choose which rolls first.".to_owned(),
                };
                if check_shot(at).is_ok() {
                    let (ship, enemy) = (at.active.warship().name(), at.active.enemy().warship().name());
                    format!("The {ship} is next to the {enemy}, and may fire before she rolls. {roll}")
                } else {
                    roll
                }
            }
            Phase::Moving { ship, distance } => {
                format!("The {} sails {} in a straight line. Choose where to.", ship.name(), count(distance, "square"))
            }
            Phase::Over(ending) => format!("The game is over: {}.", ending.how()),
        }
    }

    /// A word on the time left, once it is short.
    pub(crate) fn briefing_lines(&self, at: &Position) -> Vec<Line> {
        let time = match self.rounds - at.round {
            _ if matches!(at.phase, Phase::Over(_)) => return Vec::new(),
            0 => "This is the last round. After it the convoy escapes, and the British win.".to_owned(),
            more @ 1..=2 => format!("The convoy escapes after this round and {more} more."),
            _ => return Vec::new(),
        };
        vec![Line::named("Time", time)]
    }

    pub(crate) fn score_words(&self, at: &Position) -> String {
        let [clipper, navy] = Nation::ALL.map(|nation| {
            format!("{} {}/{}", nation.warship().name(), self.segments_left(at, nation), self.warship_of(nation).hits)
        });
        format!("Hits left: {clipper}, {navy}")
    }

    pub(crate) fn status_listings(&self, at: &Position) -> Vec<Listing> {
        let listings = [
            Listing::new("Ships", Ship::ALL.map(|ship| Line::plain(self.ship_line(at, ship)))),
            Listing::new("Bearings", bearings(at).into_iter().map(Line::plain)),
            Listing::new("Squares on offer", self.courses(at).into_iter().map(course_label).map(Line::plain)),
            Listing::new("The sea", self.sea_lines(at).into_iter().map(Line::plain)),
            Listing::new("Dice, for rolls of 1 to 6", Ship::ALL.map(|ship| self.dice_line(ship))),
        ];
        listings.into_iter().filter(|listing| !listing.lines.is_empty()).collect()
    }

    pub(crate) fn summary_words(&self, at: &Position) -> String {
        let ships = Ship::ALL.map(|ship| whereabouts(at, ship)).join("; ");
        let mut summary = format!("Open sea from A1 to {}. {ships}.", self.board.far_corner());
        if let Phase::Moving { ship, .. } = at.phase {
            let ends: Vec<_> = self.courses(at).iter().map(|course| course.to.to_string()).collect();
            summary += &format!(" The {} may sail to {}.", ship.name(), either(&ends));
        }
        summary
    }

    pub(crate) fn piece_list(&self, at: &Position) -> Vec<Piece> {
        let piece = |(ship, kind): (Ship, &'static str)| {
            let piece = Piece::new(&at[ship].square?.to_string(), kind, 1);
            Some(match self.hits_left(at, ship) {
                Some(hits_left) => piece.with_number("hits_left", hits_left),
                None => piece,
            })
        };
        Ship::ALL.into_iter().zip(["clipper", "navy", "merchant"]).filter_map(piece).collect()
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

    fn dice_line(&self, ship: Ship) -> Line {
        let faces = |die: Die| die.0.map(|face| face.to_string()).join(" ");
        let ways = if ship.nation() == Nation::Americans { "diagonals too" } else { "no diagonals" };
        let fire = self.warship(ship).map(|warship| format!(", FIRE {}", faces(warship.fire_die)));
        Line::named(ship.name(), format!("MOVE {} ({ways}){}", faces(self.move_die(ship)), fire.unwrap_or_default()))
    }
}

pub fn whereabouts(at: &Position, ship: Ship) -> String {
    match (at[ship].square, at.fate(ship)) {
        (None, _) => format!("{} not yet placed", ship.name()),
        (Some(square), None) => format!("{} at {square}", ship.name()),
        (Some(square), Some(fate)) => format!("{} {} at {square}", ship.name(), fate.name()),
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
pub fn offset_words(from: Square, to: Square) -> String {
    let (columns, rows) = from.gaps(to);
    let legs = [
        (rows, if to.row > from.row { "north" } else { "south" }),
        (columns, if to.column > from.column { "east" } else { "west" }),
    ];
    let words =
        legs.into_iter().filter(|&(gap, _)| gap > 0).map(|(gap, way)| format!("{} {way}", count(gap, "square")));
    all(&words.collect::<Vec<_>>())
}
