//! Policy, war, peace and minor states, in words.

use super::fitting::Wording;
use crate::game::Side;
use crate::games::empires::action::{Action, PeaceStep};
use crate::games::empires::board::ids::{MinorId, ProvinceId, Set};
use crate::games::empires::board::numbers::{COURTING_PRICE, PRICE_OF_WAR, TRUCE_TURNS};
use crate::games::empires::board::politics::{Bargain, Policy};
use crate::games::empires::game::Empires;
use crate::games::empires::position::Position;
use crate::kit::ids::Id;
use crate::kit::text::{self, percent};

impl Empires {
    pub(super) fn government_note(&self, at: &Position) -> Vec<String> {
        let power = &at.powers[at.to_act];
        let (square, policy) = (power.square, power.policy.map_or("none", Policy::name));
        let drift = match square.drift() {
            0 => String::new(),
            drift => format!(", and drifts {drift:+} PP"),
        };
        vec![
            format!("Your square, {square}, scores {} VP a quarter{drift}", square.victory_points()),
            format!("Policy: {policy}"),
            match (1..=10)
                .map(|steps| (steps, square.shifted(steps)))
                .find(|(_, it)| it.victory_points() > square.victory_points())
            {
                Some((steps, higher)) => format!("{steps} PP higher scores {}", higher.victory_points()),
                None => "No square scores more".to_owned(),
            },
        ]
    }

    pub(super) fn policy_wording(&self, at: &Position, policy: Option<Policy>) -> Wording {
        let Some(policy) = policy else {
            return Wording::new("Drop your policy", [Some("You pay nothing, and buy no political points".to_owned())]);
        };
        let Bargain { money, manpower, points } = policy.bargain();
        let amounts = [(money, "$"), (manpower, " manpower")].into_iter().filter(|&(amount, _)| amount != 0);
        let amounts = text::all(&amounts.map(|(amount, unit)| format!("{}{unit}", amount.abs())).collect::<Vec<_>>());
        let (trade, pp) = (if points > 0 { "buy" } else { "sell" }, text::count(points.abs(), "political point"));
        let after = self.preview(at, &[Action::Manipulate { policy: Some(policy) }]);
        let left = self.next_purse(&after, at.to_act, self.players[at.to_act].nation);
        let outcome = match self.can_afford(at, at.to_act, policy) {
            true => format!("Leaves about {}$ and {} manpower next turn", left.money, left.manpower),
            false => "You cannot pay for it this quarter".to_owned(),
        };
        let label = format!("Adopt {}: {trade} {pp} a quarter", policy.name());
        Wording::new(label, [Some(format!("For {amounts} each quarter")), Some(outcome)])
    }

    pub(super) fn war_wording(&self, at: &Position, enemy: Side) -> Wording {
        let (square, name) = (at.powers[at.to_act].square, self.side_name(enemy));
        let trade = |side| self.trades_of(side).map(|id| self.chart.trades[id].worth).sum::<u16>();
        let facts = [
            format!("Costs {PRICE_OF_WAR} PP, from {square} to {}", square.shifted(-PRICE_OF_WAR)),
            format!("Opens its {}$ of trade to raids, and your {}$", trade(enemy), trade(at.to_act)),
        ];
        Wording::new(format!("Declare war on {name}"), facts.map(Some))
    }

    pub(super) fn peace_wording(&self, at: &Position, enemy: Side, step: PeaceStep, actions: &[Action]) -> Wording {
        let (side, name, after) = (at.to_act, self.side_name(enemy), self.preview(at, actions));
        let ceded: Set<_> = match step {
            PeaceStep::Offer(_) => after.powers[side].offers[enemy.index()].unwrap_or_default(),
            _ => self.chart.provinces.ids().filter(|&it| at.provinces[it].owner != after.provinces[it].owner).collect(),
        };
        let label = match step {
            PeaceStep::Accept => format!("Accept peace with {name}"),
            PeaceStep::Impose => format!("Impose peace on {name}"),
            PeaceStep::Offer(None) => format!("Offer {name} a plain peace"),
            PeaceStep::Offer(Some(_)) if actions.len() > 1 => format!("Offer {name} a peace that keeps your conquests"),
            PeaceStep::Offer(Some(province)) => match at.powers[side].offers[enemy.index()] {
                Some(_) => format!("Add {} to your offer to {name}", self.chart.provinces[province].name),
                None => format!("Offer {name} a peace that cedes {}", self.chart.provinces[province].name),
            },
        };
        Wording::new(label, [Some(self.cessions_fact(at, ceded)), Some(format!("It binds for {TRUCE_TURNS} turns"))])
    }

    fn cessions_fact(&self, at: &Position, ceded: Set<ProvinceId>) -> String {
        let part = |(verb, is_gain): (&str, bool)| {
            let provinces: Set<_> =
                ceded.iter().filter(|&it| (at.provinces[it].occupier == Some(at.to_act)) == is_gain).collect();
            (!provinces.is_empty()).then(|| format!("{verb} {}", text::all(&self.province_names(provinces))))
        };
        let parts: Vec<_> = [("lose", false), ("gain", true)].into_iter().filter_map(part).collect();
        if parts.is_empty() {
            "Every province goes back to its owner".to_owned()
        } else {
            format!("You {}", parts.join(", and "))
        }
    }

    pub(super) fn courting_wording(&self, at: &Position, minor: MinorId) -> Wording {
        let (needed, power) = (self.courting_target(at, at.to_act, minor), self.players[at.to_act].nation);
        let throws = (1..=6).flat_map(|first| (1..=6).map(move |second| first + second));
        let chance = throws.filter(|&sum| sum >= needed).count() as f64 / 36.0;
        let from = at.minors[minor].map(|holder| format!(" away from {}", self.side_name(holder))).unwrap_or_default();
        let facts = [
            Some(format!("{} to win 1 VP and 2$ a quarter, and its port", percent(chance))),
            Some(format!("{COURTING_PRICE}$, {}", self.leaving(at, power, COURTING_PRICE))),
            self.policy_at_risk(at, Action::Court { minor }),
        ];
        Wording::new(format!("Court {}{from}", self.chart.minors[minor].name), facts)
    }
}
