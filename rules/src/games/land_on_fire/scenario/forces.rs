//! The factions, generals and invaders of a scenario file.

use serde::Deserialize;

use super::{Checked, Directory, List, Name, Number, entries, number};
use crate::games::land_on_fire::roster::MOST_KINDS;
use crate::games::land_on_fire::standing::PACIFYING_COST;
use crate::games::land_on_fire::{
    Abilities, Colour, FULL_TOWN, Faction, FactionId, General, GeneralId, Invader, InvaderId, Roster,
};
use crate::kit::scenario_file::ScenarioFile;

const MOST_GENERALS: usize = 6;
const MOST_INVADERS: usize = 8;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct FactionSetup {
    name: Name,
    colour: Colour,
    breaks_on: Number,
    in_major_port: Option<Name>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct GeneralSetup {
    name: Name,
    colour: Colour,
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
    colour: Colour,
    advances_on: Number,
    hits_on: Number,
    charisma: Number,
    faction: Name,
    raises: Number,
}

pub(super) fn factions<'a>(
    file: ScenarioFile<'a>,
    list: &List<FactionSetup>,
) -> Checked<(Roster<FactionId, Faction>, Directory<'a, FactionId>)> {
    let list = entries(file, "factions", list, 1..=MOST_KINDS)?;
    let names = Directory::new(file, "faction", list.iter().map(|faction| &faction.name))?;
    let factions = names.read(list, |name, faction| {
        Ok(Faction {
            name,
            colour: faction.colour,
            breaks_on: number(file, "breaks_on", &faction.breaks_on, 2..=6)?,
            in_major_port: faction.in_major_port.as_ref().map(|other| names.find(other)).transpose()?,
        })
    })?;
    Ok((factions, names))
}

pub(super) fn generals(file: ScenarioFile, list: &List<GeneralSetup>) -> Checked<Roster<GeneralId, General>> {
    let list = entries(file, "generals", list, 1..=MOST_GENERALS)?;
    let bonus = |key, value: &Option<Number>, most| value.as_ref().map_or(Ok(0), |n| number(file, key, n, 0..=most));
    Directory::new(file, "general", list.iter().map(|general| &general.name))?.read(list, |name, general| {
        let abilities = Abilities {
            extra_draws: bonus("extra_draws", &general.extra_draws, 3)?,
            disciplined: general.disciplined,
            suppression_bonus: bonus("suppression_bonus", &general.suppression_bonus, 3)?,
            provokes: general.provokes,
            pacify_discount: bonus("pacify_discount", &general.pacify_discount, PACIFYING_COST - 1)?,
            battle_bonus: bonus("battle_bonus", &general.battle_bonus, 3)?,
        };
        let regiments = number(file, "regiments", &general.regiments, 1..=20)?;
        Ok(General { name, colour: general.colour, regiments, abilities })
    })
}

pub(super) fn invaders(
    file: ScenarioFile,
    list: &List<InvaderSetup>,
    strengths: &List<Number>,
    factions: &Directory<FactionId>,
) -> Checked<Roster<InvaderId, Invader>> {
    let list = entries(file, "invaders", list, 1..=MOST_INVADERS)?;
    if strengths.get_ref().len() != list.len() {
        let reason = format!("invader_strengths needs one number for each invader. List {}.", list.len());
        return Err(file.error_at(strengths, reason));
    }
    let paired: Vec<_> = list.iter().zip(strengths.get_ref()).collect();
    Directory::new(file, "invader", list.iter().map(|invader| &invader.name))?.read(
        &paired,
        |name, (invader, strength)| {
            Ok(Invader {
                name,
                colour: invader.colour,
                strength: number(file, "A strength", strength, 1..=40)?,
                advances_on: number(file, "advances_on", &invader.advances_on, 1..=6)?,
                hits_on: number(file, "hits_on", &invader.hits_on, 1..=6)?,
                charisma: number(file, "charisma", &invader.charisma, 1..=6)?,
                faction: factions.find(&invader.faction)?,
                raises: number(file, "raises", &invader.raises, 1..=FULL_TOWN)?,
            })
        },
    )
}
