//! The words of plans and journeys.

use crate::game::{Enemy, Journey, Route};
use crate::games::baltimore_clipper::board::{Heading, Ship, Square};
use crate::kit::text::count;

pub const DIE_NOTE: &str = "You pick each ship's heading. She sails it as far as her real die says.";

pub fn heading_label(ship: Ship, (east, north): Heading) -> String {
    let points = [["south", "", "north"][(north + 1) as usize], ["west", "", "east"][(east + 1) as usize]];
    let points: Vec<_> = points.into_iter().filter(|point| !point.is_empty()).collect();
    format!("{}: Sail {}", ship.name(), points.join("-"))
}

pub fn enemy_in_words(ship: Ship) -> Enemy {
    Enemy { name: format!("the {}", ship.name()), strength: 1 }
}

pub fn journey_in_words(route: Route, ship: Ship, from: Square, goal: Square) -> Journey {
    let detail =
        format!("{} off. Each turn she takes the line that ends nearest", count(from.distance(goal), "square"));
    Journey { route, label: format!("Sail the {} for {goal}", ship.name()), detail }
}
