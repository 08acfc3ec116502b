//! The words of plans and journeys.

use crate::game::{Enemy, Journey, Route};
use crate::games::land_on_fire::board::{LandOnFire, TownId};
use crate::games::land_on_fire::position::Invasion;
use crate::kit::text::count;

pub const DIE_NOTE: &str =
    "It supposes the best roll and no event card. Each general goes as far down the list as his real points allow.";

impl LandOnFire {
    pub(crate) fn bands_in_words(&self, town: TownId, bands: u8) -> Enemy {
        Enemy { name: format!("bands in {}", self.town_name(town)), strength: bands.into() }
    }

    pub(crate) fn invader_in_words(&self, invasion: Invasion) -> Enemy {
        let name = format!("{} in {}", self.invaders[invasion.invader].name, self.town_name(invasion.town));
        Enemy { name, strength: invasion.strength.into() }
    }

    pub(crate) fn journey_in_words(&self, town: TownId, roads: u8) -> Journey {
        let detail = format!("{} off. He goes as far as his points allow each turn", count(roads, "road"));
        Journey { route: Route::new(0_u16, town.0), label: format!("March to {}", self.town_name(town)), detail }
    }
}
