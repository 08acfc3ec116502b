//! Reading and validating a scenario file. `docs/games/empires.md` explains each key.

mod chart;
mod forces;
mod nations;
mod tables;

use std::fmt::Display;
use std::ops::RangeInclusive;

use serde::Deserialize;
use toml::Spanned;

use super::{Contest, Empires, Id, MOST_SIDES, NationId, Roster};
use crate::errors::ScenarioError;
use crate::game::{Lineup, Side};
use crate::kit::names::{self, fold};
use crate::kit::scenario_file::ScenarioFile;
use crate::kit::text::quote;

const YEARS: RangeInclusive<u16> = 1..=9999;

type Name = Spanned<String>;
type Number = Spanned<u8>;
type List<T> = Spanned<Vec<T>>;
type Checked<T> = Result<T, ScenarioError>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Setup {
    #[serde(rename = "game")]
    _game: String,
    name: Name,
    contest: Contest,
    first_year: Spanned<i64>,
    turns: Number,
    forces: List<forces::ForcesSetup>,
    calendar: CalendarSetup,
    nations: List<nations::NationSetup>,
    seas: List<chart::SeaSetup>,
    ports: List<chart::PortSetup>,
    routes: List<chart::RouteSetup>,
    provinces: Option<List<chart::ProvinceSetup>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct CalendarSetup {
    phases: List<Spanned<i64>>,
    turn_order: List<Name>,
    march_order: List<Name>,
}

/// The file, with what is known of its nations before anything that refers to them is read.
struct Reader<'a> {
    file: ScenarioFile<'a>,
    setup: &'a Setup,
    controllers: Roster<NationId, Option<NationId>>,
    /// The power that each side plays.
    powers: Roster<Side, NationId>,
}

pub(super) fn read(text: &str) -> Checked<Empires> {
    let file = ScenarioFile(text);
    let setup: Setup = file.parse()?;
    let mut reader = Reader { file, setup: &setup, controllers: Roster::default(), powers: Roster::default() };
    reader.controllers = reader.read_controllers()?;
    reader.powers = reader.read_powers()?;
    let (phases, chart) = (reader.read_phases()?, reader.read_chart()?);
    let nations = reader.read_nations(&chart)?;
    let counters = reader.read_counters(&nations, phases.len())?;
    let sides: Vec<_> =
        reader.powers.values().map(|&id| (nations[id].id.as_str(), nations[id].name.as_str())).collect();
    let mut game = Empires {
        name: file.name(&setup.name)?,
        contest: setup.contest,
        lineup: Lineup::seat_per_side(&sides),
        first_year: reader.year(&setup.first_year)?,
        turns: reader.within(&setup.turns, 1..=200, "turns")?.into(),
        phases,
        turn_order: reader.read_order(&setup.calendar.turn_order)?,
        march_order: reader.read_order(&setup.calendar.march_order)?,
        players: reader.read_players(&counters)?,
        opening: reader.bare_position(&chart, &counters),
        chart,
        nations,
        commissions: counters.commissions,
        fleets: counters.fleets,
        corps: counters.corps,
        leaders: counters.leaders,
    };
    game.opening = reader.deploy(&game)?;
    Ok(game)
}

