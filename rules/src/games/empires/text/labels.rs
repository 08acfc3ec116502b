//! Menu labels that say what each choice is good for.

use crate::game::Line;
use crate::games::empires::action::{Action, Party, PeaceStep};
use crate::games::empires::board::ids::{CorpsId, LeaderId, PortId, ProvinceId, SeaId, TradeId};
use crate::games::empires::board::units::Unit;
use crate::games::empires::game::Empires;
use crate::games::empires::position::{Berth, Force, Ground, Mission, Position, Site, Vessel};
use crate::kit::ids::Id;
use crate::kit::text::{self, capitalise};

impl Empires {
    pub(crate) fn option_label(&self, at: &Position, action: Action, option: &str) -> Option<String> {
        let chart = &self.chart;
        Some(match (action, option) {
            (Action::Sail { vessel, .. } | Action::Assign { vessel, .. }, "from") => {
                format!("{}: {}", self.vessel_name(vessel), self.whereabouts(at, vessel))
            }
            (Action::Sail { vessel, to: Berth::Sea(sea), .. }, "to") => self.sea_label(at, vessel, sea),
            (Action::Sail { vessel, to: Berth::Port(port), .. }, "to") => {
                let blockaded = if self.must_run_blockade(at, vessel, port) { ", blockaded" } else { "" };
                format!(
                    "{}: your port on {}{blockaded}",
                    chart.ports[port].name, chart.seas[chart.ports[port].sea].name
                )
            }
            (Action::Sail { passage: Some(passage), .. }, "carry") => match passage.party {
                Party::One(corps) => self.force_label(at, Force::Corps(corps)),
                Party::All => "All the corps that fit".to_owned(),
            },
            (Action::Sail { passage: Some(passage), .. }, "land") => self.landing_label(at, passage.land),
            (Action::Assign { mission: Mission::Raid(trade) | Mission::Escort(trade), .. }, "target") => {
                self.trade_label(at, trade)
            }
            (Action::Build { unit, .. }, "unit") => {
                let price = unit.price();
                let turns = text::count(price.turns, "turn");
                format!("{}: {}$, {} MP, {turns}. {}", unit.name(), price.money, price.manpower, unit.purpose())
            }
            (Action::Build { nation, site, .. }, "to") => {
                let place = match site {
                    Site::Fleet(fleet) => self.force_label(at, Force::Fleet(fleet)),
                    _ => self.site_name(nation, site).to_owned(),
                };
                let has_colony = self.players[at.to_act].purses.len() > 1;
                if has_colony { format!("{place} ({} pays)", self.nations[nation].name) } else { place }
            }
            (Action::Build { unit, count, .. }, "count") => {
                format!("{count} for {}$", u16::from(count) * unit.price().money)
            }
            (Action::March { corps, .. } | Action::Stance { corps, .. }, "from") => self.corps_label(at, corps),
            (Action::March { corps, to }, "to") if at.corps[corps]?.ground == to => {
                format!("Stay in {}", self.ground_name(to))
            }
            (Action::March { to: Ground::Province(province), .. }, "to")
            | (Action::PlaceDepot { province, .. } | Action::RemoveDepot { province }, "in") => {
                self.province_label(at, province)
            }
            (Action::Stance { stance, .. }, "stance") => capitalise(stance.in_words()),
            (Action::Transfer { from: force, .. }, "from")
            | (Action::Transfer { to: force, .. } | Action::Lead { with: Some(force), .. }, "to") => {
                self.force_label(at, force)
            }
            (Action::Lead { leader, .. } | Action::Promote { leader }, "leader") => {
                self.leader_line(at, leader).to_string()
            }
            (Action::Peace { enemy, step, .. }, "do") => match step {
                PeaceStep::Offer(_) => "Offer peace, or add to your offer".to_owned(),
                PeaceStep::Accept => {
                    format!("Accept: {}", self.terms_words(at.powers[enemy].offers[at.to_act.index()]?))
                }
                PeaceStep::Impose => {
                    let both_ways = [(at.to_act, enemy), (enemy, at.to_act)].into_iter();
                    let ceded = both_ways.flat_map(|(taker, loser)| self.richest_cedable(at, taker, loser).iter());
                    format!("Impose: {}", self.terms_words(ceded.collect()))
                }
            },
            (Action::Peace { step: PeaceStep::Offer(Some(province)), .. }, "cede") => {
                format!(
                    "{} goes to {}",
                    chart.provinces[province].name,
                    self.side_name(at.provinces[province].occupier?)
                )
            }
            (Action::Court { minor }, "target") => {
                let holder =
                    at.minors[minor].map(|side| format!(", held by {}", self.side_name(side))).unwrap_or_default();
                format!(
                    "{}{holder}: needs {}+ on two dice",
                    chart.minors[minor].name,
                    self.courting_target(at, at.to_act, minor)
                )
            }
            (Action::Manipulate { policy: Some(policy) }, "policy") => {
                format!("{}: {}", policy.name(), policy.bargain())
            }
            (Action::CarryOn, "until") => "Carry on until something happens to me".to_owned(),
            _ => return None,
        })
    }

