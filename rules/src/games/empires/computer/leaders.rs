//! Leaders, stances and depots.

use std::cmp::Reverse;

use super::planner::Planner;
use super::weights::GARRISON;
use crate::games::empires::action::Action;
use crate::games::empires::board::ids::{LeaderId, ProvinceId, Set};
use crate::games::empires::board::units::Unit;
use crate::games::empires::position::stored::{Force, Ground, Stance};

impl Planner<'_> {
    /// The best tacticians go to the largest forces, one to each.
    pub(super) fn post_leaders(&self) -> Option<Action> {
        let (game, at) = (self.game, self.at);
        let is_own = |&id: &LeaderId| self.player.purses.contains(&game.leaders[id].nation) && game.is_serving(at, id);
        let mut leaders: Vec<_> = game.leaders.ids().filter(is_own).collect();
        if leaders.is_empty() {
            return None;
        }
        leaders.sort_by_key(|&id| Reverse(game.leaders[id].general.map(|ratings| ratings.tactical)));
        let forces = self.player.corps.iter().map(Force::Corps).chain(self.player.fleets.iter().map(Force::Fleet));
        let mut forces: Vec<_> = forces.filter(|&force| !at.units(force).is_empty()).collect();
        forces.sort_by_key(|&force| (matches!(force, Force::Fleet(_)), Reverse(at.units(force).total())));
        for &id in &leaders {
            let (leader, nation) = (&game.leaders[id], &game.nations[game.leaders[id].nation]);
            let improves = |&force: &Force| {
                let (ratings, default) = match force {
                    Force::Corps(corps) => {
                        (leader.general.filter(|_| leader.own_corps.is_none_or(|own| own == corps)), nation.general)
                    }
                    Force::Fleet(_) => (leader.admiral, nation.admiral),
                };
                game.formation(force).nation == leader.nation
                    && ratings.is_some_and(|it| it.tactical > default.tactical)
            };
            let post = forces.iter().position(improves).filter(|_| at.leaders[id].wounded_through < at.round);
            if let Some(order) = self.legal(Action::Lead { leader: id, with: post.map(|post| forces.remove(post)) }) {
                return Some(order);
            }
        }
        let general = leaders.iter().find(|&&id| game.leaders[id].own_corps.is_none())?;
        self.legal(Action::Promote { leader: *general })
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
        let corps = self.player.corps.iter().filter_map(|id| at.corps[id]);
        let places = corps.flat_map(|corps| [Some(corps.ground), corps.march.map(|march| march.to)]).flatten();
        let provinces = places.filter_map(|ground| if let Ground::Province(it) = ground { Some(it) } else { None });
        let abroad: Set<_> = provinces.filter(|&it| game.owner(at, it) != Some(self.side)).collect();
        let around = |province: ProvinceId| game.chart.provinces[province].borders.iter().chain([province]);
        let mut useless = game
            .chart
            .provinces
            .ids()
            .filter(|&it| at.provinces[it].depot.is_some() && !around(it).any(|it| abroad.contains(it)));
        useless.find_map(|province| self.legal(Action::RemoveDepot { province })).or_else(|| {
            let mut sites = abroad.iter().filter(|&it| !game.is_supplied(at, self.side, it)).flat_map(around);
            sites.find_map(|province| {
                self.player.purses.iter().find_map(|&nation| self.legal(Action::PlaceDepot { province, nation }))
            })
        })
    }
}
