//! Reading the nations, with their counters and leaders.

use toml::Spanned;

use super::file::{DominanceSetup, FormationSetup, LeaderSetup, Name, NationSetup};
use super::reader::{Checked, Reader, YEARS};
use super::tables;
use crate::game::Side;
use crate::games::empires::board::chart::{Chart, Tenure};
use crate::games::empires::board::ids::{CorpsId, FleetId, LeaderId, NationId, PortId, PrivateerId, Set};
use crate::games::empires::board::nations::{
    Commission, Dominance, Formation, Homeland, Leader, Modifiers, Morale, Nation, Ratings,
};
use crate::games::empires::board::numbers::MOST_PRIVATEERS;
use crate::games::empires::game::Contest;
use crate::kit::ids::{Id, Roster};
use crate::kit::names::fold;

/// The most corps, and the most fleets, of all the nations in play.
const MOST_COUNTERS: usize = 64;
/// The names of four sides must fit in one set.
const MOST_SPARE_NAMES: usize = 10;
/// Words that orders use where they could name a force.
const RESERVED: [&str; 2] = ["all", "reserve"];

/// The pieces of the nations in play.
#[derive(Default)]
pub(super) struct Counters {
    pub commissions: Roster<PrivateerId, Commission>,
    pub fleets: Roster<FleetId, Formation>,
    pub corps: Roster<CorpsId, Formation>,
    pub leaders: Roster<LeaderId, Leader>,
}