impl Reader<'_> {
    fn refuse<T, U>(&self, at: &Spanned<T>, reason: impl Into<String>) -> Checked<U> {
        Err(self.file.error_at(at, reason))
    }

    fn within<T: Copy + PartialOrd + Display>(
        &self,
        value: &Spanned<T>,
        range: RangeInclusive<T>,
        key: &str,
    ) -> Checked<T> {
        match range.contains(value.get_ref()) {
            true => Ok(*value.get_ref()),
            false => self.refuse(value, format!("Make {key} a number from {} to {}.", range.start(), range.end())),
        }
    }

    fn year(&self, year: &Spanned<i64>) -> Checked<u16> {
        Ok(self.within(year, (*YEARS.start()).into()..=(*YEARS.end()).into(), "a year")? as u16)
    }

    fn sized<'l, T>(&self, list: &'l List<T>, range: RangeInclusive<usize>, what: &str) -> Checked<&'l [T]> {
        let (least, most, found) = (range.start(), range.end(), list.get_ref().len());
        match range.contains(&found) {
            true => Ok(list.get_ref()),
            false => self.refuse(list, format!("List from {least} to {most} {what}, not {found}.")),
        }
    }

    /// The place in `known` of the name that the file gives in full.
    fn find<'n, K: Id>(&self, what: &str, name: &Name, known: impl Iterator<Item = &'n str> + Clone) -> Checked<K> {
        let wanted = fold(name.get_ref());
        if let Some(index) = known.clone().position(|known| fold(known) == wanted) {
            return Ok(K::new(index));
        }
        let cure = match names::nearest(name.get_ref(), known.clone()) {
            Some(near) => format!("Did you mean {near}?"),
            None if known.clone().next().is_none() => "Take it out, or add one.".to_owned(),
            None => format!("Choose {}.", names::some_of(&known.collect::<Vec<_>>())),
        };
        self.refuse(name, format!("There is no {what} called {}. {cure}", quote(name.get_ref())))
    }

    fn nation(&self, id: &Name) -> Checked<NationId> {
        self.find("nation", id, self.setup.nations.get_ref().iter().map(|nation| nation.id.get_ref().as_str()))
    }

    /// The side that plays a power or its colony.
    fn side(&self, nation: NationId) -> Option<Side> {
        let power = self.controllers[nation].unwrap_or(nation);
        self.powers.ids().find(|&side| self.powers[side] == power)
    }

    /// The side that spends a nation's purse. A Trade War leaves colonies nothing but their ports.
    fn keeper(&self, nation: NationId) -> Option<Side> {
        self.side(nation).filter(|_| self.setup.contest != Contest::Trade || self.controllers[nation].is_none())
    }

    fn read_powers(&self) -> Checked<Roster<Side, NationId>> {
        let (mut listed, mut powers) = (Vec::new(), Roster::default());
        for forces in self.setup.forces.get_ref() {
            let nation = self.nation(&forces.nation)?;
            if listed.contains(&nation) {
                return self.refuse(&forces.nation, "This nation has forces already. Join the two entries.");
            }
            listed.push(nation);
            if self.controllers[nation].is_none() {
                powers.push(nation);
            }
        }
        if !(2..=MOST_SIDES).contains(&powers.ids().len()) {
            return self.refuse(&self.setup.forces, format!("Give [[forces]] to from 2 to {MOST_SIDES} powers."));
        }
        Ok(powers)
    }

    fn read_phases(&self) -> Checked<Vec<u16>> {
        let listed = &self.setup.calendar.phases;
        let years =
            self.sized(listed, 1..=8, "phases")?.iter().map(|year| self.year(year)).collect::<Checked<Vec<_>>>()?;
        match years.is_sorted_by(|earlier, later| earlier < later) {
            true => Ok(years),
            false => self.refuse(listed, "Each phase must start after the last. Put the years in rising order."),
        }
    }

    fn read_order(&self, order: &List<Name>) -> Checked<Vec<Side>> {
        let mut sides = Vec::new();
        for name in order.get_ref() {
            let nation = self.nation(name)?;
            match self.side(nation) {
                _ if self.controllers[nation].is_some() => {
                    return self.refuse(name, "A colony moves with its controller. Take it out of this list.");
                }
                Some(side) if sides.contains(&side) => {
                    return self.refuse(name, "This power is listed twice. List it once.");
                }
                side => sides.extend(side),
            }
        }
        match sides.len() == self.powers.ids().len() {
            true => Ok(sides),
            false => self.refuse(order, "A power with forces is missing from this list. Add it."),
        }
    }
}
