//! An action as a written order.

use super::verbs::{ACCEPT, ALL, IMPOSE, NEWS, NO_POLICY, OFFER, PLACE, REMOVE, RESERVE};
use crate::game::Order;
use crate::games::empires::action::{Action, Load, Party, PeaceStep};
use crate::games::empires::board::politics::Policy;
use crate::games::empires::game::Empires;
use crate::games::empires::position::{Force, Mission};

impl Empires {
    pub(crate) fn order_for(&self, action: Action) -> Order {
        let (chart, force) = (&self.chart, |force: Force| &self.formation(force).name);
        match action {
            Action::Sail { vessel, to, passage } => {
                let party = passage.map(|passage| match passage.party {
                    Party::One(corps) => &self.corps[corps].name,
                    Party::All => ALL,
                });
                let sail = Order::new("sail").with("from", self.vessel_name(vessel)).with("to", self.berth_name(to));
                sail.with_some("carry", party).with_some("land", passage.map(|it| &chart.ports[it.land].name))
            }
            Action::Assign { vessel, mission } => {
                let (verb, target) = match mission {
                    Mission::Raid(trade) => ("raid", Some(&chart.trades[trade].name)),
                    Mission::Escort(trade) => ("escort", Some(&chart.trades[trade].name)),
                    Mission::Hunt => ("hunt", None),
                    Mission::Blockade(port) => ("blockade", Some(&chart.ports[port].name)),
                };
                Order::new(verb).with("from", self.vessel_name(vessel)).with_some("target", target)
            }
            Action::Build { nation, unit, site, count } => Order::new("build")
                .with("unit", unit.name())
                .with("to", self.site_name(nation, site))
                .with("count", count),
            Action::March { corps, to } => {
                Order::new("march").with("from", &self.corps[corps].name).with("to", self.ground_name(to))
            }
            Action::Stance { corps, stance } => {
                Order::new("stance").with("from", &self.corps[corps].name).with("stance", stance.name())
            }
            Action::Transfer { from, to, load } => {
                let transfer = Order::new("transfer").with("from", force(from)).with("to", force(to));
                match load {
                    Load::All => transfer.with("unit", ALL),
                    Load::Part(unit, count) => transfer.with("unit", unit.name()).with("count", count),
                }
            }
            Action::Lead { leader, with } => {
                let post = with.map_or(RESERVE, |with| force(with));
                Order::new("lead").with("leader", &self.leaders[leader].name).with("to", post)
            }
            Action::Promote { leader } => Order::new("promote").with("leader", &self.leaders[leader].name),
            Action::PlaceDepot { province, nation } => {
                let place = Order::new("depot").with("do", PLACE).with("in", &chart.provinces[province].name);
                place.with("payer", &self.nations[nation].name)
            }
            Action::RemoveDepot { province } => {
                Order::new("depot").with("do", REMOVE).with("in", &chart.provinces[province].name)
            }
            Action::War { enemy } => Order::new("war").with("target", self.side_name(enemy)),
            Action::Peace { enemy, step } => {
                let peace = Order::new("peace").with("with", self.side_name(enemy));
                match step {
                    PeaceStep::Offer(ceded) => {
                        peace.with("do", OFFER).with_some("cede", ceded.map(|province| &chart.provinces[province].name))
                    }
                    PeaceStep::Accept => peace.with("do", ACCEPT),
                    PeaceStep::Impose => peace.with("do", IMPOSE),
                }
            }
            Action::Court { minor } => Order::new("court").with("target", &chart.minors[minor].name),
            Action::Manipulate { policy } => {
                Order::new("manipulate").with("policy", policy.map_or(NO_POLICY, Policy::name))
            }
            Action::Give { colony, money } => {
                Order::new("give").with("to", &self.nations[colony].name).with("count", money)
            }
            Action::End => Order::new("end"),
            Action::CarryOn => Order::new("end").with("until", NEWS),
        }
    }
}
