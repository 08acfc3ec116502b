//! The factions, generals and invaders of a scenario file.

use serde::Deserialize;

use super::fields::{Checked, List, Name, NameList, Number};
use crate::games::land_on_fire::board::{
    Abilities, CounterColour, FULL_TOWN, Faction, FactionId, General, GeneralId, Invader, InvaderId, MOST_KINDS,
    PACIFYING_COST,
};
use crate::kit::ids::Roster;
use crate::kit::scenario_file::ScenarioFile;

const MOST_GENERALS: usize = 6;
const MOST_INVADERS: usize = 8;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct FactionSetup {
    name: Name,
    colour: CounterColour,
    breaks_on: Number,
    in_major_port: Option<Name>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct GeneralSetup {
    name: Name,
    colour: CounterColour,
    regiments: Number,
    extra_draws: Option<Number>,
    #[serde(default)]
    disciplined: bool,
    suppression_bonus: Option<Number>,
    #[serde(default)]
    provokes: bool,
    pacify_discount: Option<Number>,
    battle_bonus: Option<Number>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct InvaderSetup {
    name: Name,
    colour: CounterColour,
    advances_on: Number,
    hits_on: Number,
    charisma: Number,
    faction: Name,
    raises: Number,
}

pub(super) fn factions<'a>(
    file: ScenarioFile<'a>,
    list: &List<FactionSetup>,
) -> Checked<(Roster<FactionId, Faction>, NameList<'a, FactionId>)> {
    let list = file.list("factions", list, 1..=MOST_KINDS)?;
    let names = NameList::new(file, "faction", list.iter().map(|faction| &faction.name))?;
    let factions = names.read(list, |name, faction| {
        Ok(Faction {
            name,
            colour: faction.colour,
            breaks_on: file.number("breaks_on", &faction.breaks_on, 2..=6)?,
            in_major_port: faction.in_major_port.as_ref().map(|other| names.find(other)).transpose()?,
        })
    })?;
    Ok((factions, names))
}

pub(super) fn generals(file: ScenarioFile, list: &List<GeneralSetup>) -> Checked<Roster<GeneralId, General>> {
    let list = file.list("generals", list, 1..=MOST_GENERALS)?;
    let bonus = |key, value: &Option<Number>, most| value.as_ref().map_or(Ok(0), |n| file.number(key, n, 0..=most));
    NameList::new(file, "general", list.iter().map(|general| &general.name))?.read(list, |name, general| {
        let abilities = Abilities {
            extra_draws: bonus("extra_draws", &general.extra_draws, 3)?,
            disciplined: general.disciplined,
            suppression_bonus: bonus("suppression_bonus", &general.suppression_bonus, 3)?,
            provokes: general.provokes,
            pacify_discount: bonus("pacify_discount", &general.pacify_discount, PACIFYING_COST - 1)?,
            battle_bonus: bonus("battle_bonus", &general.battle_bonus, 3)?,
        };
        let regiments = file.number("regiments", &general.regiments, 1..=20)?;
        Ok(General { name, colour: general.colour, regiments, abilities })
    })
}

pub(super) fn invaders(
    file: ScenarioFile,
    list: &List<InvaderSetup>,
    strengths: &List<Number>,
    factions: &NameList<FactionId>,
) -> Checked<Roster<InvaderId, Invader>> {
    let list = file.list("invaders", list, 1..=MOST_INVADERS)?;
    if strengths.get_ref().len() != list.len() {
        let reason = format!("invader_strengths needs one number for each invader. List {}.", list.len());
        return Err(file.error_at(strengths, reason));
    }
    let paired: Vec<_> = list.iter().zip(strengths.get_ref()).collect();
    NameList::new(file, "invader", list.iter().map(|invader| &invader.name))?.read(
        &paired,
        |name, (invader, strength)| {
            Ok(Invader {
                name,
                colour: invader.colour,
                strength: file.number("a strength", strength, 1..=40)?,
                advances_on: file.number("advances_on", &invader.advances_on, 1..=6)?,
                hits_on: file.number("hits_on", &invader.hits_on, 1..=6)?,
                charisma: file.number("charisma", &invader.charisma, 1..=6)?,
                faction: factions.find(&invader.faction)?,
                raises: file.number("raises", &invader.raises, 1..=FULL_TOWN)?,
            })
        },
    )
}
