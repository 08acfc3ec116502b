//! What to spend money on.

use std::cmp::Reverse;

use super::planner::Planner;
use super::weights::FREE_INCOME;
use crate::games::empires::action::Action;
use crate::games::empires::board::ids::{FleetId, NationId, ProvinceId};
use crate::games::empires::board::numbers::{COURTING_PRICE, LARGEST_GIFT};
use crate::games::empires::board::politics::Policy;
use crate::games::empires::board::units::Unit;
use crate::games::empires::game::Contest;
use crate::games::empires::position::{Force, Ground, Site};

/// The turns of service in which a privateer, and then a frigate, repay their price in a Trade War.
const PRIVATEER_PAYBACK: u16 = 2;
const FRIGATE_PAYBACK: u16 = 4;
/// The turns for which a purse's savings should cover a deficit.
const TURNS_COVERED: i32 = 6;
/// The frigates that a fleet is built up to.
pub(super) const SQUADRON: u16 = 8;

#[derive(Clone, Copy)]
pub(super) struct Budget {
    pub nation: NationId,
    /// What it should have left of each quarter's income.
    pub income: i32,
    /// What it can spend now and still meet this quarter's bills.
    pub spare: i32,
}

impl Planner<'_> {
    pub(super) fn build_raiders(&self) -> Option<Action> {
        let (nation, fleet) = (self.player.nation, self.player.fleets.iter().next()?);
        let wanted =
            [(Unit::Privateer, Site::Home, PRIVATEER_PAYBACK), (Unit::Frigate, Site::Fleet(fleet), FRIGATE_PAYBACK)];
        let mut timely = wanted.into_iter().filter(|&(.., payback)| self.turns_left() >= payback);
        timely.find_map(|(unit, site, _)| self.legal(Action::Build { nation, unit, site, count: 1 }))
    }

    /// What a nation should have left of a quarter's income after upkeep, with that of the troops being raised.
    fn margin(&self, nation: NationId) -> i32 {
        let (game, at) = (self.game, self.at);
        let trades = game.trades_of(self.side).filter(|_| nation == self.player.nation);
        let expected = |id| {
            game.trade_left(at, id)
                .min(game.chart.trades[id].worth - at.losses[id].last_quarter * u16::from(self.is_at_war()))
        };
        let raising = at.builds.iter().filter(|it| it.nation == nation && it.unit.is_troop()).map(|build| build.count);
        let income = trades.map(expected).sum::<u16>() + game.revenue(at, nation).money;
        i32::from(income) - i32::from(game.upkeep(at, nation) + raising.sum::<u16>() / 2)
    }

    /// What a nation has to spend, with the price of a policy kept back each quarter.
    pub(super) fn budget(&self, nation: NationId, policy: Option<Policy>) -> Budget {
        let income = self.margin(nation) + policy.map_or(0, |policy| policy.bargain().money.min(0).into());
        Budget { nation, income, spare: i32::from(self.at.purses[nation].money) + income.min(0) }
    }

    /// The next purchase, and then the policy.
    pub(super) fn spending(&self) -> Option<Action> {
        if let Some(tuning) = &self.game.tuning {
            return self.tuned_spending(tuning);
        }
        let own = self.budget(self.player.nation, Some(Policy::Reform));
        let best =
            || [Policy::Reform, Policy::Furlough, Policy::Patronage].into_iter().find(|&it| self.can_pay_for(it));
        (self.court(own, false))
            .or_else(|| self.build(own))
            .or_else(|| self.build_for_colony())
            .or_else(|| self.fund_colony(own).filter(|_| self.is_at_war()))
            .or_else(|| self.court(own, true))
            .or_else(|| self.legal(Action::Manipulate { policy: best() }))
    }

    fn court(&self, budget: Budget, even_if_held: bool) -> Option<Action> {
        let (game, at) = (self.game, self.at);
        if game.contest != Contest::Campaign || budget.spare < COURTING_PRICE.into() {
            return None;
        }
        // A beginner leaves a rival's minor powers alone, and often forgets the rest.
        if self.is_beginner && (even_if_held || at.round.is_multiple_of(2)) {
            return None;
        }
        let open = game.chart.minors.ids().filter(|&minor| even_if_held || at.minors[minor].is_none());
        let likely = open.filter(|&minor| {
            game.courting_target(at, self.side, minor) <= 11 && self.legal(Action::Court { minor }).is_some()
        });
        let rival = Some(game.chief_rival(at, self.side));
        let best = likely.min_by_key(|&minor| (game.courting_target(at, self.side, minor), at.minors[minor] != rival));
        best.map(|minor| Action::Court { minor })
    }

    fn build(&self, budget: Budget) -> Option<Action> {
        let kept_free = if self.is_at_war() { 0 } else { FREE_INCOME };
        let (privateer, troops) = (|| self.buy_privateer(budget), || self.buy_troops(budget, kept_free));
        let first = match self.is_at_war() && self.game.nations[budget.nation].homeland.is_some() {
            true => privateer().or_else(troops),
            false => troops().or_else(privateer),
        };
        first.or_else(|| self.buy_frigate(budget))
    }

    /// A colony spends all that it can on troops.
    pub(super) fn build_for_colony(&self) -> Option<Action> {
        self.buy_troops(self.budget(*self.player.purses.get(1)?, None), 0)
    }

    /// As many as can be paid for, up to `most`, if they would come in time to serve.
    fn buy(&self, Budget { nation, spare, .. }: Budget, unit: Unit, site: Site, most: i32) -> Option<Action> {
        let (price, purse) = (unit.price(), self.at.purses[nation]);
        let affordable = (spare / i32::from(price.money)).min((purse.manpower / price.manpower).into());
        let most = u8::try_from(affordable.min(most)).ok().filter(|_| self.turns_left() > price.turns)?;
        (1..=most).rev().find_map(|count| self.legal(Action::Build { nation, unit, site, count }))
    }

    pub(super) fn buy_privateer(&self, budget: Budget) -> Option<Action> {
        self.buy(budget, Unit::Privateer, Site::Home, 1)
    }

    pub(super) fn buy_frigate(&self, budget: Budget) -> Option<Action> {
        let fleet = self.first_fleet(budget.nation).filter(|&fleet| self.frigates_of(fleet) < SQUADRON)?;
        self.buy(budget, Unit::Frigate, Site::Fleet(fleet), 1)
    }

    /// No more than the income can keep, with some of it left free.
    pub(super) fn buy_troops(&self, budget: Budget, kept_free: i32) -> Option<Action> {
        let savings = i32::from(self.at.purses[budget.nation].money) / TURNS_COVERED;
        self.buy(budget, Unit::Infantry, self.infantry_site(budget.nation)?, 2 * (budget.income + savings - kept_free))
    }

    pub(super) fn first_fleet(&self, nation: NationId) -> Option<FleetId> {
        self.player.fleets.iter().find(|&id| self.game.fleets[id].nation == nation)
    }

    /// Those that are building count too.
    pub(super) fn frigates_of(&self, fleet: FleetId) -> u16 {
        let building = self.at.builds.iter().filter(|build| build.site == Site::Fleet(fleet)).map(|build| build.count);
        self.at.units(Force::Fleet(fleet))[Unit::Frigate] + building.sum::<u16>()
    }

    /// Where new infantry would find a corps to join, as near to the front as may be.
    pub(super) fn infantry_site(&self, nation: NationId) -> Option<Site> {
        let (game, at) = (self.game, self.at);
        if at.builds.iter().any(|build| build.nation == nation && build.unit.is_troop() && build.due <= at.round) {
            return None;
        }
        let has_room = |ground: Ground| {
            let own = self.player.corps.iter().filter(|&id| game.corps[id].nation == nation);
            let mut there = own.filter(|&id| at.corps[id].is_none_or(|it| it.destination() == ground));
            there.any(|id| {
                game.capacity(at, Force::Corps(id))
                    .is_some_and(|it| it.room(&at.units(Force::Corps(id)), Unit::Infantry) > 0)
            })
        };
        if game.nations[nation].homeland.is_some() {
            // No more than one voyage can take.
            let lift = at.units(Force::Fleet(self.carrier()?)).lift();
            let has_lift = at.troops(self.troops_at_home()).total() + 2 < lift;
            return (has_lift && has_room(Ground::Home)).then_some(Site::Home);
        }
        let is_free = |&it: &ProvinceId| at.provinces[it].owner == nation && at.provinces[it].occupier.is_none();
        let sites = game.chart.provinces.ids().filter(is_free).filter(|&it| has_room(Ground::Province(it)));
        if let Some(tuning) = &game.tuning {
            return self.neediest(tuning, sites).map(Site::Province);
        }
        let front = self.front();
        sites
            .min_by_key(|&it| (self.game.marches_to(it, front), Reverse(game.chart.provinces[it].money)))
            .map(Site::Province)
    }

    /// Pays for a poor colony's defence.
    pub(super) fn fund_colony(&self, budget: Budget) -> Option<Action> {
        let colony = *self.player.purses.get(1).filter(|_| self.turns_left() > 1)?;
        let money = u8::try_from(budget.spare.min(LARGEST_GIFT.into()) / 2 * 2).ok().filter(|&money| money >= 6)?;
        let is_needy = self.budget(colony, None).spare < 6 && self.infantry_site(colony).is_some();
        self.legal(Action::Give { colony, money }).filter(|_| is_needy)
    }

    /// Whether the power should have the price of a policy left when this quarter's bills are paid.
    pub(super) fn can_pay_for(&self, policy: Policy) -> bool {
        let (nation, bargain) = (self.player.nation, policy.bargain());
        let money = i32::from(self.at.purses[nation].money) + self.margin(nation);
        let manpower = i32::from(self.game.revenue(self.at, nation).manpower);
        money.max(0) + i32::from(bargain.money) >= 0 && manpower + i32::from(bargain.manpower) >= 0
    }
}
