//! The story of a chase, and what to do next.

use super::describe::course_label;
use super::ship::DIE_SIDES;
use super::{Action, BaltimoreClipper, Ending, Event, Nation, Phase, Position, Ship, Shot};
use crate::game::dice::Roll;
use crate::game::{Narration, Piece, Seat, Section, Side};
use crate::kit::text::count;

impl Narration for BaltimoreClipper {
    fn narrate(&self, event: &Event) -> Option<String> {
        Some(match *event {
            Event::Placed { ship, to } => format!("The {} took her station at {to}.", ship.name()),
            Event::RolledForFirst { roll, first } => {
                format!("The die showed [{roll}]: the {} go first in every round.", first.name())
            }
            Event::Fired(shot) => format!("The {} {}", shot.by.warship().name(), tell_shot(shot)),
            Event::RolledToMove { ship, roll, distance, stuck } => {
                let (name, length) = (ship.name(), count(distance, "square"));
                let sequel = if stuck { " With no clear line that long, she stayed where she was." } else { "" };
                format!("The {name} rolled [{roll}] to move: {length}.{sequel}")
            }
            Event::Sailed { ship, from, to, shot } => {
                let sequel = shot.map(|shot| format!("\nShe {}", tell_shot(shot))).unwrap_or_default();
                format!("The {} sailed from {from} to {to}.{sequel}", ship.name())
            }
            Event::Ended(ending) => {
                let story = match ending {
                    Ending::MerchantCaptured => "The Merchant struck her colours, and the Clipper has her prize.",
                    Ending::NavySunk => "The Navy ship went down, leaving the Merchant without a guard.",
                    Ending::ClipperSunk => "The Clipper went down under the Navy's guns.",
                    Ending::ConvoyEscaped => "Night fell on the last round, and the convoy slipped away.",
                };
                format!("{story} The {} win.", ending.winner().name())
            }
        })
    }

    /// Only shots count: a long move is no luckier than a short one.
    fn luck(&self, event: &Event) -> Vec<(Side, Roll)> {
        let shot = event.shot().filter(|shot| self.warship_of(shot.by).fire_die.0.is_sorted());
        shot.map(|shot| (shot.by.side(), Roll { sides: DIE_SIDES, face: shot.roll })).into_iter().collect()
    }

    fn prompt(&self, at: &Position, _: Seat) -> String {
        match at.phase {
            Phase::Placing(ship) => {
                let aim = match ship {
                    Ship::Clipper => "She wins by getting next to the Merchant.",
                    Ship::Navy => "She guards the Merchant with her guns.",
                    Ship::Merchant => "Keep her away from the Clipper.",
                };
                format!("Place the {} on row {}. {aim}", ship.name(), self.board.starting_row(ship.nation()) + 1)
            }
            Phase::Rolling => {
                let roll = match at.yet_to_move().collect::<Vec<_>>()[..] {
                    [only] => format!("Roll to see how far the {} sails.", only.name()),
                    _ => "Both ships must sail. Choose which rolls first.".to_owned(),
                };
                if at.may_shoot() {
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

    fn score_line(&self, at: &Position) -> String {
        let [clipper, navy] = Nation::ALL.map(|nation| {
            format!("{} {}/{}", nation.warship().name(), self.strength(at, nation), self.warship_of(nation).hits)
        });
        format!("Hits left: {clipper}, {navy}")
    }

    fn describe(&self, at: &Position) -> Vec<Section> {
        self.sections(at)
    }

    fn summarise(&self, at: &Position) -> String {
        self.summary(at)
    }

    fn pieces(&self, at: &Position) -> Vec<Piece> {
        let piece = |(ship, kind): (Ship, &'static str)| {
            let piece = Piece::new(&at[ship].square?.to_string(), kind, 1);
            Some(match self.hits_left(at, ship) {
                Some(hits_left) => piece.with_number("hits_left", hits_left),
                None => piece,
            })
        };
        Ship::ALL.into_iter().zip(["clipper", "navy", "merchant"]).filter_map(piece).collect()
    }

    fn label(&self, at: &Position, action: Action, _: &str) -> Option<String> {
        match action {
            Action::Move { to } => self.check_move(at, to).ok().map(course_label),
            Action::Activate { ship } => Some(format!("Roll for the {}", ship.name())),
            Action::Place { .. } | Action::Shoot => None,
        }
    }
}

fn tell_shot(Shot { by, from, roll, hits, hits_left, .. }: Shot) -> String {
    let enemy = by.enemy().warship().name();
    let result = if hits == 0 { "a miss".to_owned() } else { count(hits, "hit") };
    let left = if hits_left == 0 { String::new() } else { format!(" The {enemy} has {hits_left} left.") };
    format!("fired on the {enemy} from {from}: [{roll}], {result}.{left}")
}
