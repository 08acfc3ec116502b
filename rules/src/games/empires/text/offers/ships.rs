//! Orders to privateers and fleets, in words.

use super::fitting::Wording;
use crate::games::empires::action::{Action, Passage};
use crate::games::empires::board::ids::{FleetId, PortId, SeaId, TradeId};
use crate::games::empires::game::Empires;
use crate::games::empires::position::{Berth, Force, Ground, Mission, Position, Vessel};
use crate::kit::text::{self, capitalise, percent};

impl Empires {
    pub(super) fn ship_note(&self, at: &Position, vessel: Vessel) -> Vec<String> {
        let Some(station) = at.station(vessel) else { return Vec::new() };
        let kind = match vessel {
            Vessel::Privateer(_) => "Privateer".to_owned(),
            Vessel::Fleet(id)
                if at.units(Force::Fleet(id)).iter().count() > 1 && self.mission(at, vessel).is_some() =>
            {
                text::count(at.units(Force::Fleet(id)).total(), "ship")
            }
            Vessel::Fleet(id) => at.units(Force::Fleet(id)).to_string(),
        };
        let outlook = match (self.mission(at, vessel), station.berth) {
            (_, Berth::Port(_)) if at.is_disabled(vessel) => Some("A whole turn in port repairs her"),
            _ if at.is_disabled(vessel) => Some("She may sink until she is in port"),
            _ if self.hunts_in_vain(at, vessel) => Some("No prey is here"),
            _ if self.is_under_guns(at, vessel) => Some("Enemy privateers can fire on her"),
            (Some(_), _) => Some("Needs no order"),
            _ => station.sailed.then_some("Has had its move"),
        };
        let place = match station.berth {
            Berth::Port(_) => format!("{kind} in port at {}", self.berth_name(station.berth)),
            Berth::Sea(_) => format!("{kind} in {}", self.whereabouts(at, vessel)),
        };
        [Some(place), self.coming_battle_fact(at, vessel).or(outlook.map(str::to_owned))]
            .into_iter()
            .flatten()
            .collect()
    }

    /// A move, a mission, or a move and then a mission.
    pub(super) fn cruise_wording(&self, at: &Position, vessel: Vessel, actions: &[Action]) -> Wording {
        let (mut to, mut mission) = (None, None);
        for action in actions {
            match *action {
                Action::Sail { to: berth, .. } => to = Some(berth),
                Action::Assign { mission: given, .. } => mission = Some(given),
                _ => {}
            }
        }
        let Some(end) = to.or(at.station(vessel).map(|station| station.berth)) else { return Wording::new("", []) };
        let (after, place) = (self.preview(at, actions), self.berth_name(end));
        let mut facts = match to {
            Some(to) => self.voyage_risks(at, vessel, to),
            None => Vec::from_iter(self.coming_battle_fact(at, vessel)),
        };
        let Berth::Sea(sea) = end else {
            facts.extend(self.port_facts(at, vessel, end));
            return Wording { label: format!("Put into port at {place}"), facts };
        };
        let from = if to.is_some() { format!("from {place}") } else { "from here".to_owned() };
        let label = match mission {
            Some(Mission::Raid(trade)) => format!("Raid {} {from}", self.short_trade_name(at, trade)),
            Some(Mission::Escort(trade)) => format!("Escort {} {from}", self.short_trade_name(at, trade)),
            Some(Mission::Blockade(port)) => format!("Blockade {} {from}", self.chart.ports[port].name),
            Some(Mission::Hunt) if to.is_none() => "Hunt privateers here".to_owned(),
            Some(Mission::Hunt) => format!("Hunt privateers in {place}"),
            None => format!("Sail to {place}"),
        };
        facts.push(match mission {
            Some(Mission::Raid(trade)) => self.raid_fact(&after, vessel, trade, sea),
            Some(Mission::Escort(trade)) => self.escort_fact(&after, trade),
            Some(Mission::Blockade(port)) => self.blockade_fact(&after, vessel, port),
            Some(Mission::Hunt) => self.hunt_fact(&after, vessel, sea),
            None => self.prospects_fact(&after, vessel, sea),
        });
        let battle = self
            .fleet_to_fight(at, vessel, sea)
            .filter(|_| self.allows(at, actions[0]))
            .map(|enemy| format!(", fighting {}", self.vessel_title(Vessel::Fleet(enemy))));
        facts.extend(self.dangers_at_sea(&after, vessel, sea));
        Wording { label: label + &battle.unwrap_or_default(), facts }
    }

