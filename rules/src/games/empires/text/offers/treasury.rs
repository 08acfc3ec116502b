//! Spending, in words.

use super::fitting::Wording;
use crate::games::empires::action::Action;
use crate::games::empires::board::ids::{NationId, ProvinceId};
use crate::games::empires::board::numbers::DEPOT_PRICE;
use crate::games::empires::board::units::Unit;
use crate::games::empires::game::Empires;
use crate::games::empires::position::{Position, Site};
use crate::kit::text;

impl Empires {
    pub(super) fn treasury_note(&self, at: &Position) -> Vec<String> {
        let purse = |&nation: &NationId| {
            let purse = at.purses[nation];
            format!("{} has {}$ and {} manpower", self.nations[nation].name, purse.money, purse.manpower)
        };
        let reminder =
            if self.has_land() { "Unspent manpower is lost" } else { "Money that you keep counts in your score" };
        self.players[at.to_act].purses.iter().map(purse).chain([reminder.to_owned()]).collect()
    }

    pub(super) fn build_wording(&self, at: &Position, nation: NationId, unit: Unit, site: Site, count: u8) -> Wording {
        let (price, units, place) =
            (unit.price().times(count), unit.counted(count.into()), self.site_name(nation, site));
        let label = match site {
            Site::Fleet(_) => format!("Build {units} for {place}"),
            _ if unit.is_troop() => format!("Raise {units} in {place}"),
            _ => format!("Build {units} at {place}"),
        };
        let arrival = match price.turns {
            _ if !self.arrives_in_time(at, unit) => "Too late to arrive".to_owned(),
            1 => "Ready next turn".to_owned(),
            turns => format!("Ready in {turns} turns"),
        };
        let facts = [
            Some(format!(
                "{}$ and {} manpower, {}",
                price.money,
                price.manpower,
                self.leaving(at, nation, price.money)
            )),
            self.policy_at_risk(at, Action::Build { nation, unit, site, count }),
            Some(arrival),
            Some(
                if unit.is_troop() && site == Site::Home { "A fleet must ship it to America" } else { unit.purpose() }
                    .to_owned(),
            ),
        ];
        Wording::new(label, facts)
    }

    /// "leaving 13$", with whose purse it is where a side has two.
    pub(super) fn leaving(&self, at: &Position, nation: NationId, price: u16) -> String {
        let left = at.purses[nation].money.saturating_sub(price);
        match self.players[at.to_act].purses.len() {
            1 => format!("leaving {left}$"),
            _ => format!("leaving {} {left}$", self.nations[nation].name),
        }
    }

    pub(super) fn policy_at_risk(&self, at: &Position, spending: Action) -> Option<String> {
        let side = at.to_act;
        let policy = at.powers[side].policy.filter(|&it| self.can_afford(at, side, it))?;
        let is_at_risk = !self.can_afford(&self.preview(at, &[spending]), side, policy);
        is_at_risk.then(|| format!("Too little then for {}", policy.name()))
    }

    pub(super) fn new_depot_wording(&self, at: &Position, province: ProvinceId, nation: NationId) -> Wording {
        let (place, payer) = (&self.chart.provinces[province].name, &self.nations[nation].name);
        let label = match nation == self.players[at.to_act].nation {
            true => format!("Place a depot in {place}"),
            false => format!("Place a depot of {payer} in {place}"),
        };
        let cost = format!("{DEPOT_PRICE}$ now, {}, and 1$ a quarter", self.leaving(at, nation, DEPOT_PRICE));
        Wording::new(label, [Some(self.feeding_fact(at, province)), Some(cost)])
    }

    pub(super) fn depot_removal_wording(&self, at: &Position, province: ProvinceId) -> Wording {
        let facts = [Some("Saves 1$ a quarter".to_owned()), Some(self.feeding_fact(at, province))];
        Wording::new(format!("Remove the depot in {}", self.chart.provinces[province].name), facts)
    }

    fn feeding_fact(&self, at: &Position, depot: ProvinceId) -> String {
        match self.fed_from(at, depot) {
            fed if fed.is_empty() => "None of your corps needs it now".to_owned(),
            fed => format!("It feeds your corps in {}", text::all(&self.province_names(fed))),
        }
    }

    pub(super) fn gift_wording(&self, at: &Position, colony: NationId, money: u8) -> Wording {
        let (name, power) = (&self.nations[colony].name, self.players[at.to_act].nation);
        let facts = [
            Some(format!("Only {}$ arrives, {}", money / 2, self.leaving(at, power, money.into()))),
            self.policy_at_risk(at, Action::Give { colony, money }),
            Some(match self.budget(at, colony).shortfall {
                0 => format!("{name} has {}$ now", at.purses[colony].money),
                shortfall => format!("{name} is {shortfall}$ short of its upkeep"),
            }),
        ];
        Wording::new(format!("Send {money}$ to {name}"), facts)
    }
}
