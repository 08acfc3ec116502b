//! When to make war and peace.

use super::planner::Planner;
use super::weights::{ALARMING_LEAD, PRIVATEERS_FOR_A_WAR, SUPERIORITY};
use crate::game::Side;
use crate::games::empires::action::{Action, PeaceStep};
use crate::games::empires::board::ids::{ProvinceId, Set};
use crate::games::empires::game::Contest;
use crate::games::empires::position::{Force, Ground, Relation};
use crate::kit::ids::Id;

/// A war begun later than this before the end could not repay its declaration.
const SHORTEST_WAR: u16 = 4;
/// An offer calls the other player to the game, so one is made only this many turns apart.
const TURNS_BETWEEN_OFFERS: u16 = 3;

impl Planner<'_> {
    pub(super) fn diplomacy(&self) -> Option<Action> {
        if self.game.contest != Contest::Campaign {
            return None;
        }
        if let Some(tuning) = &self.game.tuning {
            return self.tuned_diplomacy(tuning);
        }
        if self.is_at_war() {
            let mut enemies = self.game.enemies(self.at, self.side);
            return enemies.find_map(|enemy| self.peace_with(enemy, || self.has_war_aim(enemy)));
        }
        let is_due = |&enemy: &Side| self.turns_left() >= SHORTEST_WAR && self.legal(Action::War { enemy }).is_some();
        let conquest = self.conquest_target().filter(|&enemy| self.is_ready_to_invade(enemy)).filter(is_due);
        conquest.or_else(|| self.runaway_leader().filter(is_due)).map(|enemy| Action::War { enemy })
    }

    /// A side's factors in America, each counted by its morale.
    pub(super) fn weight_in_america(&self, side: Side) -> u32 {
        let corps = self.game.players[side].corps.iter();
        self.game.total_morale(
            self.at,
            corps.filter(|&id| self.at.corps[id].is_some_and(|it| it.ground != Ground::Home)).collect(),
        )
    }

    /// The same for this side, with the corps at home that its fleet could bring.
    pub(super) fn weight_for_conquest(&self) -> u32 {
        let (game, at) = (self.game, self.at);
        let lift = self.carrier().map_or(0, |fleet| at.units(Force::Fleet(fleet)).lift());
        let expedition: Set<_> = self.troops_at_home().iter().filter(|&id| self.factors(id) <= lift).collect();
        self.weight_in_america(self.side) + game.total_morale(at, expedition)
    }

    pub(super) fn owns_land(&self, side: Side) -> bool {
        self.game.chart.provinces.ids().any(|it| self.game.owner(self.at, it) == Some(side))
    }

    /// The weakest power with land in America, if it is weak enough to be worth a war.
    pub(super) fn conquest_target(&self) -> Option<Side> {
        let weakest = self.others().filter(|&it| self.owns_land(it)).min_by_key(|&it| self.weight_in_america(it))?;
        (self.weight_for_conquest() as f32 > SUPERIORITY * self.weight_in_america(weakest) as f32).then_some(weakest)
    }

    /// Whether a corps stands on the enemy's border, or waits at home for a fleet.
    pub(super) fn is_ready_to_invade(&self, enemy: Side) -> bool {
        let is_theirs = |it: ProvinceId| self.game.holder(self.at, it) == Some(enemy);
        !self.troops_at_home().is_empty()
            || self.field_corps().any(|(_, here)| self.game.chart.provinces[here].borders.iter().any(is_theirs))
    }

    /// A leader so far ahead that its trade must be ruined.
    fn runaway_leader(&self) -> Option<Side> {
        let (game, at) = (self.game, self.at);
        let share = |side: Side| game.score(at, side) * 1000 / u32::from(game.players[side].goal.unwrap_or(1));
        let privateers = game.privateers_afloat(at, self.side);
        game.leader(at)
            .filter(|&leader| privateers >= PRIVATEERS_FOR_A_WAR && share(leader) > share(self.side) + ALARMING_LEAD)
    }

    /// The next step towards peace. With an aim in the war, it takes only a peace that gains land or that it can impose.
    pub(super) fn peace_with(&self, enemy: Side, has_aim: impl Fn() -> bool) -> Option<Action> {
        let (game, at) = (self.game, self.at);
        let (won, lost) = (game.cedable(at, self.side, enemy), game.cedable(at, enemy, self.side));
        let offer = at.powers[enemy].offers[self.side.index()].filter(|terms| {
            let ceded = |cedable: Set<ProvinceId>| cedable.iter().filter(|&it| terms.contains(it)).count();
            // No worse than an imposed peace, and the war has no more to give.
            ceded(won) + lost.len().min(2) >= ceded(lost) + won.len().min(2) && (ceded(won) > 0 || !has_aim())
        });
        let step = match offer {
            Some(_) => PeaceStep::Accept,
            // It would give back provinces that are scoring.
            None if won.len() > lost.len() + 2 => return None,
            None => PeaceStep::Impose,
        };
        self.legal(Action::Peace { enemy, step }).or_else(|| self.offer_to(enemy).filter(|_| !has_aim()))
    }

    fn has_war_aim(&self, enemy: Side) -> bool {
        self.conquest_target() == Some(enemy) || self.runaway_leader() == Some(enemy)
    }

    /// The next part of an offer to end a war that has nothing to give. Its terms are those of an imposed peace.
    fn offer_to(&self, enemy: Side) -> Option<Action> {
        let (game, at) = (self.game, self.at);
        let Relation::War { since } = at.powers[self.side].relations[enemy.index()] else { return None };
        let is_due = at.round > since && (at.round - since).is_multiple_of(TURNS_BETWEEN_OFFERS);
        if !is_due || !game.cedable(at, self.side, enemy).is_empty() {
            return None;
        }
        let terms = game.richest_cedable(at, enemy, self.side).iter().map(Some).chain([None]);
        terms.map(PeaceStep::Offer).find_map(|step| self.legal(Action::Peace { enemy, step }))
    }
}
