//! The story of a chase.

use crate::game::Weight;
use crate::games::baltimore_clipper::event::{Event, Shot};
use crate::games::baltimore_clipper::position::Ending;
use crate::kit::text::count;

pub fn tell(event: &Event) -> String {
    match *event {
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
    }
}

pub fn weight(event: &Event) -> Weight {
    match (event, event.shot()) {
        (Event::Ended(_), _) | (_, Some(Shot { hits: 1.., .. })) => Weight::Outcome,
        (Event::RolledToMove { stuck: false, .. } | Event::Placed { .. }, _) => Weight::Routine,
        _ => Weight::Notable,
    }
}

fn tell_shot(Shot { by, from, roll, hits, hits_left, .. }: Shot) -> String {
    let enemy = by.enemy().warship().name();
    let result = if hits == 0 { "a miss".to_owned() } else { count(hits, "hit") };
    let left = if hits_left == 0 { String::new() } else { format!(" The {enemy} has {hits_left} left.") };
    format!("fired on the {enemy} from {from}: [{roll}], {result}.{left}")
}
