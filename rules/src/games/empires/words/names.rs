//! What things are called.

use std::fmt;

use crate::game::Side;
use crate::games::empires::{
    Berth, Capacity, Date, Empires, Force, Ground, Mission, NationId, Omen, Position, ProvinceId, Ratings, SeaId, Set,
    Site, Vessel,
};
use crate::kit::text;

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", ["Winter", "Spring", "Summer", "Autumn"][usize::from(self.quarter + 3) % 4], self.year)
    }
}

impl fmt::Display for Ratings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "strategy {}, tactics {}, rank {}", self.strategic, self.tactical, self.seniority)
    }
}

impl Omen {
    pub(super) fn in_words(self, place: &str) -> String {
        match self {
            Self::Floods => format!("Floods in {place}: nobody marches in or out this quarter."),
            Self::Fever => format!("Fever in {place}: each corps there loses a factor."),
            Self::Blight => format!("Blight in {place}: it pays nothing this quarter."),
            Self::Settlers => format!("Settlers in {place}: it pays double this quarter."),
        }
    }
}

impl Empires {
    pub fn side_name(&self, side: Side) -> &str {
        &self.power(side).name
    }

    /// As its side types it.
    pub fn vessel_name(&self, vessel: Vessel) -> &str {
        match vessel {
            Vessel::Privateer(id) => &self.commissions[id].name,
            Vessel::Fleet(id) => &self.fleets[id].name,
        }
    }

    pub fn berth_name(&self, berth: Berth) -> &str {
        match berth {
            Berth::Sea(sea) => &self.chart.seas[sea].name,
            Berth::Port(port) => &self.chart.ports[port].name,
        }
    }

    pub fn ground_name(&self, ground: Ground) -> &str {
        match ground {
            Ground::Home => "Home",
            Ground::Province(province) => &self.chart.provinces[province].name,
        }
    }

    /// Where a nation's corps is, with its home port standing for its homeland.
    pub(super) fn place_name(&self, nation: NationId, ground: Ground) -> &str {
        match ground {
            Ground::Home => self.site_name(nation, Site::Home),
            Ground::Province(_) => self.ground_name(ground),
        }
    }

    pub(in crate::games::empires) fn site_name(&self, nation: NationId, site: Site) -> &str {
        match site {
            Site::Home => &self.chart.ports[self.nations[nation].home_port].name,
            Site::Province(province) => &self.chart.provinces[province].name,
            Site::Fleet(fleet) => &self.fleets[fleet].name,
        }
    }

    /// With whose it is: "Spain's Fleet I".
    pub(super) fn force_title(&self, force: Force) -> String {
        let (formation, nation) = (self.formation(force), &self.nations[self.formation(force).nation]);
        let own_name = formation.name.strip_prefix(&nation.name).filter(|_| nation.controller.is_some());
        format!("{}'s {}", nation.name, own_name.map_or(formation.name.as_str(), str::trim_start))
    }

    pub(super) fn vessel_title(&self, vessel: Vessel) -> String {
        match vessel {
            Vessel::Privateer(_) => format!("{}'s {}", self.side_name(self.side_of(vessel)), self.vessel_name(vessel)),
            Vessel::Fleet(id) => self.force_title(Force::Fleet(id)),
        }
    }

    pub(in crate::games::empires) fn sea_names(&self, seas: Set<SeaId>) -> Vec<&str> {
        seas.iter().map(|sea| self.chart.seas[sea].name.as_str()).collect()
    }

    pub(in crate::games::empires) fn province_names(&self, provinces: Set<ProvinceId>) -> Vec<&str> {
        provinces.iter().map(|province| self.chart.provinces[province].name.as_str()).collect()
    }

    pub(super) fn mission_words(&self, mission: Mission) -> String {
        match mission {
            Mission::Raid(trade) => format!("raiding {}", self.chart.trades[trade].name),
            Mission::Escort(trade) => format!("escorting {}", self.chart.trades[trade].name),
            Mission::Hunt => "hunting privateers".to_owned(),
            Mission::Blockade(port) => format!("blockading {}", self.chart.ports[port].name),
        }
    }

    /// Where a vessel is and what it is about: "Baltic, hunting privateers".
    pub(super) fn whereabouts(&self, at: &Position, vessel: Vessel) -> String {
        let Some(station) = at.station(vessel) else { return "not afloat".to_owned() };
        let doing = match (vessel, station.berth, self.mission(at, vessel)) {
            (Vessel::Privateer(id), ..) if at.privateers[id].is_some_and(|it| it.disabled) => "disabled".to_owned(),
            (_, Berth::Port(_), _) => "in port".to_owned(),
            (_, _, Some(mission)) => self.mission_words(mission),
            (Vessel::Privateer(id), ..) if !self.is_operating(at, id) => "shut out by fleets".to_owned(),
            _ => "no mission".to_owned(),
        };
        format!("{}, {doing}", self.berth_name(station.berth))
    }

    pub(in crate::games::empires) fn capacity_words(&self, force: Force, capacity: Capacity) -> String {
        let Capacity { infantry, guards, cavalry, total, .. } = capacity;
        match force {
            Force::Fleet(_) => text::count(total, "ship"),
            Force::Corps(_) if infantry + guards + cavalry > total => text::count(total, "factor"),
            Force::Corps(_) => {
                let kinds = [
                    (infantry, "infantry"),
                    (guards, if guards == 1 { "guard" } else { "guards" }),
                    (cavalry, "cavalry"),
                ];
                text::all(
                    &kinds
                        .iter()
                        .filter(|it| it.0 > 0)
                        .map(|(most, kind)| format!("{most} {kind}"))
                        .collect::<Vec<_>>(),
                )
            }
        }
    }

    /// What a peace that cedes these provinces would do.
    pub(super) fn terms_words(&self, ceding: Set<ProvinceId>) -> String {
        match ceding.is_empty() {
            true => "no province changes hands".to_owned(),
            false => format!("the occupier keeps {}", text::all(&self.province_names(ceding))),
        }
    }
}