    pub(super) fn landing_wording(&self, at: &Position, vessel: Vessel, to: Berth, passage: Passage) -> Wording {
        let (Vessel::Fleet(fleet), Passage { party, land }) = (vessel, passage) else { return Wording::new("", []) };
        let (corps, port) = (self.boarding(at, fleet, party, land), &self.chart.ports[land].name);
        let (names, troops) = (self.corps_names(corps), at.troops(corps));
        let label = match to {
            Berth::Port(_) => format!("Ship {names} to {port}"),
            Berth::Sea(_) => format!("Land {names} at {port}, staying at sea"),
        };
        let mut facts = self.voyage_risks(at, vessel, to);
        if let Berth::Sea(sea) = to {
            let enemy = self.fleet_to_fight(at, vessel, sea).map(|enemy| self.vessel_title(Vessel::Fleet(enemy)));
            facts.extend(enemy.map(|enemy| format!("First fights {enemy}")));
        }
        match self.ground_at(land, self.players[at.to_act].nation) {
            Some(Ground::Province(province)) => facts.extend(self.arrival_facts(at, corps, province)),
            _ => facts.push(format!("Brings {troops} home")),
        }
        Wording { label, facts }
    }

    /// The battle that a fleet fights when the turn ends, if it stays where it is.
    pub(super) fn coming_battle_fact(&self, at: &Position, vessel: Vessel) -> Option<String> {
        let (Vessel::Fleet(fleet), Berth::Sea(sea)) = (vessel, at.station(vessel)?.berth) else { return None };
        let [lose, win] = self.sea_odds(at, [fleet, self.enemy_fleet(at, at.to_act, sea)?]).beaten.map(percent);
        Some(format!("Battle in {}: win {win}, lose {lose}", self.chart.seas[sea].name))
    }

    fn fleet_to_fight(&self, at: &Position, vessel: Vessel, sea: SeaId) -> Option<FleetId> {
        self.enemy_fleet(at, at.to_act, sea).filter(|_| matches!(vessel, Vessel::Fleet(_)))
    }

    /// The route's name alone, unless it is an enemy's trade and the side to act or another enemy trades there too.
    pub(crate) fn short_trade_name(&self, at: &Position, id: TradeId) -> &str {
        let trade = &self.chart.trades[id];
        let on_route = self.chart.trades.values().filter(|it| it.route == trade.route);
        let in_the_war = on_route.filter(|it| it.side == at.to_act || at.at_war(at.to_act, it.side));
        if trade.side != at.to_act && in_the_war.count() > 1 {
            &trade.name
        } else {
            &self.chart.routes[trade.route].name
        }
    }

    fn voyage_risks(&self, at: &Position, vessel: Vessel, to: Berth) -> Vec<String> {
        let Some(from) = at.station(vessel).map(|station| station.berth) else { return Vec::new() };
        let is_privateer = matches!(vessel, Vessel::Privateer(_));
        let is_blockaded =
            |berth: &Berth| matches!(*berth, Berth::Port(port) if self.must_run_blockade(at, vessel, port));
        let (blockades, passes) = ([from, to].into_iter().filter(is_blockaded).count(), 3.0 + f64::from(is_privateer));
        let strait =
            self.strait_between(self.sea_of(from), self.sea_of(to)).filter(|_| is_privateer && !at.is_disabled(vessel));
        let risks = [
            (blockades > 0).then(|| format!("{} to run the blockade", percent((passes / 6.0).powi(blockades as i32)))),
            strait.map(|sea| format!("{} to be disabled in {}", percent(1.0 / 6.0), self.chart.seas[sea].name)),
        ];
        risks.into_iter().flatten().collect()
    }

    fn port_facts(&self, at: &Position, vessel: Vessel, port: Berth) -> Vec<String> {
        let sea = &self.chart.seas[self.sea_of(port)].name;
        match vessel {
            _ if at.is_disabled(vessel) => vec!["Safe there, and repaired by staying through the next turn".to_owned()],
            Vessel::Privateer(_) => vec![format!("Safe and idle, on {sea}")],
            Vessel::Fleet(_) => {
                vec![format!("Safe, for 1$ of upkeep in place of 3$. Shuts {sea} to others' privateers")]
            }
        }
    }

    fn raid_fact(&self, after: &Position, raider: Vessel, trade: TradeId, sea: SeaId) -> String {
        let (share, left) = (self.mean_share(after, trade, raider), self.trade_left(after, trade));
        let friends =
            self.raiders(after, trade).iter().filter(|&&it| it != raider && self.side_of(it) == after.to_act).count();
        let escorts = self.escorts_in(after, trade, sea).len() * usize::from(matches!(raider, Vessel::Privateer(_)));
        let company = [(escorts, "escort"), (friends, "other raider")].into_iter().filter(|&(ships, _)| ships > 0);
        let company: Vec<_> = company.map(|(ships, kind)| text::count(ships as i64, kind)).collect();
        let company = if company.is_empty() { String::new() } else { format!(" ({})", company.join(", ")) };
        format!("Destroys about {share:.1}$ of its {left}${company}")
    }

