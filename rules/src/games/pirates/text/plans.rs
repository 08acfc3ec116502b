//! The words of standing orders and journeys.

use crate::game::{Journey, Reaction, ReactionRule, Route};
use crate::games::pirates::board::chart::IslandId;
use crate::games::pirates::game::Pirates;
use crate::games::pirates::position::ship::Ship;

use super::names::hexes;

pub const ALWAYS_FIRE: ReactionRule = ReactionRule { id: "always", name: "Always return fire" };
pub const FIRE_IF_FREE: ReactionRule = ReactionRule { id: "free", name: "Only if she keeps her own shot" };
pub const NEVER_FIRE: ReactionRule = ReactionRule { id: "never", name: "Never return fire" };
pub const RETURN_FIRE: Reaction =
    Reaction { id: "return-fire", name: "Return fire", rules: &[ALWAYS_FIRE, FIRE_IF_FREE, NEVER_FIRE] };

pub const GOLD_FIRST: ReactionRule = ReactionRule { id: "gold", name: "Take a coin, or else their best crew" };
pub const CREW_FIRST: ReactionRule = ReactionRule { id: "crew", name: "Take their best crew, or else a coin" };
pub const SPOILS: Reaction = Reaction { id: "spoils", name: "Boarding spoils", rules: &[GOLD_FIRST, CREW_FIRST] };

pub const SAIL_ON: ReactionRule = ReactionRule { id: "onward", name: "Make for gold, or for home with gold aboard" };
pub const STAY: ReactionRule = ReactionRule { id: "stay", name: "Stay where she is" };
pub const FREE_MOVE: Reaction = Reaction { id: "free-move", name: "Free moves", rules: &[SAIL_ON, STAY] };

impl Pirates {
    pub(crate) fn journey_in_words(&self, ship: &Ship, island: IslandId) -> Journey {
        let label = match island.owner() {
            Some(_) => "Head for home".to_owned(),
            None => format!("Sail to {}", self.chart[island].name),
        };
        let gap = ship.pose.hex.distance(self.chart[island].hex);
        let detail = format!("She docks there. It is {} off", hexes(gap));
        Journey { route: Route::new(ship.id.number(), island.0), label, detail }
    }
}
