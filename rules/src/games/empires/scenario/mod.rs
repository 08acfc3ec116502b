//! Reading and validating a scenario file. `docs/games/empires.md` explains each key.

mod chart;
mod file;
mod forces;
mod nations;
mod reader;
mod tables;

use std::sync::OnceLock;

use super::board::ids::NationId;
use super::board::numbers::MOST_SIDES;
use super::game::Empires;
use crate::game::{Lineup, Side};
use crate::kit::ids::Roster;
use crate::kit::scenario_file::ScenarioFile;
use file::{List, Name, Setup};
use reader::{Checked, Reader};

pub(super) fn read_scenario(text: &str) -> Checked<Empires> {
    let file = ScenarioFile(text);
    let setup: Setup = file.parse()?;
    let mut reader = Reader { file, setup: &setup, controllers: Roster::default(), powers: Roster::default() };
    reader.controllers = reader.read_controllers()?;
    reader.powers = reader.read_powers()?;
    let (phases, mut chart) = (reader.read_phases()?, reader.read_chart()?);
    reader.grant_provinces(&mut chart)?;
    let nations = reader.read_nations(&chart)?;
    let counters = reader.read_counters(&nations, phases.len())?;
    let sides: Vec<_> =
        reader.powers.values().map(|&id| (nations[id].id.as_str(), nations[id].name.as_str())).collect();
    let mut game = Empires {
        name: file.name(&setup.name)?,
        contest: setup.contest,
        lineup: Lineup::seat_per_side(&sides),
        first_year: reader.year(&setup.first_year)?,
        turns: reader.file.number("turns", &setup.turns, 1..=200)?.into(),
        disabled_privateers: setup.disabled_privateers,
        carry_on: setup.carry_on,
        pass_over: setup.pass_over,
        is_corrected: true,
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
        first_side_is_underdog: OnceLock::new(),
        tuning: None,
    };
    game.opening = reader.deploy(&game)?;
    Ok(game)
}

impl Reader<'_> {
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
            self.file.list("phases", listed, 1..=8)?.iter().map(|year| self.year(year)).collect::<Checked<Vec<_>>>()?;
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
