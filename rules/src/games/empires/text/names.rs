//! What things are called.

use std::fmt;

use crate::game::Side;
use crate::games::empires::board::ids::{NationId, ProvinceId, SeaId, Set};
use crate::games::empires::board::nations::{Capacity, Ratings};
use crate::games::empires::board::politics::{Bargain, Policy};
use crate::games::empires::board::units::{Unit, Units};
use crate::games::empires::game::{Date, Empires};
use crate::games::empires::position::{Berth, Force, Ground, Mission, Omen, Position, Site, Stance, Vessel};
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

impl Unit {
    pub fn name(self) -> &'static str {
        match self {
            Self::Privateer => "privateer",
            Self::Frigate => "frigate",
            Self::Infantry => "infantry",
            Self::LightCavalry => "light cavalry",
            Self::Cavalry => "cavalry",
            Self::Guard => "guard",
            Self::Transport => "transport",
            Self::ShipOfTheLine => "ship of the line",
            Self::Heavy => "heavy ship",
        }
    }

    /// "2 ships of the line".
    pub fn counted(self, count: u16) -> String {
        match self {
            Self::Infantry | Self::LightCavalry | Self::Cavalry => format!("{count} {}", self.name()),
            Self::ShipOfTheLine => format!("{} of the line", text::count(count, "ship")),
            _ => text::count(count, self.name()),
        }
    }
}

impl fmt::Display for Units {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let kinds: Vec<_> = self.iter().map(|(unit, count)| unit.counted(count)).collect();
        f.write_str(&if kinds.is_empty() { "nothing".to_owned() } else { text::all(&kinds) })
    }
}

impl Policy {
    pub fn name(self) -> &'static str {
        match self {
            Self::Reform => "reform",
            Self::Patronage => "patronage",
            Self::Furlough => "furlough",
            Self::Taxes => "taxes",
            Self::Levy => "levy",
            Self::Emergency => "emergency",
        }
    }
}

impl fmt::Display for Bargain {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let parts = [(self.points.into(), " PP"), (self.money, "$"), (self.manpower, " MP")];
        let parts: Vec<_> =
            parts.iter().filter(|part| part.0 != 0).map(|(gain, unit)| format!("{gain:+}{unit}")).collect();
        f.write_str(&parts.join(", "))
    }
}

impl Stance {
    pub fn name(self) -> &'static str {
        match self {
            Self::Stand => "stand",
            Self::Withdraw => "withdraw",
            Self::Commit => "commit",
        }
    }

    pub(crate) fn in_words(self) -> &'static str {
        match self {
            Self::Stand => "stand and fight",
            Self::Withdraw => "try to withdraw if attacked",
            Self::Commit => "commit its guards in battle",
        }
    }
}

impl Omen {
    pub(crate) fn in_words(self, place: &str) -> String {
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
    pub(crate) fn place_name(&self, nation: NationId, ground: Ground) -> &str {
        match ground {
            Ground::Home => self.site_name(nation, Site::Home),
            Ground::Province(_) => self.ground_name(ground),
        }
    }

    pub(crate) fn site_name(&self, nation: NationId, site: Site) -> &str {
        match site {
            Site::Home => &self.chart.ports[self.nations[nation].home_port].name,
            Site::Province(province) => &self.chart.provinces[province].name,
            Site::Fleet(fleet) => &self.fleets[fleet].name,
        }
    }

    /// With whose it is: "Spain's Fleet I".
    pub(crate) fn force_title(&self, force: Force) -> String {
        let (formation, nation) = (self.formation(force), &self.nations[self.formation(force).nation]);
        let own_name = formation.name.strip_prefix(&nation.name).filter(|_| nation.controller.is_some());
        format!("{}'s {}", nation.name, own_name.map_or(formation.name.as_str(), str::trim_start))
    }

    pub(crate) fn vessel_title(&self, vessel: Vessel) -> String {
        match vessel {
            Vessel::Privateer(_) => format!("{}'s {}", self.side_name(self.side_of(vessel)), self.vessel_name(vessel)),
            Vessel::Fleet(id) => self.force_title(Force::Fleet(id)),
        }
    }

    pub(crate) fn sea_names(&self, seas: Set<SeaId>) -> Vec<&str> {
        seas.iter().map(|sea| self.chart.seas[sea].name.as_str()).collect()
    }

    pub(crate) fn province_names(&self, provinces: Set<ProvinceId>) -> Vec<&str> {
        provinces.iter().map(|province| self.chart.provinces[province].name.as_str()).collect()
    }

    pub(crate) fn mission_words(&self, mission: Mission) -> String {
        match mission {
            Mission::Raid(trade) => format!("raiding {}", self.chart.trades[trade].name),
            Mission::Escort(trade) => format!("escorting {}", self.chart.trades[trade].name),
            Mission::Hunt => "hunting privateers".to_owned(),
            Mission::Blockade(port) => format!("blockading {}", self.chart.ports[port].name),
        }
    }

    /// Where a vessel is and what it is about: "Baltic, hunting privateers".
    pub(crate) fn whereabouts(&self, at: &Position, vessel: Vessel) -> String {
        let Some(station) = at.station(vessel) else { return "not afloat".to_owned() };
        let doing = match (vessel, station.berth, self.mission(at, vessel)) {
            (.., Some(mission)) if at.is_disabled(vessel) => format!("disabled, {}", self.mission_words(mission)),
            _ if at.is_disabled(vessel) => "disabled".to_owned(),
            (_, Berth::Port(_), _) => "in port".to_owned(),
            (_, _, Some(mission)) => self.mission_words(mission),
            (Vessel::Privateer(id), ..) if !self.is_operating(at, id) => "shut out by fleets".to_owned(),
            _ => "no mission".to_owned(),
        };
        format!("{}, {doing}", self.berth_name(station.berth))
    }

    pub(crate) fn capacity_words(&self, force: Force, capacity: Capacity) -> String {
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
    pub(crate) fn terms_words(&self, ceding: Set<ProvinceId>) -> String {
        match ceding.is_empty() {
            true => "no province changes hands".to_owned(),
            false => format!("the occupier keeps {}", text::all(&self.province_names(ceding))),
        }
    }
}
