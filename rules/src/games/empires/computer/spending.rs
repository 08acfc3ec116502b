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
const SQUADRON: u16 = 8;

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

    /// What is kept back each quarter for the best policy.
    fn policy_reserve(&self, nation: NationId) -> i32 {
        if nation == self.player.nation { -i32::from(Policy::Reform.bargain().money) } else { 0 }
    }

    /// What a nation can spend now and still meet this quarter's bills.
    fn spare(&self, nation: NationId) -> i32 {
        i32::from(self.at.purses[nation].money) + (self.margin(nation) - self.policy_reserve(nation)).min(0)
    }

    pub(super) fn spend(&self) -> Option<Action> {
        let mut purses = self.player.purses.iter().copied();
        (self.court(false))
            .or_else(|| purses.find_map(|nation| self.build(nation)))
            .or_else(|| self.fund_colony())
            .or_else(|| self.court(true))
    }

    fn court(&self, even_if_held: bool) -> Option<Action> {
        let (game, at) = (self.game, self.at);
        if game.contest != Contest::Campaign || self.spare(self.player.nation) < COURTING_PRICE.into() {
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

    fn build(&self, nation: NationId) -> Option<Action> {
        let is_power = nation == self.player.nation;
        let order = |unit: Unit, site: Site, most: i32| {
            let (price, purse) = (unit.price(), self.at.purses[nation]);
            let affordable =
                (self.spare(nation) / i32::from(price.money)).min((purse.manpower / price.manpower).into());
            let most = u8::try_from(affordable.min(most)).ok().filter(|_| self.turns_left() > price.turns)?;
            (1..=most).rev().find_map(|count| self.legal(Action::Build { nation, unit, site, count }))
        };
        let privateer = || order(Unit::Privateer, Site::Home, is_power.into());
        let troops = || {
            let savings = i32::from(self.at.purses[nation].money) / TURNS_COVERED;
            let kept_free = if is_power && !self.is_at_war() { FREE_INCOME } else { 0 };
            order(
                Unit::Infantry,
                self.infantry_site(nation)?,
                2 * (self.margin(nation) + savings - self.policy_reserve(nation) - kept_free),
            )
        };
        let frigate = || order(Unit::Frigate, Site::Fleet(self.short_of_frigates(nation)?), is_power.into());
        match self.is_at_war() && self.game.nations[nation].homeland.is_some() {
            true => privateer().or_else(troops).or_else(frigate),
            false => troops().or_else(privateer).or_else(frigate),
        }
    }

    fn short_of_frigates(&self, nation: NationId) -> Option<FleetId> {
        let fleet = self.player.fleets.iter().find(|&id| self.game.fleets[id].nation == nation)?;
        let building = self.at.builds.iter().filter(|build| build.site == Site::Fleet(fleet)).map(|build| build.count);
        (self.at.units(Force::Fleet(fleet))[Unit::Frigate] + building.sum::<u16>() < SQUADRON).then_some(fleet)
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
        let (sites, front) =
            (game.chart.provinces.ids().filter(is_free).filter(|&it| has_room(Ground::Province(it))), self.front());
        sites
            .min_by_key(|&it| (self.game.marches_to(it, front), Reverse(game.chart.provinces[it].money)))
            .map(Site::Province)
    }

    /// Pays for a colony's defence while it is at war and poor.
    fn fund_colony(&self) -> Option<Action> {
        let colony = *self.player.purses.get(1).filter(|_| self.is_at_war() && self.turns_left() > 1)?;
        let is_needy = self.spare(colony) < 6 && self.infantry_site(colony).is_some();
        let money = u8::try_from(self.spare(self.player.nation).min(LARGEST_GIFT.into()) / 2 * 2).ok()?;
        self.legal(Action::Give { colony, money }).filter(|_| is_needy && money >= 6)
    }

    /// The policy that buys most and can be paid for.
    pub(super) fn set_policy(&self) -> Option<Action> {
        let nation = self.player.nation;
        let money = i32::from(self.at.purses[nation].money) + self.margin(nation);
        let manpower = i32::from(self.game.revenue(self.at, nation).manpower);
        let can_pay = |it: &Policy| {
            money.max(0) + i32::from(it.bargain().money) >= 0 && manpower + i32::from(it.bargain().manpower) >= 0
        };
        self.legal(Action::Manipulate {
            policy: [Policy::Reform, Policy::Furlough, Policy::Patronage].into_iter().find(can_pay),
        })
    }
}
