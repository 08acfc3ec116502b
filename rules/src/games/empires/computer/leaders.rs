//! Leaders, stances and depots.

use super::planner::Planner;
use super::weights::GARRISON;
use crate::games::empires::action::Action;
use crate::games::empires::board::ids::ProvinceId;
use crate::games::empires::board::units::Unit;
use crate::games::empires::position::{Force, Ground, Stance};

impl Planner<'_> {
    /// The next act of diplomacy, posting or stance, none of which depends on the marches that are ordered.
    pub(super) fn staff_order(&self) -> Option<Action> {
        let order = || self.diplomacy().or_else(|| self.post_leaders()).or_else(|| self.set_stances());
        self.game.has_land().then(order).flatten()
    }

    /// The best tacticians go to the largest forces, one to each.
    pub(super) fn post_leaders(&self) -> Option<Action> {
        let (game, leaders) = (self.game, self.game.best_tacticians(self.at));
        game.postings_by_merit(self.at, &leaders).first().copied().or_else(|| {
            let &leader = leaders.iter().find(|&&id| game.leaders[id].own_corps.is_none())?;
            self.legal(Action::Promote { leader })
        })
    }

    pub(super) fn set_stances(&self) -> Option<Action> {
        self.field_corps().find_map(|(corps, here)| {
            let shift = self.game.printed_shifts(self.at, corps);
            // Committing the last of them would be the end of the guards.
            let has_guards = shift > 0 && self.at.units(Force::Corps(corps))[Unit::Guard] > shift;
            let stance = match self.at.troops(self.at.corps_in(here)).total() {
                _ if has_guards && self.game.absent_guards_leader(self.at, corps).is_none() => Stance::Commit,
                ..=GARRISON => Stance::Withdraw,
                _ => Stance::Stand,
            };
            self.legal(Action::Stance { corps, stance })
        })
    }

    /// Removes the depots that feed nobody, and places one for any corps that would forage.
    pub(super) fn supply(&self) -> Option<Action> {
        let (game, at) = (self.game, self.at);
        let is_useless = |&it: &ProvinceId| at.provinces[it].depot.is_some() && game.fed_from(at, it).is_empty();
        let mut useless = game.chart.provinces.ids().filter(is_useless);
        let removal = useless.find_map(|province| self.legal(Action::RemoveDepot { province }));
        removal.or_else(|| game.camps_abroad(at).iter().find_map(|camp| game.depot_to_feed(at, Ground::Province(camp))))
    }
}
