//! What a player is told at the start of each decision: the aim, the purse, and what wants attention.

use crate::empires::{Berth, Contest, Empires, Id, Position, Units, Vessel};
use crate::{Side, text};

impl Empires {
    pub(super) fn briefing(&self, at: &Position, side: Side) -> String {
        let purse = |&nation| {
            let purse = at.purses[nation];
            format!("{} has {}$ and {} manpower (MP)", self.nations[nation].name, purse.money, purse.manpower)
        };
        let purses: Vec<_> = self.players[side].purses.iter().map(purse).collect();
        let mut lines =
            vec![format!("{}, turn {} of {}. {}.", self.date(at.round), at.round, self.turns, purses.join("; "))];
        lines.push(self.aim(at, side));
        lines.extend(self.ship_advice(at, side));
        lines.extend(self.state_advice(at, side));
        lines.push("Give any orders, then end your turn. Orders stand until you change them.".to_owned());
        lines.join("\n")
    }

    fn aim(&self, at: &Position, side: Side) -> String {
        let (rate, square) = (self.scoring_rate(at, side), at.powers[side].square);
        let scoring = format!("You score {rate} a quarter, from political square {square}");
        match (self.contest, self.players[side].goal) {
            (Contest::Trade, _) => {
                "Most money and glory wins. Glory comes from raiding, escorting and hitting ships.".to_owned()
            }
            (_, Some(goal)) => format!("Race to {goal} victory points. {scoring}, minor states and conquests."),
            (_, None) => format!("Most victory points wins. {scoring} and any enemy provinces you hold."),
        }
    }

    fn ship_advice(&self, at: &Position, side: Side) -> Vec<String> {
        let at_war = self.enemies(at, side).next().is_some();
        let advice = [
            "In port: {}. Sail to a sea box, then give a mission.",
            "At sea with no mission: {}. Raid, escort, hunt or blockade.",
            "Shut out by a fleet: {}. Sail to another box.",
            "Disabled at sea: {}. Sail to one of your ports before she sinks.",
            "Under repair: {}. A whole turn in port mends her.",
        ];
        let mut named: [Vec<&str>; 5] = Default::default();
        for (vessel, station) in at.vessels().filter(|&(vessel, _)| self.side_of(vessel) == side) {
            let privateer = if let Vessel::Privateer(id) = vessel { Some(id) } else { None };
            let is_disabled = privateer.and_then(|id| at.privateers[id]).is_some_and(|it| it.disabled);
            let is_shut_out = privateer.is_some_and(|id| !self.is_operating(at, id));
            let case = match station.berth {
                Berth::Port(_) if is_disabled => 4,
                Berth::Sea(_) if !is_shut_out && at_war && station.mission.is_none() => 1,
                _ if station.sailed => continue,
                Berth::Sea(_) if is_disabled => 3,
                Berth::Sea(_) if is_shut_out && at_war => 2,
                Berth::Port(_) if at_war => 0,
                _ => continue,
            };
            named[case].push(self.vessel_name(vessel));
        }
        let cases = advice.iter().zip(named).filter(|(_, names)| !names.is_empty());
        cases.map(|(advice, names)| advice.replace("{}", &text::all(&names))).collect()
    }

    fn state_advice(&self, at: &Position, side: Side) -> Vec<String> {
        let (mut lines, power) = (Vec::new(), &at.powers[side]);
        if !self.has_land() {
            return lines;
        }
        lines.extend(at.omen.map(|(omen, province)| omen.in_words(&self.chart.provinces[province].name)));
        if power.policy.is_none() {
            lines
                .push("You have no policy. Politics buys the political points (PP) that raise your square.".to_owned());
        }
        for other in self.players.ids() {
            if let Some(ceding) = at.powers[other].offers[side.index()] {
                let (name, terms) = (self.side_name(other), self.terms_words(ceding));
                lines.push(format!("{name} offers a peace in which {terms}. Accept it this turn, or it lapses."));
            }
        }
        let own = at.corps.present().filter(|&(id, _)| self.corps[id].side == side);
        let marching = own.filter_map(|(id, corps)| {
            Some(format!("{} to {}", self.corps[id].name, self.place_name(self.corps[id].nation, corps.march?.to)))
        });
        let marching: Vec<_> = marching.collect();
        if !marching.is_empty() {
            lines.push(format!("Marching when the quarter ends: {}.", text::all(&marching)));
        }
        let is_own = |nation| self.players[side].purses.contains(&nation);
        let overdue = at.builds.iter().filter(|build| build.due <= at.round && is_own(build.nation));
        let overdue: Units = overdue.map(|build| (build.unit, build.count)).collect();
        if !overdue.is_empty() {
            lines.push(format!("Built, and waiting for room or a free place to arrive: {overdue}."));
        }
        if self.is_dominant(at, side) && power.promoted.is_none() {
            lines.push("You are dominant: promote a leader.".to_owned());
        }
        lines
    }
}
