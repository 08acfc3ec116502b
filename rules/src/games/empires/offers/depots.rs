//! Which depots the side to act needs, and which it does not (rule 26).

use crate::games::empires::action::Action;
use crate::games::empires::board::ids::{ProvinceId, Set};
use crate::games::empires::game::Empires;
use crate::games::empires::position::{Ground, Position};

/// The most depots that are offered to place, and to remove.
const MOST_DEPOTS: usize = 4;

impl Empires {
    /// Provinces where the side's corps would forage, each with a depot that would feed them.
    pub(super) fn needed_depots(&self, at: &Position) -> impl Iterator<Item = (ProvinceId, Action)> {
        let fed = |camp| Some((camp, self.depot_to_feed(at, Ground::Province(camp))?));
        self.camps_abroad(at).iter().filter_map(fed).take(MOST_DEPOTS)
    }

    /// The removals of depots that feed nobody.
    pub(super) fn needless_depots(&self, at: &Position) -> impl Iterator<Item = Action> {
        let depots = self.chart.provinces.ids().filter(|&it| self.has_depot(at, at.to_act, it));
        let unused = depots.filter(|&it| self.fed_from(at, it).is_empty());
        unused.map(|province| Action::RemoveDepot { province }).take(MOST_DEPOTS)
    }

    /// A depot that would feed the side's corps in a place, if they would forage there.
    pub(crate) fn depot_to_feed(&self, at: &Position, ground: Ground) -> Option<Action> {
        let Ground::Province(camp) = ground else { return None };
        let (sites, purses) =
            (self.chart.provinces[camp].borders.iter().chain([camp]), &self.players[at.to_act].purses);
        let mut depots =
            sites.flat_map(|province| purses.iter().map(move |&nation| Action::PlaceDepot { province, nation }));
        depots.find(|&depot| !self.is_supplied(at, at.to_act, camp) && self.allows(at, depot))
    }

    /// The provinces that the side does not own, in which its corps stand or will stand.
    pub(crate) fn camps_abroad(&self, at: &Position) -> Set<ProvinceId> {
        let corps = self.players[at.to_act].corps.iter().filter_map(|id| at.corps[id]);
        let provinces = corps.flat_map(|it| [it.ground, it.destination()]).filter_map(|ground| match ground {
            Ground::Province(province) => Some(province),
            Ground::Home => None,
        });
        provinces.filter(|&it| self.owner(at, it) != Some(at.to_act)).collect()
    }

    /// Those of them that a depot in a province feeds.
    pub(crate) fn fed_from(&self, at: &Position, depot: ProvinceId) -> Set<ProvinceId> {
        let is_near = |&it: &ProvinceId| it == depot || self.chart.provinces[depot].borders.contains(it);
        self.camps_abroad(at).iter().filter(is_near).collect()
    }
}