    fn escort_fact(&self, after: &Position, trade: TradeId) -> String {
        let worth = self.chart.trades[trade].worth;
        let guards = match self.raids_met(after, trade) {
            None => format!("Guards {worth}$, with no raid to stop now"),
            Some((1, passes)) => format!("{} to stop the raid on its {worth}$", percent(1.0 - passes)),
            Some((raids, passes)) => format!("{} to stop each of {raids} raids on its {worth}$", percent(1.0 - passes)),
        };
        match self.has_land() || self.escorts(after, trade).len() > 1 {
            true => guards,
            false => format!("Earns up to {} glory. {guards}", self.trade_left(after, trade).div_ceil(2)),
        }
    }

    fn blockade_fact(&self, after: &Position, vessel: Vessel, port: PortId) -> String {
        let toll = match self.blockade_toll(after, port, vessel) {
            0 => "Destroys no more trade this quarter".to_owned(),
            toll => format!("Destroys {toll}$ of trade"),
        };
        match self.shut_in(after, port) {
            0 => toll,
            inside => format!("{toll}, and may keep {inside} in port"),
        }
    }

    fn hunt_fact(&self, after: &Position, vessel: Vessel, sea: SeaId) -> String {
        let prey = self.enemy_privateers(after, after.to_act, sea);
        let names = text::either(&prey.iter().map(|id| self.vessel_name(Vessel::Privateer(id))).collect::<Vec<_>>());
        let names = if prey.len() > 2 { format!("one of {} privateers", prey.len()) } else { names };
        match vessel {
            _ if prey.is_empty() => "No enemy privateer is there now".to_owned(),
            Vessel::Fleet(fleet) => format!("{} to sink {names}", percent(self.hunting_chance(after, fleet))),
            Vessel::Privateer(id) => {
                format!("{} to hit {names}", percent(self.exchange(after, id).map_or(0.0, |it| it.hits)))
            }
        }
    }

    /// What a vessel that arrives with no mission could go on to do.
    fn prospects_fact(&self, after: &Position, vessel: Vessel, sea: SeaId) -> String {
        if matches!(vessel, Vessel::Privateer(_)) && !self.access(after, sea).admits(after.to_act) {
            return "A fleet shuts it, so she can do nothing there".to_owned();
        }
        let worth = |mission: fn(TradeId) -> Mission| -> u16 {
            let is_open = |&trade: &TradeId| self.allows(after, Action::Assign { vessel, mission: mission(trade) });
            self.chart.seas[sea].trades.iter().filter(is_open).map(|trade| self.exposed(after, trade, sea)).sum()
        };
        let trade = [(worth(Mission::Raid), "raid"), (worth(Mission::Escort), "escort")];
        let trade: Vec<_> =
            trade.iter().filter(|it| it.0 > 0).map(|(money, verb)| format!("{money}$ to {verb}")).collect();
        if trade.is_empty() { "No trade for it there".to_owned() } else { capitalise(&trade.join(", ")) }
    }

    fn dangers_at_sea(&self, after: &Position, vessel: Vessel, sea: SeaId) -> Vec<String> {
        let (side, mut facts) = (after.to_act, Vec::new());
        let mut fleets: Vec<_> = self.fleets_in_reach(after, side, sea).iter().collect();
        match vessel {
            Vessel::Privateer(id) => {
                facts.extend(after.is_disabled(vessel).then(|| format!("{} to sink each turn", percent(1.0 / 6.0))));
                if let Some(fire) = self.exchange(after, id).filter(|fire| fire.is_hit > 0.0) {
                    let enemies = text::count(fire.enemies as i64, "privateer");
                    facts.push(format!("{} to be hit by {enemies}", percent(fire.is_hit)));
                }
                fleets.retain(|&fleet| self.hunting_chance(after, fleet) > 0.0);
            }
            Vessel::Fleet(_) => {
                let prey = self.enemy_privateers(after, side, sea).len();
                facts.extend((prey > 0).then(|| format!("Shuts out {}", text::count(prey as i64, "privateer"))));
                fleets.retain(|&fleet| Some(fleet) != self.enemy_fleet(after, side, sea));
            }
        }
        let strongest = fleets.into_iter().max_by_key(|&fleet| after.units(Force::Fleet(fleet)).strength());
        facts.extend(strongest.map(|fleet| match vessel {
            Vessel::Privateer(_) => format!("A fleet could hunt here: {}", percent(self.hunting_chance(after, fleet))),
            Vessel::Fleet(_) => format!("In reach of {}", self.vessel_title(Vessel::Fleet(fleet))),
        }));
        facts
    }
}