    fn sea_label(&self, at: &Position, vessel: Vessel, sea: SeaId) -> String {
        let (side, here) = (self.side_of(vessel), &self.chart.seas[sea]);
        let is_hostile = |other| at.at_war(side, other);
        let worth = |wanted: &dyn Fn(_) -> bool| -> u16 {
            here.trades
                .iter()
                .filter(|&id| wanted(self.chart.trades[id].side))
                .map(|id| self.exposed(at, id, sea))
                .sum()
        };
        let enemies =
            at.vessels().filter(|&(it, station)| station.berth == Berth::Sea(sea) && is_hostile(self.side_of(it)));
        let privateers = enemies.clone().filter(|(it, _)| matches!(it, Vessel::Privateer(_))).count();
        let (prey, own) = (worth(&is_hostile), worth(&|owner| owner == side));
        let is_privateer = matches!(vessel, Vessel::Privateer(_));
        let is_shut = is_privateer && !self.access(at, sea).admits(side);
        let is_perilous = is_privateer
            && at.station(vessel).is_some_and(|station| self.strait_between(self.sea_of(station.berth), sea).is_some());
        let notes = [
            is_shut.then(|| "shut by fleets".to_owned()),
            (!is_shut && prey > 0).then(|| format!("{prey}$ to raid")),
            (!is_shut && is_privateer && own > 0).then(|| format!("{own}$ to escort")),
            (enemies.count() > privateers).then(|| "enemy fleet".to_owned()),
            (privateers > 0).then(|| text::count(privateers as i64, "enemy privateer")),
            is_perilous.then(|| "1 in 6 disabled on the way".to_owned()),
        ];
        let notes: Vec<_> = notes.into_iter().flatten().collect();
        if notes.is_empty() { here.name.clone() } else { format!("{}: {}", here.name, notes.join(", ")) }
    }

    fn trade_label(&self, at: &Position, id: TradeId) -> String {
        let trade = &self.chart.trades[id];
        let raiders = at.vessels().filter(|&(vessel, _)| self.mission(at, vessel) == Some(Mission::Raid(id))).count();
        let ships = [(raiders, "raider"), (self.escorts(at, id).len(), "escort")];
        let ships =
            ships.iter().filter(|it| it.0 > 0).map(|&(ships, kind)| format!(", {}", text::count(ships as i64, kind)));
        format!("{}: {}${}", trade.name, self.trade_left(at, id), ships.collect::<String>())
    }

    fn force_label(&self, at: &Position, force: Force) -> String {
        let (name, units) = (&self.formation(force).name, at.units(force));
        match self.capacity(at, force).filter(|_| units.is_empty()) {
            Some(capacity) => format!("{name}: new, holds {}", self.capacity_words(force, capacity)),
            None => format!("{name}: {units}"),
        }
    }

    fn corps_label(&self, at: &Position, id: CorpsId) -> String {
        let place = at.corps[id].map_or("reserve", |corps| self.place_name(self.corps[id].nation, corps.ground));
        format!("{} in {place}", self.force_label(at, Force::Corps(id)))
    }

    fn landing_label(&self, at: &Position, port: PortId) -> String {
        match self.ground_at(port, self.players[at.to_act].nation) {
            Some(Ground::Province(province)) => self.province_label(at, province),
            _ => format!("{}: home", self.chart.ports[port].name),
        }
    }

    fn province_label(&self, at: &Position, id: ProvinceId) -> String {
        let (name, factors) = (&self.chart.provinces[id].name, at.troops(at.corps_in(id)).total());
        let hunger = if self.is_supplied(at, at.to_act, id) { "" } else { ", no depot near" };
        match self.holder(at, id).filter(|&holder| holder != at.to_act) {
            Some(enemy) if factors > 0 => {
                format!("{name}: attack {}'s {}{hunger}", self.side_name(enemy), text::count(factors, "factor"))
            }
            Some(_) => format!("{name}: enemy, undefended{hunger}"),
            None => format!("{name}: yours{hunger}"),
        }
    }

    pub(crate) fn leader_line(&self, at: &Position, id: LeaderId) -> Line {
        let (leader, posting) = (&self.leaders[id], at.leaders[id]);
        let roles = [
            leader.general.map(|it| format!("general, {it}")),
            leader.admiral.map(|it| format!("admiral, tactics {}", it.tactical)),
        ];
        let name = format!(
            "{}{}{} ({})",
            leader.name,
            if posting.wounded_through >= at.round { ", wounded" } else { "" },
            if at.powers.values().any(|power| power.promoted == Some(id)) { ", promoted" } else { "" },
            posting.with.map_or("in reserve", |force| &self.formation(force).name),
        );
        Line::named(name, roles.into_iter().flatten().collect::<Vec<_>>().join("; "))
    }
}

impl Unit {
    pub(crate) fn purpose(self) -> &'static str {
        match self {
            Self::Privateer => "Raids and escorts alone",
            Self::Frigate => "A fleet's best raider and hunter",
            Self::Infantry => "Takes and holds provinces",
            Self::LightCavalry => "Pursues; morale 3",
            Self::Cavalry => "Pursues; morale 4",
            Self::Guard => "Morale 5; can be committed",
            Self::Transport => "Carries 2 factors",
            Self::ShipOfTheLine => "Strength 2 in battle",
            Self::Heavy => "Strength 3 in battle",
        }
    }
}
