//! What a player is told at the start of each decision: the aim, the purse, and what wants attention.

use crate::game::Side;
use crate::games::empires::board::game::{Contest, Empires};
use crate::games::empires::board::units::Units;
use crate::games::empires::position::stored::{Berth, Position, Station, Vessel};
use crate::kit::ids::Id;
use crate::kit::text;

/// Why a ship is doing nothing.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Idleness {
    InPort,
    Idle,
    ShutOut,
    Disabled,
    UnderRepair,
}

impl Idleness {
    const ALL: [Self; 5] = [Self::InPort, Self::Idle, Self::ShutOut, Self::Disabled, Self::UnderRepair];

    fn advice(self, ships: &str) -> String {
        match self {
            Self::InPort => format!("In port: {ships}. Sail to a sea box, then give a mission."),
            Self::Idle => format!("At sea with no mission: {ships}. Raid, escort, hunt or blockade."),
            Self::ShutOut => format!("Shut out by a fleet: {ships}. Sail to another box."),
            Self::Disabled => format!("Disabled, and may sink: {ships}. Sail to one of your ports."),
            Self::UnderRepair => format!("Under repair: {ships}. It takes a whole turn in port."),
        }
    }
}

impl Empires {
    pub(crate) fn prompt_words(&self, at: &Position, side: Side) -> String {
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
        let scoring = format!(
            "You score {rate} a quarter: {} for your square on the political track ({square}), and 1 for each",
            square.victory_points()
        );
        match (self.contest, self.players[side].goal) {
            (Contest::Trade, _) => {
                "Most money and glory wins. Glory comes from raiding, escorting and hitting ships.".to_owned()
            }
            (_, Some(goal)) => {
                format!("Race to {goal} victory points. {scoring} minor state or foreign province you hold.")
            }
            (_, None) => format!("Most victory points wins. {scoring} enemy province you hold."),
        }
    }

    fn ship_advice(&self, at: &Position, side: Side) -> Vec<String> {
        let own = at.vessels().filter(|&(vessel, _)| self.side_of(vessel) == side);
        let idle: Vec<_> = own.map(|(vessel, station)| (self.idleness(at, vessel, station), vessel)).collect();
        let advise = |idleness: Idleness| {
            let names: Vec<_> =
                idle.iter().filter(|it| it.0 == Some(idleness)).map(|it| self.vessel_name(it.1)).collect();
            (!names.is_empty()).then(|| idleness.advice(&text::all(&names)))
        };
        Idleness::ALL.into_iter().filter_map(advise).collect()
    }

    fn idleness(&self, at: &Position, vessel: Vessel, station: &Station) -> Option<Idleness> {
        let at_war = self.enemies(at, self.side_of(vessel)).next().is_some();
        let privateer = if let Vessel::Privateer(id) = vessel { Some(id) } else { None };
        let is_disabled = at.is_disabled(vessel);
        let can_operate = privateer.is_none_or(|id| self.is_operating(at, id));
        match station.berth {
            Berth::Port(_) if is_disabled => Some(Idleness::UnderRepair),
            Berth::Sea(_) if can_operate && at_war && station.mission.is_none() => Some(Idleness::Idle),
            _ if station.sailed => None,
            Berth::Sea(_) if is_disabled => Some(Idleness::Disabled),
            Berth::Sea(_) if !can_operate && at_war => Some(Idleness::ShutOut),
            Berth::Port(_) if at_war => Some(Idleness::InPort),
            _ => None,
        }
    }

    fn state_advice(&self, at: &Position, side: Side) -> Vec<String> {
        let (mut lines, power) = (Vec::new(), &at.powers[side]);
        if !self.has_land() {
            return lines;
        }
        lines.extend(at.omen.map(|(omen, province)| omen.in_words(&self.chart.provinces[province].name)));
        if power.policy.is_none() {
            lines.push(
                "Under Politics you can buy political points (PP), which move you to squares that score more."
                    .to_owned(),
            );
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
        if self.contest == Contest::Campaign && self.enemies(at, side).next().is_none() {
            lines.push("You are at peace: court minor states, build, or declare war to raid and conquer.".to_owned());
        }
        if self.is_dominant(at, side) && power.promoted.is_none() {
            lines.push("You are dominant: promote a leader.".to_owned());
        }
        lines
    }
}
