//! The words of plans and journeys.

use crate::game::{Enemy, Journey, Route, Side};
use crate::games::empires::board::ids::{CorpsId, ProvinceId};
use crate::games::empires::board::numbers::SAILING_RANGE;
use crate::games::empires::game::Empires;
use crate::games::empires::position::{Berth, Force, Position, Vessel};
use crate::kit::text::count;

impl Empires {
    pub(crate) fn vessel_as_enemy(&self, at: &Position, vessel: Vessel) -> Enemy {
        let strength = if let Vessel::Fleet(fleet) = vessel { at.units(Force::Fleet(fleet)).total() } else { 1 };
        Enemy { name: self.vessel_title(vessel), strength }
    }

    pub(crate) fn corps_as_enemy(&self, at: &Position, corps: CorpsId) -> Enemy {
        Enemy { name: self.force_title(Force::Corps(corps)), strength: at.units(Force::Corps(corps)).total() }
    }

    pub(crate) fn peace_offer_words(&self, by: Side) -> String {
        format!("{} offers peace, and the offer lapses with this turn.", self.side_name(by))
    }

    pub(crate) fn voyage_in_words(&self, route: Route, goal: Berth, boxes: u8) -> Journey {
        let label = match goal {
            Berth::Port(_) => format!("Head for port at {}", self.berth_name(goal)),
            Berth::Sea(_) => format!("Sail to {}", self.berth_name(goal)),
        };
        Journey { route, label, detail: count(boxes.div_ceil(SAILING_RANGE), "turn") }
    }

    pub(crate) fn march_in_words(&self, route: Route, corps: CorpsId, goal: ProvinceId, marches: u16) -> Journey {
        let label = format!("March {} to {}", self.corps[corps].name, self.chart.provinces[goal].name);
        Journey { route, label, detail: format!("{} away", count(marches, "province")) }
    }
}
