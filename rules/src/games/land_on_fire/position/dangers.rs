//! The defeats that are close at hand.

use super::stored::{Invasion, Position};
use crate::games::land_on_fire::board::{BANDS_IN_A_RISING, CAPITAL_FALLS, LandOnFire, RegionId};

/// A region or the count of pillaged towns is in danger within this many bands or towns of defeat.
const BANDS_TO_SPARE: u16 = 4;
const TOWNS_TO_SPARE: u8 = 2;

/// A way of losing (rule 2) that one bad dispatch could bring about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Danger {
    /// The invader is one road from the capital.
    Invader(Invasion),
    /// One rising would take the capital.
    Capital,
    Region(RegionId),
    Pillage,
}

impl LandOnFire {
    /// The most pressing first.
    pub(crate) fn dangers(&self, at: &Position) -> Vec<Danger> {
        let capital = self.map.capital();
        let is_near = |invasion: &Invasion| self.map.distance(invasion.town, capital) == 1;
        let is_nearly_lost = |&region: &RegionId| {
            let unrest = self.unrest(at, region);
            unrest.full_towns > 0 && unrest.bands_short <= BANDS_TO_SPARE
        };
        let pillaged = at.pillaged_towns();
        let mut dangers = Vec::from_iter(at.invasion.filter(is_near).map(Danger::Invader));
        dangers.extend((at[capital].bands.total() + BANDS_IN_A_RISING >= CAPITAL_FALLS).then_some(Danger::Capital));
        dangers.extend(self.map.regions().ids().filter(is_nearly_lost).map(Danger::Region));
        dangers.extend((pillaged > 0 && pillaged + TOWNS_TO_SPARE >= self.pillage_limit).then_some(Danger::Pillage));
        dangers
    }
}