impl Reader<'_> {
    pub(super) fn read_controllers(&self) -> Checked<Roster<NationId, Option<NationId>>> {
        let (listed, mut ids) = (self.file.list("nations", &self.setup.nations, 2..=8)?, Vec::new());
        for id in listed.iter().map(|nation| &nation.id) {
            self.file.order_name(id, &mut ids)?;
            if id.get_ref() == "draw" || !id.get_ref().chars().all(|c| c.is_ascii_lowercase() || c == '-') {
                return self.refuse(id, "Write an id in lower-case letters and hyphens, and not as \"draw\".");
            }
        }
        let read = |nation: &NationSetup| {
            let Some(name) = &nation.controller else { return Ok(None) };
            let controller = self.nation(name)?;
            match listed[controller.index()].controller {
                Some(_) => self.refuse(name, "A colony controls no other. Name a power."),
                None => Ok(Some(controller)),
            }
        };
        listed.iter().map(read).collect()
    }

    pub(super) fn read_nations(&self, chart: &Chart) -> Checked<Roster<NationId, Nation>> {
        let mut names = Vec::new();
        let read = |(id, nation): (NationId, &NationSetup)| {
            let modifier = |value| self.file.number("a modifier", value, -4..=4).map(|value| value as i8);
            Ok(Nation {
                id: nation.id.get_ref().clone(),
                name: self.file.order_name(&nation.name, &mut names)?,
                side: self.side(id),
                controller: self.controllers[id],
                home_port: self.home_port(chart, id, nation)?,
                homeland: nation
                    .homeland
                    .as_ref()
                    .map(|it| Homeland { money: it.money.into(), manpower: it.manpower.into() }),
                infantry_morale: self.morale(&nation.infantry_morale)?,
                ship_morale: self.morale(&nation.ship_morale)?,
                most_depots: nation.depots,
                general: self.ratings(&nation.general, false)?,
                admiral: self.ratings(&nation.admiral, true)?,
                snipers: nation.snipers,
                home_waters: nation.home_waters,
                volunteers: nation.volunteers,
                modifiers: match &nation.modifiers {
                    Some(it) => Modifiers { europe: modifier(&it.europe)?, africa: modifier(&it.africa)? },
                    None => Modifiers::default(),
                },
                dominance: nation.dominance.as_ref().map(|terms| self.dominance(terms)).transpose()?,
            })
        };
        self.controllers.ids().zip(self.setup.nations.get_ref()).map(read).collect()
    }

    fn home_port(&self, chart: &Chart, id: NationId, nation: &NationSetup) -> Checked<PortId> {
        let name = &nation.home_port;
        let home: PortId = self.find("port", name, chart.ports.values().map(|port| port.name.as_str()))?;
        let port = &chart.ports[home];
        let in_province = matches!(port.tenure, Tenure::Province(it) if chart.provinces[it].first_owner == id);
        if !in_province && port.tenure != Tenure::Nation(id) {
            self.refuse(name, "A home port must be the nation's own. Choose another, or change the port's owner.")
        } else if in_province == nation.homeland.is_some() {
            self.refuse(name, "A nation has either a homeland, or its home port in a province. Change one of the two.")
        } else if self.controllers[id].is_some() && !(in_province && chart.seas[port.sea].american) {
            self.refuse(name, "A colony's home port must be a province on an american sea. Choose another.")
        } else {
            Ok(home)
        }
    }

    fn morale(&self, morale: &Spanned<f32>) -> Checked<Morale> {
        Ok(Morale((self.file.number("morale", morale, 1.0..=9.0)? * 10.0).round() as u16))
    }

    fn ratings(&self, text: &Name, is_admiral: bool) -> Checked<Ratings> {
        let form =
            if is_admiral { "two digits and a capital, as \"21D\"" } else { "three digits and a capital, as \"111D\"" };
        tables::ratings(text.get_ref(), is_admiral)
            .ok_or_else(|| self.file.error_at(text, format!("Write this as {form}.")))
    }

    fn dominance(&self, terms: &DominanceSetup) -> Checked<Dominance> {
        let provinces = |names: &[Name]| names.iter().map(|name| self.province(name)).collect::<Checked<Set<_>>>();
        Ok(Dominance {
            all_of: provinces(self.file.list("provinces", &terms.all_of, 1..=32)?)?,
            one_of: provinces(&terms.one_of)?,
            infantry_morale: self.morale(&terms.infantry_morale)?,
            province: self.province(&terms.province)?,
            money: terms.money.into(),
        })
    }

    pub(super) fn read_counters(&self, nations: &Roster<NationId, Nation>, phases: usize) -> Checked<Counters> {
        let (mut counters, mut leader_names) = (Counters::default(), Vec::new());
        let mut taken: Roster<Side, Vec<String>> = self.powers.map(|_| RESERVED.map(str::to_owned).to_vec());
        let has_land = self.setup.contest != Contest::Trade;
        for (id, setup) in nations.ids().zip(self.setup.nations.get_ref()) {
            let Some(side) = self.keeper(id) else { continue };
            let taken = &mut taken[side];
            if nations[id].controller.is_none() {
                let names = setup.privateers.as_ref().filter(|names| names.get_ref().len() == MOST_PRIVATEERS);
                let Some(names) = names else {
                    return self.refuse(&setup.id, format!("Give this power {MOST_PRIVATEERS} names in privateers."));
                };
                for name in names.get_ref() {
                    counters.commissions.push(Commission { name: self.file.order_name(name, taken)?, side });
                }
            }
            let fleets = self.file.list("fleets", &setup.fleets, 1..=8)?;
            for fleet in &fleets[..if has_land { fleets.len() } else { 1 }] {
                counters.fleets.push(self.formation(fleet, (id, &nations[id], side), true, phases, taken)?);
            }
            if !has_land {
                continue;
            }
            for corps in self.file.list("corps", &setup.corps, 1..=12)? {
                counters.corps.push(self.formation(corps, (id, &nations[id], side), false, phases, taken)?);
            }
            if counters.corps.ids().len() > MOST_COUNTERS {
                return self.refuse(&setup.corps, format!("There may be {MOST_COUNTERS} corps in all. Take some out."));
            }
            for leader in setup.leaders.as_ref().map_or(Ok(&[][..]), |list| self.file.list("leaders", list, 0..=12))? {
                let leader = self.leader(leader, id, &counters, &mut leader_names)?;
                counters.leaders.push(leader);
            }
        }
        for (side, &nation) in self.powers.iter() {
            let spare = &self.setup.nations.get_ref()[nation.index()].spare_names;
            for name in
                spare.as_ref().map_or(Ok(&[][..]), |list| self.file.list("spare names", list, 0..=MOST_SPARE_NAMES))?
            {
                counters.commissions.push(Commission { name: self.file.order_name(name, &mut taken[side])?, side });
            }
        }
        Ok(counters)
    }

    fn formation(
        &self,
        setup: &FormationSetup,
        (id, nation, side): (NationId, &Nation, Side),
        is_fleet: bool,
        phases: usize,
        taken: &mut Vec<String>,
    ) -> Checked<Formation> {
        let own_name = self.file.order_name(&setup.name, &mut Vec::new())?;
        let name = if nation.controller.is_some() { format!("{} {own_name}", nation.name) } else { own_name.clone() };
        if taken.contains(&fold(&name)) {
            return self.refuse(&setup.name, format!("The name {name} is taken. Choose another."));
        }
        taken.push(fold(&name));
        let cells = setup.holds.get_ref();
        if cells.len() != 1 && cells.len() != phases {
            return self
                .refuse(&setup.holds, format!("Give one entry for all phases, or one for each of the {phases}."));
        }
        let example = if is_fleet { "\"30S\"" } else { "\"4G 14I 1C +1\", \"15F\"" };
        let unreadable = format!("Write this as {example} or \"N/A\", for at most {} in all.", tables::MOST_HELD);
        let read = |cell: &Name| {
            tables::capacity(cell.get_ref(), is_fleet).ok_or_else(|| self.file.error_at(cell, &unreadable))
        };
        let capacities: Vec<_> = cells.iter().cycle().take(phases).map(read).collect::<Checked<_>>()?;
        if !capacities.is_sorted_by_key(Option::is_some) {
            return self
                .refuse(&setup.holds, "A counter stays once it has come. Put \"N/A\" only in its first phases.");
        }
        let last_word = own_name.rsplit(' ').next().unwrap_or_default();
        let mark = last_word.chars().filter(|c| c.is_uppercase() || c.is_numeric()).take(4).collect();
        Ok(Formation { name, mark, nation: id, side, capacities })
    }

    /// One of a nation's corps, by the name that its table gives it.
    pub(super) fn corps_of(&self, nation: NationId, name: &Name, all: &Roster<CorpsId, Formation>) -> Checked<CorpsId> {
        let listed = self.setup.nations.get_ref()[nation.index()].corps.get_ref();
        let place: CorpsId = self.find("corps", name, listed.iter().map(|corps| corps.name.get_ref().as_str()))?;
        let id = all.ids().filter(|&id| all[id].nation == nation).nth(place.index());
        id.ok_or_else(|| self.file.error_at(name, "A Trade War has no troops. Take the corps out."))
    }

    fn leader(
        &self,
        setup: &LeaderSetup,
        nation: NationId,
        counters: &Counters,
        taken: &mut Vec<String>,
    ) -> Checked<Leader> {
        let year = |year: &Option<_>, otherwise| year.as_ref().map_or(Ok(otherwise), |year| self.year(year));
        let years = year(&setup.arrives, 0)?..year(&setup.leaves, *YEARS.end() * 2)?;
        if years.is_empty() {
            return self
                .refuse(&setup.name, "This leader leaves before he has served. Make leaves later than arrives.");
        }
        if setup.general.is_none() && setup.admiral.is_none() {
            return self
                .refuse(&setup.name, "This leader has no ratings. Add general = \"111D\" or admiral = \"21D\".");
        }
        Ok(Leader {
            name: self.file.order_name(&setup.name, taken)?,
            nation,
            general: setup.general.as_ref().map(|text| self.ratings(text, false)).transpose()?,
            admiral: setup.admiral.as_ref().map(|text| self.ratings(text, true)).transpose()?,
            years,
            own_corps: setup.own_corps.as_ref().map(|name| self.corps_of(nation, name, &counters.corps)).transpose()?,
        })
    }
}
