//! The words of standing orders, plans and journeys.

use crate::game::{Enemy, Journey, Reaction, ReactionRule, Route};
use crate::games::privateers_war::board::{AreaId, Force, Place, PrivateersWar};
use crate::kit::text::count;

use super::names::fighters_noun;

pub const TO_FRIENDS: ReactionRule = ReactionRule { id: "friends", name: "Join my strongest group nearby" };
pub const TO_BLOCKHOUSE: ReactionRule = ReactionRule { id: "blockhouse", name: "Towards the Blockhouse" };
pub const TO_SHIPS: ReactionRule = ReactionRule { id: "ships", name: "Towards my ships" };
pub const FROM_ENEMY: ReactionRule = ReactionRule { id: "away", name: "Away from the enemy" };
pub const RETREAT: Reaction =
    Reaction { id: "retreat", name: "Retreats", rules: &[TO_FRIENDS, TO_BLOCKHOUSE, TO_SHIPS, FROM_ENEMY] };

pub const DIE_NOTE: &str = "It supposes a roll of 6, and goes as far down the list as the real die allows.";
pub const MAY_REINFORCE: &str = "You rolled a 6, so reinforcements may enter.";

impl PrivateersWar {
    pub(crate) fn enemy_in_words(&self, place: Place, force: Force, strength: u8) -> Enemy {
        let name = match place {
            Place::Area(area) => format!("{}s at {}", fighters_noun(force), self.board[area].name),
            Place::Vessel(vessel) => self.vessel_name(vessel).to_owned(),
        };
        Enemy { name, strength: strength.into() }
    }

    pub(crate) fn journey_in_words(&self, route: Route, goal: AreaId, moves: u8) -> Journey {
        let verb = if self.board[goal].is_sea() { "Sail" } else { "March" };
        let detail = format!("{}, each for one activation", count(moves, "turn"));
        Journey { route, label: format!("{verb} to {}", self.board[goal].name), detail }
    }

    pub(crate) fn way_home_in_words(&self, route: Route, sloop: Place, moves: u8) -> Journey {
        let detail = format!("{} to the beach beside her, with all their loot", count(moves, "turn"));
        Journey { route, label: format!("Head back to {}", self.place_name(sloop)), detail }
    }
}
